"""Trying the stage that is on the bench, and coming back with the way that was taken."""

from typing import TYPE_CHECKING

from game.content.courses.course import Course, CourseKind
from game.content.courses.kinds import OpenCourse
from game.content.stage.plan import StagePlan
from game.content.workshop.survey import PLACE
from game.input.zones import pause_zone
from game.rules.stage.course import MISSED, PLAYING, StageState, centre
from game.scenes.gallery.playing import record
from game.scenes.outing import Outing
from game.scenes.stage.contest import Contest, Finish
from game.scenes.workshop.bars import Tool, Toolbar
from game.ui.button import Button
from game.ui.card import Card
from game.ui.menu import Item
from game.units import Point

if TYPE_CHECKING:
    from game.scenes.workshop.scene import WorkshopScene

_DOT_TICKS = 3
_MOST_DOTS = 2400


class Trial(Contest):
    def __init__(self, bench: "WorkshopScene", plan: StagePlan) -> None:
        """`plan` is the bench's own, or that with its start moved. Raises PlanFault."""
        super().__init__(bench.ctx)
        self.dots: list[Point] = []
        self.misses: list[Point] = []
        self._bench, self._whole = bench, plan is bench.value
        library = self.ctx.session.home_library.copy()
        library.add_stage(PLACE, plan)
        self._opened = OpenCourse(Course("draft", ""), CourseKind(), library, PLACE)
        self._last: StageState | None = None
        self._bar: tuple[object, Toolbar] | None = None  # With what it was laid out for.

    def begin(self) -> None:
        Outing(self._opened, lambda _: self._bench, contest=self).begin(self.ctx)

    def follow(self, state: StageState) -> None:
        last, self._last = self._last, state
        at = centre(self._opened.stage, state)
        if last and state.clock < last.clock:
            self.dots, self.misses = [], []
        elif last and last.phase == PLAYING and state.phase == MISSED:
            self.misses.append((at[0], min(at[1], self._opened.stage.height - 4)))
        elif state.clock % _DOT_TICKS == 0 and self.dots[-1:] != [at]:
            self.dots.append(at)
            del self.dots[:-_MOST_DOTS]

    def way_out(self) -> tuple[Button, Card]:
        """Under the pause button."""
        ctx, display = self.ctx, self.ctx.display
        facts = display.safe, display.finger, "paint" in ctx.presses.held
        if self._bar is None or self._bar[0] != facts:
            place = pause_zone(display.safe, max(20, display.finger)).move(0, display.finger + 1)
            tool = Tool("paint", ctx.session.to_title, frozenset({"map"}))
            self._bar = facts, Toolbar(ctx, place, [tool], ctx.presses.held)
        return self._bar[1].buttons[0], self._bar[1].card

    def items(self, finish: Finish) -> list[Item]:
        tr, bench = self.ctx.tr, self._bench
        items = [Item(tr("Edit"), self.ctx.session.to_title), self.retry_item()]
        if self._whole and finish.run:
            bench.work = record(self.ctx, bench.stored_work(), finish)
            items.append(Item(tr("Share"), bench.share))
        return items
