"""A stage's dusk, and the wave of warm light that ends it."""

from math import cos, sin, tau

import pygame

from game.content.sprites import Colour
from game.view.light import DAY, Light, mix
from game.view.stage.backdrop import HORIZON
from game.view.stage.canvas import Canvas
from game.view.stage.kit import Kit
from game.view.stage.things.goal import lantern_of

CATCH_TICKS = 36  # From reaching the lantern until it catches, on the fanfare's great chord.
WAVE_TICKS = 96

_HUSH = (104, 106, 176)  # The dusk deepens while the flame is on its way to the lantern.
_CLEAR_DUSK = (226, 226, 244)  # For high contrast.
_DARK = (20, 22, 50)
_CLEAR_DARK = (96, 98, 140)
_DARK_ABOVE = 70  # Pixels over the leader's floor at which the dark is complete.
_DARK_BANDS, _DARK_BAND = 10, 9
_RAYS = 12
_RAY_TICKS = 36


class Lighting:
    def __init__(self, kit: Kit, lit: bool) -> None:
        self._kit = kit
        self._light = Light()
        self._lit_before = lit
        self._caught: int | None = None  # The tick at which the lantern caught on this visit.

    def ignite(self, tick: int) -> None:
        self._caught = tick

    def ticks_lit(self, tick: int) -> int | None:
        if self._lit_before:
            return tick + 10 * WAVE_TICKS
        return None if self._caught is None else tick - self._caught

    def warmth(self, tick: int) -> float:
        """From 0 at dusk to 1 when the wave has passed."""
        return min(1.0, (self.ticks_lit(tick) or 0) / WAVE_TICKS)

    def apply(self, canvas: Canvas, celebrated: int) -> None:
        """`celebrated` counts the ticks since the leader reached the lantern."""
        kit, screen, light = self._kit, canvas.screen, self._light
        warmth = self.warmth(canvas.tick)
        if warmth == 1:
            return
        dusk = _CLEAR_DUSK if kit.settings.high_contrast else kit.region.dusk
        fades = kit.settings.reduced_motion
        if not (fades or kit.settings.high_contrast):
            dusk = mix(dusk, _HUSH, min(1.0, 1.5 * celebrated / CATCH_TICKS))
        thaw = warmth if fades else 0.0
        light.begin(screen.size, mix(dusk, DAY, thaw))
        if canvas.dark:
            dusk = self._darken(canvas, dusk, thaw)
        if warmth and not fades:
            light.flood(self._lantern(canvas), self._reach(screen, warmth), dusk, DAY)
        light.add_all(canvas.lamps)
        light.cap_all(canvas.caps)
        light.apply(screen)

    def _darken(self, canvas: Canvas, dusk: Colour, thaw: float) -> Colour:
        """The stars stay, and the dark deepens in bands towards the ground. Returns its colour."""
        dark = mix(dusk, _CLEAR_DARK if self._kit.settings.high_contrast else _DARK, canvas.dark)
        foot = max(0, int(canvas.screen.height * HORIZON) - _DARK_ABOVE)
        for band in range(1, _DARK_BANDS + 1):
            colour = mix(mix(dusk, dark, band / _DARK_BANDS), DAY, thaw)
            self._light.shade(max(0, foot - (_DARK_BANDS - band) * _DARK_BAND), colour)
        return dark

    def draw_burst(self, canvas: Canvas) -> None:
        """The rays and the ring that fly from the lantern as it catches."""
        if self._caught is None or self._kit.settings.reduced_motion:
            return
        age, screen, colours = canvas.tick - self._caught, canvas.screen, self._kit.colours
        x, y = at = self._lantern(canvas)
        if age < WAVE_TICKS:
            reach = self._reach(screen, age / WAVE_TICKS)
            pygame.draw.circle(screen, colours["amber"], at, reach, 2)
        if age < _RAY_TICKS:
            along = age / _RAY_TICKS
            inner, outer = 12 + 100 * along**1.6, 16 + 130 * along**0.5
            for ray in range(_RAYS):
                angle, girth = tau * ray / _RAYS + along / 3, 0.1 * (1 - along)
                tip = inner + (outer - inner) * (1.0 if ray % 2 else 0.6)
                waist = inner + (tip - inner) / 3
                corners = ((0, inner), (-girth, waist), (0, tip), (girth, waist))
                points = [
                    (x + far * cos(angle + by), y + far * sin(angle + by)) for by, far in corners
                ]
                pygame.draw.polygon(screen, colours["cream" if ray % 2 else "yellow"], points)

    def _lantern(self, canvas: Canvas) -> tuple[int, int]:
        return canvas.at(*lantern_of(self._kit.stage))

    def _reach(self, screen: pygame.Surface, warmth: float) -> float:
        """The wave leaps out, and has cleared the farthest corner when it ends."""
        return (max(screen.size) + 40) * (0.12 * float(warmth**0.4) + 0.88 * float(warmth**1.8))
