"""Paints the island's ground, layer upon layer, and the surf round it.

Each tile lies where four cells meet, and is chosen by which of them are of its terrain. A coast
that steps from cell to cell so comes out as a slope, and one of 15 shapes fits anywhere.
"""

import re
from functools import lru_cache

import pygame

from game.content import island as kinds
from game.units import TILE
from game.view.autotile import Blit, scatter
from game.view.chunks import CHUNK, covering
from game.view.sprites import Sprites

SHIFT = TILE // 2  # The tiles' grid lies this far up and left of the cells'.

_BORDER = 8
_SHAPES = 15  # The last is the whole tile.
_VARIANTS = 6
_RAIL = 4  # A bridge overhangs its cell.

_UPLAND = kinds.HIGHLAND + kinds.SCREE
_LOWLAND = kinds.GRASS + kinds.MEADOW + kinds.LEAVES
_LAND = kinds.SAND + _LOWLAND + _UPLAND + kinds.SNOW
_SUNK = str.maketrans(dict.fromkeys(kinds.PLANKS + kinds.BRIDGE, kinds.SEA))
_LAID = kinds.PATH + kinds.COBBLES + kinds.SOIL + kinds.CLIFF + kinds.STAIRS  # On the nearest land.
_WAYS = kinds.COBBLES + kinds.STAIRS + kinds.BRIDGE + kinds.PLANKS
_SEARCH = [
    (x * far, y * far) for far in range(1, _BORDER) for x, y in ((0, -1), (0, 1), (-1, 0), (1, 0))
]

# From the bottom up: a sprite, the kinds that call for it, and those that it runs on under.
_BEDS = (
    ("ice", kinds.ICE, kinds.SNOW),
    ("sand", kinds.SAND + _LOWLAND, _UPLAND),
    ("grass", _LOWLAND, _UPLAND),
    ("meadow", kinds.MEADOW, ""),
    ("leaves", kinds.LEAVES, ""),
    ("highland", _UPLAND, ""),
    ("scree", kinds.SCREE, kinds.SNOW),
    ("snow", kinds.SNOW, ""),
)
_TOPS = (
    ("soil", kinds.SOIL, ""),
    ("path", kinds.PATH, _WAYS),
    ("cobbles", kinds.COBBLES, _WAYS),
    ("planks", kinds.PLANKS, ""),
    ("cliff", kinds.CLIFF, kinds.STAIRS),
)

Pattern = tuple[str, str, int]  # The four cells' letters under and on top, and a variant.


