"""The leader's own shadow, which does all that they did a moment ago.

Its note is their path since then: a leading 1, and then a place for each tick, the newest lowest.
"""

from collections.abc import Hashable, Iterator
from typing import Self

from game.rules.editions import Edition
from game.rules.events import Event, EventKind
from game.rules.stage import contact, mover, tiles
from game.rules.stage.course import StageState, feet
from game.rules.stage.events import StageEvent
from game.rules.stage.options import number, ticks
from game.rules.stage.thing import Meeting, Thing, cells_in
from game.rules.stage.things.trick import tile_in
from game.rules.stage.tiles import Grid
from game.units import Cell

_AXIS = 12  # Bits for each of x and y, which are measured from _SPARE outside its box.
_PLACE = 2 * _AXIS
_SPARE = 64
_HURT = (6, 9)  # Pixels between their feet and its own, across and up, within which it is a miss.
_HEAD = (15, 18)  # The same for a bounce. Wider, so that a near thing is one.


class ShadowEvent(EventKind):
    RISEN = "shadow"
    GONE = "shadow-gone"


class Shadow(Thing):
    kind = "shadow"
    help = (
        "Follows whoever moves in its box, bottom left at the mark, along their own path and "
        "`lag` ticks behind. A miss when run into, a bounce from above, and so a ladder "
        "for whoever jumps at a wall"
    )
    buoyant = True

    width: float = number(16, 1, 200)
    height: float = number(8, 1, 200)
    lag: int = ticks(50, 150)
    grid: Grid = Grid(())

    def placed(self, cell: Cell, grid: Grid, edition: Edition) -> Self:
        return self.standing(cell, self.width, self.height).replace(grid=grid)

    def known(self, state: StageState) -> int:
        """For how many ticks the leader's path is noted."""
        return (self.note(state) or 0).bit_length() // _PLACE

    def risen(self, state: StageState) -> bool:
        return self.known(state) > self.lag

    def trodden(self, state: StageState, ago: int) -> tuple[int, int]:
        """Where the leader's feet were, or else the earliest place that is noted."""
        place = (self.note(state) or 0) >> _PLACE * max(0, min(ago, self.known(state) - 1))
        x, y = divmod(place % (1 << _PLACE), 1 << _AXIS)
        return int(self.box.x) + x - _SPARE, int(self.box.y) + y - _SPARE

    def meet(self, state: StageState, meeting: Meeting) -> StageState:
        begins = state.body.vx and self.note(state) is None
        return (
            self.noting(state, 1) if begins and self.within_reach(meeting.stage, state) else state
        )

    def act(self, state: StageState, meeting: Meeting) -> StageState:
        stage, body, risen = meeting.stage, state.body, self.risen(state)
        # Someone who stops before it has risen is not yet under way.
        resting = not risen and body.grounded and not body.steer
        if resting or not self.within_reach(stage, state):
            if risen:
                meeting.events.append(Event(ShadowEvent.GONE, *self.trodden(state, self.lag)))
            return self.noting(state, None)
        x, y = feet(stage, state)
        place = int(x - self.box.x + _SPARE) << _AXIS | int(y - self.box.y + _SPARE)
        path, full = (self.note(state) or 1) << _PLACE | place, 1 << _PLACE * (self.lag + 1)
        if path < full:
            return self.noting(state, path)
        state = self.noting(state, path & (full - 1) | full)
        its_x, its_y = self.trodden(state, self.lag)
        if not risen:
            meeting.events.append(Event(ShadowEvent.RISEN, its_x, its_y))
        across, above = abs(x - its_x), its_y - y
        if body.vy > 0 and not body.grounded and across < _HEAD[0] and 0 < above < _HEAD[1]:
            meeting.events.append(Event(StageEvent.BOUNCE, x, y))
            speed = stage.profiles[state.who].bounce_speed
            return state._replace(body=mover.launch(body, speed, sprung=False))
        # It never strikes upward at someone who has just bounced off it.
        if across < _HURT[0] and -_HURT[1] < above < 4 and not meeting.harmless:
            return contact.miss(stage, state, self.kind, meeting.events)
        return state

    def likeness(self, state: StageState) -> Hashable:
        places = (self.trodden(state, self.lag * n // 3) for n in (1, 2, 3))
        return tuple((x // 8, y // 8) for x, y in places)

    def footholds(self) -> Iterator[Cell]:
        """Whoever jumps at a wall comes down on it, again and again, and so climbs."""
        for column, row in cells_in(self.box):
            if any(tile_in(self.grid, column + side, row) in tiles.SOLID for side in (-1, 1)):
                yield column, row
