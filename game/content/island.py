"""Reads the island from the text files in assets/island. See docs/island.md."""

from pathlib import Path
from typing import get_args

from game.content.errands import read_errands
from game.content.files import ContentError
from game.content.island_lines import Line, lines_of
from game.rules import flags
from game.rules.island.geography import Goal, Island, Prop, Reply, Spot, SpotKind, Way, WayKind
from game.units import Cell

MAX_SIDE = 256

SEA, CLIFF, SAND, GRASS, HIGHLAND, SNOW, ICE, SOIL = "~#:.^*%,"
MEADOW, LEAVES, SCREE = "\"'&"
PATH, COBBLES, STAIRS, PLANKS, BRIDGE = "-oH|="
_SOLID = SEA + CLIFF + ICE
_ROADS = PATH + COBBLES + STAIRS + PLANKS + BRIDGE
_GROUND = _SOLID + _ROADS + SAND + GRASS + MEADOW + LEAVES + HIGHLAND + SCREE + SNOW + SOIL
_NO_PROP = ".+"  # A plus may show the rest of a footprint.
_SPOTS: dict[str, SpotKind] = {kind: kind for kind in get_args(SpotKind)}
_WAYS: dict[str, WayKind] = {kind: kind for kind in get_args(WayKind)}


def load_island(folder: Path) -> Island:
    ground = _read_ground(folder / "ground.txt")
    props = _read_props(folder / "props.txt", ground)
    floor = _cells(ground, set(_GROUND) - set(_SOLID)) - {
        (prop.cell[0] + across, prop.cell[1] - up)
        for prop in props
        for up in range(prop.depth)
        for across in range(prop.width)
    }
    start, landing, spots, ways = _read_spots(folder / "spots.txt", ground, floor)
    beats, goals = _read_story(folder / "story.txt", spots)
    roads = _cells(ground, set(_ROADS))
    open_cells = floor.union(*(way.cells for way in ways))
    errands = tuple(read_errands(folder / "errands.txt", spots, open_cells))
    beats += tuple(
        Reply("talk", f"{each.site}-done", (flags.managed(each.id), f"!{flags.errand(each.id)}"))
        for each in errands
    )
    return Island(ground, props, floor, roads, start, landing, spots, beats, goals, ways, errands)


def _cells(ground: tuple[str, ...], letters: set[str]) -> frozenset[Cell]:
    return frozenset(
        (col, row)
        for row, text in enumerate(ground)
        for col, letter in enumerate(text)
        if letter in letters
    )


def _read_ground(path: Path) -> tuple[str, ...]:
    rows: list[str] = []
    for line in lines_of(path):
        if len(line.text) > MAX_SIDE or len(rows) == MAX_SIDE:
            raise line.error(f"the map is larger than the limit of {MAX_SIDE} cells a side")
        if rows and len(line.text) != len(rows[0]):
            raise line.error(f"{len(line.text)} cells, but the first row has {len(rows[0])}")
        if unknown := set(line.text) - set(_GROUND):
            raise line.error(f"{min(unknown)!r} is not a kind of ground")
        rows.append(line.text)
    if not rows:
        raise ContentError(path, 0, "has no rows")
    return tuple(rows)


def _read_props(path: Path, ground: tuple[str, ...]) -> tuple[Prop, ...]:
    legend: dict[str, Prop] = {}
    props = []
    row = 0
    for line in lines_of(path):
        if " " in line.text:
            letter, prop = _read_legend(line)
            if letter in legend or letter in _NO_PROP:
                raise line.error(f"{letter!r} already has a meaning")
            legend[letter] = prop
            continue
        if row == len(ground) or len(line.text) != len(ground[0]):
            raise line.error(f"the grid must be {len(ground[0])} by {len(ground)}, as the ground")
        for col, letter in enumerate(line.text):
            if letter in legend:
                sprite, _, width, depth, condition = legend[letter]
                if col + width > len(line.text) or depth > row + 1:
                    raise line.error(f"the footprint of {letter!r} reaches outside the map")
                props.append(Prop(sprite, (col, row), width, depth, condition))
            elif letter not in _NO_PROP:
                raise line.error(f"{letter!r} is not in the legend")
        row += 1
    if row != len(ground):
        raise ContentError(path, 0, f"has {row} rows, but the ground has {len(ground)}")
    return tuple(props)