class Ground:
    """Most tiles repeat a few patterns of cells, so each pattern's layers are looked up once."""

    def __init__(self, ground: tuple[str, ...], sprites: Sprites) -> None:
        self._tops, self._beds = _layers(ground)
        self._sprites = sprites
        self._stacks: dict[Pattern, list[pygame.Surface]] = {}
        self._surf = lru_cache(maxsize=256)(self._find_surf)
        self._shore = lru_cache(maxsize=64)(self._find_shore)
        self._tiles = lru_cache(maxsize=64)(self._find_tiles)
        self._crossings = [
            (sprites.get(f"island/{name}"), found.start() * TILE, row * TILE - rise)
            for name, kind, rise in (("stairs", kinds.STAIRS, 0), ("bridge", kinds.BRIDGE, _RAIL))
            for row, text in enumerate(ground)
            for found in re.finditer(kind, text)
        ]

    def paint(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        """The area is in level pixels: a chunk of the tiles' grid."""
        left, top = area.topleft
        blits: list[Blit] = []
        for x, y, pattern in self._tiles(((left + SHIFT) // CHUNK, (top + SHIFT) // CHUNK)):
            if pattern not in self._stacks:
                self._stacks[pattern] = self._stack(*pattern)
            for image in self._stacks[pattern]:
                blits.append((image, (x - left, y - top)))
        blits += [(image, (x - left, y - top)) for image, x, y in self._crossings]
        surface.fblits(blits)

    def draw_surf(self, screen: pygame.Surface, offset: tuple[int, int], frame: int) -> None:
        left, top = offset
        view = pygame.Rect(offset, screen.size)
        for chunk in covering(view.move(SHIFT, SHIFT)):
            if surf := self._surf(chunk, frame):
                seen = view.collidedictall(surf, values=True)
                screen.fblits([(image, (x - left, y - top)) for (image, x, y), _ in seen])

    def _find_surf(
        self, chunk: tuple[int, int], frame: int
    ) -> dict[tuple[pygame.Surface, int, int], pygame.Rect]:
        name, surf = f"island/surf-{frame}", {}
        for x, y, number in self._shore(chunk):
            image = self._sprites.get(name, number)
            surf[image, x, y] = pygame.Rect((x, y), image.size)
        return surf

    def _find_shore(self, chunk: tuple[int, int]) -> list[tuple[int, int, int]]:
        return [
            (x, y, _frame(_shape(beds, _LAND + kinds.ICE), variant))
            for x, y, (beds, _, variant) in self._tiles(chunk)
            if kinds.SEA in beds and beds.strip(kinds.SEA)
        ]

    def _stack(self, beds: str, tops: str, variant: int) -> list[pygame.Surface]:
        return [
            self._sprites.get(f"island/{name}", _frame(shape, variant))
            for name, shape in _terrains(beds, tops)
        ]

    def _find_tiles(self, chunk: tuple[int, int]) -> list[tuple[int, int, Pattern]]:
        """Those that are not open sea, each with its top left in level pixels."""
        beds, tops, sea, side = self._beds, self._tops, kinds.SEA * 4, CHUNK // TILE
        left, top = chunk[0] * side + _BORDER, chunk[1] * side + _BORDER
        tiles = []
        for row in range(max(top, 1), min(top + side, len(tops))):
            for col in range(max(left, 1), min(left + side, len(tops[0]))):
                span = slice(col - 1, col + 1)
                if (over := tops[row - 1][span] + tops[row][span]) != sea:
                    under = beds[row - 1][span] + beds[row][span]
                    x, y = (col - _BORDER) * TILE - SHIFT, (row - _BORDER) * TILE - SHIFT
                    tiles.append((x, y, (under, over, scatter(col, row) % _VARIANTS)))
        return tiles


@lru_cache(maxsize=1024)
def _terrains(beds: str, tops: str) -> list[tuple[str, int]]:
    """The sprites and shapes of one tile, without any that a whole one would hide."""
    found: list[tuple[str, int]] = []
    for letters, table in ((beds, _BEDS), (tops, _TOPS)):
        for name, own, joined in table:
            if _shape(letters, own):
                shape = _shape(letters, own + joined)
                if shape == _SHAPES:
                    found.clear()
                found.append((name, shape))
    return found


def _shape(corners: str, alike: str) -> int:
    top = (corners[0] in alike) + 2 * (corners[1] in alike)
    return top + 4 * (corners[2] in alike) + 8 * (corners[3] in alike)


def _frame(shape: int, variant: int) -> int:
    return variant * _SHAPES + shape - 1


@lru_cache(maxsize=1)
def _layers(ground: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """The map in a border of sea; and again with roads taken up, and sea under all that floats."""
    sea = [kinds.SEA * (len(ground[0]) + 2 * _BORDER)] * _BORDER
    tops = [*sea, *(kinds.SEA * _BORDER + row + kinds.SEA * _BORDER for row in ground), *sea]
    laid = re.compile(f"[{re.escape(_LAID)}]")
    beds = []
    for row, text in enumerate(tops):
        bed = list(text.translate(_SUNK))
        for found in laid.finditer(text):
            bed[found.start()] = _nearest_land(tops, found.start(), row)
        beds.append("".join(bed))
    return tops, beds


def _nearest_land(rows: list[str], col: int, row: int) -> str:
    for across, down in _SEARCH:
        if (kind := rows[row + down][col + across]) in _LAND:
            return kind
    return kinds.GRASS
