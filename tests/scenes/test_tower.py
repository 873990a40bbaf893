"""The Endless Tower as it is played: its result, its best height, its links and its memory."""

import gc
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pygame
import pytest

from game.content.endless.bands import BANDS
from game.content.library import Library
from game.host.storage import MemoryStorage
from game.rules.snapshot import Snapshot
from game.store.export import Export, read_export, write_export
from game.store.heights import as_best, best_height
from game.store.links import course_of, read_link
from game.store.replay import check, read_replay, state_hash, write_replay
from game.store.saves import Saves
from tests.climbing import SAMPLE, SAMPLE_SCORE, enter, follow, leap_to, run_to, to_result
from tests.driver import Driver
from tests.racing import race

UPRIGHT = (195, 422)


def opened(size=UPRIGHT, **options):
    return Driver("title", size, draw_every=10**9, **options)


def ended(game, height=10):
    return to_result(follow(enter(game), run_to(5, height)))


def touch(game, label):
    game.touch_button(next(each.name for each in game.app.buttons() if label in each.name))


def stored(storage, assisted=False):
    return best_height(Saves(storage).load().bests, assisted)


def test_from_the_title_one_touch_opens_a_tower_and_one_more_sets_off():
    game = opened(touch=True)
    touch(game, "Endless Tower")
    game.settle()
    x = game.world.play.play.body.x
    game.tap(90, 200)
    game.tick(10)
    assert game.top.name == "endless"
    assert game.world.play.play.body.x > x


def test_one_more_go_is_a_new_tower_within_half_a_second():
    game = ended(opened(touch=True))
    place = game.world.place
    touch(game, "New tower")
    game.until(lambda: not game.top.result, 30)
    assert game.world.place != place
    assert (game.world.play.height, game.top.ghost) == (0, None)
    assert [mark.label for mark in game.top.marks] == ["Best 11 m"]


def test_the_same_tower_again_has_the_ghost_of_the_highest_climb_there():
    game = ended(opened(), 20)
    highest, place = game.world.play.height, game.world.place
    to_result(follow(game, run_to(5, 10)))
    assert game.top.result.title == "Caught by the storm!"
    game.press("ArrowRight", "Enter")
    game.settle()
    assert game.world.place == place
    assert game.top.contest.ghost.score.height == highest


@pytest.mark.parametrize("device", ["pad", "switch"])
def test_a_pad_or_one_switch_climbs_and_goes_again(device):
    game = opened(one_switch=device == "switch")
    button = "Space" if device == "switch" else "Pad0"
    enter(game)
    for _ in range(3):
        game.press(button)
        game.tick(50)
    assert game.world.play.play.time > 0
    place = to_result(game).world.place
    game.until(lambda: game.top.result_card.list.focus == 0)
    game.press(button)
    game.settle()
    assert game.world.place != place
    assert not game.world.play.over


def test_the_best_height_is_saved_merged_between_tabs_and_exported():
    storage = MemoryStorage()
    first, second = opened(storage=storage), opened(storage=storage)
    height = ended(first, 20).world.play.height
    assert first.top.result.title == "New best!"
    ended(second, 10)
    assert stored(storage) == height
    assert Saves(storage).load().snapshot.place == "island"
    exported = write_export(Export(first.ctx.session.as_save(), [], {}))
    assert best_height(read_export(exported).save.bests, False) == height
    first.ctx.session.start_over(Snapshot())
    assert stored(storage) == height, "a new adventure keeps it"


def test_a_climb_that_is_paused_and_left_counts_as_far_as_it_got():
    game = enter(opened(storage=MemoryStorage()))
    follow(game, run_to(5, 20), watched=range(8))
    game.press("Escape")
    assert stored(game.host.storage) == 8


