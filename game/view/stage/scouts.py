"""The friends who leap ahead to a lookout with a lantern, and back into line."""

from collections.abc import Mapping, Sequence
from math import pi, sin
from typing import NamedTuple

from game.rules.events import Event, EventKind
from game.rules.stage.course import Stage
from game.rules.stage.things.dark import Lookout
from game.rules.stage.trail import Walker
from game.units import Cell, Point
from game.view.camera import between
from game.view.stage.figures import HANG, Figure

HANGS = 24  # From the middle of a lantern to the feet of whoever holds it.
LEAP_TICKS = 24
_ARC = 30


class ScoutEvent(EventKind):
    OFF = "lookout"


class Lantern(NamedTuple):
    before: Point
    at: Point
    out: float  # From 0 in the line to 1 at the lookout.


class Scouts:
    def __init__(self, stage: Stage, lanterns: dict[Cell, Lantern]) -> None:
        self._lookouts = stage.every(Lookout)
        self._lanterns = lanterns
        self.reset()

    def reset(self) -> None:
        self._away: dict[Cell, tuple[str, int]] = {}  # Who, and how many ticks from the line.
        self._lanterns.clear()
        self.figures: dict[str, Figure] = {}

    def step(self, line: Mapping[str, Walker], free: Sequence[str], sway: float) -> list[Event]:
        """Where nobody is free, a lantern goes by itself, so the light is the same."""
        leader, events = next(iter(line.values())), []
        self.figures = {}
        for lookout in self._lookouts:
            cell, wanted = lookout.cell, lookout.wanted(leader.x, leader.y, leader.facing)
            if cell not in self._away:
                if not wanted:
                    continue
                busy = {who for who, _ in self._away.values()}
                self._away[cell] = next((who for who in free if who not in busy), ""), 0
                events.append(Event(ScoutEvent.OFF, leader.x, leader.y))
            who, ticks = self._away[cell]
            ticks = min(LEAP_TICKS, ticks + 1) if wanted else ticks - 1
            if not ticks:
                del self._away[cell], self._lanterns[cell]
                continue
            self._away[cell] = who, ticks
            home, out = line.get(who, leader), ticks / LEAP_TICKS
            x, y = between((home.x, home.y - HANGS), lookout.post(leader.x), out * (2 - out))
            y += out * sway - _ARC * sin(pi * out)
            was = self._lanterns[cell].at if cell in self._lanterns else (x, y)
            self._lanterns[cell] = Lantern(was, (x, y), out)
            if who in free:
                self.figures[who] = Figure(x, y + HANGS, leader.facing, HANG)
        return events
