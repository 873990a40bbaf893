"""Errands: marks on the ground, and what the parade must do on them. No step can fail one."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.rules import flags
from game.rules.island.paths import distance
from game.rules.progress import Condition, Progress, holds, parade
from game.units import Cell

ErrandKind = Literal["stand", "tread", "pass", "figure", "curve"]
IN_ORDER = ("figure", "curve")  # They differ only in how the line is drawn.
NEAR = 7  # Cells from its nearest mark, within which an errand is spoken of and shown.
LEEWAY = 12  # Cells beyond the parade's length, within which one that has been begun stays shown.


class Errand(NamedTuple):
    id: str
    giver: str
    kind: ErrandKind
    times: int
    condition: Condition
    text: str = ""
    sprite: str = ""  # Of each mark.
    marks: tuple[Cell, ...] = ()
    way: tuple[Cell, ...] = ()  # Going round and round these gets it done.

    @property
    def site(self) -> str:
        """The id of the spot that asks for it."""
        return f"errand-{self.id}"


class Attempt(NamedTuple):
    """How far an errand has got. It is short, so no save keeps this."""

    errand: str
    treads: tuple[int, ...]  # For each mark.
    leg: int = 0  # The point of the way to make for.


def is_offered(errand: Errand, progress: Progress) -> bool:
    if progress.has(flags.asked(errand.id)) or is_done(errand, progress):
        return False
    return progress.has(flags.joined(errand.giver)) and holds(progress, errand.condition)


def is_under_way(errand: Errand, progress: Progress) -> bool:
    return progress.has(flags.asked(errand.id)) and not is_done(errand, progress)


def is_done(errand: Errand, progress: Progress) -> bool:
    return progress.has(flags.managed(errand.id)) or progress.has(flags.errand(errand.id))


def is_near(errand: Errand, cell: Cell) -> bool:
    return _distance_to(errand, cell) <= NEAR


def at_hand(
    errands: Sequence[Errand], progress: Progress, attempts: Sequence[Attempt], cell: Cell
) -> Errand | None:
    """The nearest that is under way, if any is near. One that has been begun reaches further."""
    reach = {each.errand: len(parade(progress)) + LEEWAY for each in attempts}
    near = (
        each
        for each in errands
        if is_under_way(each, progress) and _distance_to(each, cell) <= reach.get(each.id, NEAR)
    )
    return min(near, key=lambda each: _distance_to(each, cell), default=None)


def attempt_at(errand: Errand, attempts: Sequence[Attempt]) -> Attempt:
    found = (each for each in attempts if each.errand == errand.id)
    return next(found, Attempt(errand.id, (0,) * len(errand.marks)))


def advance(errand: Errand, attempt: Attempt, old: Sequence[Cell], new: Sequence[Cell]) -> Attempt:
    """After a step that takes the parade, leader first, from the old cells to the new."""
    treads, leg = list(attempt.treads), attempt.leg
    if errand.kind in IN_ORDER:
        # A corner that is cut counts, as long as it is nearer than the last mark.
        if leg < len(treads) and _reaches(new[0], errand.marks[leg], errand.marks[leg - 1]):
            treads[leg], leg = 1, leg + 1
        return Attempt(errand.id, tuple(treads), leg)
    for left, entered in zip(old, new, strict=True):
        if left != entered and entered in errand.marks:
            treads[errand.marks.index(entered)] += 1
    if new[0] in errand.way:
        leg = errand.way.index(new[0]) + 1
    return Attempt(errand.id, tuple(treads), leg)


def next_cell(errand: Errand, attempt: Attempt, leader: Cell) -> Cell:
    """Where to lead the parade now."""
    ahead = (errand.way[(attempt.leg + skip) % len(errand.way)] for skip in range(len(errand.way)))
    return next(cell for cell in ahead if cell != leader)


def treads_wanted(errand: Errand, size: int) -> int:
    """On each mark, from a parade of this size."""
    return errand.times * (size if errand.kind == "pass" else 1)


def score(errand: Errand, attempt: Attempt, cells: Sequence[Cell]) -> tuple[int, int]:
    """How much is done with the parade on these cells, and out of what."""
    wanted = treads_wanted(errand, len(cells))
    if errand.kind == "pass":
        return min(*attempt.treads, wanted), wanted
    done = len([treads for treads in attempt.treads if treads >= wanted])
    if errand.kind == "stand":
        # Where a short parade has trodden makes up for those whom it lacks.
        lacking = max(0, len(errand.marks) - len(cells))
        held = len([mark for mark in errand.marks if mark in cells])
        done = max(held, min(done, held + lacking))
    return done, len(errand.marks)


def _distance_to(errand: Errand, cell: Cell) -> int:
    return min(distance(mark, cell) for mark in errand.marks)


def _reaches(leader: Cell, mark: Cell, last: Cell) -> bool:
    return distance(leader, mark) <= min(1, distance(leader, last) - 1) or leader == mark
