"""Paints what never moves: back walls, decoration, ledges, still water and the ground."""

from functools import cached_property

import pygame

from game.rules.stage import tiles
from game.units import TILE
from game.view.autotile import Autotiler, scatter
from game.view.chunks import Painter
from game.view.stage.clockwork import Clockwork
from game.view.stage.decor import Decor
from game.view.stage.kit import Kit
from game.view.stage.layout import Cells, Layout, cells_of
from game.view.stage.things.picture import Picture
from game.view.stage.things.pictures import picture_of
from game.view.stage.tint import hazed

BAY = 6  # Cells along each side of one picture of a back wall.
# What moves in a tower's bays, by the region, sprite and frame: each a sprite and its place.
_WORKS = {
    ("tower", "window", 2): (("gears", 10, 16),),
    ("tower", "window", 3): (("drape", 10, 22), ("drape", 70, 22)),
}
_RELIC_PLOT = 5  # At most one buried thing lies in each square of this many cells.
_WATERS = ("things/water-below", "things/water-deep", "things/water-deepest")


class Terrain:
    """Each public method is a painter for `Chunks`."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self.clockwork = Clockwork(kit)
        painters = (((picture_of(type(each)) or Picture).paint, each) for each in kit.stage.things)
        self._scenery = [(paint, thing) for paint, thing in painters if paint is not Picture.paint]
        self._tilers: dict[str, Autotiler] = {}
        cells = kit.layout.cells
        self._solid = cells(tiles.GROUND + tiles.BLOCK)
        self._deep = cells(tiles.GROUND).inner()
        self._deeper = self._deep.inner().inner()
        self._crust = cells(tiles.GROUND) - self._deep
        self._buried = self._solid | cells(tiles.WATER)  # Nothing grows under water.
        self._roomy = self._deep.inner()
        self._depths = (
            ("deep", self._deep - self._deeper, self._deep - self._roomy, self._deep),
            ("deeper", self._deeper, self._deeper - self._deeper.inner(), self._deeper),
        )
        self._back = _walled_behind(kit.layout)
        self._walled = self._back | self._solid
        self._core = cells(tiles.BLOCK).inner()
        self._shell = cells(tiles.BLOCK) - self._core
        self._open_back = self._back - self._solid.inner()
        self._cave = self._open_back & _underground(kit, self._back)
        self._room = self._open_back - self._cave

    @cached_property
    def decor(self) -> Decor:
        """Made on first use, as it takes as long as all the rest."""
        return Decor(self._kit, self.clockwork)

    @property
    def layers(self) -> tuple[Painter, ...]:
        """What `paint` does, in steps that are each short enough to share a frame with play."""
        return self._paint_behind, self._paint_props, self._paint_crust, self._paint_inside

    def paint(self, chunk: pygame.Surface, area: pygame.Rect) -> None:
        self._paint_behind(chunk, area)
        self.paint_front(chunk, area)

    def paint_front(self, chunk: pygame.Surface, area: pygame.Rect) -> None:
        """All that a landmark stands behind."""
        for layer in self.layers[1:]:
            layer(chunk, area)

    def paint_veil(self, chunk: pygame.Surface, area: pygame.Rect) -> None:
        cells = self._kit.layout.cells
        self._tile(chunk, area, "veil", cells(tiles.VEIL), cells(tiles.VEIL + tiles.SOLID))

    def _paint_behind(self, chunk: pygame.Surface, area: pygame.Rect) -> None:
        if self._open_back.within(cells_of(area).inflate(2 * BAY, 2 * BAY)):
            self._paint_back(chunk, area)
        for paint, thing in self._scenery:
            paint(self._kit, chunk, area, thing)

    def _paint_props(self, chunk: pygame.Surface, area: pygame.Rect) -> None:
        self.decor.paint(chunk, area)
        self._paint_water(chunk, area)

    def _paint_crust(self, chunk: pygame.Surface, area: pygame.Rect) -> None:
        self._tile(chunk, area, "ground", self._crust, self._buried)
        self._tile(chunk, area, "block", self._shell, self._buried)
        self._tile(chunk, area, "block-core", self._core, self._core)

    def _paint_inside(self, chunk: pygame.Surface, area: pygame.Rect) -> None:
        self._paint_depths(chunk, area)
        if self._kit.settings.high_contrast:
            self._paint_edges(chunk, area)

    def _tile(
        self,
        chunk: pygame.Surface,
        area: pygame.Rect,
        name: str,
        cells: Cells,
        alike: Cells,
        part: pygame.Rect | None = None,
    ) -> None:
        if not (found := cells.within(part or cells_of(area))):
            return
        if name not in self._tilers:
            self._tilers[name] = Autotiler(self._kit.sprites, f"{self._kit.stage.region}/{name}")
        among, (left, top), blits = self._tilers[name].among, area.topleft, []
        for x, y in found:
            blits += among(alike.around(x, y), x, y, x * TILE - left, y * TILE - top)
        chunk.fblits(blits)

    def _paint_back(self, chunk: pygame.Surface, area: pygame.Rect) -> None:
        """Bays wherever a whole one fits, and plain wall around them."""
        kit, span = self._kit, cells_of(area)
        # Counted from the middle of the first floor, so that a tower is symmetrical.
        middle, floor = kit.stage.width // TILE // 2, kit.stage.start.cell[1] + 1
        for column in range(span.left - (span.left - middle) % BAY, span.right, BAY):
            for row in range(span.top - (span.top - floor) % BAY, span.bottom, BAY):
                square = pygame.Rect(column, row, BAY, BAY)
                if not self._open_back.within(square):
                    continue
                whole = len(self._walled.within(square)) == BAY * BAY
                if whole and not kit.settings.high_contrast:
                    self._paint_bay(chunk, area, square)
                else:
                    part = square.clip(span)
                    self._tile(chunk, area, "back", self._room, self._walled, part)
                    self._tile(chunk, area, "cave-back", self._cave, self._walled, part)

    def _paint_bay(self, chunk: pygame.Surface, area: pygame.Rect, square: pygame.Rect) -> None:
        """A window is never put underground, or where a floor or a ceiling would cut it."""
        kit, number = self._kit, square.x // BAY * 3 + square.y // BAY
        if self._cave.within(square):
            name, number = "cave-bay", square.x // BAY + square.y // BAY * 2
        else:
            name = "bay" if self._solid.within(square.inflate(-2, -2)) else "window"
        number %= len(kit.frames(name))
        x, y = square.x * TILE, square.y * TILE
        bay = hazed(kit.frame(name, number), kit.colours["night"], 0.2)
        chunk.blit(bay, (x - area.x, y - area.y))
        for sprite, right, down in _WORKS.get((kit.stage.region, name, number), ()):
            self.clockwork.mount(sprite, x + right, y + down)

    def _paint_water(self, chunk: pygame.Surface, area: pygame.Rect) -> None:
        kit = self._kit
        water = kit.layout.cells(tiles.WATER)
        for column, row in water.within(cells_of(area)):
            depth = sum(self._buried.has(column, row - up) for up in (1, 2, 3))
            if self._buried.has(column, row - 1):
                image = kit.frame(_WATERS[depth - 1], scatter(column, row))
                chunk.blit(image, (column * TILE - area.x, row * TILE - area.y))

    def paint_ledges(self, chunk: pygame.Surface, area: pygame.Rect) -> None:
        """Apart from the rest, to be drawn after the dusk: so thin a floor would be lost in it."""
        ledges = self._kit.layout.cells(tiles.ONE_WAY)
        for column, row in ledges.within(cells_of(area)):
            ends = (not ledges.has(column - 1, row)) + 2 * (not ledges.has(column + 1, row))
            at = column * TILE - area.x, row * TILE - area.y
            chunk.blit(self._kit.frame("ledge", ends), at)

    def _paint_depths(self, chunk: pygame.Surface, area: pygame.Rect) -> None:
        kit, span = self._kit, cells_of(area)
        for name, fill, rim, whole in self._depths:
            pattern = kit.frame(name)
            # Cut from a pattern that repeats over the level, so that stones can span cells.
            for column, row in fill.within(span):
                x, y = column * TILE, row * TILE
                part = x % pattern.width, y % pattern.height, TILE, TILE
                chunk.blit(pattern, (x - area.x, y - area.y), part)
            self._tile(chunk, area, f"{name}-rim", rim, whole)
        for across in range((span.left - 1) // _RELIC_PLOT, span.right // _RELIC_PLOT + 1):
            for down in range(span.top // _RELIC_PLOT, span.bottom // _RELIC_PLOT + 1):
                luck = scatter(across, down, 2)
                column, row = across * _RELIC_PLOT + luck % 3, down * _RELIC_PLOT + luck // 3 % 4
                if luck & 0x100 and self._roomy.has(column, row):
                    at = column * TILE - area.x, row * TILE - area.y
                    chunk.blit(kit.frame("relic", across + 3 * down), at)

    def _paint_edges(self, chunk: pygame.Surface, area: pygame.Rect) -> None:
        """A white line on every face that can be stood on or walked into."""
        white, solid = self._kit.colours["white"], self._solid
        for column, row in solid.within(cells_of(area)):
            x, y = column * TILE - area.x, row * TILE - area.y
            if not solid.has(column, row - 1):
                chunk.fill(white, (x, y, TILE, 2))
            for right, down, line in (
                (-1, 0, (x, y, 1, TILE)),
                (1, 0, (x + TILE - 1, y, 1, TILE)),
                (0, 1, (x, y + TILE - 1, TILE, 1)),
            ):
                if not solid.has(column + right, row + down):
                    chunk.fill(white, line)


def _underground(kit: Kit, back: Cells) -> Cells:
    """What lies below the foot of a tower, or elsewhere under the region's cave roof."""
    if kit.region.towering:
        return back.from_row(kit.stage.start.cell[1] + 1)
    roof = kit.layout.cells(kit.region.cave_roof)
    # A solid that itself stands indoors is a floor or cargo, and no roof.
    return (back | roof).under(roof - roof.under(back))


def _walled_behind(layout: Layout) -> Cells:
    """A back wall also shows behind the ledges, thorns and signs that stand against it."""
    wall = layout.cells(tiles.BACK_WALL + tiles.VEIL)
    bare = layout.cells(tiles.EMPTY + tiles.GROUND + tiles.BLOCK)
    # Upward it reaches a deck or a ceiling, but not what stands on a deck in the open air.
    overhead = layout.cells(tiles.ONE_WAY + tiles.FRAGILE + tiles.HANGING_THORNS)
    for _ in range(2):
        wall |= (wall.moved(0, 1) | wall.widened() | wall.moved(0, -1) & overhead) - bare
    return wall