def _read_legend(line: Line) -> tuple[str, Prop]:
    match line.parts():
        case [letter, sprite, width, depth], condition if len(letter) == 1:
            size = line.pair(width, depth)
            if condition and size[1]:
                raise line.error("a prop that comes and goes must have a depth of 0")
            return letter, Prop(sprite, (0, 0), *size, condition)
    raise line.error("expected a letter, a sprite, a width and a depth")


def _read_spots(
    path: Path, ground: tuple[str, ...], floor: frozenset[Cell]
) -> tuple[Cell, Cell, dict[str, Spot], tuple[Way, ...]]:
    spot = None
    ways = []
    marks: dict[str, Cell] = {}
    spots: dict[str, Spot] = {}
    for line in lines_of(path):
        words, condition = line.parts()
        match words:
            case ["start" | "landing" as mark, col, row]:
                marks[mark] = line.pair(col, row)
                if marks[mark] not in floor:
                    raise line.error(f"the {mark} is not on open ground")
                continue
            case ["way", kind, col, row, width, depth] if kind in _WAYS:
                (left, top), (across, down) = line.pair(col, row), line.pair(width, depth)
                if left + across > len(ground[0]) or top + down > len(ground):
                    raise line.error("this way reaches outside the map")
                cells = frozenset((left + x, top + y) for x in range(across) for y in range(down))
                ways.append(Way(_WAYS[kind], cells, condition))
                continue
            case [kind, name, col, row, *sprite] if kind in _SPOTS and len(sprite) < 3:
                cell = line.pair(col, row)
                rise, _ = line.pair(sprite.pop() if len(sprite) == 2 else "0", "0")
                spot = Spot(_SPOTS[kind], name, cell, "".join(sprite), condition, (), rise)
                if name in spots:
                    raise line.error(f"there is already a spot named {name!r}")
                if spot.cell[0] >= len(ground[0]) or spot.cell[1] >= len(ground):
                    raise line.error(f"{name!r} is outside the map")
                if kind != "door" and not sprite:
                    raise line.error(f"{name!r} needs a sprite")
                if kind == "door" and spot.doorstep not in floor:
                    raise line.error(f"the cell below door {name!r} is not open ground")
            case ["talk" | "enter" as verb, name] if spot:
                spot = spot._replace(replies=(*spot.replies, Reply(verb, name, condition)))
            case ["shelf"] if spot:
                spot = spot._replace(replies=(*spot.replies, Reply("shelf", "", condition)))
            case _:
                raise line.error(
                    "expected start, a way, a spot, or talk, enter or shelf under a spot"
                )
        spots[spot.id] = spot
    if "start" not in marks:
        raise ContentError(path, 0, "has no start")
    return marks["start"], marks.get("landing", marks["start"]), spots, tuple(ways)


def _read_story(path: Path, spots: dict[str, Spot]) -> tuple[tuple[Reply, ...], tuple[Goal, ...]]:
    beats, goals = [], []
    text = ""
    for line in lines_of(path):
        if line.text.startswith("= "):
            text = line.text[2:].strip()
            continue
        match line.parts():
            case ["talk", name], condition if condition:
                beats.append(Reply("talk", name, condition))
            case ["goal", door], condition if text:
                if door not in spots:
                    raise line.error(f"there is no spot named {door!r}")
                goals.append(Goal(door, text, condition))
            case _:
                raise line.error("expected 'talk ID if ...', '= Text', or 'goal DOOR' under a text")
    return tuple(beats), tuple(goals)
