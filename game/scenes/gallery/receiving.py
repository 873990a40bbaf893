"""A stage or a puzzle that has come in a link or a file."""

from game.content.courses.course import Unplayable
from game.content.courses.kinds import OpenCourse
from game.content.courses.made import read_plan
from game.scenes.context import Context
from game.scenes.gallery.choices import WorkScene
from game.scenes.gallery.playing import MadeContest, refuse
from game.scenes.outing import Challenge, Outing
from game.store.made import work_in
from game.store.runs import write_run
from game.store.works import Work


def outing_for(ctx: Context, opened: OpenCourse, challenge: Challenge | None) -> Outing:
    """Nothing is kept unless the player asks, on the result or after leaving."""
    work = work_in(opened.course)
    if challenge:
        run, score, outfit = challenge
        work = work._replace(
            rival=write_run(run), rival_ticks=score.ticks, rival_outfit=outfit.text
        )
    contest = MadeContest(ctx, work, challenge)
    return Outing(opened, lambda ctx: WorkScene(ctx, contest.work), challenge, contest)


def open_stage_file(ctx: Context, name: str, text: str) -> None:
    """It is kept even if it does not play yet, so that the workshop can mend it."""
    try:
        read_plan(text)
    except Unplayable as error:
        refuse(ctx, name, error)
        return
    ctx.stack.push(WorkScene(ctx, ctx.works.keep(Work("stage", text, received=True))))


def open_puzzle_file(ctx: Context, text: str) -> None:
    ctx.stack.push(WorkScene(ctx, ctx.works.keep(Work("puzzle", text, received=True))))
