"""The storehouse's light: dim while crates are astray, until the lantern catches."""

from collections.abc import Iterable
from math import sin

import pygame
from pygame import Rect

from game.view.autotile import Blit
from game.view.light import DAY, Light, flicker, mix, shine
from game.view.sprites import Sprites
from game.view.storehouse.room import BACK_WALL, Room

_DIM = (146, 134, 178)
_BRIGHTER = (176, 160, 190)  # With all but the last crate in place.
_WARM = (255, 238, 205)
_WORK_LIGHT = (96, 92, 40)  # Over the board, which must always be easy to read.
_CRATE_LIGHT = (110, 70, 10)
_WASH = (44, 22, 0)
_SPREAD = 5  # Pixels a tick.
_SPAN = 96  # Of one swag of a garland.
_SAG = 12
_CORD_POINTS = [(x, 4 * _SAG * x * (_SPAN - x) // _SPAN**2) for x in range(0, _SPAN + 1, 16)]
_HANGERS = _CORD_POINTS[1::2]
_CORD = (20, 16, 31)
_MAX_GLOWS = 12

_Point = tuple[int, int]


class Lamps:
    def __init__(self, sprites: Sprites, room: Room) -> None:
        self.burning = 0  # Ticks since the lantern caught.
        self._sprites = sprites
        self._room = room
        self._light = Light()
        x, y = self._foot = room.lantern_foot()
        self.flame = (x, y - 10)

    def draw_fixtures(self, screen: pygame.Surface, offset: _Point, sway: int) -> None:
        """The cords and the cold lanterns, before the light is applied."""
        view = Rect(offset, screen.size)
        for left, top in self._swags(view):
            cord = [(left + x - view.x, top + sag - view.y) for x, sag in _CORD_POINTS]
            pygame.draw.lines(screen, _CORD, False, cord)
        screen.fblits(self._papers("paper", self._hangers(view), view, sway))
        self._draw_lantern(screen, view, 0)

    def apply(
        self, screen: pygame.Surface, offset: _Point, done: float, glows: Iterable[_Point]
    ) -> None:
        """`done` is the share of crates in place, and `glows` are the lit ones on screen."""
        light, board = self._light, self._room.rect.move(-offset[0], -offset[1])
        reach, ambient = self.burning * _SPREAD, mix(_DIM, _BRIGHTER, done)
        if reach > sum(screen.size):
            light.begin(screen.size, _WARM)
        else:
            whole = screen.get_rect().contains(board)
            ambient = ambient if whole else mix(ambient, DAY, 0.7)
            light.begin(screen.size, ambient)
            if reach:
                flame = (self.flame[0] - offset[0], self.flame[1] - offset[1])
                light.flood(flame, reach, ambient, _WARM)
            if whole:
                light.add(board.center, max(board.size) // 16 * 12 + 24, _WORK_LIGHT)
        for _, at in zip(range(_MAX_GLOWS), glows, strict=False):
            light.add(at, 26, _CRATE_LIGHT)
        light.apply(screen)

    def draw_flames(self, screen: pygame.Surface, offset: _Point, sway: int) -> None:
        """What shines by itself, after the light is applied."""
        if not self.burning:
            return
        view = Rect(offset, screen.size)
        board = self._room.rect.move(-view.x, -view.y)
        if max(board.size) <= max(screen.size):
            wash = mix((0, 0, 0), _WASH, min(4, self.burning // 6) / 4)
            shine(screen, board.center, max(board.size) * 3 // 4, wash)
        hangers = self._hangers(view)
        for (x, y), paper in zip(
            hangers, self._papers("paper-lit", hangers, view, sway), strict=True
        ):
            if abs(x - self.flame[0]) + abs(y - self.flame[1]) < self.burning * _SPREAD:
                shine(screen, (x - view.x, y + 5 - view.y), 13, (60, 36, 14))
                screen.blit(*paper)
        shine(screen, (self.flame[0] - view.x, self.flame[1] - view.y), 34 + flicker(sway))
        self._draw_lantern(screen, view, 1 + sway // 24 % 2)

    def _draw_lantern(self, screen: pygame.Surface, view: Rect, frame: int) -> None:
        image = self._sprites.get("storehouse/lantern", frame)
        foot = (self._foot[0] - view.x, self._foot[1] - view.y)
        screen.blit(image, image.get_rect(midbottom=foot))

    def _swags(self, view: Rect) -> list[_Point]:
        """The left end of each swag in view: along the back wall, and across the near floor."""
        heights = (BACK_WALL - 104, BACK_WALL - 62, BACK_WALL - 15, self._room.rect.bottom + 34)
        swags = []
        for number, top in enumerate(heights):
            if view.top - 2 * _SAG < top < view.bottom:
                first = view.left - (view.left - self.flame[0] - number * _SPAN // 2) % _SPAN
                swags += [(left, top) for left in range(first, view.right, _SPAN)]
        return swags

    def _hangers(self, view: Rect) -> list[_Point]:
        return [(left + x, top + sag) for left, top in self._swags(view) for x, sag in _HANGERS]

    def _papers(self, name: str, places: list[_Point], view: Rect, sway: int) -> list[Blit]:
        name = f"storehouse/{name}"
        frames = [self._sprites.get(name, frame) for frame in range(self._sprites.count(name))]
        left, top, phase = view.x + frames[0].width // 2, view.y, sway / 40
        reach = 0.7 if sway else 0.0
        return [
            (frames[x // 32 % len(frames)], (x + round(reach * sin(phase + x)) - left, y - top))
            for x, y in places
        ]
