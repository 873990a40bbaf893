"""Turns a plan into what the rules run on: one grid, and each thing in its place."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.content.stage.plan import MAX_COLUMNS, MAX_ROWS, MAX_THINGS, Panel, PlanFault, StagePlan
from game.rules.editions import EDITIONS, Edition
from game.rules.stage import tiles
from game.rules.stage.course import Stage
from game.rules.stage.mover import Profile
from game.rules.stage.thing import Thing
from game.rules.stage.things.friend import Friend
from game.rules.stage.things.goal import Goal
from game.rules.stage.things.kinds import MARKS
from game.rules.stage.things.start import Start
from game.rules.stage.tiles import Grid
from game.units import Cell

Profiles = Callable[[str, Edition], Profile]

_WAYPOINTS = "123456789"
_ONLY_ONE = "SXYZG" + _WAYPOINTS
_MARK = re.compile(f"[^{re.escape(tiles.ALL.replace(tiles.DOOR, ''))}]")
# What goes on past the top and the bottom of a panel that is shorter than the stage.
_CONTINUES_UP = re.compile(f"[^{tiles.GROUND}{tiles.BLOCK}{tiles.BACK_WALL}]")
_CONTINUES_DOWN = re.compile(f"[^{tiles.GROUND}{tiles.BLOCK}{tiles.WATER}{tiles.POST}]")


class _Marked(NamedTuple):
    mark: str
    cell: Cell
    written_at: tuple[int, int]  # The panel, and the row in it.


def compile_stage(plan: StagePlan, place: str, profiles: Profiles) -> Stage:
    """Raises PlanFault."""
    edition = EDITIONS[plan.version]
    grid, marked = join_panels(plan.panels)
    things, waypoints = _place(marked, {**MARKS, **plan.legend}, grid, edition)
    starts = [thing for thing in things if isinstance(thing, Start)]
    goals = [thing for thing in things if isinstance(thing, Goal)]
    if not starts or not goals:
        raise PlanFault(f"the map has no {'goal (G)' if starts else 'start (S)'}")
    leaders = {plan.leader, *(who for thing in things for who in thing.leaders)}
    return Stage(
        id=place,
        edition=edition,
        name=plan.name,
        idea=plan.idea,
        region=plan.region,
        grid=grid,
        leader=plan.leader,
        profiles={who: profiles(who, edition) for who in sorted(leaders)},
        start=starts[0],
        goal=goals[0],
        things=things,
        waypoints=waypoints,
        hour=plan.hour,
        weather=plan.weather,
        music=plan.music or plan.region,
        layout=plan.layout,
        brings=_brought(plan, leaders, things, marked),
    )


def _brought(
    plan: StagePlan, leaders: set[str], things: tuple[Thing, ...], marked: list[_Marked]
) -> tuple[str, ...]:
    """Whoever leads anywhere in the stage is there from its start, unless it hides them."""
    named = [plan.leader, *plan.brings.split()]
    hidden: list[str] = []
    for friend in (thing for thing in things if isinstance(thing, Friend)):
        if friend.who in named + hidden:
            at = next(each.written_at for each in marked if each.cell == friend.cell)
            raise PlanFault(f"the {friend.who} is already in this stage", *at)
        hidden.append(friend.who)
    return tuple(dict.fromkeys([*named, *sorted(leaders - set(hidden))]))


def join_panels(panels: tuple[Panel, ...]) -> tuple[Grid, list[_Marked]]:
    """The panels as one map, level along their bottoms, and the marks lifted out of it."""
    height = max(len(panel.rows) + panel.raised for panel in panels)
    rows = [""] * min(height, MAX_ROWS)
    marked: list[_Marked] = []
    for number, panel in enumerate(panels):
        if not panel.rows:
            raise PlanFault("this map has no rows", number)
        left, width = len(rows[0]), len(panel.rows[0])
        if height > MAX_ROWS or left + width > MAX_COLUMNS:
            limit = f"{MAX_COLUMNS} columns by {MAX_ROWS} rows"
            raise PlanFault(f"the map is past the limit of {limit}", number)
        lines = [_CONTINUES_UP.sub(tiles.EMPTY, panel.rows[0])]
        lines *= height - panel.raised - len(panel.rows)
        for row, line in enumerate(panel.rows):
            if len(line) != width:
                cause = f"this row is {len(line)} wide, and the first of its map is {width}"
                raise PlanFault(cause, number, row)
            for found in _MARK.finditer(line):
                marked.append(_Marked(found[0], (left + found.start(), len(lines)), (number, row)))
            if len(marked) > MAX_THINGS:
                raise PlanFault(f"past the limit of {MAX_THINGS} things", number, row)
            lines.append(_MARK.sub(_under_mark, line))
        lines += [_CONTINUES_DOWN.sub(tiles.EMPTY, lines[-1])] * panel.raised
        rows = [row + line for row, line in zip(rows, lines, strict=True)]
    return Grid(tuple(rows)), marked


def _under_mark(found: re.Match[str]) -> str:
    """A mark leaves no hole in a back wall or a veil."""
    if found[0] == tiles.DOOR:
        return tiles.DOOR
    beside = found.string[max(0, found.start() - 1) : found.end() + 1]
    return next((tile for tile in tiles.BACK_WALL + tiles.VEIL if tile in beside), tiles.EMPTY)


def _place(
    marked: list[_Marked], legend: dict[str, Thing], grid: Grid, edition: Edition
) -> tuple[tuple[Thing, ...], tuple[Cell, ...]]:
    placed: list[Thing] = []
    single: dict[str, Cell] = {}
    for mark, cell, written_at in marked:
        if mark not in legend and mark not in _WAYPOINTS:
            raise PlanFault(f"'{mark}' is not a tile, and no line defines it", *written_at)
        name = "S" if isinstance(legend.get(mark), Start) else mark
        if name in single:
            raise PlanFault(f"there is already a '{name}' in the map", *written_at)
        if name in _ONLY_ONE:
            single[name] = cell
        column, row = cell
        lower_door = mark == tiles.DOOR and row > 0 and grid.rows[row - 1][column] == tiles.DOOR
        if mark in legend and not lower_door:
            try:
                placed.append(legend[mark].placed(cell, grid, edition))
            except ValueError as error:
                raise PlanFault(str(error), *written_at) from None
    return tuple(placed), tuple(single[digit] for digit in _WAYPOINTS if digit in single)
