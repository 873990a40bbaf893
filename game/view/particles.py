"""Dust, sparks and confetti. They are only for show, so the rules know nothing of them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import compress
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


_Looks = list[tuple[pygame.Surface, int]]  # Each dot that a kind goes through, and half its side.
_Seen = tuple[pygame.Surface, int, int]  # A particle's dot, and its top left.


def _flight(
    kind: Kind, looks: _Looks, life: int, x: float, y: float, vx: float, vy: float
) -> Iterator[_Seen | None]:
    """One particle, tick by tick. A generator's variables are quicker than an object's fields."""
    drag, gravity = kind.drag, kind.gravity
    for along in range(0, life * len(looks), len(looks)):
        image, half = looks[along // life]
        yield image, int(x) - half, int(y) - half
        vx *= drag
        vy = vy * drag + gravity
        x += vx
        y += vy
    yield None


@lru_cache(maxsize=256)
def dot(size: int, colour: Colour) -> pygame.Surface:
    image = clear_surface((size, size))
    pygame.draw.rect(image, colour, image.get_rect(), border_radius=(size + 1) // 2 * (size > 2))
    return image


class Particles:
    """Seeded, so that the same play draws the same picture."""

    def __init__(self, colours: Mapping[str, Colour]) -> None:
        self._colours = colours
        self._looks: dict[Kind, _Looks] = {}
        self._live: list[Iterator[_Seen | None]] = []
        self._seen: list[_Seen] = []  # One for each that is live.
        self.random = Random(1)
        self.gentle = False  # For reduced motion: bursts are small and slow.

    def __len__(self) -> int:
        return len(self._live)

    def add(self, kind: Kind, x: float, y: float, vx: float = 0.0, vy: float = 0.0) -> None:
        if len(self._live) >= LIMIT:
            del self._live[0], self._seen[0]
        life = 1 + int(kind.life * self.random.uniform(0.7, 1.15))
        flight = _flight(kind, self._looks.get(kind) or self._looks_of(kind), life, x, y, vx, vy)
        if first := next(flight):
            self._live.append(flight)
            self._seen.append(first)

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
        seen = list(map(next, self._live))
        self._live, self._seen = list(compress(self._live, seen)), list(filter(None, seen))

    def draw(self, screen: pygame.Surface, offset: tuple[int, int] = (0, 0)) -> None:
        left, top = offset
        screen.fblits([(image, (x - left, y - top)) for image, x, y in self._seen])

    def _looks_of(self, kind: Kind) -> _Looks:
        sizes, colours = len(kind.sizes), len(kind.colours)
        dots = (
            dot(kind.sizes[step // colours], self._colours[kind.colours[step // sizes]])
            for step in range(sizes * colours)
        )
        self._looks[kind] = [(image, image.width // 2) for image in dots]
        return self._looks[kind]
