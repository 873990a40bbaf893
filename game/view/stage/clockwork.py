"""Decoration that moves, and so cannot be painted into the chunks: gears and banners."""

import pygame

from game.view.stage.canvas import Canvas
from game.view.stage.kit import Kit
from game.view.stage.tint import hazed

_FRAME_TICKS = 12
_HAZE = 0.2


class Clockwork:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._mounted: dict[tuple[str, int, int], pygame.Rect] = {}

    def mount(self, sprite: str, x: int, y: int) -> None:
        """Call while painting a chunk. To mount the same thing again changes nothing."""
        self._mounted[sprite, x, y] = self._kit.frame(sprite).get_rect(topleft=(x, y))

    def draw(self, canvas: Canvas) -> None:
        kit = self._kit
        beat = 0 if kit.settings.reduced_motion else canvas.tick // _FRAME_TICKS
        for (sprite, x, y), _ in canvas.area.collidedictall(self._mounted, values=True):
            image = hazed(kit.frame(sprite, beat + x // 16), kit.colours["night"], _HAZE)
            canvas.screen.blit(image, canvas.at(x, y))
