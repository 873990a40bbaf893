"""The stage on the bench as it is seen: its picture, and all the marks that help its maker."""

from collections.abc import Iterator
from math import dist

import pygame
from pygame import Rect

from game.content.stage.plan import StagePlan
from game.content.workshop import edits, placing
from game.content.workshop.handles import Handle, handles_of
from game.content.workshop.survey import Survey, survey, surveying
from game.rules.stage import tiles
from game.rules.stage.things.sparks import Sparks
from game.scenes.context import Context
from game.scenes.workshop import palette
from game.settings import Settings
from game.units import TILE, Cell, Point
from game.view.stage.kit import Kit
from game.view.workshop.chart import chart_of
from game.view.workshop.ink import Ink
from game.view.workshop.lens import Lens
from game.view.workshop.picture import MapPicture

# Kinds that have nothing to show until they are played, and so get their swatch as a badge.
_UNSEEN = {"hint", "remark", "storm", "bolt", "whirl", "snowball", "heave", "spire", "thaw", "wind"}
_UNSEEN |= {"sparks", "landmark", "dial", "dark", "lookout", "shadow", "gust", placing.WAYPOINTS}
_MOST_STAMPS = 300
_CHART_TILE = 4
_LINES = {"path": "yellow", "size": "ice", "time": "cream"}
_JUMPS = (("run", 6, "frost"), ("run", 60, "white"), ("dash", 60, "ice"))
_DOT_TICKS = 2


