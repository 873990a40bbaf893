"""The acted scenes, through the real app."""

import os
import shutil
from itertools import pairwise

import pygame
import pytest

from game.content.files import ASSETS
from game.content.library import Library
from game.devtools.watcher import Watcher
from game.rules.commands import SkipTalk
from game.rules.island.walk import is_resting, leader_position
from game.rules.progress import FRIENDS, VILLAGERS
from game.rules.talk.conversation import Action
from game.scenes.message.long_press import LONG_TICKS
from game.units import TICKS_A_SECOND, TILE
from game.view.island.acting.weather import FLASH_GAP
from tests.driver import Driver
from tests.rehearsal import cues, reading, staged
from tests.sampling import sample

LIBRARY = Library()
# Those of the secrets and errands are watched in tests/test_strolls.py.
ACTED = sorted({name for name, _ in LIBRARY.acts()} & cues().keys())
GATES = [spot for spot in LIBRARY.island().spots.values() if spot.kind == "gate"]
BLIND = {"draw_every": 10**6}
NARROWEST = (160, 284)


def performance(game):
    return game.ctx.stack[0].performance


def light(game):
    game.draw()
    return sum(pygame.transform.average_color(game.app.picture, (0, 0, 320, 90))[:3])


def with_dialogue(game, tmp_path, text):
    """The game on a copy of the assets in which this is the opening."""
    for folder in ("dialogue", "island"):
        shutil.copytree(ASSETS / folder, tmp_path / folder)
    for folder in ("stages", "puzzles", "profiles", "released", "parade"):
        (tmp_path / folder).symlink_to(ASSETS / folder)
    path = tmp_path / "dialogue" / "a.txt"
    path.write_text(f"= opening if !opened\n{text}\nfox: Hello.\nset opened\n")
    game.ctx.session.library = Library(tmp_path)
    game.ctx.session.load(game.ctx.session.snapshot())
    game.settle()
    return path


def test_the_storm_each_joining_and_the_last_lantern_are_acted():
    joinings = {f"join-{who}" for who in FRIENDS[1:] + VILLAGERS}
    assert {"opening", "finale", *joinings} <= set(ACTED)


@pytest.mark.parametrize("name", ACTED)
def test_a_scene_is_short_and_whoever_joins_is_in_view_for_each_of_their_lines(name, soak):
    game = staged(name, size=NARROWEST, **BLIND)
    waited, newcomer = 0, name.partition("join-")[2]
    view = pygame.Rect((0, 0), NARROWEST)
    while (talk := game.world.talk) and talk.conversation == name:
        while game.top.waiting:
            waited += 1
            game.tick()
            if soak or waited % 40 == 0:
                game.draw()
        game.tick(20)
        game.draw()
        if game.top.line.speaker == newcomer:
            x, y = performance(game).actors[newcomer].place
            left, top = game.ctx.stack[0].camera.offset
            assert view.collidepoint(x + TILE / 2 - left, y + TILE / 2 - top), game.top.line.text
        game.top.typewriter.finish()
        game.press("Enter")
    assert TICKS_A_SECOND < waited <= 9 * TICKS_A_SECOND


@pytest.mark.parametrize("gate", GATES, ids=lambda gate: gate.id)
def test_a_gate_is_in_view_as_it_gives_way(gate):
    sets = Action("set", gate.condition[0].removeprefix("!"))
    (name,) = [name for name in ACTED if sets in LIBRARY.script()[name][0].steps]
    game = staged(name, size=NARROWEST, **BLIND)
    actor, camera = performance(game).actors[gate.id], game.ctx.stack[0].camera
    stood = actor.place
    while actor.shown and actor.place == stood:
        if game.top.waiting:
            game.tick()
        else:
            game.press("Enter")
        assert game.world.talk
    assert pygame.Rect(camera.view(1), NARROWEST).contains(stood, (TILE, TILE))


def test_the_fox_is_running_within_twenty_seconds_of_new_game_for_one_who_reads():
    game = Driver(size=(195, 422), touch=True, **BLIND)
    game.tick(30)
    began = game.app.ticks
    game.tap(*game.ctx.display.safe.center)
    game.until(lambda: game.top.name == "message")
    assert len(list(reading(game))) > 10 * TICKS_A_SECOND
    game.until(lambda: game.top.hud.arrow)
    stood = leader_position(game.world.island)
    game.touch_button("arrow orchard-1")
    game.until(lambda: leader_position(game.world.island) != stood)
    game.until(lambda: game.world.place == "orchard-1")
    game.settle()
    stood = game.app.status()["x"]
    game.rest()
    game.tap(*game.ctx.display.safe.center)
    game.until(lambda: game.app.status()["x"] != stood)
    assert game.app.ticks - began <= 20 * TICKS_A_SECOND


def hold_the_switch(game, ticks):
    game.hold("Space")
    game.tick(ticks)
    game.release("Space")
    game.tick(2)


