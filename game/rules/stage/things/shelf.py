"""The base of a fixed floor that is no tile, because it does not always hold."""

from collections.abc import Iterator
from typing import Self

from game.rules.editions import Edition
from game.rules.stage.course import Stage, StageState
from game.rules.stage.options import whole_size
from game.rules.stage.thing import Meeting, Thing, cells_in
from game.rules.stage.tiles import Grid
from game.units import Cell


class Shelf(Thing):
    """It lies along the top of its cell, and to the right."""

    width: int = whole_size(3, 32)

    def placed(self, cell: Cell, grid: Grid, edition: Edition) -> Self:
        return self.standing(cell, self.width, 1)

    def under(self, stage: Stage, state: StageState) -> bool:
        """Whether any of it is straight below or above the leader."""
        return -stage.profiles[state.who].width < state.body.x - self.box.x < self.box.width

    def bear(self, state: StageState, meeting: Meeting) -> StageState:
        """The leader lands if the feet have crossed it."""
        profile, body = meeting.stage.profiles[state.who], state.body
        on_top = self.box.y - profile.height
        crossed = body.vy >= 0 and meeting.from_y - profile.ledge_slip <= on_top <= body.y
        if not (crossed and self.under(meeting.stage, state)):
            return state
        return state._replace(body=body._replace(y=on_top, vy=0.0, grounded=True))

    def footholds(self) -> Iterator[Cell]:
        return cells_in(self.box, raised=1)
