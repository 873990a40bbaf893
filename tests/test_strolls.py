"""The secrets and errands, through the real app."""

import pygame
import pytest

from game.content.library import Library
from game.rules.commands import Chat, SkipTalk, Travel, Visit, Walk, Warp
from game.rules.island.geography import first_reply, is_unfound
from game.rules.island.walk import is_resting, leader_cell
from game.rules.medals import GOLD
from game.rules.talk.conversation import words_from
from game.scenes.island.pointing import Pointing
from game.scenes.island.scanner import name_of
from game.scenes.island.survey import task_at_hand
from game.store.bests import Best
from game.units import TICKS_A_SECOND, TILE
from game.view.island.fixtures import Spots
from tests.driver import Driver
from tests.player import Player
from tests.progress import ISLAND, THE_END
from tests.rehearsal import cues
from tests.sampling import sample
from tests.strolls import ROUND, stroll

LIBRARY = Library()
GIFTS = [spot.find for spot in ISLAND.spots.values() if spot.id.startswith("gift-")]
ERRANDS = {errand.id: errand for errand in ISLAND.errands}
LASTING = [name for name in ROUND if name not in ("secret-well", "secret-telescope")]
BLIND = {"draw_every": 10**6}


def finished(*flags, **options):
    game = Driver("island", flags=[*THE_END, *flags], **BLIND | options)
    game.tick(2)
    return game


def hear_out(game):
    for _ in range(2000):
        game.tick(2)
        if game.world.talk:
            game.ctx.session.send(SkipTalk())
        elif is_resting(game.world.island) and not first_reply(ISLAND.beats, game.world.progress):
            return
    raise AssertionError(f"stuck: {game.app.status()}")


def asked(errand, **options):
    game = finished(*GIFTS, **options)
    game.ctx.session.send(Warp(*errand.way[0]))
    game.ctx.session.send(Visit(errand.site))
    game.until(lambda: game.world.talk)
    hear_out(game)
    return game


def test_one_round_by_keys_finds_everything_and_sees_every_scene():
    game, heard = finished(), set()
    tick = game.tick

    def listening(count=1):
        tick(count)
        heard.add(game.world.talk and game.world.talk.conversation)

    game.tick = listening
    stroll(Player(game, "keys"))
    finds = {find.flag for find in LIBRARY.finds() if find.kind != "friend"}
    assert finds | {*GIFTS} == {ISLAND.spots[name].find for name in ROUND}
    assert finds <= game.world.progress.flags
    acted = {name for name, _ in LIBRARY.acts()} - cues().keys()
    assert acted - heard == {"well-wish"}  # The other answer to the well.
    assert game.world.tick < 8 * 60 * TICKS_A_SECOND


@pytest.mark.parametrize("name", ERRANDS)
def test_tapping_the_arrow_does_an_errand_and_its_count_is_shown(name):
    game = asked(ERRANDS[name], size=(195, 422), touch=True)
    for _ in range(16):
        if task := task_at_hand(game.ctx):
            game.until(lambda: game.top.hud.arrow)
            assert f"{task.done}/{task.wanted}" in game.written()
            game.touch_button("arrow mark")
            hear_out(game)
    assert f"errand:{name}" in game.world.progress.flags


@pytest.mark.parametrize("name", sample(list(ERRANDS), 3))
def test_one_switch_does_an_errand_by_its_first_choice(name):
    game = asked(ERRANDS[name], one_switch=True)
    for _ in range(16):
        if task_at_hand(game.ctx):
            game.until(lambda: game.top.scanner)
            game.rest()
            game.press("Space")
            hear_out(game)
    assert f"errand:{name}" in game.world.progress.flags


def test_one_switch_is_always_offered_something_that_is_still_to_find():
    for name in sample(ROUND, 4):
        spot = ISLAND.spots[name]
        others = [ISLAND.spots[each].find for each in ROUND if each != name]
        game = finished(*others, one_switch=True)
        game.until(lambda: game.top.scanner)  # noqa: B023
        assert is_unfound(spot, game.world.progress)
        assert name_of(spot) in [item.label for item in game.top.scanner.list.items]


