"""Paints the island's ground, layer upon layer, and the surf round it."""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.content import island as kinds
from game.content.sprites import Colour
from game.rules.geography import TILE
from game.rules.party import Cell
from game.view.autotile import Autotiler, Blit, scatter
from game.view.sprites import Sprites, clear_surface

SURF_FRAMES = 4

_BORDER = 8
_MIDDLE = 4  # Of the nine letters round a cell.
_VARIANTS, _EDGE_VARIANTS = 12, 3
_RAIL = 4

_LAND = kinds.SAND + kinds.GRASS + kinds.HIGHLAND + kinds.SNOW
_ROCK = kinds.CLIFF + kinds.STAIRS
_SUNK = str.maketrans(dict.fromkeys(kinds.ICE + kinds.PLANKS + kinds.BRIDGE, kinds.SEA))
_LAID = kinds.PATH + kinds.COBBLES + kinds.SOIL  # These lie on whatever land is nearest.
_SEARCH = [
    (x * far, y * far) for far in range(1, _BORDER) for x, y in ((0, -1), (0, 1), (-1, 0), (1, 0))
]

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


class Ground:
    """Most cells repeat a few patterns of neighbours, so each pattern's tile is made only once."""

    def __init__(self, ground: tuple[str, ...], sprites: Sprites, shallows: Colour) -> None:
        self._tops, self._beds = _layers(ground)
        self._sprites = sprites
        self._shallows = shallows
        self._tilers: dict[str, Autotiler] = {}
        self._tiles: dict[tuple[str, str, int], pygame.Surface] = {}

    def paint_land(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        blits: list[Blit] = []
        for cell, at in _cells(area):
            beds, tops = _around(self._beds, cell), _around(self._tops, cell)
            bed, top, luck = beds[_MIDDLE], tops[_MIDDLE], scatter(*cell)
            if bed != kinds.SEA and kinds.SEA in beds:
                surface.fill(self._shallows, (at, (TILE, TILE)))
            if bed == kinds.GRASS and beds.strip(kinds.GRASS):
                blits.append((self._tile(_BEDS[kinds.SAND], beds, luck), at))
            if bed in _BEDS:
                blits.append((self._tile(_BEDS[bed], beds, luck), at))
            if top in _TOPS:
                blits.append((self._tile(_TOPS[top], tops, luck), at))
            elif top == kinds.STAIRS:
                blits.append((self._sprites.get("island/stairs"), at))
            # A bridge overhangs the rows above and below it.
            for row, kind in enumerate(tops[1::3], -1):
                if kind == kinds.BRIDGE:
                    bridge = self._sprites.get("island/bridge")
                    blits.append((bridge, (at[0], at[1] + row * TILE - _RAIL)))
        surface.fblits(blits)

    def paint_surf(self, frame: int, surface: pygame.Surface, area: pygame.Rect) -> None:
        for cell, at in _cells(area):
            beds = _around(self._beds, cell)
            if beds[_MIDDLE] == kinds.SEA and beds.strip(kinds.SEA):
                surface.blit(self._tile((f"surf-{frame}", kinds.SEA), beds, 0), at)

    def _tile(self, terrain: tuple[str, str], around: str, luck: int) -> pygame.Surface:
        name, alike = terrain
        key = (name, around, luck % (_EDGE_VARIANTS if around.strip(alike) else _VARIANTS))
        if key not in self._tiles:
            if name not in self._tilers:
                self._tilers[name] = Autotiler(self._sprites, f"island/{name}")
            # The autotiler picks a variant by position, so each is asked for in its own column.
            column = key[2]
            quarters = self._tilers[name].blits(
                lambda col, row: around[_MIDDLE + 3 * row + col - column] in alike,
                column,
                0,
                (0, 0),
            )
            self._tiles[key] = clear_surface((TILE, TILE))
            self._tiles[key].fblits(quarters)
        return self._tiles[key]


@lru_cache(maxsize=1)
def _layers(ground: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """The map in a border of sea; and again with roads taken up, and sea under all that floats."""
    sea = [kinds.SEA * (len(ground[0]) + 2 * _BORDER)] * _BORDER
    tops = [*sea, *(kinds.SEA * _BORDER + row + kinds.SEA * _BORDER for row in ground), *sea]
    beds = [list(row.translate(_SUNK)) for row in tops]
    for row, text in enumerate(tops):
        for col, kind in enumerate(text):
            if kind in _LAID:
                near = (tops[row + down][col + across] for across, down in _SEARCH)
                beds[row][col] = next((kind for kind in near if kind in _LAND), kinds.GRASS)
    return tops, ["".join(row) for row in beds]


def _around(rows: list[str], cell: Cell) -> str:
    """The three rows of three letters with this cell in the middle."""
    col, row = cell[0] + _BORDER, cell[1] + _BORDER
    if not (0 < row < len(rows) - 1 and 0 < col < len(rows[0]) - 1):
        return kinds.SEA * 9
    span = slice(col - 1, col + 2)
    return rows[row - 1][span] + rows[row][span] + rows[row + 1][span]


def _cells(area: pygame.Rect) -> Iterator[tuple[Cell, tuple[int, int]]]:
    for y in range(0, area.height, TILE):
        for x in range(0, area.width, TILE):
            yield ((area.x + x) // TILE, (area.y + y) // TILE), (x, y)
