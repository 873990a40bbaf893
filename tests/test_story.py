"""The whole adventure, from New Game to the credits."""

import random

import pytest

from game.host.storage import MemoryStorage
from game.rules.progress import Progress, count, parade
from game.rules.snapshot import Snapshot
from game.rules.stage.things.friend import Friend
from game.store.replay import check
from game.store.saves import MAIN, Save, read_save, write_save
from game.units import TICKS_A_SECOND
from tests.completionist import play_everything
from tests.driver import Driver
from tests.player import Player
from tests.progress import EVERYTHING, STORY_STAGES, all_but, golds
from tests.rehearsal import cues

SKIPS = all_but(5, "keys")


class Autosaves(MemoryStorage):
    def __init__(self):
        super().__init__()
        self.history = []

    def write(self, key, text):
        super().write(key, text)
        if key == MAIN and text not in self.history[-1:]:
            self.history.append(text)


def finish(device, size, storage=None, draw_every=1, skips=()):
    driver = Driver(size=size, storage=storage, touch=device == "touch", draw_every=draw_every)
    Player(driver, device, skips).play_to_the_end()
    return driver


@pytest.fixture(scope="module")
def finished(soak):
    return finish("keys", (320, 180), Autosaves(), 16 if soak else 256, SKIPS)


def test_keys_alone_reach_the_credits_and_the_recording_replays(finished):
    progress, session = finished.world.progress, finished.ctx.session
    assert len(parade(progress)) == 16
    assert len(STORY_STAGES) == 25
    assert all(map(progress.is_lit, STORY_STAGES))
    for place in set(STORY_STAGES) - set(SKIPS):
        assert count(progress, f"firefly:{place}:") == 3, place
        friends = session.library.stage(place).every(Friend)
        assert count(progress, f"found:{place}:") == len(friends), place
    verdict = check(session.library, session.recording())
    assert (verdict.tick, verdict.differs) == (finished.world.tick, False)


def test_every_autosave_loads_whole_and_reaches_the_next_lantern(finished, soak):
    history = finished.host.storage.history
    for text in history if soak else random.Random(0).sample(history, 3):
        storage = MemoryStorage()
        storage.write(MAIN, text)
        saved = read_save(text).snapshot
        driver = Driver(storage=storage, draw_every=10**6)
        assert driver.world.progress == saved.progress
        assert driver.world.place == saved.place
        if "festival" not in saved.progress.flags:
            reach_next_milestone(driver)


def reach_next_milestone(driver):
    def milestones():
        return count(driver.world.progress, "lit:") + count(driver.world.progress, "festival")

    before = milestones()
    Player(driver, "keys").play_until(lambda: milestones() > before)


@pytest.mark.parametrize(("device", "size"), [("touch", (195, 422)), ("pad", (422, 195))])
def test_each_other_device_alone_reaches_the_credits(device, size, soak):
    """Outside the soak, from the door of the last stage."""
    storage = MemoryStorage()
    if not soak:
        flags, _ = cues()["storm-returns"]
        storage.write(MAIN, write_save(Save(Snapshot(Progress(flags)), 0)))
    driver = finish(device, size, storage, draw_every=1 if soak else 64)
    assert "festival" in driver.world.progress.flags


def test_one_key_reaches_the_first_lantern():
    driver = Driver(one_switch=True, draw_every=64)
    player = Player(driver, "switch")
    player.play_until(lambda: player.has("lit:orchard-1"))
    assert {signal[1] for _, signal in player.signals} == {"Space"}


def test_keys_alone_fill_the_album_in_over_an_hour_with_no_miss(soak):
    """Outside the soak, from a save that lacks one thing of each kind."""
    storage = MemoryStorage()
    if not soak:
        storage.write(MAIN, write_save(all_but_one_of_each()))
    player = play_everything(Driver(storage=storage, draw_every=16 if soak else 256))
    assert player.misses == 0
    assert player.ticks.total() > (60 if soak else 1) * 60 * TICKS_A_SECOND


def all_but_one_of_each():
    lacking = ("night-1", "storehouse-22", "secret:well", "errand:ring")
    flags = {flag for flag in EVERYTHING if not any(name in flag for name in lacking)}
    bests = {name: best for name, best in golds().items() if "night-1" not in name}
    return Save(Snapshot(Progress(frozenset(flags))), 0, bests=bests)
