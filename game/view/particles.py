"""Dust, sparks and confetti. They are only for show, so the rules know nothing of them."""

from collections.abc import Mapping
from functools import lru_cache
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

import pygame

from game.content.sprites import Colour
from game.view.sprites import clear_surface

LIMIT = 160


class Kind(NamedTuple):
    """A particle goes through its colours and its sizes, evenly, as it ages."""

    colours: tuple[str, ...]
    sizes: tuple[int, ...] = (1,)
    life: int = 30
    gravity: float = 0.0
    drag: float = 0.92


DUST = Kind(("cream", "silver", "silver", "stone"), (3, 4, 3, 2, 1), 22, -0.015, 0.86)
SPARK = Kind(("white", "yellow", "amber", "orange", "rust"), (2, 2, 1, 1), 44, 0.02, 0.94)
FLAME = Kind(("yellow", "amber", "orange", "red"), (2, 2, 1), 22, -0.025, 0.9)
SPRAY = Kind(("white", "frost", "ice", "sky"), (2, 2, 1), 26, 0.14, 0.96)
GLINT = Kind(("white", "lime", "lime", "leaf"), (2, 2, 1), 34, -0.01, 0.9)
CONFETTI = tuple(
    Kind((colour,), (2, 2, 2, 1), 110, 0.022, 0.95) for colour in ("pink", "yellow", "ice", "lime")
)


class _Particle:
    __slots__ = ("age", "kind", "life", "looks", "vx", "vy", "x", "y")

    def __init__(self, kind: Kind, looks: list[pygame.Surface], life: int) -> None:
        self.kind, self.looks, self.life = kind, looks, life
        self.x = self.y = self.vx = self.vy = 0.0
        self.age = 0


@lru_cache(maxsize=256)
def dot(size: int, colour: Colour) -> pygame.Surface:
    image = clear_surface((size, size))
    pygame.draw.rect(image, colour, image.get_rect(), border_radius=(size + 1) // 2 * (size > 2))
    return image


class Particles:
    """Seeded, so that the same play draws the same picture."""

    def __init__(self, colours: Mapping[str, Colour]) -> None:
        self._colours = colours
        self._looks: dict[Kind, list[pygame.Surface]] = {}
        self._live: list[_Particle] = []
        self.random = Random(1)
        self.gentle = False  # For reduced motion: bursts are small and slow.

    def __len__(self) -> int:
        return len(self._live)

    def add(self, kind: Kind, x: float, y: float, vx: float = 0.0, vy: float = 0.0) -> None:
        if len(self._live) >= LIMIT:
            del self._live[0]
        life = 1 + int(kind.life * self.random.uniform(0.7, 1.15))
        born = _Particle(kind, self._looks_of(kind), life)
        born.x, born.y, born.vx, born.vy = x, y, vx, vy
        self._live.append(born)

    def burst(
        self,
        kind: Kind,
        x: float,
        y: float,
        count: int,
        speed: float,
        heading: float = 0.0,
        spread: float = 1.0,
    ) -> None:
        """A fan of particles. `heading` and `spread` are in turns, clockwise from straight up."""
        if self.gentle:
            count, speed = (count + 3) // 4, speed / 3
        for number in range(count):
            angle = tau * (heading + spread * ((number + self.random.random()) / count - 0.5))
            pace = speed * self.random.uniform(0.45, 1.0)
            self.add(kind, x, y, sin(angle) * pace, -cos(angle) * pace)

    def update(self) -> None:
        """Call once every tick."""
        for each in self._live:
            drag = each.kind.drag
            each.vx *= drag
            each.vy = each.vy * drag + each.kind.gravity
            each.x += each.vx
            each.y += each.vy
            each.age += 1
        self._live = [each for each in self._live if each.age < each.life]

    def draw(self, screen: pygame.Surface, offset: tuple[int, int] = (0, 0)) -> None:
        left, top = offset
        blits = []
        for each in self._live:
            image = each.looks[each.age * len(each.looks) // each.life]
            half = image.width // 2
            blits.append((image, (int(each.x) - half - left, int(each.y) - half - top)))
        screen.fblits(blits)

    def _looks_of(self, kind: Kind) -> list[pygame.Surface]:
        if kind not in self._looks:
            sizes, colours = len(kind.sizes), len(kind.colours)
            self._looks[kind] = [
                dot(kind.sizes[step // colours], self._colours[kind.colours[step // sizes]])
                for step in range(sizes * colours)
            ]
        return self._looks[kind]
