"""The lagoon, the jack-in-the-box, the relay and the moon."""

import pytest

from game.rules.intent import JUMP, LEFT, RIGHT, THUMB
from game.rules.stage.course import CELEBRATING, centre, feet
from game.rules.stage.things.jack import WIND_TICKS, Jack
from game.rules.stage.things.lagoon import BREACH_TICKS
from game.rules.stage.things.sparks import Sparks
from game.units import TILE
from tests.staging import Play, drawn

SURFACE = 10 * TILE


def afloat(top="." * 70, leader="penguin"):
    """Well out on a lagoon, whose first row is `top`."""
    rows = ["." * 75] * 9 + [".S".ljust(74, ".") + "G", f"###l{top}#"]
    rows += ["###" + "." * 71 + "#"] * 8 + ["#" * 75]
    stage = drawn(" ".join(rows), "l = lagoon length=71 height=9", leader=leader)
    return Play(stage).hold(THUMB | JUMP).hold(THUMB, 70)


def heights(play, since=0):
    return [SURFACE - feet(play.stage, state)[1] for state in play.states[since:]]


@pytest.mark.parametrize("leader", ["fox", "sparrow", "penguin", "bear"])
def test_a_lagoon_bears_a_runner_and_gives_back_a_diver(leader):
    play = afloat(leader=leader)
    assert set(heights(play)) == {0} and play.body.x > 5 * TILE
    play.hold(THUMB | JUMP, 6).until("surface", THUMB)
    assert min(heights(play)) < -1.5 * TILE
    assert set(heights(play.hold(THUMB, 30), -30)) == {0}


def test_the_higher_the_jump_and_the_longer_the_touch_the_deeper_the_dive():
    depths = [-min(heights(afloat().hold(THUMB | JUMP, n).hold(THUMB, 60))) for n in (6, 30, 60)]
    assert [round(depth / TILE) for depth in depths] == [2, 3, 5]


@pytest.mark.parametrize(("late", "tiles"), [(0, 5), (BREACH_TICKS - 1, 5), (BREACH_TICKS, 3)])
def test_a_touch_on_coming_up_is_a_greater_leap(late, tiles):
    play = afloat().hold(THUMB | JUMP, 30)
    play.until("surface", THUMB)
    play.hold(THUMB, late).hold(THUMB | JUMP, 40)
    assert round(max(heights(play, -40)) / TILE) == tiles


def test_under_the_ice_a_jump_goes_down_and_comes_back():
    play = afloat("." * 15 + "#" * 40 + "." * 15).hold(THUMB | JUMP, 30).hold(THUMB, 60)
    ceiling = play.body.y
    assert play.body.grounded and ceiling == SURFACE + TILE
    play.hold(THUMB | JUMP, 20)
    assert play.body.y > ceiling + 2 * TILE
    play.until("land", THUMB)
    assert play.body.y == ceiling


def pushing(ticks, held=THUMB):
    rows = ["." * 24] * 9 + ["G" + "." * 15 + "S.j.....", "#" * 24]
    play = Play(drawn(" ".join(rows), "j = jack", leader="bear")).hold(
        held | JUMP * (held == THUMB)
    )
    (jack,) = play.stage.every(Jack)
    while jack.wound(play.state) < ticks:
        play.hold(held)
    return play, jack


@pytest.mark.parametrize(("ticks", "tiles"), [(6, 2), (30, 4), (WIND_TICKS, 7)])
@pytest.mark.parametrize("held", [THUMB, RIGHT, LEFT])
def test_a_jack_throws_as_hard_as_it_was_pushed_along_its_arc_whatever_is_held(ticks, tiles, held):
    play, jack = pushing(ticks, held if held == THUMB else RIGHT)
    arc = list(jack.arc(play.stage, play.state))
    play.hold(held | JUMP).hold(held, len(arc))
    assert [centre(play.stage, state) for state in play.states[-len(arc) :]] == arc
    assert round(max(heights(play)) / TILE) == tiles and arc[-1][0] < jack.box.x - 3 * TILE
    assert not jack.way(play.state)


def test_a_jack_goes_off_by_itself():
    play, _ = pushing(WIND_TICKS)
    assert play.until("pop", THUMB) == 1


def test_a_jack_on_the_maps_last_row_holds_the_leader_over_nothing():
    play = Play(drawn("......G .S....# ##..... ....j..", "j = jack", leader="bear"))
    play.until("pop", RIGHT)
    assert heights(play)[-2] == SURFACE - play.stage.height


def relay(way=".rS" + "." * 46 + "G", floor="#" * 50):
    legend = "r = relay sparrow bear penguin length=30", "s = sparks penguin run"
    return Play(drawn(" ".join(["." * 50] * 6 + [way, floor]), *legend)).hold(0)


def test_a_relay_passes_the_lead_as_each_jump_lands():
    play, leaders = relay(), []
    for _ in range(4):
        leaders.append(play.hold(JUMP).hold(0, 10).state.who)
        play.until("land", 0)
    assert leaders == ["sparrow", "bear", "penguin", "sparrow"]


def test_a_miss_starts_the_order_again_and_beyond_its_end_the_leader_stays():
    play = relay(floor="#" * 8 + "..." + "#" * 39).hold(JUMP).hold(0, 60)
    play.until("respawn", RIGHT)
    assert play.hold(0).state.who == "sparrow"
    beyond = relay().hold(RIGHT, 420).hold(JUMP).hold(0, 60)
    assert beyond.body.grounded and beyond.state.who == "sparrow"


def test_sparks_in_a_relay_follow_the_jump_of_the_one_they_name():
    stage = relay(".rS..s" + "." * 43 + "G").stage
    (string,) = stage.every(Sparks)
    assert string.flight(stage)[-1][0] - string.take_off > 7 * TILE


def test_the_moon_is_a_goal():
    play = Play(drawn("...... .S..m. ######", "m = moon"))
    play.until("goal", RIGHT)
    assert play.state.phase == CELEBRATING
