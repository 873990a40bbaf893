"""Puts things on the map and changes their options, and sees to the chores that follow."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from string import ascii_lowercase
from typing import TypeVar

from game.content.stage.legend import read_thing, write_thing
from game.content.stage.plan import StagePlan
from game.content.text import mark
from game.content.workshop import edits
from game.content.workshop.edits import Refused, cells_with, is_thing, mark_at
from game.rules.editions import EDITIONS
from game.rules.progress import EVERYONE, VILLAGERS
from game.rules.stage import tiles
from game.rules.stage.options import Number
from game.rules.stage.thing import Thing
from game.rules.stage.things.friend import Friend
from game.rules.stage.things.goal import Goal
from game.rules.stage.things.kinds import MARKS
from game.rules.stage.things.start import Start
from game.rules.stage.things.trick import Trick
from game.rules.stage.tiles import Grid
from game.units import Cell

Kind = TypeVar("Kind", bound=Thing | None)

FIREFLIES, WAYPOINTS = "XYZ", "123456789"

# Where a thing is tried if it cannot be under the finger: straight down, and then further afield.
_AROUND = sorted(
    ((across, down) for across in range(-4, 5) for down in range(-3, 9)),
    key=lambda step: 3 * abs(step[0]) + (step[1] if step[1] > 0 else -2 * step[1]),
)
_MORE_FRIENDS = 4
_NO_LETTER = mark("A stage can hold only 26 different things. Make some of them alike.")
_ALL_USED = mark("All of these are on the map. Drag one to move it.")


def thing_at(plan: StagePlan, cell: Cell) -> Thing | None:
    """As it is defined, and so without a place."""
    return {**MARKS, **plan.legend}.get(mark_at(plan, cell))


def place(plan: StagePlan, cell: Cell, what: Thing | str) -> tuple[StagePlan, Cell]:
    """At the nearest cell where it can be. Of a text of marks, the first unused one is taken."""
    if isinstance(what, str):
        return _place_mark(plan, cell, what)
    plan = _without_its_like(plan, what)
    if isinstance(what, Friend):
        what = what.replace(who=_first(_strangers(plan)))
    cell, what = _settle(plan, cell, what)
    return _staffed(define(plan, cell, what), what), cell


def carry(plan: StagePlan, start: Cell, end: Cell) -> tuple[StagePlan, Cell]:
    """Move one thing. It stays where it is if there is no room near `end`."""
    moved, lifted = mark_at(plan, start), _lifted(plan, start)
    cell, _ = _settle(lifted, end, thing_at(plan, start), more_friends=0)
    if not _free(lifted, cell):
        return plan, start
    return edits.put(plan, {start: tiles.EMPTY} | {cell: moved}), cell


def adjust(plan: StagePlan, cell: Cell, **changes: float | str) -> StagePlan:
    """Numbers are kept in their ranges, and what has become too fast is slowed."""
    if (thing := thing_at(plan, cell)) is None:
        return plan
    for name, value in changes.items():
        if isinstance(option := thing.options[name], Number):
            within = max(option.low, min(round(float(value), 2), option.high))
            changes[name] = option.default if value == option.default else within
    thing = thing.replace(**changes)
    for _ in range(1 if "period" in changes or not thing.period else 20):
        with suppress(ValueError):
            return _staffed(define(plan, cell, thing), thing)
        if thing.period:
            thing = thing.replace(period=thing.period + 60)
    return plan


def define(plan: StagePlan, cell: Cell, thing: Thing) -> StagePlan:
    """Have this thing in the cell, under a letter of its like. Raises ValueError if it is amiss."""
    thing, old = _as_read(write_thing(thing)), mark_at(plan, cell)
    alike = (letter for letter, other in {**plan.legend, **MARKS}.items() if other == thing)
    if letter := next(alike, ""):
        return edits.put(plan, {cell: letter})
    if old in plan.legend and cells_with(plan, old) == [cell]:
        letter = old
    else:
        plan = edits.forgetting(plan) if len(plan.legend) == len(ascii_lowercase) else plan
        free = (each for each in thing.kind[0] + ascii_lowercase if each not in plan.legend)
        if not (letter := next(free, "")):
            raise Refused(_NO_LETTER)
    return edits.put(plan._replace(legend={**plan.legend, letter: thing}), {cell: letter})


def bring(plan: StagePlan, count: int) -> StagePlan:
    """Have this many follow from the start."""
    names = [*plan.brings.split(), *_strangers(plan)]
    return plan._replace(brings=" ".join(names[: max(0, count)]))


def _place_mark(plan: StagePlan, cell: Cell, marks: str) -> tuple[StagePlan, Cell]:
    chosen = marks if len(marks) == 1 else _first(m for m in marks if not cells_with(plan, m))
    thing = MARKS.get(chosen)
    plan = _without_its_like(plan, thing)
    cell, _ = _settle(plan, cell, thing)
    return edits.put(plan, {cell: chosen}), cell


def _settle(
    plan: StagePlan, cell: Cell, thing: Kind, more_friends: int = _MORE_FRIENDS
) -> tuple[Cell, Kind]:
    grid, edition = Grid(edits.rows_of(plan)), EDITIONS[plan.version]
    width, height = edits.size_of(plan)
    column, row = max(0, min(cell[0], width - 1)), max(0, min(cell[1], height - 1))
    near = [at for x, y in _AROUND if _free(plan, at := (column + x, row + y))]
    tries = [thing]
    if isinstance(thing, Trick):
        counts = range(thing.friends + 1, min(thing.friends + more_friends + 1, len(EVERYONE)))
        tries += [thing.replace(friends=count) for count in counts]
    for at in near if thing else ():
        for each in tries:
            with suppress(ValueError):
                if isinstance(each, Thing) and each.placed(at, grid, edition):
                    return at, each
    return near[0] if near else (column, row), thing


def _free(plan: StagePlan, cell: Cell) -> bool:
    found = mark_at(plan, cell)
    return bool(found) and found in tiles.EMPTY + tiles.DECORATION


def _lifted(plan: StagePlan, cell: Cell) -> StagePlan:
    return edits.erase(plan, [cell]) if is_thing(mark_at(plan, cell)) else plan


def _without_its_like(plan: StagePlan, thing: Thing | None) -> StagePlan:
    """A stage has one start and one goal."""
    for kind in (Start, Goal):
        if isinstance(thing, kind):
            known = {**MARKS, **plan.legend}.items()
            marks = [each for each, other in known if isinstance(other, kind)]
            return edits.erase(plan, cells_with(plan, marks))
    return plan


def _company(plan: StagePlan) -> set[str]:
    company = {plan.leader, *plan.brings.split()}
    for letter, thing in plan.legend.items():
        if (thing.leaders or isinstance(thing, Friend)) and cells_with(plan, letter):
            company |= {thing.who} if isinstance(thing, Friend) else set(thing.leaders)
    return company


def _strangers(plan: StagePlan) -> list[str]:
    company = _company(plan)
    return [who for who in dict.fromkeys(VILLAGERS + EVERYONE) if who not in company]


def _staffed(plan: StagePlan, thing: Thing) -> StagePlan:
    """With enough friends in the stage for this thing."""
    lacking = getattr(thing, "friends", 0) + 1 - len(_company(plan))
    return bring(plan, len(plan.brings.split()) + lacking) if lacking > 0 else plan


def _first(choices: Iterable[str]) -> str:
    for choice in choices:
        return choice
    raise Refused(_ALL_USED)


# What is saved is what is played: a thing is always as its line would be read.
_as_read = lru_cache(maxsize=256)(read_thing)
