"""The moon wakes as the fireflies reach it. Some ring it, and the rest become a constellation."""

from itertools import pairwise
from math import cos, pi, sin, tau

import pygame

from game.rules.stage.course import CELEBRATING, StageState, feet
from game.rules.stage.things.cyclic import ease
from game.rules.stage.things.moon import Moon
from game.units import Point
from game.view.camera import between
from game.view.particles import dot
from game.view.stage.canvas import Canvas
from game.view.stage.lighting import CATCH_TICKS
from game.view.stage.things.goal import lantern_of
from game.view.stage.things.picture import Picture

_DARK, _WAKING, _AWAKE = range(3)
_WAKES = CATCH_TICKS + 34
_SETTLED = CATCH_TICKS + 60  # The stars are in their places, and the lines begin to join them.
_RING = 36
_RING_RADIUS = 62
# A leaping fox, from the nose over the ears, round the brush and back by the legs.
_FOX = (
    *((62, -6), (48, -17), (47, -33), (38, -21), (29, -31), (27, -12), (-14, -8), (-36, -28)),
    *((-68, -26), (-48, -4), (-20, 1), (-38, 28), (-6, 12), (22, 11), (50, 26), (37, 3), (62, -6)),
)


class MoonPicture(Picture[Moon]):
    @staticmethod
    def room(thing: Moon) -> pygame.Rect:
        return pygame.Rect(thing.box).inflate(240, 320)

    def draw(self, canvas: Canvas, thing: Moon, state: StageState) -> None:
        kit, (x, y) = self.kit, lantern_of(self.kit.stage)
        age = state.timer if state.phase == CELEBRATING else 0
        if thing.cell not in self.memory.burning:
            canvas.dim.append(canvas.centred(kit.frame("moon/moon", _DARK), x, y))
            canvas.lamp(x, y, 80, (70, 70, 90))
            if age and not kit.settings.reduced_motion:
                self._draw_homing(canvas, feet(kit.stage, state), (x, y), age / CATCH_TICKS)
            return
        age = age or 2 * _SETTLED
        canvas.halo(x, y, 104, (84, 84, 70))
        face = kit.frame("moon/moon", _WAKING if age < _WAKES else _AWAKE)
        canvas.bright.append(canvas.centred(face, x, y))
        still = kit.settings.reduced_motion
        out = 1.0 if still else ease(min(1.0, (age - CATCH_TICKS) / (_SETTLED - CATCH_TICKS)))
        for number in range(_RING):
            angle = tau * number / _RING + (0 if still else canvas.tick / 150)
            far = out * (_RING_RADIUS + 4 * sin(6 * angle))
            self._draw_fly(canvas, (x + far * cos(angle), y + far * sin(angle)), 1 + number % 2)
        self._draw_fox(canvas, (x, y), out, len(_FOX) if still else (age - _SETTLED) // 2)

    def _draw_homing(self, canvas: Canvas, start: Point, moon: Point, along: float) -> None:
        for number in range(_RING):
            own = max(0.0, min(1.0, 1.5 * along - number / _RING / 2))
            x, y = between((start[0] - 3 * number, start[1] - 8), moon, own)
            swing = 46 * sin(pi * own)
            self._draw_fly(canvas, (x + swing * cos(number), y + swing * sin(number) / 2), 2)

    def _draw_fox(self, canvas: Canvas, moon: Point, out: float, joined: int) -> None:
        """Over the moon where the picture is tall enough, and else beside it."""
        tall = canvas.area.height > canvas.area.width
        across, down, size = (0, -108, 1.0) if tall else (108, -14, 0.7)
        stars = [
            between(moon, (moon[0] + across + x * size, moon[1] + down + y * size), out)
            for x, y in _FOX
        ]
        for start, end in pairwise(stars[: max(0, joined)]):
            ends = canvas.at(*start), canvas.at(*end)
            pygame.draw.line(canvas.screen, self.kit.colours["frost"], *ends)
        tick = 0 if self.kit.settings.reduced_motion else canvas.tick // 9
        for number, star in enumerate(stars[1:]):
            canvas.halo(*star, 8, (50, 60, 30))
            canvas.bright.append(canvas.centred(self.kit.frame("moon/star", tick + number), *star))

    def _draw_fly(self, canvas: Canvas, at: Point, size: int) -> None:
        canvas.halo(*at, 6, (50, 70, 16))
        canvas.bright.append(canvas.centred(dot(size, self.kit.colours["lime"]), *at))
