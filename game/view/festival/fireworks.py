"""Slow fireworks. Each is a function of the time, so nothing is kept between frames."""

from collections.abc import Mapping
from math import cos, sin, tau

import pygame

from game.content.sprites import Colour
from game.view.autotile import scatter
from game.view.light import mix, shine
from game.view.particles import dot

_EVERY = 56  # Ticks between rockets: about one burst a second, far from a strobe.
_CLIMB = 40
_BLOOM = 110
_RAMPS = (
    ("cream", "pink", "pink", "mauve", "violet"),
    ("cream", "yellow", "amber", "orange", "rust"),
    ("frost", "ice", "ice", "sky", "blue"),
    ("cream", "lime", "leaf", "green", "forest"),
)
# Each ring's share of the full radius, and its rays.
_RINGS = [
    (
        share,
        [(sin(tau * (ray + share) / rays), cos(tau * (ray + share) / rays)) for ray in range(rays)],
    )
    for share, rays in ((1.0, 20), (0.68, 13), (0.34, 7))
]


def bursts_at(tick: int) -> bool:
    return tick >= _CLIMB and (tick - _CLIMB) % _EVERY == 0


def draw_fireworks(
    screen: pygame.Surface, colours: Mapping[str, Colour], sky: pygame.Rect, tick: int
) -> None:
    """They burst by turns in the left and right thirds of `sky`."""
    newest = tick // _EVERY
    for number in range(max(0, newest - (_CLIMB + _BLOOM) // _EVERY), newest + 1):
        age = tick - number * _EVERY
        inset = sky.width // 12 + scatter(number, 1) % (sky.width // 5)
        x = sky.right - inset if number % 2 else sky.left + inset
        y = sky.top + scatter(number, 2) % sky.height
        if age < _CLIMB:
            below = round(80 * (1 - age / _CLIMB) ** 2)
            screen.fill(colours["rust"], (x, y + below, 1, 2 + below // 8))
            screen.fill(colours["yellow"], (x, y + below, 1, 2))
        elif age < _CLIMB + _BLOOM:
            ramp = [colours[name] for name in _RAMPS[number % len(_RAMPS)]]
            _draw_bloom(screen, (x, y), 26 + scatter(number, 3) % 14, ramp, (age - _CLIMB) / _BLOOM)


def _draw_bloom(
    screen: pygame.Surface, at: tuple[int, int], radius: int, ramp: list[Colour], age: float
) -> None:
    stage = int(age * len(ramp))
    if stage < 3:
        shine(screen, at, 40, mix((0, 0, 0), ramp[2], 0.21 - 0.07 * stage))
    head = radius * (1 - (1 - age) ** 4)
    tail = head * (0.5 + 0.5 * age)
    x, y = at[0], at[1] + 12 * age * age
    streak, spark = ramp[stage], dot(2 if age < 0.7 else 1, ramp[max(stage - 2, 0)])
    for share, rays in _RINGS:
        for across, down in rays:
            tip = x + across * head * share, y + down * head * share
            root = x + across * tail * share, y + down * tail * share - 2 * age
            pygame.draw.line(screen, streak, root, tip)
            screen.blit(spark, tip)
