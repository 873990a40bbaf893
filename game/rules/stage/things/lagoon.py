"""Moonlit water, which is the sky upside down: under its surface everything falls upward."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import Self

from game.rules.editions import Edition
from game.rules.events import Event, EventKind
from game.rules.intent import JUMP
from game.rules.stage import mover
from game.rules.stage.box import Box
from game.rules.stage.course import Stage, StageState, feet, grid_now
from game.rules.stage.mover import Body
from game.rules.stage.options import whole_size
from game.rules.stage.thing import Meeting, Thing, cells_in
from game.rules.stage.tiles import Grid
from game.units import TILE, Cell

PACE = 2.2  # The most speed in it or over it, so that what needs a dive is seen in time.
BREACH_TICKS = 10  # After coming up, a touch still has the speed of the rise.

_SKY = 8  # Tiles above it in which the pace is kept.
_PLUNGE = 2.0  # A slower fall only floats.
_UNDER = 0  # Any other note is the speed of the rise in tenths, and then the ticks left to use it.


class LagoonEvent(EventKind):
    PLUNGE = "plunge"
    SURFACE = "surface"


class Lagoon(Thing):
    kind = "lagoon"
    help = (
        "Water that bears, with its top left at the mark. Whoever falls in dives as deep as they "
        "fell, and walks on its ceilings. A touch on coming up leaps higher than before"
    )
    bouncy = True

    length: int = whole_size(12, 1000)
    height: int = whole_size(7, 64)

    def placed(self, cell: Cell, grid: Grid, edition: Edition) -> Self:
        placed = self.standing((cell[0], cell[1] + self.height - 1), self.length, self.height)
        return placed.replace(cell=cell)

    def bounds(self) -> Box:
        return self.box.swept(0, -_SKY * TILE)

    def rose(self, state: StageState) -> bool:
        """Whether the leader has only just come up, so that a touch would be a great leap."""
        return bool(self.note(state))

    def meet(self, state: StageState, meeting: Meeting) -> StageState:
        (x, y), body, surface = feet(meeting.stage, state), state.body, self.box.y
        if not self.box.x - 5 < x < self.box.x + self.box.width + 5:
            return state
        if abs(body.vx) > PACE:
            body = body._replace(vx=PACE if body.vx > 0 else -PACE)
            state = state._replace(body=body)
        on_top = surface - meeting.stage.profiles[state.who].height
        afloat = body._replace(y=on_top, vy=0.0, grounded=True, sprung=False)
        if self.note(state) == _UNDER:
            if y > surface:
                return state
            meeting.events.append(Event(LagoonEvent.SURFACE, x, surface))
            rise = int(-body.vy * 10) * 100 + BREACH_TICKS + 1
            return self.noting(state._replace(body=afloat), max(1, rise))
        if not self.box.holds(x, y):
            return state
        if 0 <= body.vy < _PLUNGE and y - surface < _PLUNGE:
            return state._replace(body=afloat)
        meeting.events.append(Event(LagoonEvent.PLUNGE, x, y))
        return self.noting(state._replace(body=body._replace(grace=0, early=0)), _UNDER)

    def act(self, state: StageState, meeting: Meeting) -> StageState:
        note, body = self.note(state), state.body
        if not note:
            inside = self.box.holds(*feet(meeting.stage, state))
            return state if inside else self.noting(state, None)
        rise, left = divmod(note, 100)
        if left <= BREACH_TICKS and (body.held & JUMP or body.happened & mover.JUMPED):
            speed = max(rise / 10, meeting.stage.profiles[state.who].jump_speed)
            body = mover.launch(body, speed, sprung=True)._replace(happened=mover.JUMPED)
            return self.noting(state._replace(body=body), None)
        return self.noting(state, note - 1 if left > 1 else None)

    def move(self, stage: Stage, state: StageState, buttons: int) -> Body | None:
        """The mover's own step, taken in the map's reflection."""
        if self.note(state) != _UNDER:
            return None
        profile, body = stage.profiles[state.who], state.body
        span = stage.height - profile.height
        body = body._replace(y=span - body.y, vy=-body.vy)
        body = mover.step(profile, _reflected(grid_now(stage, state)), body, buttons)
        return body._replace(y=span - body.y, vy=0.0 - body.vy)

    def likeness(self, state: StageState) -> Hashable:
        return (self.note(state) or 0) // 500

    def footholds(self) -> Iterator[Cell]:
        return cells_in(self.box.swept(0, -3 * TILE))


@lru_cache(maxsize=4)
def _reflected(grid: Grid) -> Grid:
    last = len(grid.rows) - 1
    gone = tuple((column, last - row) for column, row in grid.gone)
    return Grid(grid.rows[::-1], grid.tile, gone)
