"""An errand on the ground: who is asking, its marks as they fill, and what they leave for good."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.content.sprites import Colour
from game.rules.island import errands
from game.rules.island.errands import IN_ORDER, Errand
from game.rules.island.geography import Island
from game.rules.island.walk import IslandState, cells_of, leader_cell
from game.rules.progress import Progress
from game.units import TILE, Cell, Point
from game.view.camera import between
from game.view.island.lamps import Glow
from game.view.island.walkers import MOONLIGHT, Figure
from game.view.particles import SPARK, Particles
from game.view.sprites import Sprites

_BOB = (0, 1, 2, 1)
_PULSE_TICKS = 16


class _Drawn(NamedTuple):
    errand: Errand
    shares: tuple[float, ...]  # How much of each mark is done.
    area: pygame.Rect


class ErrandMarks:
    def __init__(self, island: Island, sprites: Sprites, colours: Mapping[str, Colour]) -> None:
        self._island, self._sprites, self._colours = island, sprites, colours
        self._progress = Progress()
        self._drawn: dict[str, _Drawn] = {}
        self._offered: list[Errand] = []
        self._asking: list[str] = []  # Those of the parade who are near their errand.
        self._observed: object = None

    def show(self, progress: Progress) -> None:
        self._progress, self._observed = progress, None
        self._offered = [e for e in self._island.errands if errands.is_offered(e, progress)]
        for errand in self._island.errands:
            if errands.is_done(errand, progress):
                self._drawn[errand.id] = _Drawn(errand, (1,) * len(errand.marks), _area(errand))

    def observe(self, state: IslandState, particles: Particles) -> None:
        if self._observed is state.party:
            return
        self._observed, cells, here = state.party, cells_of(state.party), leader_cell(state)
        self._asking = [each.giver for each in self._offered if errands.is_near(each, here)]
        for errand in self._island.errands:
            if errands.is_under_way(errand, self._progress):
                shares = _shares(errand, state, cells)
                old = self._drawn[errand.id].shares if errand.id in self._drawn else shares
                self._drawn[errand.id] = _Drawn(errand, shares, _area(errand))
                for mark, was, now in zip(errand.marks, old, shares, strict=True):
                    if was < now == 1:
                        particles.burst(SPARK, *_middle(mark), 5, 1.0)

    def draw_ground(self, screen: pygame.Surface, view: pygame.Rect) -> None:
        for errand, shares, _ in self._within(view):
            name = f"island/{errand.sprite}"
            points = [_middle(mark, view) for mark in errand.marks]
            if errand.kind in IN_ORDER and (count := shares.count(1)) > 1:
                self._draw_line(screen, errand, points[:count], closed=count == len(points))
            for point, share in zip(points, shares, strict=True):
                image = self._sprites.get(name, int(share * (self._sprites.count(name) - 1)))
                screen.blit(image, image.get_rect(center=point))

    def glows(self, view: pygame.Rect) -> list[Glow]:
        return [
            (_middle(mark), 30 if errand.kind in IN_ORDER else 18, MOONLIGHT)
            for errand, shares, _ in self._within(view)
            for mark, share in zip(errand.marks, shares, strict=True)
            if share == 1
        ]

    def draw_lights(
        self, screen: pygame.Surface, view: pygame.Rect, cast: Sequence[Figure], tick: int
    ) -> None:
        """Over the dusk, a ring on each mark that still wants feet and has nobody in front."""
        for errand, shares, _ in self._within(view):
            wanting = [mark for mark, share in zip(errand.marks, shares, strict=True) if share < 1]
            for col, row in wanting[:1] if errand.kind in IN_ORDER else wanting:
                if all(abs(col * TILE - x) + abs(row * TILE - y) >= TILE for _, x, y, *_ in cast):
                    image = self._sprites.get("island/ring", tick // _PULSE_TICKS)
                    screen.blit(image, image.get_rect(center=_middle((col, row), view)))

    def requests(self, parade: Sequence[Figure]) -> list[tuple[str, pygame.Rect]]:
        """A bubble over each errand's place, and over whoever has it to give once that is near."""
        heads = []
        for errand in self._offered:
            site = self._island.spots[errand.site]
            heads.append((site.id, site.cell[0] * TILE, site.cell[1] * TILE - site.rise))
            if errand.giver in self._asking:
                heads += [(site.id, one.x, one.y - 3) for one in parade if one.who == errand.giver]
        image = self._sprites.get("island/request")
        return [(name, image.get_rect(midbottom=(x + 8, y))) for name, x, y in heads]

    def draw_requests(
        self, screen: pygame.Surface, view: pygame.Rect, parade: Sequence[Figure], tick: int
    ) -> None:
        bob = _BOB[tick // 10 % len(_BOB)]
        for _, at in self.requests(parade):
            if view.colliderect(at):
                screen.blit(self._sprites.get("island/request"), at.move(-view.x, -view.y - bob))

    def _within(self, view: pygame.Rect) -> list[_Drawn]:
        return [each for each in self._drawn.values() if each.area.colliderect(view)]

    def _draw_line(
        self, screen: pygame.Surface, errand: Errand, points: Sequence[Point], closed: bool
    ) -> None:
        for _ in range(3 if errand.kind == "curve" else 0):
            points = _rounded(points, closed)
        under, over = ("blue", "white") if errand.kind == "curve" else ("sky", "white")
        pygame.draw.lines(screen, self._colours[under], closed, points, 4)
        pygame.draw.lines(screen, self._colours[over], closed, points, 2)


def _shares(errand: Errand, state: IslandState, cells: list[Cell]) -> tuple[float, ...]:
    treads = errands.attempt_at(errand, state.attempts).treads
    if errand.kind == "stand" and len(cells) >= len(errand.marks):
        return tuple(float(mark in cells) for mark in errand.marks)
    return tuple(min(1, each / errands.treads_wanted(errand, len(cells))) for each in treads)


def _rounded(points: Sequence[Point], closed: bool) -> list[Point]:
    """With each corner cut off."""
    sides = pairwise([*points, *points[:closed]])
    cut = [between(start, end, share) for start, end in sides for share in (0.25, 0.75)]
    return cut if closed else [points[0], *cut, points[-1]]


def _area(errand: Errand) -> pygame.Rect:
    cells = [pygame.Rect(col * TILE, row * TILE, TILE, TILE) for col, row in errand.marks]
    return cells[0].unionall(cells).inflate(2 * TILE, 2 * TILE)


def _middle(cell: Cell, view: pygame.Rect | None = None) -> tuple[int, int]:
    left, top = view.topleft if view else (0, 0)
    return cell[0] * TILE + TILE // 2 - left, cell[1] * TILE + TILE // 2 - top
