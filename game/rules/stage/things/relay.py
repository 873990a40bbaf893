"""A stretch in which each friend makes one jump, and hands the lead on."""

from typing import Self

from game.rules.editions import Edition
from game.rules.events import Event, EventKind
from game.rules.progress import LEADERS
from game.rules.stage import mover
from game.rules.stage.box import Box
from game.rules.stage.course import StageState, centre
from game.rules.stage.options import optional_word, whole_size, word
from game.rules.stage.thing import Meeting, Thing
from game.rules.stage.tiles import Grid
from game.units import TILE, Cell

_SKY = 16 * TILE  # It reaches this far above the map.


class RelayEvent(EventKind):
    PASS = "baton"  # Names the new leader.


class Relay(Thing):
    """Its note is twice the leader's place in the order, and one more once they have jumped."""

    kind = "relay"
    help = (
        "For `length` to the right, at any height, the lead passes down this list as each jump "
        "lands. Whoever enters hands it to the first, so put a checkpoint just inside"
    )

    first: str = word(*LEADERS, shown="WHO")
    second: str = word(*LEADERS, shown="WHO")
    third: str = optional_word(*LEADERS)
    fourth: str = optional_word(*LEADERS)
    length: int = whole_size(24, 1000)

    @property
    def leaders(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.first, self.second, self.third, self.fourth)))

    def placed(self, cell: Cell, grid: Grid, edition: Edition) -> Self:
        box = Box(float(cell[0] * TILE), -_SKY, self.length * TILE, len(grid.rows) * TILE + _SKY)
        return self.replace(cell=cell, box=box)

    def next_up(self, state: StageState) -> str | None:
        note = self.note(state)
        return None if note is None else self.leaders[(note // 2 + 1) % len(self.leaders)]

    def taken_up(self, state: StageState) -> StageState:
        """As if the turn of whoever leads had just come round, if they have one."""
        known = state.who in self.leaders
        return self.noting(state, 2 * self.leaders.index(state.who)) if known else state

    def meet(self, state: StageState, meeting: Meeting) -> StageState:
        if self.note(state) is None and self.box.holds(*centre(meeting.stage, state)):
            return self._handed(state, meeting, 0)
        return state

    def act(self, state: StageState, meeting: Meeting) -> StageState:
        if not self.box.holds(*centre(meeting.stage, state)):
            return self.noting(state, None)
        place, jumped = divmod(self.note(state) or 0, 2)
        if state.body.happened & mover.JUMPED:
            return self.noting(state, 2 * place + 1)
        if jumped and state.body.grounded:
            return self._handed(state, meeting, (place + 1) % len(self.leaders))
        return state

    def _handed(self, state: StageState, meeting: Meeting, place: int) -> StageState:
        who = self.leaders[place]
        if who != state.who:
            meeting.events.append(Event(RelayEvent.PASS, *centre(meeting.stage, state), who))
        return self.noting(state._replace(who=who), 2 * place)