def test_an_errand_left_undone_gives_way_to_the_door_that_the_fox_stands_at():
    game = asked(ERRANDS["ring"], touch=True)
    assert "Ring the pond" in game.written()
    game.ctx.session.send(Warp(*ISLAND.spots["orchard-2"].doorstep))
    game.tick(40)
    assert game.button("card orchard-2") and "Ring the pond" not in game.written()


def test_a_tap_on_a_mark_walks_there_even_if_a_follower_stands_on_it():
    game = asked(ERRANDS["pier"], touch=True)
    game.tick(60)
    left, top = game.top.camera.offset
    game.tap(59.5 * TILE - left, 31.5 * TILE - top)
    game.until(lambda: game.world.talk or is_resting(game.world.island))
    assert (leader_cell(game.world.island), game.world.talk) == ((59, 31), None)


@pytest.mark.parametrize("name", sample(LASTING, 6))
def test_what_is_found_leaves_the_island_changed(name):
    spot, pictures = ISLAND.spots[name], []
    for found in ([], [spot.find]):
        game = finished(*({*GIFTS} - {spot.find}), *found, reduced_motion=True)
        game.top.camera.cut_to((spot.cell[0] * TILE, spot.cell[1] * TILE))
        # A glint or a bubble that has gone is not enough.
        game.top._picture._fixtures._glinting, game.top._picture._marks._offered = Spots(), []
        game.draw()
        pictures.append(pygame.image.tobytes(game.app.picture, "RGB"))
    assert pictures[0] != pictures[1]


def test_a_villager_speaks_of_a_medal_once_and_only_if_it_was_won():
    def said(game):
        game.ctx.session.send(Warp(31, 37))
        game.tick(200)
        game.press("Enter")  # The sparrow is first in line.
        game.until(lambda: game.top.name == "message")
        line = game.top.line.text
        hear_out(game)
        return line

    assert "medal" not in said(finished())
    game = finished()
    game.ctx.session.keep_best("orchard-1@2/keys", Best(900, GOLD))
    assert "A gold medal!" in said(game)
    game.ctx.session.send(Chat("sparrow"))
    game.tick(2)
    assert "medal" not in game.top.line.text


@pytest.mark.parametrize("owned", [4, 5])
def test_a_night_door_shows_its_price_and_opens_at_it(owned):
    story = [flag for flag in THE_END if "night-1" not in flag]
    fireflies = [f"firefly:orchard-{n}:x" for n in range(1, owned + 1)]
    game = Driver("island", flags=story + fireflies, **BLIND)
    game.ctx.session.send(Travel("night-1"))
    game.settle()
    game.tick(40)
    assert ("Fireflies: 4 of 5" in game.written()) == (owned == 4)
    assert "28/28" in game.written()
    game.press("ArrowUp")
    game.tick(5)
    assert game.world.place == ("island" if owned == 4 else "night-1")


def test_a_tap_on_any_bubble_or_glint_visits_its_spot():
    game = finished(*GIFTS, size=(195, 422), touch=True)
    game.ctx.session.send(Walk(31, 46))  # Where the rabbit has a bubble too.
    hear_out(game)
    game.rest()
    game.draw()
    picture = game.top._picture
    beacons, (left, top) = picture.beacons(), game.top.camera.offset
    names = [name for name, _ in beacons]
    assert {*names} == {name for name in ROUND if "gift" not in name}
    assert names.count("errand-window") == 2
    for name, rect in beacons:
        for x, y in (rect.topleft, rect.center, rect.bottomright):
            assert Pointing(game.ctx, picture)._aim((x - left, y - top)) == Visit(name)
    game.tap(29.5 * TILE - left, 44 * TILE - top)
    game.until(lambda: game.world.talk)
    assert game.world.talk.conversation == "errand-window"


@pytest.mark.parametrize("answer", ["well-hello", "well-wish"])
def test_either_answer_to_the_well_names_the_fish_that_the_album_speaks_of(answer):
    assert any("goldfish" in words for words in words_from(LIBRARY.script(), answer))
