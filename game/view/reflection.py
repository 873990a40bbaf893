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
    ripples = _ripples(water.top, water.size, screen.height, tick // 9 % len(_RIPPLE))
    screen.blits([(mirror, at, part) for at, part in ripples], doreturn=False)


@lru_cache(maxsize=4)
def _ripples(
    top: int, size: tuple[int, int], bottom: int, phase: int
) -> list[tuple[tuple[int, int], pygame.Rect]]:
    """The mirror's rows, in bands that sway together, and where each goes."""
    ripples: list[tuple[tuple[int, int], pygame.Rect]] = []
    for row in range(min(size[1], bottom - top)):
        left = size[1] - row
        if left < _FRAYED and row % (2 if left > _FRAYED // 2 else 4):
            continue
        sway = round(_RIPPLE[(row + phase) % len(_RIPPLE)] * min(1.4, 0.6 + row / 20))
        if ripples and (ripples[-1][0][0], ripples[-1][1].bottom) == (sway, row):
            ripples[-1][1].height += 1
        else:
            ripples.append(((sway, top + row), pygame.Rect(0, row, size[0], 1)))
    return ripples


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
