"""What drifts over the island: chimney smoke, leaves, snow, and more fireflies as it brightens."""

from collections.abc import Mapping

import pygame

from game.content import island as kinds
from game.content.sprites import Colour
from game.rules.geography import TILE
from game.view.island.pieces import Pieces
from game.view.particles import Kind, Particles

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
        if kind in (kinds.SNOW, kinds.ICE) and tick % 2:
            self.bright.add(_SNOW, x + 8, y - 24, luck.uniform(-0.25, 0), luck.uniform(0.25, 0.45))
        elif kind in (kinds.GRASS, kinds.HIGHLAND) and luck.random() < 0.04 + 0.3 * brightness:
            self.bright.add(_FIREFLY, x, y, luck.uniform(-0.2, 0.2), luck.uniform(-0.1, 0.1))

    def _shed(self, view: pygame.Rect) -> None:
        luck = self.dim.random
        for sprite, _, rect, _ in self._sources.within(view):
            if sprite not in _FALLING:
                x, y = rect.right + _CHIMNEY[0], rect.top + _CHIMNEY[1]
                self.dim.add(_SMOKE, x, y, luck.uniform(-0.16, -0.04), -0.15)
            elif luck.random() < 0.3:
                x = luck.randrange(rect.left, rect.right)
                self.dim.add(_FALLING[sprite], x, rect.centery, -0.25, 0.1)
