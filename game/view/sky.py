"""Graded skies, stars, and strips of scenery that repeat sideways."""

from collections.abc import Sequence

import pygame

from game.content.sprites import Colour
from game.view.autotile import scatter
from game.view.light import mix
from game.view.particles import dot

_BAND = 9
_PIXELS_PER_STAR = 900


def gradient(size: tuple[int, int], stops: Sequence[Colour]) -> pygame.Surface:
    """Bands through evenly spaced colours, top to bottom, each woven into the next."""
    width, height = size
    image = pygame.Surface(size)
    bands = max(2, -(-height // _BAND))
    above = stops[0]
    for band in range(bands):
        along = band / (bands - 1) * (len(stops) - 1)
        stop = min(int(along), len(stops) - 2)
        colour = mix(stops[stop], stops[stop + 1], along - stop)
        image.fill(colour, (0, band * _BAND, width, _BAND))
        image.fill(above, (0, band * _BAND + 1, width, 1))
        above = colour
    return image


class Stars:
    """Stars that thin out towards the bottom of an area, and twinkle slowly."""

    def __init__(self, size: tuple[int, int], bright: Colour, faint: Colour) -> None:
        width, height = size
        self._bright, self._faint = bright, faint
        self._places = [
            (scatter(star, 1) % width, int(height * (scatter(star, 2) / 65536) ** 1.5))
            for star in range(width * height // _PIXELS_PER_STAR)
        ]

    def paint(self, sky: pygame.Surface) -> None:
        """The steady ones, drawn once into the sky's own picture."""
        for star, (x, y) in enumerate(self._places):
            if star % 11 == 0:
                sky.fill(self._faint, (x - 1, y, 3, 1))
                sky.fill(self._faint, (x, y - 1, 1, 3))
            sky.set_at((x, y), self._faint if star % 3 and star % 11 else self._bright)

    def twinkle(self, screen: pygame.Surface, tick: int) -> None:
        spark = dot(1, self._bright)
        phase = tick // 24 % 7
        screen.fblits([(spark, place) for place in self._places[phase::7]])


def repeat(screen: pygame.Surface, strip: pygame.Surface, scroll: float, top: int) -> None:
    """Draw a strip right across the screen, moved left by `scroll`."""
    first = -(int(scroll) % strip.width)
    screen.fblits([(strip, (x, top)) for x in range(first, screen.width, strip.width)])
