"""A line at which the lead changes hands."""

from collections.abc import Iterator
from typing import Self

from game.rules.editions import Edition
from game.rules.events import Event, EventKind
from game.rules.progress import LEADERS
from game.rules.stage import tiles
from game.rules.stage.course import (
    StageState,
    centre,
)
from game.rules.stage.options import word
from game.rules.stage.thing import JUMP_TILES, Meeting, Thing, headroom
from game.rules.stage.tiles import Grid
from game.units import Cell


class GateEvent(EventKind):
    PASS = "gate"  # Names the new leader.


class Gate(Thing):
    kind = "gate"
    help = "Who leads to its left, and to its right. It reaches up to the ceiling"

    left: str = word(*LEADERS)
    right: str = word(*LEADERS)

    @property
    def leaders(self) -> tuple[str, ...]:
        return self.left, self.right

    def placed(self, cell: Cell, grid: Grid, edition: Edition) -> Self:
        return self.standing(cell, 1, headroom(cell, grid, edition, tiles.SOLID))

    def meet(self, state: StageState, meeting: Meeting) -> StageState:
        x, y = centre(meeting.stage, state)
        who = self.left if x < self.middle[0] else self.right
        if who == state.who or not self.box.holds(x, y):
            return state
        meeting.events.append(Event(GateEvent.PASS, x, y, who))
        return state._replace(who=who)

    def footholds(self) -> Iterator[Cell]:
        """Up to the leap over the pit in which it may stand."""
        column, row = self.cell
        return ((column, row - up) for up in range(JUMP_TILES))
