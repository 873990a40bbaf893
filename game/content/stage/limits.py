"""How much a stage may ask of a phone, if it is to be kept or sent. Checked before any work."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product

from game.content.stage.plan import MAX_COLUMNS, MAX_ROWS, MAX_THINGS, PlanFault, StagePlan
from game.rules.cause import Cause
from game.rules.stage import tiles
from game.rules.stage.thing import Thing
from game.rules.stage.things.kinds import MARKS

MAX_TEXT = 200_000  # Characters of its file.
MAX_CELLS = 100_000  # Of the joined map.
MAX_PANELS = 200
MAX_WEIGHT = 1500  # Of all its things.
MAX_CROWD = 150  # The weight of those that one screen might show.

# What a thing costs a frame, where a beetle is 1, and how many of its cells cost 1 more.
# tests/bench/heaviest.py measures what these let through.
_WEIGHTS = {
    "barrel": (6, 256),
    "bell": (2, 3),
    "bolt": (9, 1),
    "bridge": (4, 256),
    "chime": (2, 64),
    "crate": (2, 32),
    "dial": (5, 4),
    "floe": (1, 8),
    "gate": (4, 256),
    "great-lantern": (4, 256),
    "gust": (12, 256),
    "jack": (5, 256),
    "lagoon": (6, 256),
    "landmark": (8, 256),
    "lift": (1, 8),
    "lookout": (9, 256),
    "moonflower": (2, 1),
    "moon": (20, 256),
    "plate": (4, 4),
    "relay": (4, 256),
    "shadow": (12, 1024),
    "snowball": (7, 256),
    "sparks": (2, 256),
    "spire": (4, 256),
    "steps": (4, 256),
    "swing": (4, 256),
    "thistle": (2, 2),
    "toss": (4, 256),
    "trapdoor": (1, 4),
    "treadle": (4, 16),
    "whirl": (5, 256),
}
_USUAL = (1, 512)
_SCREEN = 12  # Cells from the middle of a screen to its edge.
_MARK = re.compile(f"[^{re.escape(tiles.ALL.replace(tiles.DOOR, ''))}]")


def check_size(sizes: list[tuple[int, int, int]]) -> None:
    """Given each panel's width, height and raise. Raises PlanFault."""
    width = sum(width for width, _, _ in sizes)
    height = max((height + raised for _, height, raised in sizes), default=0)
    if width > MAX_COLUMNS or height > MAX_ROWS or max(1, width) * height > MAX_CELLS:
        cause = Cause(
            "the map is past the limit of {cells} cells, or {columns} columns by {rows} rows",
            cells=MAX_CELLS,
            columns=MAX_COLUMNS,
            rows=MAX_ROWS,
        )
        raise PlanFault(cause)
    if len(sizes) > MAX_PANELS:
        raise PlanFault(Cause("it is past the limit of {count} maps", count=MAX_PANELS))


def sizes_of(plan: StagePlan) -> list[tuple[int, int, int]]:
    return [(max(map(len, rows), default=0), len(rows), raised) for rows, raised in plan.panels]


def check_weight(plan: StagePlan) -> None:
    """Raises PlanFault."""
    check_size(sizes_of(plan))
    total, crowds = 0, Counter[tuple[int, int]]()
    for count, (thing, column, row) in enumerate(_things(plan), 1):
        weight, across, down = _measure(thing)
        total += weight
        if count > MAX_THINGS or total > MAX_WEIGHT:
            raise PlanFault(Cause("it has too many things for a phone to play"))
        for screen in product(_screens(column, across), _screens(row, down)):
            crowds[screen] += weight
            if crowds[screen] > MAX_CROWD:
                cause = Cause("too many things crowd round column {column}", column=column + 1)
                raise PlanFault(cause)


def _things(plan: StagePlan) -> Iterator[tuple[Thing, int, int]]:
    """Each with its column, and its row counted from the bottom."""
    legend, left = {**MARKS, **plan.legend}, 0
    for rows, raised in plan.panels:
        for row, line in enumerate(reversed(rows), raised):
            for found in _MARK.finditer(line):
                if found[0] in legend:
                    yield legend[found[0]], left + found.start(), row
        left += max(map(len, rows), default=0)


def _measure(thing: Thing) -> tuple[int, int, int]:
    """Its weight, and how many cells from its mark it may be seen, across and down."""

    def total(*names: str) -> int:
        return sum(int(abs(getattr(thing, name))) for name in names if name in thing.options)

    width, height = total("width", "across", "length", "radius"), total("height", "up", "rope")
    each, cells = _WEIGHTS.get(thing.kind, _USUAL)
    dots = 16 * total("dx", "dy") if thing.kind == "chime" else 0  # The notes along its arc.
    weight = each + (max(1, width) * max(1, height) + dots) // cells
    return weight, width + total("dx"), height + total("dy", "radius")


def _screens(at: int, reach: int) -> range:
    return range((at - reach) // _SCREEN - 1, (at + reach) // _SCREEN + 2)
