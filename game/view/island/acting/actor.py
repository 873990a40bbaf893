"""Somebody or something in an acted scene, and the ways in which it can move.

A motion is a generator that yields once for each tick that it takes.
"""

from collections.abc import Iterator
from math import dist, pi, sin
from typing import NamedTuple

from game.rules.island.party import EAST, SOUTH, WEST
from game.units import TILE, Point
from game.view.camera import between, whole
from game.view.island.fixtures import FRAME_TICKS
from game.view.island.walkers import STRIDE, VIEWS, Figure, way_to

Motion = Iterator[None]

_LONGEST_MOVE = 180  # Ticks, unless the script asks for more.
_POSE_TICKS = 6
_ROLL_TICKS = 5  # For a quarter turn.


class Gait(NamedTuple):
    speed: float  # Pixels a tick.
    stride: int = 0  # Ticks to a frame of the walk. With none, the feet keep still.
    arc: int = 0  # How high it goes.
    least: int = 1  # Ticks.


GAITS = {
    "creep": Gait(0.35, 12),
    "walk": Gait(0.9, 7),
    "run": Gait(2.2, 3),
    "slide": Gait(2.0),
    "roll": Gait(1.8),
    "leap": Gait(1.8, arc=14, least=22),
    "fly": Gait(2.2, arc=26, least=26),
}


class Actor:
    """`sprite` is a prop's. One of the cast has none, and is drawn by name."""

    def __init__(self, figure: Figure, sprite: str = "", shown: bool = True) -> None:
        self.name, self.sprite, self.shown = figure.who, sprite, shown
        self.at: Point = (figure.x, figure.y)
        self.facing = figure.facing
        self.carrying = figure.carrying
        self.lift = 0.0
        self.perch = figure.lift if sprite else 0  # Its height at rest.
        self.pose = ""
        self.tilt = 0
        self.emote: tuple[str, int] = ("", 0)  # And the tick on which it goes.
        self.mount: tuple[Actor, Point] | None = None  # Whom it rides, and how far from their feet.
        self._frame = self._spin = self._tremble = 0

    @property
    def place(self) -> Point:
        if self.mount is None:
            return self.at
        carrier, (east, south) = self.mount
        return carrier.at[0] + east, carrier.at[1] + south

    def figure(self, tick: int, calm: bool) -> Figure:
        (x, y), lift = self.place, self.lift + self.perch
        if self.mount:  # Just in front of its carrier, and lifted from there.
            carrier = self.mount[0]
            x += 0 if calm else carrier._tremble
            y, lift = carrier.at[1] + 1, lift + carrier.lift + carrier.at[1] + 1 - y
            lift += carrier.perch
        frame = self._frame
        if self.sprite or (self.pose and self.pose not in VIEWS.values()):
            frame = tick // (FRAME_TICKS if self.sprite.startswith("island/") else _POSE_TICKS)
        tremble, spin = (0, 0) if calm else (self._tremble, self._spin)
        x, y, tilt = whole(x) + tremble, whole(y), (self.tilt + spin) % 4
        figure = Figure(self.name, x, y, self.facing, frame, whole(lift), self.carrying, self.pose)
        return figure._replace(sprite=self.sprite, tilt=tilt)

    def put(self, at: Point) -> None:
        self.at, self.mount, self.shown = at, None, True

    def move(self, verb: str, goal: Point, ticks: int | None) -> Motion:
        gait, start = GAITS[verb], self.place
        if ticks is None:
            ticks = min(max(int(dist(start, goal) / gait.speed), gait.least), _LONGEST_MOVE)
        self.at, self.mount = start, None
        if goal != start and verb not in ("slide", "leap"):
            self.face(goal)
        for tick in range(1, ticks + 1):
            share = tick / ticks
            self.at = between(start, goal, 1 - (1 - share) ** 2 if verb == "slide" else share)
            self.lift = gait.arc * 4 * share * (1 - share)
            if gait.stride:
                self._frame = STRIDE[tick // gait.stride % len(STRIDE)]
            elif verb == "roll":
                self._spin = tick // _ROLL_TICKS * (1 if goal[0] < start[0] else -1)
            yield
        self.at, self._frame, self._spin = goal, 0, 0

    def hop(self, ticks: int) -> Motion:
        """The longer, the higher."""
        for tick in range(1, ticks + 1):
            self.lift = min(ticks / 2, 3 * TILE) * sin(pi * tick / ticks)
            yield
        self.lift = 0

    def shiver(self, ticks: int) -> Motion:
        for tick in range(ticks):
            self._tremble = tick // 3 % 2
            yield
        self._tremble = 0

    def face(self, point: Point) -> None:
        east, south = point[0] - self.place[0], point[1] - self.place[1]
        if not self.sprite:
            self.facing = way_to(east, south)
        elif east:  # A prop can only be flipped.
            self.facing = WEST if east < 0 else EAST


def offstage(name: str, sprite: str = "") -> Actor:
    return Actor(Figure(name, 0, 0, SOUTH, carrying=False), sprite, shown=False)
