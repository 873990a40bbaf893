"""Splits a stage into legs, from checkpoint to checkpoint, and says how far is left to go."""

from itertools import pairwise

from game.rules.routes.errands import Errand
from game.rules.routes.guide import Guide, apart
from game.rules.stage.course import Stage, StageState, centre
from game.rules.stage.play import start as at_start
from game.rules.stage.thing import Thing
from game.rules.stage.things.steps import Steps
from game.rules.stage.things.toss import Toss
from game.rules.stage.things.trick import carrier
from game.units import TILE, Cell

WAYPOINT_REACH = 1.5 * TILE
RUN_UP = 11  # Tiles.
FAR = 1000  # Stands in for the distance where the guide knows no way.


class Waypoint(Thing):
    """A digit on the map, which the search must pass."""

    kind = "waypoint"

    def reached(self, stage: Stage, state: StageState) -> bool:
        (x, y), (across, down) = centre(stage, state), self.middle
        return max(abs(x - across), abs(y - down)) <= WAYPOINT_REACH


class Legs:
    def __init__(
        self, guide: Guide, fireflies: bool, shunned: Thing | None = None, onward: bool = False
    ) -> None:
        """A `shunned` stop must not be reached, for an audit of whether it can be passed by.

        With `onward`, keys neither stop the leader nor turn them, which leaves far less to try.
        """
        self.onward = onward
        self.shunned = shunned
        self.guide = guide.with_prizes() if fireflies else guide
        self.stage = stage = guide.stage
        waypoints = [Waypoint(cell) for cell in stage.waypoints]
        chain = [stage.start, *waypoints, stage.goal]
        stops = [thing for thing in stage.things if thing.stop and (fireflies or not thing.prize)]
        for thing in sorted(stops, key=lambda thing: thing.stop):
            chain.insert(self._cheapest_place(chain, thing.aim), thing)
        self.ends = [thing for thing in chain[1:] if thing is not shunned]
        # Where a jump seems to gain height that friends are about to give anyway.
        self.run_ups = {
            (trick.cell[0] + side, trick.cell[1])
            for trick in (*stage.every(Steps), *stage.every(Toss))
            for side in range(-RUN_UP, RUN_UP + 1)
        }
        lengths = [self._length(start.aim, end.aim) for start, end in pairwise(self.ends)]
        self._errands = [Errand(stage, end) for end in self.ends]
        fresh = at_start(stage)
        lengths = [n + job.left(fresh) for n, job in zip(lengths, self._errands[1:], strict=True)]
        self._beyond = [sum(lengths[leg:]) for leg in range(len(self.ends))]

    def advance(self, leg: int, state: StageState) -> int:
        """The leg that the leader is on now; `len(self.ends)` once all are done."""
        while leg < len(self.ends) and self.ends[leg].reached(self.stage, state):
            leg += 1
        return leg

    def left(self, leg: int, state: StageState) -> int | None:
        """Roughly how many cells are still to go, or None where the guide sees no way."""
        if leg == len(self.ends):
            return 0
        body, profile = state.body, self.stage.profiles[state.who]
        x, y = centre(self.stage, state)
        buoyed = any(self.stage.by_cell[cell].buoyant for cell, _ in state.notes)
        if body.grounded or body.grace or buoyed or carrier(self.stage, state):
            effort = self.guide.jump
        else:
            rise = min(body.vy, 0) ** 2 / (2 * (profile.held_gravity or profile.gravity))
            effort = int(2 * rise / TILE) + (4 if body.vy < 1 else 2 if body.vy < 3 else 1)
        cell = int(x // TILE), int(y // TILE)
        distance = self.guide.distance(self.ends[leg].aim, cell, state.run.heading, effort)
        return None if distance is None else distance + self._after(leg, state)

    def crow_flies(self, leg: int, state: StageState) -> int:
        """A last resort for `left`, blind to walls."""
        x, y = centre(self.stage, state)
        here = int(x // TILE), int(y // TILE)
        return apart(here, self.ends[leg].aim) + self._after(leg, state)

    def _after(self, leg: int, state: StageState) -> int:
        return self._errands[leg].left(state) + self._beyond[leg]

    def _cheapest_place(self, chain: list[Thing], cell: Cell) -> int:
        detours = [
            self._length(a.aim, cell) + self._length(cell, b.aim) - self._length(a.aim, b.aim)
            for a, b in pairwise(chain)
        ]
        return 1 + detours.index(min(detours))

    def _length(self, start: Cell, end: Cell) -> int:
        distance = self.guide.between(start, end)
        return FAR + apart(start, end) if distance is None else distance
