"""Medals, ghosts and retrying, as a player meets them."""

import pygame
import pytest

from game.content.stage.text import parse_stage
from game.host.storage import MemoryStorage
from game.rules.commands import Go, Travel
from game.rules.intent import RIGHT
from game.rules.medals import BRONZE, GOLD, LAMPLIGHTER, SILVER, Medal
from game.rules.stage.run import Run, time_of
from game.scenes.files import export_text
from game.scenes.island.doors import Doors
from game.scenes.stage import medals
from game.scenes.stage.ghost_run import CATCH_UP, GhostRun
from game.store.bests import Best
from game.store.runs import read_run, write_run
from game.view.island.records import clock
from game.view.stage import ghost as ghost_view
from tests.driver import Driver
from tests.progress import THE_END
from tests.screens import set_world
from tests.staging import drawn, stage_text

ROAD = "S.......C.......G #################"
STAGE = drawn(ROAD)


def dawdling(ticks, wait=0):
    """A walk to the goal that stands still for a while after its first step."""
    spans = (wait, 0), (1, RIGHT), (ticks, 0), (400, RIGHT)
    return Run(tuple(span for span in spans if span[0]))


MEDALS = [Medal(time_of(STAGE, run), write_run(run)) for run in map(dawdling, (120, 80, 40, 10))]


@pytest.fixture(autouse=True)
def with_medals(monkeypatch):
    monkeypatch.setattr(medals, "load_medals", lambda *_: MEDALS)


def entered(game=None, drawing=ROAD, **options):
    game = game or Driver("title", flags=["opened"], draw_every=10**6, **options)
    game.ctx.session.library.add_stage("mine", parse_stage(stage_text(drawing)).plan)
    game.ctx.session.send(Go("mine"))
    game.settle()
    return game


def set_off(game, dawdle):
    game.hold("ArrowRight")
    game.tick()
    game.release("ArrowRight")
    game.tick(dawdle)
    game.hold("ArrowRight")


def finish(game, dawdle):
    set_off(game, dawdle)
    game.until(lambda: game.top.result)
    game.release("ArrowRight")
    return game.top.result


def again(game):
    game.finish_with("Retry")
    game.settle()
    return game


def test_a_first_visit_has_no_clock_and_its_result_waits():
    game = entered()
    assert (game.top.timing.ghost, "0:00.0" in game.written()) == (None, False)
    finish(game, 100)
    game.tick(400)
    assert (game.world.place, game.top.view.state.timer) == ("mine", 400)
    assert "0:00.0" in again(game).written()


def test_each_medal_names_only_the_next_and_its_ghost_runs():
    game, seen = entered(), []
    for dawdle in (150, 104, 64, 40, 100, 0):
        result = finish(game, dawdle)
        wanted = [(line.label.split()[0], line.value) for line in result.lines if line.medal]
        seen.append((result.title, result.medal, wanted, again(game).top.timing.rival.name))
    assert seen == [
        ("Lantern lit!", 0, [("Bronze", "0.5 s off")], "Bronze"),
        ("Bronze medal!", BRONZE, [("Silver", "0.4 s off")], "Silver"),
        ("Silver medal!", SILVER, [("Gold", "0.4 s off")], "Gold"),
        ("Gold medal!", GOLD, [("Lamplighter", "0.5 s off")], "Lamplighter"),
        ("Lantern lit!", BRONZE, [("Lamplighter", "1.5 s off")], "Lamplighter"),
        ("The lamplighter's medal!", LAMPLIGHTER, [], "Best"),
    ]


def test_a_first_stroll_is_offered_the_race_and_a_later_one_is_told_the_gap():
    game = entered()
    assert finish(game, 300).lines[-1][:2] == ("Race for bronze", clock(MEDALS[0].ticks))
    assert finish(again(game), 300).lines[-1].value == "3.0 s off"


def test_a_run_taken_up_from_a_checkpoint_says_why_it_has_no_share():
    game, why = entered(), "Run it in one go to share it"
    game.hold("ArrowRight")
    game.until(lambda: game.world.play.kept.passed)
    game.release("ArrowRight")
    game.ctx.session.load(game.ctx.session.snapshot())
    game.settle()
    result = finish(game, 0)
    assert result.lines[-1].label == why and "Share" not in [item.label for item in result.items]
    assert why not in [line.label for line in finish(again(game), 0).lines]


@pytest.mark.parametrize("way", ["card", "pause", "key"])
def test_retry_is_playing_again_within_half_a_second(way):
    game = entered()
    finish(game, 0)
    if way == "card":
        game.finish_with("Retry")
    else:
        set_off(again(game), 0)
        game.until(lambda: game.world.play.kept.passed)  # A checkpoint would make Restart ask.
        game.release("ArrowRight")
        game.press("Escape" if way == "pause" else "KeyR")
        if way == "pause":
            game.choose("Retry")
    assert game.world.play.time == 0
    game.hold("ArrowRight")
    game.until(lambda: game.world.play.time, limit=28)


def test_jumping_on_past_the_goal_chooses_nothing():
    game = entered()
    finish(game, 0)
    finish(again(game), 0)
    visit = game.world.visit
    game.press(*["Space"] * 24)
    assert (game.world.visit, bool(game.top.result_card)) == (visit, True)


