"""Still water that mirrors whatever has been drawn above it."""

from functools import lru_cache
from math import sin

import pygame

from game.content.sprites import Colour
from game.view.autotile import scatter

_RIPPLE = tuple(sin(step * 0.3927) for step in range(16))
_MOST_GLINTS = 20
_FRAYED = 14  # The last rows, where the water's own colour shows through.


def reflect(
    screen: pygame.Surface, water: pygame.Rect, reach: int, tick: int, tint: Colour
) -> None:
    """Mirror the `reach` rows above the water into it, breaking up towards the bottom."""
    if water.top >= screen.height:
        return
    reach = min(reach, water.top)
    above = screen.subsurface(0, water.top - reach, screen.width, reach)
    mirror = pygame.transform.flip(pygame.transform.scale(above, water.size), False, True)
    mirror.blit(_tint(water.size, tint), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    ripples = []
    for row in range(min(water.height, screen.height - water.top)):
        left = water.height - row
        if left < _FRAYED and row % (2 if left > _FRAYED // 2 else 4):
            continue
        sway = round(_RIPPLE[(row + tick // 9) % len(_RIPPLE)] * min(1.4, 0.6 + row / 20))
        ripples.append((mirror, (sway, water.top + row), (0, row, water.width, 1)))
    screen.blits(ripples, doreturn=False)


def glitter(screen: pygame.Surface, area: pygame.Rect, tick: int, colour: Colour) -> None:
    """Short dashes of light on the water, which swell and shrink."""
    for number in range(min(_MOST_GLINTS, area.width * area.height // 500)):
        turn, age = divmod(tick // 10 + number * 5, 14)
        length = min(age, 8 - age)
        if length > 0:
            x = area.left + scatter(number, turn, 1) % area.width
            y = area.top + scatter(number, turn, 2) % area.height
            screen.fill(colour, (x - length, y, 2 * length, 1))


@lru_cache(maxsize=4)
def _tint(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    image = pygame.Surface(size)
    image.fill(colour)
    return image
