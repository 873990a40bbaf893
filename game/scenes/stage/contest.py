"""What a run is measured against, and what is said of it. Whoever starts a stage may give one."""

from functools import partial
from typing import NamedTuple

from game.content.wardrobe import Outfit
from game.rules.commands import Restart
from game.rules.stage.course import StageState
from game.rules.stage.run import Run
from game.scenes.context import Context
from game.scenes.stage.result import Line, Result
from game.ui.button import Button
from game.ui.card import Card
from game.ui.menu import Item
from game.view.island.records import clock


class Manner(NamedTuple):
    """How a stage is being played. Each manner has its own best."""

    thumb: bool
    assisted: bool


class Rival(NamedTuple):
    """A ghost. Its name is already translated."""

    name: str
    run: Run
    ticks: int
    medal: int = 0  # Which gives it its colour.
    outfit: Outfit = Outfit()


class Finish(NamedTuple):
    ticks: int
    manner: Manner
    run: Run | None  # None if it was taken up from a checkpoint.
    misses: int = 0


class Contest:
    """A run against the clock alone. One of these may outlast any number of retries."""

    timed = True  # The clock shows, the result comes sooner, and Retry asks no question.

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx

    def rival(self, manner: Manner) -> Rival | None:
        """Asked for as each run begins, and again if the manner or the settings change."""
        return None

    def follow(self, state: StageState) -> None:
        """Called after each tick of the stage."""

    def way_out(self) -> tuple[Button, Card] | None:
        """A button of its own, to be shown for as long as the run lasts."""
        return None

    def finish(self, finish: Finish) -> Result:
        """Called once for each run that reaches the goal."""
        tr = self.ctx.tr
        time = Line(tr("Time"), clock(finish.ticks, finish.manner.assisted))
        return Result(tr("Lantern lit!"), [time], self.items(finish))

    def items(self, finish: Finish) -> list[Item]:
        """The result's buttons. The first has the focus."""
        leave = Item(self.ctx.tr("Leave"), self.ctx.session.to_title)
        return [self.retry_item(), *self.share_items(finish), leave]

    def words(self, finish: Finish) -> str:
        """A few lines to send with the link."""
        ctx, session = self.ctx, self.ctx.session
        return ctx.tr(
            "Lantern Parade: {stage} in {time}. Race me!",
            stage=ctx.tr(session.library.stage(session.world.place).name),
            time=clock(finish.ticks, finish.manner.assisted),
        )

    def retry_item(self) -> Item:
        return Item(self.ctx.tr("Retry"), partial(self.ctx.session.send, Restart()))

    def share_items(self, finish: Finish) -> list[Item]:
        """None, where no link could hold the run."""
        course, run = self.ctx.session.course(), finish.run
        if course is None or run is None:
            return []

        def send() -> None:
            from game.scenes.links.share import share

            share(self.ctx, course, run, self.words(finish))

        return [Item(self.ctx.tr("Share"), send)]
