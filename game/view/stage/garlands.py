"""Strings of paper lanterns, hung out from the goal and the checkpoints, that catch in turn."""

from math import sin
from typing import NamedTuple

import pygame

from game.rules import things, tiles
from game.rules.things import Thing
from game.rules.tiles import TILE, Cell
from game.view.camera import Point
from game.view.stage.canvas import Canvas
from game.view.stage.kit import Kit
from game.view.stage.props import foot_of

CATCH_SPEED = 2.6  # Pixels a tick at which the flame runs along a string.

_POLE = 43
_SPACING = 13
_COLOURS = 4
_SPANS = (5, 4, 6, 3)  # The lengths in cells that are tried, in this order.
_GLOW = (64, 38, 10)


class Garland(NamedTuple):
    source: Thing  # The lantern that it catches from.
    points: list[Point]  # Along the string. A lantern hangs from each but the two ends.
    pole: Point | None  # The foot of the pole at its far end, unless it is tied to a wall.
    room: pygame.Rect


class Garlands:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self.lit_at: dict[Cell, int] = {}  # The tick at which each source caught.
        self._garlands = [
            garland
            for thing in kit.stage.things
            if thing.kind in (things.GOAL, things.CHECKPOINT)
            for way in (-1, 1)
            for garland in self._hang(thing, way)
        ]
        self._rooms = [garland.room for garland in self._garlands]

    def draw(self, canvas: Canvas) -> None:
        kit = self._kit
        lanterns = kit.frames("things/paper-lantern")
        breeze = 0.0 if kit.settings.reduced_motion else canvas.tick / 25
        for index in canvas.area.collidelistall(self._rooms):
            source, points, pole, _ = self._garlands[index]
            line = [canvas.at(*point) for point in points]
            pygame.draw.lines(canvas.screen, kit.colours["ink"], False, line)
            if pole:
                canvas.dim.append(canvas.standing(kit.frame("things/pole"), *pole))
            burnt = (canvas.tick - self.lit_at.get(source.cell, canvas.tick)) * CATCH_SPEED
            for number, (x, y) in enumerate(points[1:-1]):
                past = burnt - abs(x - foot_of(source)[0])
                x += 0.7 * sin(breeze + number)
                if past <= 0:
                    canvas.dim.append(canvas.centred(lanterns[0], x, y + 4))
                    continue
                image = lanterns[1 + (number + index) % _COLOURS]
                canvas.bright.append(canvas.centred(image, x, y + 4))
                canvas.halo(x, y + 4, 17 if past < 8 * CATCH_SPEED else 10, _GLOW)

    def _hang(self, source: Thing, way: int) -> list[Garland]:
        """Span after span, as far as there is something to tie the next to."""
        goal = source.kind == things.GOAL
        x, y = foot_of(source)
        start = (x + 19 * way, y - 50) if goal else (x, y - 25)
        column, row = source.cell
        garlands = []
        for _ in range(3 if goal else 1):
            found = self._next_tie(column, row, way)
            if found is None:
                break
            column, row, walled = found
            foot = (column + 0.5) * TILE, (row + 1.0) * TILE
            end = foot[0] - way * walled * TILE / 2, foot[1] - _POLE
            points = _sagging(start, end)
            room = pygame.Rect(start, (1, 1)).union((end, (1, _POLE))).inflate(2 * TILE, 3 * TILE)
            garlands.append(Garland(source, points, None if walled else foot, room))
            start = end
            if walled:
                break
        return garlands

    def _next_tie(self, column: int, row: int, way: int) -> tuple[int, int, bool] | None:
        """The cell for a pole, or of a wall in the way, and which of the two it is."""
        tile = self._kit.layout.tile
        for step in range(1, max(_SPANS) + 1):
            if tile(column + step * way, row - 2) in tiles.SOLID:
                return (column + step * way, row, True) if step > 2 else None
        for span in _SPANS:
            there = column + span * way
            for level in (row, row - 1, row + 1):
                clear = all(tile(there, level - up) in '.:"&' for up in range(3))
                if clear and tile(there, level + 1) in "#%=":
                    return there, level, False
        return None


def _sagging(start: Point, end: Point) -> list[Point]:
    steps = max(2, int(abs(end[0] - start[0]) // _SPACING))
    sag = abs(end[0] - start[0]) / 2.4
    return [
        (
            start[0] + (end[0] - start[0]) * along,
            start[1] + (end[1] - start[1]) * along + sag * along * (1 - along),
        )
        for along in (step / steps for step in range(steps + 1))
    ]
