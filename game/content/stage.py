"""Reads a stage file: a few fields, a legend of things, and map panels laid side by side."""

import re
from pathlib import Path
from typing import NamedTuple

from game.content import legend
from game.content.files import ContentError
from game.content.profile import PROFILES, load_profile, number_in, read_versioned
from game.rules import things, tiles
from game.rules.course import Stage, index_things
from game.rules.things import Thing
from game.rules.tiles import Cell, Grid

HEADER = "lantern stage 1"
REGIONS = ("orchard", "tower", "harbour", "summit")
FIELDS = {"name": (), "idea": (), "region": REGIONS, "leader": legend.FRIENDS}
MAX_COLUMNS = 4096
MAX_ROWS = 256
MAX_THINGS = 1000

WAYPOINTS = "123456789"
ONLY_ONE = "XYZG" + WAYPOINTS
MARKS = re.compile(f"[^{re.escape(tiles.ALL.replace(tiles.DOOR, ''))}]")
# What goes on past the top and the bottom of a panel that is shorter than the stage.
CONTINUES_UP = re.compile(f"[^{tiles.GROUND}{tiles.BLOCK}{tiles.BACK_WALL}]")
CONTINUES_DOWN = re.compile(f"[^{tiles.GROUND}{tiles.BLOCK}{tiles.WATER}{tiles.POST}]")


class Panel(NamedTuple):
    line: int
    raised: int
    rows: list[tuple[int, str]]  # Each with its line number.


class Marked(NamedTuple):
    mark: str
    cell: Cell
    line: int


def load_stage(path: Path, profiles: Path = PROFILES) -> Stage:
    fields, marks, panels = _read(path)
    rows, marked = _join(path, panels)
    placed, waypoints = _place(path, marked, marks, rows)
    starts = [thing for thing in placed if thing.kind == things.START]
    goals = [thing for thing in placed if thing.kind == things.GOAL]
    if not starts or not goals:
        raise ContentError(path, 0, f"the map has no {'goal (G)' if starts else 'start (S)'}")
    leaders = {fields["leader"]}
    for thing in placed:
        if thing.kind == things.GATE:
            leaders |= {thing.name, thing.other}
    return Stage(
        id=path.stem,
        name=fields["name"],
        idea=fields["idea"],
        region=fields["region"],
        grid=Grid(rows),
        leader=fields["leader"],
        profiles={who: load_profile(profiles / f"{who}.txt") for who in sorted(leaders)},
        start=starts[0],
        goal=goals[0],
        things=placed,
        near=index_things(placed),
        waypoints=waypoints,
    )


def _read(path: Path) -> tuple[dict[str, str], dict[str, Thing], list[Panel]]:
    fields: dict[str, str] = {}
    marks = dict(legend.BUILT_IN)
    panels: list[Panel] = []
    for number, line in read_versioned(path, HEADER):
        try:
            if panel := re.fullmatch(r"map:(?: +raise=(\S*))?", line):
                raised = number_in(panel[1] or "0", 0, MAX_ROWS, whole=True)
                panels.append(Panel(number, int(raised), []))
            elif panels:
                panels[-1].rows.append((number, line))
            elif entry := re.fullmatch(r"([a-z]) *=(.*)", line):
                if entry[1] in marks:
                    raise ValueError(f"'{entry[1]}' is defined twice")
                marks[entry[1]] = legend.define(entry[2].partition(";")[0])
            else:
                _read_field(line, fields)
        except ValueError as error:
            raise ContentError(path, number, str(error)) from None
    missing = [name for name in FIELDS if name not in fields] + ([] if panels else ["map"])
    if missing:
        raise ContentError(path, 0, f"'{missing[0]}:' is missing")
    return fields, marks, panels


def _read_field(line: str, fields: dict[str, str]) -> None:
    name, _, value = (part.strip() for part in line.partition(":"))
    if name not in FIELDS or not value:
        raise ValueError("expected name:, idea:, region:, leader:, 'letter = thing' or map:")
    if name in fields:
        raise ValueError(f"'{name}' is given twice")
    if FIELDS[name] and value not in FIELDS[name]:
        raise ValueError(f"'{name}' must be one of {', '.join(FIELDS[name])}, not '{value}'")
    fields[name] = value


def _join(path: Path, panels: list[Panel]) -> tuple[tuple[str, ...], list[Marked]]:
    """The panels as one map, level along their bottoms, and the marks lifted out of it."""
    height = max(len(panel.rows) + panel.raised for panel in panels)
    rows = [""] * min(height, MAX_ROWS)
    marked: list[Marked] = []
    for panel in panels:
        if not panel.rows:
            raise ContentError(path, panel.line, "this map has no rows")
        left, width = len(rows[0]), len(panel.rows[0][1])
        if height > MAX_ROWS or left + width > MAX_COLUMNS:
            limit = f"{MAX_COLUMNS} columns by {MAX_ROWS} rows"
            raise ContentError(path, panel.line, f"the map is past the limit of {limit}")
        lines = [CONTINUES_UP.sub(tiles.EMPTY, panel.rows[0][1])]
        lines *= height - panel.raised - len(panel.rows)
        for number, line in panel.rows:
            if len(line) != width:
                cause = f"this row is {len(line)} wide, and the first of its map is {width}"
                raise ContentError(path, number, cause)
            for found in MARKS.finditer(line):
                marked.append(Marked(found[0], (left + found.start(), len(lines)), number))
            if len(marked) > MAX_THINGS:
                raise ContentError(path, number, f"past the limit of {MAX_THINGS} things")
            lines.append(MARKS.sub(_under_mark, line))
        lines += [CONTINUES_DOWN.sub(tiles.EMPTY, lines[-1])] * panel.raised
        rows = [row + line for row, line in zip(rows, lines, strict=True)]
    return tuple(rows), marked


def _under_mark(found: re.Match[str]) -> str:
    """A mark leaves no hole in a back wall or a veil."""
    if found[0] == tiles.DOOR:
        return tiles.DOOR
    beside = found.string[max(0, found.start() - 1) : found.end() + 1]
    return next((tile for tile in tiles.BACK_WALL + tiles.VEIL if tile in beside), tiles.EMPTY)


def _place(
    path: Path, marked: list[Marked], marks: dict[str, Thing], rows: tuple[str, ...]
) -> tuple[tuple[Thing, ...], tuple[Cell, ...]]:
    placed: list[Thing] = []
    single: dict[str, Cell] = {}
    for mark, cell, line in marked:
        if mark not in marks and mark not in WAYPOINTS:
            raise ContentError(path, line, f"'{mark}' is not a tile, and no line defines it")
        name = "S" if mark in marks and marks[mark].kind == things.START else mark
        if name in single:
            raise ContentError(path, line, f"there is already a '{name}' in the map")
        if name in "S" + ONLY_ONE:
            single[name] = cell
        column, row = cell
        lower_door = mark == tiles.DOOR and row > 0 and rows[row - 1][column] == tiles.DOOR
        if mark in marks and not lower_door:
            try:
                placed.append(legend.place(marks[mark], cell, rows))
            except ValueError as error:
                raise ContentError(path, line, str(error)) from None
    return tuple(placed), tuple(single[digit] for digit in WAYPOINTS if digit in single)