SKIPS = {
    "key": ({}, lambda game: game.press("ShiftLeft")),
    "pad": ({}, lambda game: game.press("Pad1")),
    "touch": ({"touch": True}, lambda game: game.touch_button("skip")),
    "switch": ({"one_switch": True}, lambda game: hold_the_switch(game, LONG_TICKS + 5)),
}


@pytest.mark.parametrize("device", SKIPS)
def test_skipping_the_acting_loses_no_flag_and_no_line(device):
    options, skip = SKIPS[device]
    for name in {"opening", *sample(ACTED, 1)}:
        game = staged(name, **options, **BLIND)
        steps = LIBRARY.script()[name][0].steps
        game.tick(10)
        skip(game)
        assert not game.world.talk or game.world.talk.conversation != name
        assert {step.name for step in steps if step[0] == "set"} <= game.world.progress.flags
        lines = [step for step in steps if hasattr(step, "speaker") and not step.condition]
        assert set(lines) <= set(game.ctx.said)


def test_a_skipped_scene_leaves_the_island_as_a_watched_one_does():
    pictures = []
    for watched in (True, False):
        game = staged("join-penguin", reduced_motion=True, **BLIND)
        if watched:
            list(reading(game))
        else:
            game.tick(20)
            game.press("ShiftLeft")
        game.tick(150)
        game.draw()
        assert performance(game) is None
        pictures.append(
            (game.ctx.session.snapshot(), pygame.image.tobytes(game.app.picture, "RGB"))
        )
    assert pictures[0] == pictures[1]


def test_holding_the_switch_on_to_pause_skips_nothing():
    game = staged("opening", one_switch=True, **BLIND)
    hold_the_switch(game, 125)
    assert game.top.name == "pause"
    game.top.go_back()
    game.tick(5)
    assert game.world.talk


def test_a_press_hurries_to_the_line_but_not_the_second_of_a_double_press():
    game = staged("opening", **BLIND)
    talk = game.world.talk
    game.press("Enter")
    assert game.top.waiting
    assert "Badger" not in game.written()
    game.tick(30)
    game.press("Enter")
    assert not game.top.waiting
    assert game.world.talk == talk


def test_the_acting_stops_while_the_game_is_paused():
    game = staged("opening", **BLIND)
    game.press("Escape")
    game.tick(400)
    game.top.go_back()
    assert game.top.waiting


def test_a_reload_in_the_middle_plays_the_scene_again():
    game = staged("join-sparrow", **BLIND)
    playing = reading(game)
    while performance(game).actors["tower-gate"].tilt == 0:
        next(playing)
    game.ctx.session.load(game.ctx.session.snapshot())
    game.settle()
    assert game.world.talk.conversation == "join-sparrow"
    assert game.top.waiting
    assert performance(game).actors["tower-gate"].tilt == 0
    game.ctx.session.send(SkipTalk())
    game.until(lambda: is_resting(game.world.island))
    assert "joined:sparrow" in game.world.progress.flags


def test_what_is_acted_changes_no_state_of_the_rules():
    game = staged("opening", **BLIND)
    before = game.world
    while game.top.waiting:
        game.tick()
    assert game.world._replace(tick=before.tick) == before


@pytest.mark.parametrize(("calm", "flashes"), [(False, 1), (True, 0)])
def test_the_storm_darkens_a_lit_village_with_at_most_one_flash(calm, flashes):
    game, levels = staged("opening", reduced_motion=calm, **BLIND), []
    for _ in range(60):
        game.tick(5)
        levels.append(light(game))
    assert levels[0] > 1.5 * levels[-1]
    assert sum(after > before + 12 for before, after in pairwise(levels)) == flashes


def test_no_script_can_flash_more_than_once_a_second(tmp_path):
    game, levels = Driver("island", flags=[], **BLIND), []
    with_dialogue(game, tmp_path, "~ sky night in 0, wait 1" + ", flash, wait 0.1" * 20)
    for _ in range(4 * FLASH_GAP // 3):
        game.tick(3)
        levels.append(light(game))
    assert sum(after > before + 12 for before, after in pairwise(levels)) == 2


def test_with_reduced_motion_the_camera_cuts_and_never_pans_or_shakes():
    game = staged("finale", reduced_motion=True, **BLIND)
    camera, places = game.ctx.stack[0].camera, []
    game.tick(40)
    while game.top.waiting:
        game.tick()
        places.append(camera.view(1))
    assert sum(here != there for here, there in pairwise(places)) == 2


def test_a_saved_direction_is_acted_at_once_and_a_mistake_is_shown(tmp_path):
    game = Driver("island", flags=[], **BLIND)
    path = with_dialogue(game, tmp_path, "~ apple put fox, wait 5")
    watcher = Watcher(game.ctx)
    for number, prop in enumerate(("snail", "snale"), 1):
        path.write_text(path.read_text().replace("apple", prop).replace("snail", prop))
        os.utime(path, (number, number))
        watcher.check()
        game.settle()
        assert {"snail", "apple"} & performance(game).actors.keys() == {"snail"}
    assert watcher.error.startswith("a.txt:2: 'snale' is no verb")
