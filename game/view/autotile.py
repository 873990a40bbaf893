"""Terrain put together from 8 px quarters, so that inner corners and thin walls come out right.

A terrain is one sprite of 48x32, and each of its frames is a variant:

    +-------+---+
    |       | B |   A: a block of two tiles by two, with its outer corners, edges and middle
    |   A   +---+   B: one tile with all four inner corners
    |       | C |   C: one more tile of middle
    +-------+---+
"""

from collections.abc import Callable
from functools import cache, lru_cache

import pygame

from game.units import TILE
from game.view.sprites import Sprites, clear_surface

QUARTER = 8

Blit = tuple[pygame.Surface, tuple[int, int]]


@lru_cache(maxsize=512)  # Stars, glints and thorns ask for the same ones on every frame.
def scatter(column: int, row: int, salt: int = 0) -> int:
    """A well mixed number below 65536 that depends on nothing but its arguments."""
    mixed = (column * 374761393 + row * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF
    return (mixed ^ mixed >> 16) & 0xFFFF


def quarter_source(
    right: int, low: int, beside: bool, upright: bool, diagonal: bool
) -> tuple[int, int]:
    """Which quarter of the sprite to use, given which three neighbours of this corner are alike."""
    if beside and upright and not diagonal:
        return 4 + right, low
    return (2 - right if beside else 3 * right), (2 - low if upright else 3 * low)


@cache
def _sources(around: int, varied: bool) -> list[tuple[tuple[int, int], int, int]]:
    """For each quarter of a tile: which of the sprite's it is, and where in the tile it goes."""
    sources = []
    for low in (0, 1):
        for right in (0, 1):
            bits = 3 + 2 * right, 1 + 6 * low, 2 * right + 6 * low
            beside, upright, diagonal = (bool(around >> bit & 1) for bit in bits)
            source = quarter_source(right, low, beside, upright, diagonal)
            if beside and upright and diagonal and varied:
                source = 4 + right, 2 + low
            sources.append((source, right * QUARTER, low * QUARTER))
    return sources


class Autotiler:
    def __init__(self, sprites: Sprites, name: str) -> None:
        self._variants: list[dict[tuple[int, int], pygame.Surface]] = []
        for frame in range(sprites.count(name)):
            # Copied out first: every subsurface of a run-length encoded one would decode it.
            image = clear_surface((3 * TILE, 2 * TILE))
            image.blit(sprites.get(name, frame))
            self._variants.append(
                {
                    (x, y): image.subsurface(x * QUARTER, y * QUARTER, QUARTER, QUARTER)
                    for x in range(6)
                    for y in range(4)
                }
            )

    def blits(
        self, alike: Callable[[int, int], bool], column: int, row: int, at: tuple[int, int]
    ) -> list[Blit]:
        """The four quarters of one tile drawn `at` a position, ready for `fblits`."""
        around = sum(alike(column + bit % 3 - 1, row + bit // 3 - 1) << bit for bit in range(9))
        return self.among(around, column, row, *at)

    def among(self, around: int, column: int, row: int, x: int, y: int) -> list[Blit]:
        """The same, given a bit for each of the nine cells around it, row by row."""
        luck = scatter(column, row)
        quarters = self._variants[luck % len(self._variants)]
        return [
            (quarters[source], (x + right, y + down))
            for source, right, down in _sources(around, luck & 256 > 0)
        ]
