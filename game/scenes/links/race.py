"""A race against the run that a link brought: its ghost, and who won."""

from collections.abc import Callable
from functools import partial

from game.content.courses.course import Score
from game.rules.commands import Restart
from game.rules.stage.run import Run
from game.scenes.context import Context
from game.scenes.links.share import share
from game.scenes.outing import Challenge
from game.scenes.stage.contest import Contest, Finish, Manner, Rival
from game.scenes.stage.result import Line, Result
from game.ui.menu import Item
from game.units import TICKS_A_SECOND
from game.view.island.records import ASSISTED, clock


class Race(Contest):
    """Nothing of it is kept."""

    def __init__(self, ctx: Context, challenge: Challenge) -> None:
        super().__init__(ctx)
        self._challenge = challenge

    def rival(self, manner: Manner) -> Rival | None:
        run, score, outfit = self._challenge
        name = self.ctx.tr("Time to beat") + f" {ASSISTED}" * run.assisted
        return Rival(name, run, score.ticks, outfit=outfit)

    def finish(self, finish: Finish) -> Result:
        return verdict(self.ctx, self._challenge, finish.run, Score(finish.ticks))


def verdict(
    ctx: Context,
    challenge: Challenge,
    run: Run | None,
    score: Score,
    spell: Callable[[Score], str] = lambda score: clock(score.ticks),
) -> Result:
    """The result of any race. `spell` writes a score, for a course that is not run for time."""
    tr, theirs = ctx.tr, challenge.score
    won, lost = score.beats(theirs), theirs.beats(score)
    title = tr("You win!") if won else tr("Your friend wins") if lost else tr("A dead heat!")
    lines = [
        Line(tr("You"), ASSISTED * ctx.session.world.assisted + spell(score), good=won),
        Line(tr("Your friend"), ASSISTED * challenge.run.assisted + spell(theirs), good=lost),
    ]
    if lost:
        lines.reverse()
    if score.height == theirs.height and score != theirs:
        # Finer than the clock, which may show the same for both.
        gap = f"{abs(score.ticks - theirs.ticks) / TICKS_A_SECOND:.2f}"
        lines.append(Line(tr("Margin"), tr("{seconds} s", seconds=gap)))

    items = [Item(tr("Retry"), partial(ctx.session.send, Restart()))]
    if run and (course := ctx.session.course()):
        # Whoever has won most likely wants to say so, and otherwise to try again.
        items.insert(not won, Item(tr("Send yours back"), partial(share, ctx, course, run)))
    return Result(title, lines, [*items, adventure_item(ctx)])


def adventure_item(ctx: Context) -> Item:
    story = ctx.tr("Back to the adventure") if ctx.session.begun else ctx.tr("Start the adventure")
    return Item(story, partial(_to_adventure, ctx))


def _to_adventure(ctx: Context) -> None:
    ctx.session.to_title()
    ctx.session.play()
