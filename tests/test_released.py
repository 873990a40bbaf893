"""Whatever release 1 stored still opens, and plays as it did. Never edit these samples."""

import json
import random
from itertools import product
from pathlib import Path

import pytest

from game.content.library import Library
from game.devtools.cli import run_command
from game.host.storage import MemoryStorage
from game.rules.commands import Go, SkipTalk, Travel, Visit
from game.rules.island.geography import first_reply, is_open
from game.rules.progress import parade
from game.rules.stage import play
from game.scenes.island.doors import Doors
from game.store.saves import MAIN
from game.view.island.records import clock
from tests import release_one
from tests.driver import Driver
from tests.player import Player
from tests.progress import ISLAND, RELEASE_1_SAVES, STORY_STAGES
from tests.sampling import sample

RELEASE = Path(__file__).parent / "samples" / "release-1"
ROUTES = sorted((RELEASE / "routes").glob("*/*.json"))


def replayed(capsys, path, *flags):
    status = run_command(["replay", str(path), "--headless", *map(str, flags)])
    return status, "".join(capsys.readouterr())


def as_recorded(path):
    tick, digest = list(json.loads(path.read_text())["checks"].items())[-1]
    return 0, f"{tick}\t{digest}\n"


def continued(text):
    storage = MemoryStorage()
    storage.write(MAIN, text)
    driver = Driver(storage=storage, draw_every=10**6)
    driver.choose("Continue")
    driver.until(lambda: driver.ctx.session.playing)
    return driver


def on_the_island(flags):
    """The finished save as it was at an earlier point, with the times of what it had lit."""
    saved = json.loads((RELEASE / "save-finished.json").read_text())
    times = {f"time:{place}" for place in release_one.STAGES if f"lit:{place}" in flags}
    records = {name: saved["records"][name] for name in times}
    earlier = {"flags": sorted(flags), "records": records, "place": "island", "party": ""}
    return continued(json.dumps(saved | earlier))


def hear_out(game):
    """Skips whatever starts by itself, and gives the names."""
    heard = []
    game.settle()
    while first_reply(ISLAND.beats, game.world.progress):
        game.until(lambda: game.top.name == "message")
        heard.append(game.world.talk.conversation)
        game.ctx.session.send(SkipTalk())
        game.tick(2)
    return heard


@pytest.mark.parametrize("name", sorted(path.name for path in RELEASE.glob("save-*.json")))
def test_a_save_continues_where_it_was(name):
    text = (RELEASE / name).read_text()
    saved, session = json.loads(text), continued(text).ctx.session
    progress, now = session.world.progress, session.snapshot()
    assert (progress.flags, progress.records) == (set(saved["flags"]), saved["records"])
    joined = {flag.removeprefix("joined:") for flag in saved["flags"] if "joined:" in flag}
    assert set(parade(progress)) == {"fox", *joined}
    assert (now.place, now.party) == (saved["place"], saved["party"])
    if now.place in release_one.STAGES:  # It has been laid out afresh, without that checkpoint.
        assert session.world.play == play.start(session.library.stage(now.place))
    else:
        assert now.bookmark == saved["bookmark"]


def test_the_generated_saves_include_the_real_ones():
    def story(flags):
        return {flag for flag in flags if not flag.startswith(("firefly:", "seen:"))}

    for name, flags in RELEASE_1_SAVES.items():
        assert story(flags) in map(story, release_one.saves()), name


def test_at_any_point_the_parade_the_lanterns_and_the_old_times_are_all_there():
    saves = release_one.saves()
    for flags in [*sample(saves[::4], 5), saves[-1]]:
        game = on_the_island(flags)
        before = game.world.progress
        hear_out(game)
        progress, doors = game.world.progress, Doors(game.ctx)
        assert flags <= progress.flags and progress.records == before.records
        assert len(game.world.island.party.members) == len(parade(progress))
        for place in release_one.STAGES:
            kept, door = doors.record(ISLAND.spots[place]), ISLAND.spots[place]
            assert kept.ticks == progress.records.get(f"time:{place}")
            assert kept.earlier == (f"lit:{place}" in flags)
            assert is_open(door, progress) or f"lit:{place}" not in flags


def test_an_old_time_is_named_as_that_on_its_door_until_the_new_course_has_one():
    game = on_the_island(release_one.saves()[-1])
    hear_out(game)
    old = game.world.progress.records["time:orchard-1"]
    game.ctx.session.send(Travel("orchard-1"))
    game.tick(120)
    game.choose("Not now")  # The things to wear that this save has earned.
    game.tick(60)
    assert f"Old course {clock(old)}" in game.written()
    game.ctx.session.send(Visit("orchard-1"))
    game.until(lambda: game.world.place == "orchard-1")
    player = Player(game, "keys")
    player.play_until(lambda: "time:orchard-1@2" in game.world.progress.records)
    game.settle()
    records = game.world.progress.records
    assert records["time:orchard-1"] == old < records["time:orchard-1@2"]
    game.ctx.session.send(Travel("orchard-1"))
    game.tick(120)
    assert clock(records["time:orchard-1@2"]) in game.written()


def test_a_finished_story_stays_finished_and_is_led_through_the_seven_new_stages(soak):
    game = continued((RELEASE / "save-finished.json").read_text())
    game.ctx.session.send(Go("island"))
    assert hear_out(game) == ["page-two", "cider-loose", "night-opens"]
    new = set(STORY_STAGES) - set(release_one.STAGES)
    assert len(new) == 7
    player = Player(game, "keys", skips=() if soak else new)
    player.play_until(lambda: player.has("every-lantern"))
    assert set(player.played) == new
    assert player.has("festival") and not player.seen_credits


def test_a_players_own_stage_plays_as_it_did(capsys):
    route, stage = RELEASE / "windfall-thumb-4-fireflies.json", RELEASE / "windfall.txt"
    assert replayed(capsys, route, "--stage", stage) == (0, "1466\t9adc1faa\n")


def test_the_whole_story_plays_as_it_did_or_names_the_island_that_has_changed(capsys):
    path = RELEASE / "replay-story.json"
    if Library().fingerprint("island") == json.loads(path.read_text())["uses"]["island"]:
        assert replayed(capsys, path) == (0, "72628\t6e4a0221\n")
    else:
        status, said = replayed(capsys, path)
        assert (status, said.rpartition(": ")[2]) == (2, "island\n")


@pytest.mark.parametrize("stage", sorted({route.parent.name for route in ROUTES}))
def test_each_route_plays_with_no_flag_and_on_the_file_as_released(stage, capsys, soak):
    routes = [route for route in ROUTES if route.parent.name == stage]
    assert len(routes) == 6
    ways = list(product(routes, [(), ("--stage", RELEASE / "stages" / f"{stage}.txt")]))
    for route, flags in ways if soak else [random.Random(stage).choice(ways)]:
        assert replayed(capsys, route, *flags) == as_recorded(route)
