"""Interruptions and clumsy thumbs in a stage."""

import pytest

from game.host.base import Signal
from game.rules.commands import Go
from game.rules.intent import DASH, JUMP
from game.rules.stage.course import CELEBRATING, MISSED, PLAYING
from game.scenes.stage.hints import WAITING, hint_for
from game.scenes.stage.steering import SLIP_TICKS
from tests.driver import Driver
from tests.placing import before_goal

UPRIGHT, SIDEWAYS = (195, 422), (422, 195)


def opened(size=UPRIGHT, **options):
    return Driver("orchard-1", size, ["opened"], draw_every=10**6, **options)


def running(**options):
    game = opened(touch=True, **options)
    game.press("Space") if options else game.tap(100, 200)
    game.tick(SLIP_TICKS)
    assert not game.world.play.run.waiting
    return game


def test_a_second_finger_jumps_while_the_first_rests_and_its_lift_ends_the_jump():
    game = opened(touch=True)
    game.send("down", "touch", 20, 300, pointer=1)
    game.tick(SLIP_TICKS)
    game.send("down", "touch", 150, 300, pointer=2)
    game.tick(3)
    assert not game.world.play.body.grounded
    game.send("up", "touch", 150, 300, pointer=2)
    game.tick()
    assert not game.app.controls.buttons & JUMP


def test_quick_jumps_each_act_on_the_tick_of_their_touch():
    game = running()
    for _ in range(5):
        game.send("down", "touch", 100, 200)
        game.tick()
        assert game.app.controls.buttons & JUMP
        game.send("up", "touch", 100, 200)
        game.tick(2)


@pytest.mark.parametrize("options", [{}, {"one_switch": True}])
def test_after_a_pause_the_leader_waits_for_a_touch_which_is_no_jump(options):
    game = running(**options)
    game.touch_button("pause")
    game.touch_button("0 Resume")
    before = game.world.play
    game.tick(120)
    assert game.world.play is before
    assert game.top.hints.shown == hint_for(WAITING, thumb=True)
    game.hold("Space") if options else game.send("down", "touch", 100, 200)
    for _ in range(4):
        game.tick()
        assert game.world.play.body.grounded
    assert game.world.play.body.x > before.body.x


def test_with_keys_play_goes_on_at_once_after_a_pause():
    game = opened()
    game.press("Escape", "Escape")
    tick = game.world.tick
    game.tick(5)
    assert game.world.tick == tick + 5


@pytest.mark.parametrize(("size", "pauses"), [(SIDEWAYS, True), ((195, 390), False)])
def test_turning_the_phone_pauses_but_a_toolbar_does_not(size, pauses):
    game = running()
    game.resize(size)
    assert (game.top.name == "pause") == pauses


@pytest.mark.parametrize("lands_on", ["0 Resume", "1 Restart", "outside"])
def test_losing_focus_pauses_and_the_click_that_gives_it_back_does_nothing(lands_on):
    game = running()
    game.send("blur")
    game.rest()
    before = game.world
    x, y = (2, 400) if lands_on == "outside" else game.button(lands_on).rect.center
    game.host.signals += [
        Signal("down", "mouse", x, y, refocuses=True),
        Signal("up", "mouse", x, y),
    ]
    game.tick(30)
    assert (game.top.name, game.world) == ("pause", before)


def test_losing_focus_leaves_a_puzzle_alone():
    game = Driver("storehouse-4", draw_every=10**6)
    game.tick()
    game.send("blur")
    game.tick()
    assert game.top.name != "pause"


def test_shift_still_dashes_after_a_pause_and_after_an_entrance():
    game = opened()
    game.hold("ShiftLeft")
    game.press("Escape", "Escape")
    assert game.world.play.body.held & DASH
    game.ctx.session.send(Go("orchard-2"))
    game.settle()
    assert game.world.play.body.held & DASH


def at_the_card(**options):
    game = opened(**options)
    game.tick(2)
    before_goal(game)
    right = game.app.zones.get("right")
    game.send("down", "touch", *right.center) if right else game.hold("ArrowRight")
    game.until(lambda: game.world.play.phase == CELEBRATING)
    game.send("up", "touch") if right else game.release("ArrowRight")
    game.until(lambda: game.world.play.timer == 130)
    return game


@pytest.mark.parametrize("assisted", [False, True])
def test_assisted_times_are_marked_on_the_card(assisted):
    rows = at_the_card(harmless=assisted).top.result.lines
    assert [line.value.startswith("♥") for line in rows] == [assisted]


# The pictures of 390x664, 360x640 and 375x553.
@pytest.mark.parametrize("size", [(195, 332), (180, 320), (187, 276)])
def test_the_pad_is_put_away_for_the_card_and_a_touch_moves_on(size):
    game = at_the_card(size=size, touch=True, touch_controls="right")
    assert game.top.result_card.rect.collidelist([*game.app.zones.values()]) < 0
    game.touch_button("0 Onward")
    game.tick(2)
    assert game.world.place == "island"


@pytest.mark.parametrize("hand", ["right", "left"])
def test_one_thumb_holds_dash_and_jump_by_rolling_or_lying_across_both(hand):
    game = opened(touch=True, touch_controls=hand)
    game.tick()
    dash, jump = game.app.zones["dash"], game.app.zones["jump"]

    def holds(kind, at):
        game.send(kind, "touch", *at)
        game.tick(2)
        return game.app.controls.buttons

    assert holds("down", dash.center) == DASH
    assert holds("move", jump.center) == DASH | JUMP
    assert holds("move", dash.center) == DASH
    assert holds("up", dash.center) == 0
    assert holds("down", dash.union(jump).center) == DASH | JUMP
    assert holds("up", dash.center) == 0
    assert holds("down", jump.center) == JUMP


@pytest.mark.parametrize("gap, jumps", [(1, False), (6, False), (15, False), (16, True)])
def test_a_double_tap_only_sets_off_both_at_the_start_and_after_a_miss(gap, jumps):
    game = Driver("night-2", UPRIGHT, ["opened"], touch=True, draw_every=10**6)
    for _ in range(2):
        game.rest()
        game.tap(100, 200)
        game.tick(gap)
        game.tap(100, 200)
        assert not game.world.play.run.waiting
        assert game.world.play.body.grounded != jumps
        game.until(lambda: game.world.play.phase == MISSED)
        game.until(lambda: game.world.play.phase == PLAYING)
