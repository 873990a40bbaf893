"""Plays everything that the album counts, from New Game, with nothing but key presses.

`python -m tests.completionist` says where the time goes.
"""

from collections import Counter
from contextlib import contextmanager

from game.rules.island.geography import open_doors
from game.rules.medals import GOLD
from game.rules.progress import is_night_stage
from game.scenes.island.guard import QUIET_TICKS
from game.store import album
from game.store.medals import load_medals
from game.store.runs import read_run
from game.units import TICKS_A_SECOND
from tests.driver import Driver
from tests.player import Player
from tests.strolls import stroll


class Completionist(Player):
    def __init__(self, driver):
        super().__init__(driver, "keys")
        self.ticks = Counter()  # By what they were spent on.
        self.misses = 0
        self._doing = ""
        self._library, tick = driver.ctx.session.library, driver.app.tick

        def counted():
            self.ticks[self._activity()] += 1
            tick()

        driver.app.tick = counted

    def play_everything(self):
        self.play_until(lambda: self.has("festival-seen") and self._at_leisure())
        self.finish_stages()
        self.solve_puzzles()
        with self._counted_as("secrets and errands"):
            stroll(self)
        return self.open_album(0).total

    def finish_stages(self):
        """Each is taken up from the album, once its door is open."""
        session = self.driver.ctx.session
        while waiting := [
            door.id
            for door in open_doors(self._library.island(), session.world.progress)
            if not self._scores()["stage"].get(door.id, album.Score(1)).whole
        ]:
            self._choose_in_album("stage", 1, waiting[0])
            self.driver.until(lambda: self.driver.top.name != "album")
            self._walk_in(waiting[0])
            self.play_until(self._at_leisure)
            assert self._scores()["stage"][waiting[0]].whole, waiting[0]

    def solve_puzzles(self):
        """One leads to the next, so the album is needed only where that stops."""
        while waiting := [name for name, got in self._scores()["puzzle"].items() if not got.whole]:
            self._choose_in_album("puzzle", 2, waiting[0])
            self.driver.until(lambda: self.driver.world.place == waiting[0])
            self.play_until(lambda: self._at_leisure() or self._next_is_solved())
            if not self._at_leisure():
                self.driver.choose("Back to the island", self.driver.top.result.list)
                self.play_until(self._at_leisure)

    def open_album(self, page):
        driver = self.driver
        self.play_until(self._at_leisure)
        driver.press("Escape")
        driver.choose("Album")
        driver.press("ArrowUp", *["ArrowRight"] * page, "ArrowDown")
        return driver.top

    def _choose_in_album(self, kind, page, name):
        self.open_album(page)
        self.driver.press(*["ArrowRight"] * list(self._scores()[kind]).index(name), "Enter")

    def _walk_in(self, place):
        """From its doorstep. A press is let fall if it comes straight after a conversation."""
        driver = self.driver
        while driver.world.place != place:
            self.play_until(self._at_leisure)
            driver.press("ArrowUp")
            ticks = driver.app.ticks + QUIET_TICKS
            driver.until(lambda end=ticks: driver.app.ticks > end or not self._at_leisure())

    def _scores(self):
        session = self.driver.ctx.session
        return album.scores(self._library, session.world.progress, session.bests)

    def _at_leisure(self):
        driver = self.driver
        if driver.app.director.busy or driver.top.name == "title" or len(driver.ctx.stack) > 1:
            return False
        world = driver.world
        return world.place == "island" and not world.talk and not world.island.catching

    def _next_is_solved(self):
        world, places = self.driver.world, self._library.puzzle_ids()
        if world.place not in places or not getattr(self.driver.top, "result", None):
            return False
        return all(map(world.progress.is_lit, places[places.index(world.place) :][:2]))

    def _stage(self):
        """Its fireflies first, and then, if that was not quick enough, the gold ghost's run."""
        driver, place = self.driver, self.driver.world.place
        self._run(self._route(place, driver.world.play))
        if album.best_medal(self._library, driver.ctx.session.bests, place) < GOLD:
            gold = read_run(load_medals(self._library, place, thumb=False)[GOLD - 1].run)
            driver.finish_with("Retry")
            driver.until(lambda: not driver.world.won and not driver.app.director.busy)
            with self._counted_as("second runs, for gold"):
                self._run(buttons for buttons, _ in gold.inputs())
        driver.finish_with("Onward")
        driver.until(lambda: driver.world.place != place)

    def _run(self, inputs):
        super()._run(inputs)
        self.misses += self.driver.world.play.kept.misses

    @contextmanager
    def _counted_as(self, doing):
        self._doing = doing
        yield
        self._doing = ""

    def _activity(self):
        driver, world = self.driver, self.driver.world
        if self._doing:
            return self._doing
        if driver.app.director.busy or driver.top.menu or world.won:
            return "menus, results and wipes"
        if world.place in self._library.stage_files:
            return "night stages" if is_night_stage(world.place) else "the story's stages"
        if world.place in self._library.puzzle_files:
            return "puzzles"
        return "the island, talk and the festival"


def play_everything(driver):
    player = Completionist(driver)
    assert player.play_everything().whole
    return player


if __name__ == "__main__":
    spent = play_everything(Driver(draw_every=10**9)).ticks
    for what, ticks in [*spent.most_common(), ("in all", spent.total())]:
        print(f"{ticks / TICKS_A_SECOND / 60:5.1f} min  {what}")