def test_an_assisted_climb_is_kept_apart_and_marked():
    game = enter(opened(storage=MemoryStorage(), harmless=True))
    game.ctx.session.keep_best("endless", as_best(2))
    game.tick()
    to_result(follow(game, run_to(5, 10)))
    assert (stored(game.host.storage), stored(game.host.storage, True)) == (2, 11)
    assert game.top.result.lines[0].value != "11 m"


def test_passing_the_line_on_the_wall_is_celebrated_once():
    game = opened()
    game.ctx.session.keep_best("endless", as_best(8))
    enter(game).draw()
    yellow = game.ctx.colours["yellow"]
    y = game.top.view.storey.y_of(8 * 16) - 5 - game.top.camera.offset[1]
    assert sum(game.app.picture.get_at((x, y))[:3] == yellow for x in range(195)) > 60
    follow(game, run_to(5, 20), watched=range(14))
    assert game.host.announced.count("Passed: Best 8 m") == 1


def test_a_link_gives_a_friend_the_tower_the_height_and_a_ghost_and_leaves_their_save_alone():
    mine = ended(opened(touch=True), 55)
    touch(mine, "Share")
    (sent,), height = mine.host.copied, mine.world.play.height
    assert f"I climbed {height} m" in sent

    theirs = race(opened(storage=MemoryStorage()), sent)
    assert theirs.world.place == mine.world.place
    assert [mark.label for mark in theirs.top.marks] == [f"Your friend {height} m"]
    follow(theirs, run_to(5, 55), watched=range(41, 52))
    stage = theirs.top.view.stage
    assert stage.ghost.walker[:2] == stage.parade.walker[:2], "in step, a storey up"
    assert to_result(follow(theirs, run_to(5, 10))).top.result.title == "Your friend wins"
    assert Saves(theirs.host.storage).load() is None


def test_a_link_made_on_the_first_release_of_the_tower_still_plays():
    link = read_link(SAMPLE)
    assert course_of(Library(), link).score(link.run) == SAMPLE_SCORE


def test_a_recording_of_a_climb_replays():
    game = ended(opened())
    replay = read_replay(write_replay(game.ctx.session.recording()))
    assert check(Library(), replay) == (game.world.tick, state_hash(game.world), False)


@pytest.mark.parametrize(
    "setting", [{}, {"reduced_motion": True}, {"high_contrast": True}], ids=str
)
def test_every_band_is_drawn_and_looks_unlike_the_others(setting):
    game, seen = enter(opened(**setting)), set()
    for number in range(1, len(BANDS)):
        leap_to(game, number).draw()
        game.tick(27)
        game.draw()
        seen.add(pygame.transform.average_color(game.app.picture))
    assert len(seen) == len(BANDS) - 1


def test_with_reduced_motion_the_storm_does_not_churn():
    def cloud(game):
        game.tick(23)
        game.draw()
        return pygame.image.tobytes(game.app.picture.subsurface(0, 380, 195, 42), "RGB")

    for still in (True, False):
        game = enter(opened(reduced_motion=still))
        assert (cloud(game) == cloud(game)) == still


def test_memory_stays_level_however_high_one_gets(soak):
    game, lap = enter(opened((160, 160))), len(BANDS) - 1

    def census(storeys):
        for number in storeys:
            leap_to(game, number).draw()
        gc.collect()
        return Counter(type(each).__name__ for each in gc.get_objects())

    low = census(range(16, 16 + 2 * lap))
    high = census(range(16 + 1000 * lap, 16 + (1030 if soak else 1002) * lap))
    for kind in ("StageView", "Kit", "Storey", "Stage", "Chunks"):
        assert 0 < high[kind] <= low[kind], kind
    assert high.total() - low.total() < 3000


def test_the_title_imports_nothing_of_it_but_its_name():
    script = (
        "import sys; from tests.driver import Driver; Driver().tick();"
        "print(*(name for name in sys.modules if 'endless' in name or 'tower' in name))"
    )
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True)
    assert {*done.stdout.splitlines()[-1].split()} == {
        f"game.rules.endless{end}" for end in ("", ".mode", ".names")
    }
