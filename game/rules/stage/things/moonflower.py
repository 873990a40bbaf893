"""Flowers of two colours, of which one is open. Every jump swaps them.

The first that the leader comes near keeps the note for all, so a miss opens the gold again.
"""

from typing import Self

from game.rules.editions import Edition
from game.rules.events import Event, EventKind
from game.rules.stage import contact, mover
from game.rules.stage.box import Box
from game.rules.stage.course import Stage, StageState, feet, hurt_box
from game.rules.stage.options import whole_size, word
from game.rules.stage.thing import Meeting, Thing
from game.rules.stage.things.shelf import Shelf
from game.rules.stage.tiles import Grid
from game.units import Cell

COLOURS = ("gold", "blue")
BOTH = len(COLOURS)  # As the note, it keeps every flower open. Sparks are strung so.


class BloomEvent(EventKind):
    GOLD = "bloom-gold"
    BLUE = "bloom-blue"


class Bloom(Thing):
    margin = 16  # Jumps count from as far as the widest picture sees.

    colour: str = word(*COLOURS)

    def is_open(self, stage: Stage, state: StageState) -> bool:
        return in_bloom(stage, state) in (BOTH, COLOURS.index(self.colour))

    def meet(self, state: StageState, meeting: Meeting) -> StageState:
        if _keeper(meeting.stage, state) is None:
            state = self.noting(state, 0)
        if abs(state.body.y - self.box.y) > self.box.height + 32:
            return state
        return self.meet_open(state, meeting) if self.is_open(meeting.stage, state) else state

    def meet_open(self, state: StageState, meeting: Meeting) -> StageState:
        raise NotImplementedError

    def act(self, state: StageState, meeting: Meeting) -> StageState:
        if not state.body.happened & mover.JUMPED or (was := self.note(state)) == BOTH:
            return state
        kind = BloomEvent.GOLD if was else BloomEvent.BLUE
        meeting.events.append(Event(kind, *feet(meeting.stage, state)))
        return self.noting(state, 0 if was else 1)


class Moonflower(Bloom, Shelf):
    kind = "moonflower"
    help = (
        "A floor along the top of its cell, which holds from above while its colour is open. "
        "Gold is open at first and after a miss, and every jump swaps the two"
    )

    def meet_open(self, state: StageState, meeting: Meeting) -> StageState:
        return self.bear(state, meeting)


class Thistle(Bloom):
    kind = "thistle"
    help = (
        "Stands `height` up from its mark, and is a miss while moonflowers of its colour are open"
    )

    height: int = whole_size(2, 12)

    def placed(self, cell: Cell, grid: Grid, edition: Edition) -> Self:
        return self.standing(cell, 1, self.height)

    def meet_open(self, state: StageState, meeting: Meeting) -> StageState:
        x, y, width, height = self.box
        prickles = Box(x + 4, y + 4, width - 8, height - 4)
        if meeting.harmless or not hurt_box(meeting.stage, state).meets(prickles):
            return state
        return contact.miss(meeting.stage, state, "thorns", meeting.events)


def in_bloom(stage: Stage, state: StageState) -> int:
    """The place in COLOURS of the one that is open, or BOTH."""
    keeper = _keeper(stage, state)
    return (keeper and keeper.note(state)) or 0


def _keeper(stage: Stage, state: StageState) -> Bloom | None:
    for cell, _ in state.notes:
        if isinstance(thing := stage.by_cell[cell], Bloom):
            return thing
    return None
