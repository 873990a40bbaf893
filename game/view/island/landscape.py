"""Sea, land and scenery, in two passes: what the walkers stand before, and what hides them."""

from collections.abc import Mapping
from functools import partial

import pygame

from game.content.sprites import Colour
from game.view.chunks import Chunks
from game.view.island.ground import SURF_FRAMES, Ground
from game.view.island.pieces import Pieces, companions
from game.view.sprites import Sprites

_SURF = (0, 1, 2, 3, 3, 2, 1, 0)  # Out and back.
_SURF_TICKS = 16
_WAVE_TICKS = 22
_MOVING_TICKS = 9


class Landscape:
    def __init__(
        self,
        ground: tuple[str, ...],
        pieces: Pieces,
        sprites: Sprites,
        colours: Mapping[str, Colour],
    ) -> None:
        self._sprites = sprites
        self._pieces = pieces
        self._moving = companions(pieces, "-moving", sprites)
        self._ground = Ground(ground, sprites, colours["teal"])
        self._surf = [Chunks(partial(self._ground.paint_surf, n)) for n in range(SURF_FRAMES)]
        self._land = Chunks(self._paint_land)
        self._overhangs = Chunks(self._paint_overhangs)

    def draw_below(self, screen: pygame.Surface, offset: tuple[int, int], tick: int) -> None:
        sea = self._sprites.get("island/sea", tick // _WAVE_TICKS)
        screen.fblits(
            [
                (sea, (x, y))
                for y in range(-(offset[1] % sea.height), screen.height, sea.height)
                for x in range(-(offset[0] % sea.width), screen.width, sea.width)
            ]
        )
        self._surf[_SURF[tick // _SURF_TICKS % len(_SURF)]].draw(screen, offset)
        self._land.draw(screen, offset)

    def draw_above(self, screen: pygame.Surface, offset: tuple[int, int], tick: int) -> None:
        self._overhangs.draw(screen, offset)
        for piece in self._moving.within(pygame.Rect(offset, screen.size)):
            image = self._sprites.get(piece.sprite, tick // _MOVING_TICKS + piece.variant)
            screen.blit(image, (piece.rect.x - offset[0], piece.rect.y - offset[1]))

    def _paint_land(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        self._ground.paint_land(surface, area)
        surface.fblits(
            [
                (self._sprites.get(sprite, variant), (rect.x - area.x, rect.y - area.y))
                for sprite, variant, rect, _ in self._pieces.within(area)
            ]
        )

    def _paint_overhangs(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        for sprite, variant, rect, overhang in self._pieces.within(area):
            if overhang:
                at = (rect.x - area.x, rect.y - area.y)
                surface.blit(self._sprites.get(sprite, variant), at, (0, 0, rect.width, overhang))
