"""Scatters plants and props over a stage, clear of anything that matters to play."""

import pygame

from game.rules.stage import tiles
from game.rules.stage.things.landmark import Landmark
from game.units import TILE
from game.view.autotile import scatter
from game.view.stage.clockwork import Clockwork
from game.view.stage.kit import Kit
from game.view.stage.layout import cells_of
from game.view.stage.things.pictures import picture_of
from game.view.stage.tint import hazed

_PLACED = {tiles.TREE: "large", tiles.BUSH: "medium", tiles.SMALL_PLANT: "small"}
# How far each size of prop is mixed with the night, to keep it behind the play.
_HAZE = {"large": 0.24, "medium": 0.22, "small": 0.12, "tuft": 0.0, "hanging": 0.2, "post": 0.25}
_LARGE_PLOT = 9  # Columns with at most one large prop.
_MEDIUM_PLOT = 5
_VISTA = 10 * TILE


class Decor:
    def __init__(self, kit: Kit, clockwork: Clockwork) -> None:
        self._kit = kit
        self._clockwork = clockwork
        cells = kit.layout.cells
        ground, bare = cells(tiles.GROUND), cells(tiles.EMPTY + tiles.BACK_WALL)
        self._turf = ground.moved(0, -1) & bare
        self._eaves = ground.moved(0, 1) & bare & bare.moved(0, -1) & bare.moved(0, -2)
        level = self._turf & self._turf.moved(1, 0) & self._turf.moved(-1, 0)
        # Nothing big stands where it could hide a hazard, and only a tower is furnished indoors.
        level -= cells(tiles.HAZARDS + tiles.SPRING).widened().widened().widened()
        self._low_room = level & (bare if kit.region.towering else cells(tiles.EMPTY)).moved(0, 1)
        level &= level.moved(1, 0) & level.moved(-1, 0)
        # A post carries on through the floor that it holds up, and the thorns at its foot.
        posts = cells(tiles.POST)
        self._posts = posts | posts.moved(0, -1) & cells(tiles.ONE_WAY + tiles.FRAGILE)
        self._posts |= posts.moved(0, 1) & cells(tiles.THORNS + tiles.WATER + tiles.ONE_WAY)
        # Only grass grows in front of a landmark.
        self._vistas = [
            pygame.Rect(each.box).inflate(_VISTA, 2 * TILE)
            for each in kit.stage.every(Landmark)
            if not each.distance
        ]
        clearing = cells(tiles.EMPTY).inner()
        self._high_room = level & clearing.moved(0, 1) & clearing.moved(0, 2)

    def paint(self, chunk: pygame.Surface, area: pygame.Rect) -> None:
        layout, span = self._kit.layout, cells_of(area)
        # A prop that is rooted outside the chunk may still reach into it.
        roots = pygame.Rect(span.x - 2, span.y - 1, span.width + 4, span.height + 5)
        props = [("post", *cell) for cell in self._posts.within(span)]
        for column, row in layout.cells("".join(_PLACED)).within(roots):
            props.append((_PLACED[layout.tile(column, row)], column, row))
        if not self._kit.settings.high_contrast:
            for column, row in self._turf.within(roots):
                props += [(size, column, row) for size in self._growth(column, row)]
            for column, row in self._eaves.within(roots):
                luck = scatter(column, row, 3)
                if luck % 9 == 0 and self._kit.stage.region == "tower":
                    self._clockwork.mount("banner", column * TILE, row * TILE)
                elif luck % 3 == 0:
                    props.append(("hanging", column, row))
        for size in _HAZE:
            for _, column, row in (prop for prop in props if prop[0] == size):
                image = self._image(size, column, row)
                top = row * TILE if size == "hanging" else (row + 1) * TILE - image.height
                chunk.blit(
                    image, (column * TILE + (TILE - image.width) // 2 - area.x, top - area.y)
                )

    def _growth(self, column: int, row: int) -> list[str]:
        luck = scatter(column, row, 4)
        sizes = ["tuft"] if luck % 4 else []
        in_vista = any(vista.collidepoint(column * TILE, row * TILE) for vista in self._vistas)
        if in_vista or not self._is_free(column, row, 0):
            return sizes
        if _drawn(column, row, _LARGE_PLOT) and self._high_room.has(column, row):
            if self._is_free(column, row, 2) and self._is_free(column, row - 2, 1):
                sizes.append("large")
        elif _drawn(column, row, _MEDIUM_PLOT) and self._low_room.has(column, row):
            if luck & 0x300 and self._is_free(column, row, 1):
                sizes.append("medium")
        elif luck >> 4 & 3 == 0:
            sizes.append("small")
        return sizes

    def _is_free(self, column: int, row: int, reach: int) -> bool:
        near = self._kit.stage.nearby
        return not any(
            (picture := picture_of(type(thing))) and picture.keeps_clear
            for beside in range(column - reach, column + reach + 1)
            for thing in near[beside, row]
        )

    def _image(self, size: str, column: int, row: int) -> pygame.Surface:
        kit, luck = self._kit, scatter(column, row, len(size))
        image = kit.frame(size, luck >> 1, flip=size == "tuft" and luck & 1 == 1)
        if size == "large" and kit.region.recede:
            image = hazed(image, kit.region.layers[-1].air, kit.region.recede)
        haze = 0.7 if kit.settings.high_contrast else _HAZE[size]
        return hazed(image, kit.colours["night"], haze)


def _drawn(column: int, row: int, plot: int) -> bool:
    """Whether the lot for this plot of columns falls on this one. It never falls near the end."""
    return column % plot == scatter(column // plot, row, plot) % (plot * 2 // 3)
