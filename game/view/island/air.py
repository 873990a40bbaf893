"""What drifts over the island: smoke, leaves, snow, and fireflies and sky lanterns once lit."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from math import sin

import pygame

from game.content import island as kinds
from game.content.sprites import Colour
from game.units import TILE
from game.view.autotile import scatter
from game.view.island.pieces import Pieces
from game.view.particles import Kind, Particles
from game.view.sprites import Sprites

TRAIL = Kind(("white", "yellow", "amber", "orange"), (4, 3, 2, 1), 14, 0.0, 0.9)  # Of a spark.

_SMOKE = Kind(("silver", "silver", "stone"), (2, 3, 4, 4, 3, 2, 1), 110, -0.002, 0.99)
_SNOW = Kind(("white", "frost"), (1, 2, 2, 1), 110, 0.0, 1.0)
_FIREFLY = Kind(("leaf", "lime", "yellow", "lime", "leaf"), (1, 2, 2, 1), 130, -0.0008, 0.997)
_FALLING = {
    "island/blossom": Kind(("pink",), (2, 2, 1), 90, 0.002, 0.99),
    "island/maple": Kind(("orange",), (2, 2, 1), 90, 0.002, 0.99),
    "island/great-tree": Kind(("amber",), (2, 2, 1), 120, 0.002, 0.99),
}
_HOUSES = ("island/cottage", "island/inn", "island/cabin")
_CHIMNEY = (-20, 5)  # From a house's top right.
_GREEN = kinds.GRASS + kinds.MEADOW + kinds.LEAVES + kinds.HIGHLAND
_SKY = 96  # The sky is cut into squares of this side, each with room for one lantern.
_SKY_FROM = 0.6  # The share of lanterns lit at which the first is let go.


class Air:
    def __init__(
        self, ground: tuple[str, ...], pieces: Pieces, colours: Mapping[str, Colour]
    ) -> None:
        self.dim = Particles(colours)  # Drawn before the dusk falls on the picture,
        self.bright = Particles(colours)  # and these after.
        self._ground = ground
        self._sources = Pieces(
            piece
            for piece in pieces.all
            if piece.sprite in _FALLING or piece.sprite.startswith(_HOUSES)
        )

    def update(self, view: pygame.Rect, tick: int, brightness: float, calm: bool) -> None:
        self.dim.update()
        self.bright.update()
        if calm:
            return
        if tick % 20 == 0:
            self._shed(view)
        luck = self.dim.random
        x, y = luck.randrange(view.left, view.right), luck.randrange(view.top, view.bottom)
        col, row = x // TILE, y // TILE
        if not (0 <= row < len(self._ground) and 0 <= col < len(self._ground[0])):
            return
        kind = self._ground[row][col]
        if kind in (kinds.SNOW, kinds.ICE, kinds.SCREE) and tick % 2:
            self.bright.add(_SNOW, x + 8, y - 24, luck.uniform(-0.25, 0), luck.uniform(0.25, 0.45))
        elif kind in _GREEN and luck.random() < 0.04 + 0.2 * brightness:
            self.bright.add(_FIREFLY, x, y, luck.uniform(-0.2, 0.2), luck.uniform(-0.1, 0.1))

    def _shed(self, view: pygame.Rect) -> None:
        luck = self.dim.random
        for sprite, _, rect, _, _ in self._sources.within(view):
            if sprite not in _FALLING:
                x, y = rect.right + _CHIMNEY[0], rect.top + _CHIMNEY[1]
                self.dim.add(_SMOKE, x, y, luck.uniform(-0.16, -0.04), -0.15)
            elif luck.random() < 0.3:
                x = luck.randrange(rect.left, rect.right)
                self.dim.add(_FALLING[sprite], x, rect.centery, -0.25, 0.1)


def draw_sky_lanterns(
    screen: pygame.Surface, sprites: Sprites, offset: tuple[int, int], tick: int, brightness: float
) -> None:
    """They are nearer than the ground, so they pass by faster."""
    crowding = (brightness - _SKY_FROM) / (1 - _SKY_FROM)
    if crowding <= 0:
        return
    left, top = offset[0] * 5 // 4, offset[1] * 5 // 4 + tick // 5
    rows = range(top // _SKY - 1, (top + screen.height) // _SKY + 1)
    cols = range(left // _SKY - 1, (left + screen.width) // _SKY + 1)
    phase = tick / 50
    screen.fblits(
        [
            (image, (x + int(4 * sin(phase + luck)) - left, y - top))
            for image, x, y, luck in _sky_lanterns(sprites, rows, cols, crowding)
        ]
    )


@lru_cache(maxsize=1)
def _sky_lanterns(
    sprites: Sprites, rows: range, cols: range, crowding: float
) -> list[tuple[pygame.Surface, int, int, int]]:
    """Those of these squares of the sky, each with its place and its luck."""
    found = []
    for row, col in product(rows, cols):
        if (luck := scatter(col, row, 2)) % 16 < 11 * crowding:
            x, y = col * _SKY + luck // 16 % 80, row * _SKY + luck // 800
            found.append((sprites.get("island/sky-lantern", luck), x, y, luck))
    return found
