"""Paints the island's ground, layer upon layer, and the surf round it."""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.content import island as kinds
from game.rules.geography import TILE
from game.rules.party import Cell
from game.view.autotile import Autotiler, Blit
from game.view.sprites import Sprites

SURF_FRAMES = 4

_LAND = kinds.SAND + kinds.GRASS + kinds.HIGHLAND + kinds.SNOW
_ROCK = kinds.CLIFF + kinds.STAIRS
_AFLOAT = kinds.SEA + kinds.ICE + kinds.PLANKS + kinds.BRIDGE
_LAID = kinds.PATH + kinds.COBBLES + kinds.SOIL  # These lie on whatever land is nearest.
_SEARCH = [(x * far, y * far) for far in range(1, 9) for x, y in ((0, -1), (0, 1), (-1, 0), (1, 0))]

# Each terrain's sprite, and the kinds that it joins without an edge.
_BEDS = {
    kinds.SAND: ("sand", kinds.SAND + kinds.GRASS + _ROCK),
    kinds.GRASS: ("grass", kinds.GRASS + _ROCK),
    kinds.HIGHLAND: ("highland", kinds.HIGHLAND + _ROCK),
    kinds.SNOW: ("snow", kinds.SNOW),
}
_TOPS = {
    kinds.ICE: ("ice", kinds.ICE + kinds.SNOW),
    kinds.SOIL: ("soil", kinds.SOIL),
    kinds.CLIFF: ("cliff", _ROCK),
    kinds.PATH: ("path", kinds.PATH + kinds.COBBLES + kinds.STAIRS + kinds.BRIDGE + kinds.PLANKS),
    kinds.COBBLES: ("cobbles", kinds.COBBLES + kinds.STAIRS + kinds.BRIDGE + kinds.PLANKS),
    kinds.PLANKS: ("planks", kinds.PLANKS + kinds.PATH + kinds.COBBLES),
}


@lru_cache(maxsize=2)
def beds(ground: tuple[str, ...]) -> tuple[str, ...]:
    """The map with its roads and fields taken up, and sea under all that floats."""

    def bed(col: int, row: int) -> str:
        for across, down in _SEARCH:
            if (near := _at(ground, col + across, row + down)) in _LAND:
                return near
        return kinds.GRASS

    return tuple(
        "".join(
            bed(col, row) if kind in _LAID else kinds.SEA if kind in _AFLOAT else kind
            for col, kind in enumerate(text)
        )
        for row, text in enumerate(ground)
    )


class Ground:
    def __init__(self, ground: tuple[str, ...], sprites: Sprites, shallows: pygame.Color) -> None:
        self._tops = ground
        self._beds = beds(ground)
        self._sprites = sprites
        self._shallows = shallows
        self._tilers: dict[str, Autotiler] = {}

    def paint_land(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        blits: list[Blit] = []
        for cell, at in _cells(area):
            bed, top = _at(self._beds, *cell), _at(self._tops, *cell)
            around = _around(self._beds, cell)
            if bed != kinds.SEA and kinds.SEA in around:
                surface.fill(self._shallows, (at, (TILE, TILE)))
            if bed == kinds.GRASS and around.strip(kinds.GRASS):
                blits += self._tile(self._beds, _BEDS[kinds.SAND], cell, at)
            if bed in _BEDS:
                blits += self._tile(self._beds, _BEDS[bed], cell, at)
            if top in _TOPS:
                blits += self._tile(self._tops, _TOPS[top], cell, at)
            elif top == kinds.STAIRS:
                blits.append((self._sprites.get("island/stairs"), at))
        # A bridge's rails overhang its row, so those just outside the area count too.
        for cell, (x, y) in _cells(area.inflate(0, 2 * TILE)):
            if _at(self._tops, *cell) == kinds.BRIDGE:
                blits.append((self._sprites.get("island/bridge"), (x, y - TILE - 4)))
        surface.fblits(blits)

    def paint_surf(self, frame: int, surface: pygame.Surface, area: pygame.Rect) -> None:
        for cell, at in _cells(area):
            if _at(self._beds, *cell) == kinds.SEA and _around(self._beds, cell).strip(kinds.SEA):
                surface.fblits(self._tile(self._beds, (f"surf-{frame}", kinds.SEA), cell, at))

    def _tile(
        self, rows: tuple[str, ...], terrain: tuple[str, str], cell: Cell, at: tuple[int, int]
    ) -> list[Blit]:
        name, alike = terrain
        if name not in self._tilers:
            self._tilers[name] = Autotiler(self._sprites, f"island/{name}")
        return self._tilers[name].blits(lambda col, row: _at(rows, col, row) in alike, *cell, at)


def _at(rows: tuple[str, ...], col: int, row: int) -> str:
    return rows[row][col] if 0 <= row < len(rows) and 0 <= col < len(rows[0]) else kinds.SEA


def _around(rows: tuple[str, ...], cell: Cell) -> str:
    col, row = cell
    left, right = max(col - 1, 0), max(col + 2, 0)
    return "".join([text[left:right] for text in rows[max(row - 1, 0) : max(row + 2, 0)]])


def _cells(area: pygame.Rect) -> Iterator[tuple[Cell, tuple[int, int]]]:
    for y in range(0, area.height, TILE):
        for x in range(0, area.width, TILE):
            yield ((area.x + x) // TILE, (area.y + y) // TILE), (x, y)
