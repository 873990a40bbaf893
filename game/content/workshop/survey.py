"""Compiles as much of a plan as will go, and says plainly what is wrong with the rest."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.stage.compiler import Profiles, compile_stage, join_panels
from game.content.stage.plan import Panel, StagePlan
from game.content.text import mark
from game.content.workshop.placing import FIREFLIES, WAYPOINTS
from game.rules.editions import Edition
from game.rules.stage import tiles
from game.rules.stage.course import Stage
from game.rules.stage.thing import Thing
from game.rules.stage.things.friend import Friend
from game.rules.stage.things.goal import Goal
from game.rules.stage.things.kinds import MARKS
from game.rules.stage.things.start import Start
from game.rules.stage.tiles import Grid
from game.units import Cell

PLACE = "workshop"

_NO_START = mark("There is no start yet. Pick it from the palette, and tap the ground.")
_NO_GOAL = mark("There is no goal yet. Pick the lantern, and tap the ground.")
_TWICE = mark("There is one of these already. Rub one out.")
_UNKNOWN = mark("This mark means nothing. Rub it out.")
_NO_ROOM = mark("There is not enough room for this here.")
# By some words of the cause that a stage file would be given.
_PLAINLY = {
    "lasting floor": mark("This needs firm ground right under it."),
    "edge of a gap": mark("A bridge stands at the edge of a gap, level with the far side."),
    "a gap of": mark("This gap is too wide for so few friends."),
    "against a wall": mark("Steps stand at the foot of a wall that is not too high."),
    "water below": mark("This needs water under it."),
    "off the map": mark("This would reach off the map."),
}


class Mistake(NamedTuple):
    words: str  # For a scene to translate.
    cell: Cell | None = None


class Survey(NamedTuple):
    """With no mistakes the plan compiles. Otherwise `stage` is only fit to be looked at."""

    stage: Stage
    marks: dict[Cell, str]  # All that is not a tile.
    mistakes: list[Mistake]


def survey(plan: StagePlan, profiles: Profiles) -> Survey:
    return next(filter(None, surveying(plan, profiles)))


def surveying(plan: StagePlan, profiles: Profiles) -> Iterator[Survey | None]:
    """The survey in three steps at most. All but the last give None."""
    grid, marked = join_panels(plan.panels)
    bare = plan._replace(panels=(Panel(("SG", "##")),), legend={})
    stage = compile_stage(bare, PLACE, profiles)
    legend, mistakes = {**MARKS, **plan.legend}, list[Mistake]()
    things: list[Thing] = []
    seen: set[object] = {plan.leader, *plan.brings.split()}
    for number, (letter, (column, row), _) in enumerate(marked):
        if number in (0, len(marked) // 2):
            yield None
        cell, thing = (column, row), legend.get(letter)
        if (only := _only_one(letter, thing)) in seen:
            mistakes.append(Mistake(_TWICE, cell))
            continue
        seen |= {only} if only else set()
        if thing is None:
            mistakes += [Mistake(_UNKNOWN, cell)] * (letter not in WAYPOINTS)
        elif not (letter == tiles.DOOR and row and grid.rows[row - 1][column] == tiles.DOOR):
            placed = _placed(thing, cell, grid, stage.edition)
            if isinstance(placed, Thing):
                things.append(placed)
            else:
                mistakes.append(placed)
    if Start not in seen or Goal not in seen:
        mistakes.insert(0, Mistake(_NO_GOAL if Start in seen else _NO_START))
    # The picture needs both, so those that are lacking stand just off the map.
    start, goal = (
        next((each for each in things if isinstance(each, kind)), None)
        or kind().standing((-1, len(grid.rows) - 1 - up), 1, 1)
        for up, kind in enumerate((Start, Goal))
    )
    leaders = {plan.leader, *(who for thing in things for who in thing.leaders)}
    hidden = {thing.who for thing in things if isinstance(thing, Friend)}
    digits = sorted((each.mark, each.cell) for each in marked if each.mark in WAYPOINTS)
    stage = stage.replace(
        waypoints=tuple(cell for _, cell in digits),
        grid=grid,
        start=start,
        goal=goal,
        things=tuple(things if start.cell[0] >= 0 else [start, *things]),
        profiles={who: profiles(who, stage.edition) for who in sorted(leaders)},
        brings=tuple(dict.fromkeys([*stage.brings, *sorted(leaders - hidden)])),
    )
    yield Survey(stage, {each.cell: each.mark for each in marked}, mistakes)


def _only_one(letter: str, thing: Thing | None) -> object:
    if isinstance(thing, Start | Goal):
        return Start if isinstance(thing, Start) else Goal
    if isinstance(thing, Friend):
        return thing.who
    return letter if letter in FIREFLIES + WAYPOINTS else None


def _placed(thing: Thing, cell: Cell, grid: Grid, edition: Edition) -> Thing | Mistake:
    try:
        return thing.placed(cell, grid, edition)
    except ValueError as error:
        words = (plain for part, plain in _PLAINLY.items() if part in str(error))
        return Mistake(next(words, _NO_ROOM), cell)
