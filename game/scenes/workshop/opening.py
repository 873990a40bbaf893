"""The ways onto the bench: what was last worked on, a new one, or a copy."""

from datetime import date
from functools import partial

from game.content.files import ContentError
from game.content.nights.road import FIRST_NIGHT, road_for
from game.content.stage.plan import PlanFault, StagePlan
from game.content.stage.text import parse_stage, write_stage
from game.content.workshop import edits, starts
from game.rules.flags import best_time
from game.scenes.context import Context
from game.scenes.gallery.scene import new_puzzles
from game.scenes.workshop.bench import BenchScene
from game.scenes.workshop.puzzle_editor import PuzzleEditor
from game.scenes.workshop.scene import WorkshopScene
from game.store.works import Work
from game.ui.menu import Item


def open_workshop(ctx: Context, work: Work | None = None) -> None:
    """A work with no text is a new stage. Any other bench is put away."""
    if work is None:
        own = (each for each in ctx.works.all() if not (each.removed or each.received))
        work = next(own, Work("stage", ""))
    benches = [n for n, scene in enumerate(ctx.stack) if isinstance(scene, BenchScene)]
    del ctx.stack[benches[0] if benches else len(ctx.stack) :]
    ctx.stack.push(_stage_bench(ctx, work) if work.kind == "stage" else PuzzleEditor(ctx, work))


def _stage_bench(ctx: Context, work: Work) -> WorkshopScene:
    plan = starts.starter(ctx.tr("My stage"))
    try:
        plan = edits.flattened(parse_stage(work.text).plan) if work.text else plan
    except (ContentError, PlanFault):
        ctx.notices.add(ctx.tr("That stage cannot be read, so here is a new one."))
        work = Work("stage", "")
    return WorkshopScene(ctx, plan, work._replace(text=work.text or write_stage(plan)))


def beginnings(ctx: Context) -> list[Item]:
    """A new stage or puzzle, tonight's road, and each stage of the story that has been finished."""
    library, progress = ctx.session.home_library, ctx.session.home_progress
    tonight = max(FIRST_NIGHT, date(*ctx.host.today()))

    def finished(place: str) -> bool:
        layouts = range(1, library.heading(place).layout + 1)
        times = (best_time(place, helped, each) for each in layouts for helped in (False, True))
        return any(name in progress.records for name in times)

    def copy(plan: StagePlan) -> None:
        # A copy is the maker's own, and the story's stages are known by their English names.
        open_workshop(ctx, Work("stage", write_stage(edits.renamed(plan, ctx.tr(plan.name)))))

    def copy_stage(place: str) -> None:
        copy(starts.shipped(library, place))

    return [
        Item(ctx.tr("A new stage"), partial(open_workshop, ctx, Work("stage", ""))),
        *new_puzzles(ctx, partial(open_workshop, ctx)),
        Item(ctx.tr("Tonight's Road"), lambda: copy(road_for(tonight).plan)),
        *(
            Item(ctx.tr(library.heading(place).name), partial(copy_stage, place))
            for place in library.stage_files
            if finished(place)
        ),
    ]