def test_the_ghost_of_a_best_run_keeps_step_however_long_either_waited_to_start():
    game = entered(ghost="best")
    game.tick(200)
    finish(game, 30)
    set_off(again(game), 30)
    for _ in range(60):
        game.tick()
        assert game.top.view.ghost.walker == game.top.view.parade.walker


@pytest.mark.parametrize(("dawdle", "shown"), [(20, "-1.0"), (140, "+1.0")])
def test_a_checkpoint_shows_the_gap_to_the_ghost(dawdle, shown):
    game = entered()
    finish(game, 100)
    set_off(again(game), dawdle)
    game.until(lambda: game.top.timing.split is not None)
    assert shown in game.written()
    assert game.host.announced[-1] == f"1.0 s {'behind' if '+' in shown else 'ahead'}"


def test_a_ghost_that_waited_an_age_never_holds_up_a_frame(monkeypatch):
    ghost, played = GhostRun(STAGE, dawdling(0, wait=10**5)), []
    play = ghost._play
    monkeypatch.setattr(ghost, "_play", lambda: (played.append(1), play())[1])
    assert (ghost.at(100).walker, len(played)) == (None, CATCH_UP)


def test_the_ghost_can_be_turned_off_in_the_middle_of_a_run():
    game = entered()
    finish(game, 100)
    set_off(again(game), 0)
    assert game.top.view.ghost
    game.ctx.preferences.change(game.ctx.settings._replace(ghost="off"))
    game.tick()
    assert game.top.view.ghost is None


def test_the_ghost_hides_neither_the_leader_nor_thorns(monkeypatch):
    """Here it is a black square, so that whatever still shows is on top of it."""
    game = entered(drawing="..... S.^.G #####")
    view, square = game.top.view, pygame.Surface((200, 200))
    monkeypatch.setattr(ghost_view, "_faint", lambda *_: square)
    view.ghost = ghost_view.Ghost()
    view.ghost.show("fox", view.parade.walker._replace(y=view.parade.walker.y + 8))
    picture = pygame.Surface(game.ctx.display.size)
    view.draw(picture, 1.0)
    left, top = view.camera.offset
    colours = [picture.get_at((8 + 16 * column - left, 29 - top))[:3] for column in range(3)]
    assert [colour == (0, 0, 0) for colour in colours] == [False, True, False]


def test_thumb_keys_and_assisted_runs_are_kept_apart():
    game = entered()
    finish(game, 100)
    again(game).tap(90, 90)
    game.until(lambda: game.top.result)
    game.ctx.preferences.change(game.ctx.settings._replace(harmless=True))
    result = finish(again(game), 60)
    bests = game.ctx.session.bests
    assert {name: best.medal for name, best in bests.items()} == {
        "mine@1/keys": BRONZE,
        "mine@1/thumb": LAMPLIGHTER,
        "mine@1/keys/assisted": SILVER,
    }
    assert result.lines[0].value.startswith("♥")
    assert all(time_of(STAGE, read_run(best.run)) == best.ticks for best in bests.values())


@pytest.mark.parametrize("best", [Best(1, 4, "not a run"), Best(1, 4, MEDALS[0].run, "older")])
def test_a_best_that_is_damaged_or_from_another_revision_has_no_ghost(best):
    game = entered()
    finish(game, 0)
    game.ctx.session.bests = {"mine@1/keys": best}
    assert again(game).top.timing.rival is None


def test_bests_merge_between_tabs_and_travel_in_the_export():
    storage = MemoryStorage()
    one, other = (Driver(storage=storage).ctx.session for _ in range(2))
    one.keep_best("orchard-1@2/keys", Best(900, GOLD, "AA"))
    other.keep_best("orchard-1@2/keys", Best(800, SILVER, "BB"))
    other.keep_best("night/thumb", Best(700))
    one.keep_best("orchard-2@2/keys", Best(600))
    wanted = {
        "orchard-1@2/keys": Best(800, GOLD, "BB"),
        "orchard-2@2/keys": Best(600),
        "night/thumb": Best(700),
    }
    elsewhere = Driver()
    elsewhere.drop("save.json", export_text(Driver(storage=storage).ctx).encode())
    assert elsewhere.ctx.session.bests == wanted
    elsewhere.ctx.session.start_over(elsewhere.ctx.session.snapshot())
    assert list(elsewhere.ctx.session.bests) == ["night/thumb"]


def test_a_door_and_the_map_show_the_medal():
    game = Driver("island", flags=THE_END, draw_every=10**6)
    set_world(game, progress=game.world.progress._replace(records={"time:orchard-1@2": 900}))
    game.ctx.session.keep_best("orchard-1@2/thumb", Best(900, SILVER))
    game.ctx.session.keep_best("orchard-1@2/keys/assisted", Best(800, GOLD))
    game.ctx.session.send(Travel("orchard-1"))
    game.settle()
    silver = game.ctx.sprites.get("medals/small", SILVER)
    door = game.ctx.session.library.island().spots["orchard-1"]
    card = Doors(game.ctx).card(door, "", game.ctx.display.safe)
    assert silver in [image for image, _ in card._images]
    game.press("KeyM")
    game.tick()
    assert "Silver 0:15.0" in game.host.announced[-1]
