"""Playing a stage or puzzle that a player made: its ghost, its best, and where to go next."""

from collections.abc import Callable
from functools import partial

from game.content.courses.course import Score, Unplayable
from game.content.courses.kinds import open_course
from game.content.wardrobe import read_outfit
from game.rules.cause import Cause
from game.rules.stage.run import Run
from game.scenes.base import Scene
from game.scenes.context import Context
from game.scenes.files import RefusalScene
from game.scenes.links.race import Race, adventure_item
from game.scenes.links.share import share
from game.scenes.outing import Challenge, Outing
from game.scenes.stage.contest import Contest, Finish, Manner, Rival
from game.scenes.stage.result import Line, Result
from game.store.made import best_of, course_for, digest_for, name_of, stored_run
from game.store.runs import fits, write_run
from game.store.works import Work
from game.ui.menu import Item
from game.view.island.records import clock

Origin = Callable[[Context], Scene]


def play_work(ctx: Context, work: Work, origin: Origin | None, to_share: bool = False) -> None:
    """From its start, or say why it cannot be played."""
    try:
        opened = open_course(ctx.session.home_library, course_for(work))
    except Unplayable as error:
        refuse(ctx, shown_name(ctx, work), error)
        return
    rival = stored_run(work.rival) if work.rival_ticks else None
    challenge = rival and Challenge(rival, Score(work.rival_ticks), read_outfit(work.rival_outfit))
    contest = MadeContest(ctx, latest(ctx, work), challenge, to_share)
    Outing(opened, origin, challenge, contest).begin(ctx)


def refuse(ctx: Context, name: str, error: Unplayable) -> None:
    why = Cause("This cannot be played: {cause}.", cause=error.args[0])
    ctx.stack.push(RefusalScene(ctx, name, why))


def shown_name(ctx: Context, work: Work) -> str:
    return name_of(work) or ctx.tr("Untitled")


def latest(ctx: Context, work: Work) -> Work:
    """With any best that has been stored for it since."""
    now = ctx.works.get(work.slot)
    return now if now and now.text == work.text else work


def record(ctx: Context, work: Work, finish: Finish) -> Work:
    """Keep a run from start to finish, if it is the best on the stage as it now is."""
    if finish.run is None or not fits(finish.run):
        return work
    return record_best(ctx, work, finish.ticks, finish.run)


def record_best(ctx: Context, work: Work, score: int, run: Run | None = None) -> Work:
    work = latest(ctx, work)
    if 0 < best_of(work) <= score:
        return work
    best = work._replace(best=score, run=write_run(run) if run else "", best_on=digest_for(work))
    return ctx.works.put(best) if work == ctx.works.get(work.slot) else best


def send(ctx: Context, work: Work) -> None:
    """With its best run as the ghost. Call it from a press."""
    tr, name = ctx.tr, shown_name(ctx, work)
    if work.kind == "stage":
        words = tr("{name}: can you beat {time}?", name=name, time=clock(work.best))
    else:
        words = tr("{name}: I solved it. Moves: {count}", name=name, count=work.best)
    share(ctx, course_for(work), stored_run(work.run), words)


def keep(ctx: Context, work: Work) -> Work:
    kept = ctx.works.keep(work)
    if kept.slot > 0:
        ctx.notices.add(ctx.tr("It is in My stages, in the workshop."))
    return kept


def edit(ctx: Context, work: Work) -> None:
    """What was received stays as it came, and a copy is changed."""
    from game.scenes.workshop.opening import open_workshop

    open_workshop(ctx, Work(work.kind, work.text) if work.received else work)


class MadeContest(Contest):
    """A puzzle has no clock or ghost, and asks only for its `title` and `solved`."""

    def __init__(
        self, ctx: Context, work: Work, challenge: Challenge | None, to_share: bool = False
    ) -> None:
        super().__init__(ctx)
        self.work = work
        self._race = challenge and Race(ctx, challenge)
        self._to_share = to_share

    @property
    def title(self) -> str:
        return shown_name(self.ctx, self.work)

    def rival(self, manner: Manner) -> Rival | None:
        if self._race:
            return self._race.rival(manner)
        run = stored_run(self.work.run) if best_of(self.work) else None
        return run and Rival(self.ctx.tr("Your best"), run, self.work.best)

    def finish(self, finish: Finish) -> Result:
        tr, before = self.ctx.tr, best_of(self.work)
        self.work = record(self.ctx, self.work, finish)
        if self._race:
            result = self._race.finish(finish)
            return result._replace(items=[*result.items[:-1], *self._ways_out()])
        time = clock(finish.ticks, finish.manner.assisted)
        lines = [Line(tr("Time"), time, good=finish.ticks < before)]
        lines += [Line(tr("Your best"), clock(self.work.best))] * bool(before)
        return Result(tr("Lantern lit!"), lines, self.ways_on())

    def solved(self, moves: int) -> list[Item]:
        """Keep a puzzle's best, and give its result's buttons."""
        self.work = record_best(self.ctx, self.work, moves)
        return self.ways_on()

    def ways_on(self) -> list[Item]:
        tr, items = self.ctx.tr, [self.retry_item()]
        if best_of(self.work):
            label = tr("Send yours back") if self.work.received else tr("Share")
            first = self._to_share or self.work.kind != "stage"
            items.insert(not first, Item(label, partial(send, self.ctx, self.work)))
        return [*items, *self._ways_out()]

    def _ways_out(self) -> list[Item]:
        ctx, tr = self.ctx, self.ctx.tr
        leave = Item(tr("Leave"), ctx.session.to_title)
        if not self.work.received:
            return [leave]
        change = Item(tr("Change it"), self._change)
        if self.work.slot:
            return [change, leave]
        return [Item(tr("Keep it"), self._keep), change, adventure_item(ctx)]

    def _keep(self) -> None:
        self.work = keep(self.ctx, self.work)

    def _change(self) -> None:
        def editor(ctx: Context) -> Scene:
            edit(ctx, self.work)
            return ctx.stack.pop()  # The director lays it back.

        ctx = self.ctx
        ctx.outing = ctx.outing and ctx.outing._replace(origin=editor)
        ctx.session.to_title()


def made_contest(ctx: Context) -> MadeContest | None:
    contest = ctx.outing.contest if ctx.outing and ctx.session.away else None
    return contest if isinstance(contest, MadeContest) else None