class Drawing:
    survey: Survey
    _plan: StagePlan  # The one that was surveyed.
    _pictured: StagePlan  # The one that the picture is of, under its stamps.
    _stamped: StagePlan  # The one that is seen, with the stroke so far.
    _settings: Settings
    _images: dict[str, pygame.Surface]
    _charted: tuple[StagePlan, pygame.Surface] | None

    def __init__(self, ctx: Context, lens: Lens, plan: StagePlan) -> None:
        self._ctx, self._lens = ctx, lens
        self._profiles = ctx.session.home_library.profile
        self._picture: MapPicture | None = None
        # What a stroke has stamped is surveyed, and then painted, a step to a frame.
        self._surveying: Iterator[Survey | None] | None = None
        self._painting: Iterator[None] | None = None
        self._survey(plan)

    def keep_up(self, plan: StagePlan, stroking: bool) -> None:
        """As `follow`, but in no hurry to survey what is already stamped."""
        if stroking or plan is not self._stamped or plan is self._plan:
            self.follow(plan, stroking)
        elif not self._surveying:  # Not begun, as this frame has had the saving.
            self._surveying = surveying(plan, self._profiles)
        elif found := next(self._surveying):
            self._take(plan, found)
            self._painting = self._paint()

    def follow(self, plan: StagePlan, stroking: bool) -> Survey:
        """Catch up with the plan. Tiles in a stroke are only stamped, and so not yet surveyed."""
        if self._settings != self._ctx.settings:
            self._survey(plan)
        elif plan is not self._stamped:
            if not ((stroking or plan is self._plan) and self._stamp(plan)):
                self._survey(plan)
        elif not stroking and plan is not self._plan:
            self._take(plan, survey(plan, self._profiles))
            self._painting = self._paint()
        return self.survey

    def hurry(self) -> None:
        """Have the picture be the survey's, all at once, when it is next drawn."""
        self._pictured, self._painting = self._plan, None

    def handles(self, cell: Cell | None) -> list[Handle]:
        """With their places on the map."""
        thing = cell and placing.thing_at(self._plan, cell)
        if not (cell and thing):
            return []
        return [
            each._replace(root=_plus(cell, each.root), at=_plus(cell, each.at))
            for each in handles_of(thing)
        ]

    def handle_at(self, cell: Cell | None, at: Point) -> int | None:
        """Its place in `handles`. The thing itself wins where it is nearer."""
        places = [each.at for each in self.handles(cell)]
        places += [_plus(cell, (0.5, 0.5))] if cell else []
        away = [dist(at, self._lens.on_screen(*place)) for place in places]
        if not away or min(away) > self._ctx.display.finger * 0.6:
            return None
        return nearest if (nearest := away.index(min(away))) < len(places) - 1 else None

    def thing_near(self, at: Point) -> Cell | None:
        """The mark under a finger, or else the thing whose picture is."""
        lens, marks = self._lens, self.survey.marks
        cell = lens.cell_at(at)
        if marks.get(cell, tiles.DOOR) != tiles.DOOR:
            return cell
        x, y = (each * TILE for each in lens.on_map(at))
        for thing in self.survey.stage.things:
            if thing.kind in ("lift", "floe", "crate", "slab", "bridge", "goal", "checkpoint"):
                post = thing.kind in ("goal", "checkpoint")
                body = thing.standing(thing.cell, 1, 3).box if post else thing.box
                if Rect(body).collidepoint(x, y):
                    return thing.cell
        return None

    def draw(self, screen: pygame.Surface, tick: int) -> Ink:
        lens = self._lens
        ink = Ink(screen, lens, self._ctx.colours)
        if lens.tile <= _CHART_TILE:
            self.hurry()
            ink.chart(self._chart(self._stamped))
        else:
            if not self._picture:
                self._picture = MapPicture(self._kit())
                self._shown()
            elif self._painting:
                next(self._painting, None)
            elif self._picture.kit.stage is not self.survey.stage:
                self._picture.show(self._kit())
                self._shown()
            self._picture.draw(screen, lens, tick)
        ink.edge()
        ink.badges(self._badges if lens.tile > _CHART_TILE else self._all_badges)
        return ink

    def draw_chosen(self, ink: Ink, cell: Cell) -> None:
        """A thing's bounds and handles, or the jumps from an empty cell."""
        thing, sprites = self.survey.stage.by_cell.get(cell), self._ctx.sprites
        if cell not in self.survey.marks or thing is self.survey.stage.start:
            for points, colour in self._jumps(cell):
                ink.trail(points, colour)
        elif thing and thing.options.keys() & {"height", "reach"}:
            x, y, width, height = (each / TILE for each in thing.box)
            ink.box(x, y, width, height, "sky")
        handles = self.handles(cell)
        for handle in handles:
            ink.line(handle.root, handle.at, _LINES[handle.look])
        ink.box(*cell, 1, 1, "yellow")
        ink.badges((sprites.get(f"workshop/{each.look}"), each.at) for each in handles)

    def chart(self) -> pygame.Surface:
        return self._chart(self._plan)

    def _chart(self, plan: StagePlan) -> pygame.Surface:
        if self._charted is None or self._charted[0] is not plan:
            self._charted = plan, chart_of(edits.rows_of(plan), self._ctx.colours)
        return self._charted[1]

    def _kit(self) -> Kit:
        ctx = self._ctx
        return Kit(self.survey.stage, ctx.sprites, ctx.colours, ctx.settings)

    def _paint(self) -> Iterator[None]:
        yield  # This frame has had the survey.
        if self._picture:
            yield from self._picture.showing(self._kit())
            self._shown()

    def _shown(self) -> None:
        """The picture is now the survey's, and the next stroke may have begun over it."""
        self._pictured, self._painting = self._plan, None
        if not self._stamp(self._stamped):
            self._survey(self._stamped)

    def _stamp(self, plan: StagePlan) -> bool:
        """Whether stamps over the picture can stand for this plan."""
        if not self._picture or (cells := self._repainted(plan)) is None:
            return False
        self._picture.stamp(edits.rows_of(plan), cells, self._images)
        self._stamped, self._surveying = plan, None
        return True

    def _survey(self, plan: StagePlan) -> None:
        self._take(plan, survey(plan, self._profiles))
        self.hurry()

    def _take(self, plan: StagePlan, found: Survey) -> None:
        ctx = self._ctx
        self._plan = self._stamped = plan
        self._settings = ctx.settings
        self.survey, self._surveying = found, None
        self._charted = None
        self._arcs: dict[Cell, list[tuple[list[Point], str]]] = {}
        swatches = palette.swatches(ctx, plan.region, plan.leader)
        self._images = {each.name: each.image for each in swatches}
        marks, warning = self.survey.marks, ctx.sprites.get("workshop/mistake")
        wrong = [each.cell for each in self.survey.mistakes if each.cell]
        cells = {letter: cell for cell, letter in marks.items()}
        names = {m: palette.name_of(m, placing.thing_at(plan, cell)) for m, cell in cells.items()}
        self._badges, self._all_badges = [], []
        for cell, letter in marks.items():
            badge = self._images.get(names[letter], warning), _plus(cell, (0.5, 0.5))
            self._badges += [badge] * (names[letter] in _UNSEEN or cell in wrong)
            self._all_badges += [badge] * (letter in "SCG" or cell in wrong)
        for badges in (self._badges, self._all_badges):
            badges += [(warning, _plus(cell, (1, 0))) for cell in wrong]

    def _repainted(self, plan: StagePlan) -> list[Cell] | None:
        """The cells that differ from the picture's, if all are tiles and not too many."""
        if plan.legend != self._pictured.legend or edits.size_of(plan) != edits.size_of(
            self._pictured
        ):
            return None
        cells, pairs = [], zip(edits.rows_of(self._pictured), edits.rows_of(plan), strict=True)
        for row, pair in enumerate(pairs):
            if pair[0] != pair[1]:
                changes = [(n, a + b) for n, (a, b) in enumerate(zip(*pair, strict=True)) if a != b]
                if any(edits.is_thing(each) for _, both in changes for each in both):
                    return None
                cells += [(column, row) for column, _ in changes]
        return cells if len(cells) <= _MOST_STAMPS else None

    def _jumps(self, cell: Cell) -> list[tuple[list[Point], str]]:
        """A tap, a hold and a dash, from the floor under the cell."""
        stage = self.survey.stage
        if cell not in self._arcs:
            self._arcs = {cell: []}
            drop = tiles.clear_run(stage.grid, cell, 0, 1, tiles.FLOORS)
            foot = cell[0], cell[1] + drop * (cell[1] + drop + 1 < len(stage.grid.rows))
            side = "left" if stage.start.facing < 0 else ""
            for gait, touch, colour in _JUMPS:
                able = gait == "run" or stage.profiles[stage.leader].dash_speed
                if able and edits.mark_at(self._plan, foot) not in tiles.SOLID:
                    jump = Sparks().replace(who=stage.leader, gait=gait, touch=touch, side=side)
                    flight = jump.standing(foot, 1, 1).flight(stage)
                    self._arcs[cell].append((flight[::_DOT_TICKS], colour))
        return self._arcs[cell]


def _plus(cell: Cell, by: Point) -> Point:
    return cell[0] + by[0], cell[1] + by[1]
