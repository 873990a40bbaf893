"""A wind that keeps time. A press in the air on its beat is another jump.

It strikes up as the leader comes in, and not by the stage's clock, so every attempt meets each
gust in the same place.
"""

from collections.abc import Hashable, Iterator
from typing import Self

from game.rules.editions import Edition
from game.rules.events import Event, EventKind
from game.rules.stage import mover
from game.rules.stage.course import StageState, feet
from game.rules.stage.options import number, ticks
from game.rules.stage.thing import JUMP_TILES, Meeting, Thing, cells_in
from game.rules.stage.tiles import Grid
from game.units import Cell

EARLY, LATE = 6, 6  # Ticks around a beat in which a press catches it.
FLUSTER = 12  # A press at most this long before then loses the gust, so that mashing fails.
_REACH = 20  # Rows above and below its mark.


class GustEvent(EventKind):
    BEAT = "gust"
    CAUGHT = "gust-caught"
    FUMBLED = "bump"


class Gust(Thing):
    kind = "gust"
    help = (
        "Blows on every `beat` from when the leader passes its mark, for `length` to the right. "
        "A press in the air within 6 ticks of one is another jump, unless one came just too soon"
    )
    bouncy = True
    buoyant = True

    length: float = number(40, 4, 200)
    beat: int = ticks(36, 120)

    def placed(self, cell: Cell, grid: Grid, edition: Edition) -> Self:
        top, foot = max(cell[1] - _REACH, -JUMP_TILES), min(cell[1] + _REACH, len(grid.rows))
        return self.standing((cell[0], foot - 1), self.length, foot - top).replace(cell=cell)

    # The note is twice the tick of the beat at hand, and 1 more once that gust is spent.

    def due(self, state: StageState) -> int | None:
        """Ticks until the beat at hand, down to -LATE. None while it is not blowing."""
        note = self.note(state)
        return None if note is None else note // 2 - state.clock

    def spent(self, state: StageState) -> bool:
        return (self.note(state) or 0) % 2 == 1

    def as_at(self, state: StageState, x: float, speed: float) -> StageState:
        """Blowing as it would be for someone who had run to x at this speed."""
        return self.noting(
            state, 2 * (state.clock + self.beat - int((x - self.box.x) / speed) % self.beat)
        )

    def meet(self, state: StageState, meeting: Meeting) -> StageState:
        if self.note(state) is None and self.within_reach(meeting.stage, state):
            return self.noting(state, 2 * (state.clock + self.beat))
        return state

    def act(self, state: StageState, meeting: Meeting) -> StageState:
        stage, body, due = meeting.stage, state.body, self.due(state) or 0
        x, y = feet(stage, state)
        if not -8 < x - self.box.x < self.box.width:
            return self.noting(state, None)
        at, profile = state.clock + due, stage.profiles[state.who]
        if due == 0:
            meeting.events.append(Event(GustEvent.BEAT, x, y))
        # A press that found no ground has just begun to wait for some.
        pressed = body.early == profile.early_jump and not body.grounded
        if pressed and not self.spent(state) and due <= EARLY + FLUSTER:
            if due <= EARLY:
                state = state._replace(body=mover.launch(body, profile.jump_speed, sprung=False))
            meeting.events.append(
                Event(GustEvent.CAUGHT if due <= EARLY else GustEvent.FUMBLED, x, y)
            )
            state = self.noting(state, 2 * at + 1)
        elif body.grounded and self.spent(state):
            state = self.noting(state, 2 * at)
        return self.noting(state, 2 * (at + self.beat)) if due <= -LATE else state

    def likeness(self, state: StageState) -> Hashable:
        return (self.due(state) or 0) // 6, self.spent(state)

    def footholds(self) -> Iterator[Cell]:
        return cells_in(self.box)
