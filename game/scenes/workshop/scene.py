"""The stage editor."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import pygame
from pygame import Rect

from game.content.files import ContentError
from game.content.stage.limits import check_weight
from game.content.stage.plan import PlanFault, StagePlan
from game.content.stage.text import parse_stage, write_stage
from game.content.text import mark
from game.content.workshop import edits, placing, starts
from game.content.workshop.edits import Refused
from game.content.workshop.survey import Survey
from game.host.base import TextRequest
from game.input.controls import Controls
from game.rules.intent import Intent
from game.rules.stage.options import Word
from game.scenes.context import Context
from game.scenes.gallery.sharing import save_as_file, share_work
from game.scenes.menus.text import ask_text
from game.scenes.workshop import options, palette, strokes
from game.scenes.workshop.bars import Swatch, Tool
from game.scenes.workshop.bench import BenchScene
from game.scenes.workshop.checking import Check
from game.scenes.workshop.drawing import Drawing
from game.scenes.workshop.hand import Stroke
from game.scenes.workshop.margins import Margins
from game.scenes.workshop.trial import Trial
from game.scenes.workshop.tuning import TuningScene
from game.store.parcels import fullness
from game.store.works import Work
from game.ui.button import Button
from game.ui.menu import Item
from game.units import TILE, Cell, Point
from game.view.workshop.lens import FLOOR

NAME_LENGTH = 40
_HEAVY = mark("Too many things for a phone to play. Rub some out before you share it.")
_PAUSE_TICKS = 45  # After an edit, before the link is weighed again.


class WorkshopScene(BenchScene[StagePlan]):
    name = "workshop"
    ledge = 24

    def __init__(self, ctx: Context, plan: StagePlan, work: Work) -> None:
        self.work, self._saved = work, plan
        self.chosen: Cell | None = None
        self.box: Rect | None = None
        self.checking: Check | None = None
        self.trial: Trial | None = None
        self._weigh_at, self._trying, self._heavy = 1, False, False
        super().__init__(ctx, plan)
        self.drawing = Drawing(ctx, self.lens, plan)
        self.margins = Margins(ctx, self.lens, self.grow, self.share)
        (column, row), view = self.drawing.survey.stage.start.cell, self.lens.rect
        self.lens.look_at(column + view.width / TILE / 2 - 2, row + 1 - view.height * FLOOR / TILE)
        self.resize()

    @property
    def survey(self) -> Survey:
        return self.drawing.follow(self.shown_value, self.hand.stroke is not None)

    def extent(self) -> tuple[int, int]:
        return edits.size_of(self.value)

    def title(self) -> str:
        return self.value.name

    def swatches(self) -> Sequence[Swatch]:
        return palette.swatches(self.ctx, self.value.region, self.value.leader)

    # Editing.

    def grab(self, at: Point) -> Callable[[Stroke], StagePlan] | None:
        plan, drawing = self.value, self.drawing
        drawing.follow(plan, stroking=False)
        handle = drawing.handle_at(self.chosen, at)
        edit: strokes.Edit | None
        if self.chosen and handle is not None:
            edit = partial(strokes.pull, self.chosen, drawing.handles(self.chosen)[handle])
        elif not Rect((0, 0), self.extent()).inflate(2, 2).collidepoint(self.lens.cell_at(at)):
            edit = None  # So that one thumb can pan with any tool.
        else:
            box = self.box if self.box and self.box.collidepoint(self.lens.cell_at(at)) else None
            thing = drawing.thing_near(at)
            edit = strokes.edit_for(self.tool, self.strip.chosen, plan.leader, thing, box)
        return partial(self._stroke, edit) if edit else None

    def tapped(self, cell: Cell) -> None:
        self.chosen = cell if edits.mark_at(self.value, cell) and cell != self.chosen else None
        self.ctx.audio.play("move")

    def use(self, tool: str) -> None:
        super().use(tool)
        self.box = None
        self.chosen = self.chosen if tool == "move" else None

    def attempt(self, edit: Callable[[StagePlan], StagePlan]) -> None:
        try:
            self.do(edit(self.value))
        except Refused as refusal:
            self.say(self.ctx.tr(str(refusal)))

    def grow(self, side: str, cells: int) -> None:
        before, (x, y) = self.extent(), self.lens.middle
        self.attempt(lambda plan: edits.resize(plan, **{side: cells}))
        if self.extent() != before:
            self.ctx.audio.play("select")
            self.lens.look_at(x + cells * (side == "left"), y + cells * (side == "top"))

    def changed(self) -> None:
        plan, before, self._saved = self.value, self._saved, self.value
        self.work = self.ctx.works.save(self.work, write_stage(plan))
        self.checking, self._weigh_at = None, self.tick + _PAUSE_TICKS
        if edits.size_of(plan) != edits.size_of(before):
            self.chosen = self.box = self.trial = None
        if (plan.region, plan.leader) != (before.region, before.leader):
            self.resize()

    def rename(self) -> None:
        tr = self.ctx.tr
        request = TextRequest(tr("Name this stage"), tr("Rename"), tr("Cancel"), self.value.name)
        plan = self.value
        ask_text(self.ctx, request, NAME_LENGTH, lambda name: self.do(edits.renamed(plan, name)))

    def _stroke(self, edit: strokes.Edit, stroke: Stroke) -> StagePlan:
        try:
            plan, self.chosen, self.box = edit(self.value, stroke)
        except Refused as refusal:
            self.say(self.ctx.tr(str(refusal)))
            return self.shown_value
        return plan

    # Trying it.

    def play(self, cell: Cell | None = None) -> None:
        if not self._sound():
            return
        try:
            plan = starts.from_here(self.value, self.survey.stage, cell) if cell else self.value
            self.trial, self._trying = Trial(self, plan), True
        except PlanFault:
            self.say(self.ctx.tr("This needs firm ground right under it."))
        else:
            self.say("")
            self.trial.begin()

    def check(self) -> None:
        if self._sound():
            self.ctx.audio.play("select")
            self.say("")
            self.checking, self.chosen = Check(self.survey.stage), None

    def share(self) -> None:
        self._weigh()
        if self._heavy:
            self.ctx.notices.add(self.ctx.tr(_HEAVY))
        elif self._sound():
            share_work(self.ctx, self.stored_work(), lambda _: self)

    def stored_work(self) -> Work:
        """A stage that has not been touched is stored only now."""
        if not self.work.slot:
            self.work = self.ctx.works.save(self.work, self.work.text)
        return self.work

    def _weigh(self) -> None:
        self._weigh_at, self._heavy = 0, False
        self.margins.fullness = fullness(self.value)
        try:
            check_weight(self.value)
        except PlanFault:
            self._heavy = True

    def _sound(self) -> bool:
        """If not, the first mistake is brought into view."""
        self.hand.drop()
        for mistake in self.survey.mistakes[:1]:
            self.ctx.audio.play("back")
            self.ctx.announce(self.ctx.tr(mistake.words))
            self.say("")
            self.chosen = mistake.cell
            if mistake.cell:
                self.lens.look_at(*mistake.cell)
        return not self.survey.mistakes

    # Menus.

    def items(self) -> list[Item]:
        from game.scenes.workshop.opening import beginnings

        ctx, tr, cell = self.ctx, self.ctx.tr, self.chosen or self.hand.cursor
        if ctx.display.device not in ("keys", "pad"):
            cell = None  # A pointer has these as buttons on the map.
        items = [Item(tr("Play from here"), partial(self.play, cell))] * bool(cell)
        if cell and options.thing_items(self, cell):
            items.append(Item(tr("Adjust this thing"), partial(self._open_options, cell)))
        if self.checking and not self.checking.work.done:
            items.append(Item(tr("Cancel"), self._stop_checking))
        scenery, copies = tr("Scenery and size"), tr("Start from…")
        return [
            *items,
            Item(tr("Share"), self.share),
            Item(scenery, partial(self.tune, scenery, partial(options.stage_items, self))),
            Item(tr("My stages"), self._open_gallery),
            Item(copies, partial(self.open_sheet, copies, partial(beginnings, ctx))),
            Item(tr("Save as a file"), lambda: save_as_file(ctx, self.work)),
        ]

    def extras(self) -> list[Tool]:
        if self.checking and not self.checking.work.done:
            return [Tool("cancel", self._stop_checking)]
        if self.hand.stroke:
            return []
        if self.box:
            return [Tool("remove", partial(self._remove, strokes.cells_in(self.box)))]
        if not ((cell := self.chosen) and self.lens.rect.colliderect(self.lens.rect_of(cell))):
            return []
        thing, tools = placing.thing_at(self.value, cell), list[Tool]()
        if edits.is_thing(edits.mark_at(self.value, cell)):
            tools.append(Tool("remove", partial(self._remove, [cell])))
        if thing and thing.options:
            listed = thing.options.items()
            words = [name for name, each in listed if isinstance(each, Word) and each.required]
            for name in words[-1:] if thing.kind == "gate" else words[:1]:
                turn = partial(options.turn_option, self, cell, name, 1)
                tools.append(Tool("another", turn, quick=True))
            tools.append(Tool("options", partial(self._open_options, cell)))
        return [*tools, Tool("here", partial(self.play, cell))]

    def tune(self, heading: str, items: Callable[[], Sequence[Item]]) -> None:
        self.ctx.audio.play("select")
        self.say("")
        self.ctx.stack.push(TuningScene(self, heading, items))

    def _remove(self, cells: list[Cell]) -> None:
        self.ctx.audio.play("back")
        self.chosen = self.box = None
        self.do(edits.erase(self.value, cells))

    def _stop_checking(self) -> None:
        self.checking = None

    def _open_options(self, cell: Cell) -> None:
        name = palette.name_of(edits.mark_at(self.value, cell), placing.thing_at(self.value, cell))
        label = next(each.label for each in self.strip.swatches if each.name == name)
        self.chosen = cell
        self.tune(label, partial(options.thing_items, self, cell))

    def _open_gallery(self) -> None:
        from game.scenes.gallery.scene import GalleryScene

        self.ctx.stack.push(GalleryScene(self.ctx))

    # The scene.

    def caption(self) -> tuple[str, str]:
        said, tr = super().caption(), self.ctx.tr
        if (check := self.checking) and not (check.work.done and said[0]):
            return check.words(self.ctx), "amber" if check.time is None else "lime"
        if said[0] or not self.tick:
            return said
        mistakes = self.drawing.survey.mistakes
        for mistake in sorted(mistakes, key=lambda each: each.cell != self.chosen)[:1]:
            return tr(mistake.words), "pink"
        if self._heavy:
            return tr(_HEAVY), "pink"
        if self.margins.fullness > 1:
            return tr("Too much for a link. It can be sent as a file."), "amber"
        return said

    def buttons(self) -> Sequence[Button]:
        return [*super().buttons(), *self.margins.buttons()]

    def update(self, controls: Controls) -> Intent | None:
        super().update(controls)
        self.margins.update(controls)
        if self._weigh_at and self.tick >= self._weigh_at and not self.hand.stroke:
            self._weigh()
        if (check := self.checking) and not check.work.done and check.work.advance():
            self.ctx.audio.play("back" if check.time is None else "checkpoint")
            self.say("")
            self.ctx.announce(check.words(self.ctx))
            if check.time is None and check.way:
                self.lens.look_at(check.way[-1][0] / TILE, check.way[-1][1] / TILE)
        return None

    def shown(self) -> None:
        super().shown()
        if (stored := self.ctx.works.get(self.work.slot)) and stored.text != self.work.text:
            # It was renamed in My stages, or edited in another tab.
            with suppress(ContentError, PlanFault):
                plan, self.work = edits.flattened(parse_stage(stored.text).plan), stored
                self.do(plan)
        if self._trying and self.trial and self.trial.dots:
            x, y = (self.trial.misses or self.trial.dots)[-1]
            self.lens.reveal((int(x // TILE), int(y // TILE)))
        self._trying = False

    def hidden(self) -> None:
        super().hidden()
        self.drawing.follow(self.value, stroking=False)
        self.drawing.hurry()  # Under a sheet it is drawn only once.

    def arrange(self) -> None:
        self.margins.shelf = self.shelf
        self.drawing.keep_up(self.shown_value, self.hand.stroke is not None)
        super().arrange()

    def draw_map(self, screen: pygame.Surface) -> None:
        ink = self.drawing.draw(screen, self.tick)
        if self.trial:
            ink.trail(self.trial.dots, "orange")
            cross = self.ctx.sprites.get("workshop/miss")
            ink.badges((cross, (x / TILE, y / TILE)) for x, y in self.trial.misses)
        if self.checking:
            ink.trail(self.checking.way, "pink" if self.checking.time is None else "lime")
        if self.chosen:
            self.drawing.draw_chosen(ink, self.chosen)
        if self.box:
            ink.box(*self.box.topleft, *self.box.size, "white")
        if self.ctx.stack.top is self:
            self.margins.draw_edges(screen)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        super().draw(screen, blend)
        if self.ctx.stack.top is self:
            self.margins.draw(screen, self.drawing.chart())
