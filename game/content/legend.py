"""The things that a stage file defines for its letters, such as `b = beetle dx=4`."""

from game.content.profile import number_in
from game.rules import things, tiles
from game.rules.contact import BEACON_HEIGHT
from game.rules.things import Thing
from game.rules.tiles import TILE, Cell

FRIENDS = ("fox", "sparrow", "penguin")

# Each kind's numbers, with their defaults. Lengths are in tiles and times in ticks.
NUMBERS: dict[str, dict[str, float]] = {
    things.START: {},
    things.CHECKPOINT: {"reach": 1},
    things.GATE: {},
    things.HINT: {"width": 6, "height": 5},
    things.BEETLE: {"dx": 3, "period": 240, "phase": 0},
    things.BELL: {"rope": 3, "swing": 2, "period": 180, "phase": 0},
    things.ICICLE: {"reach": 2},
    things.LIFT: {"width": 3, "dx": 0, "dy": 0, "period": 300, "phase": 0},
    things.FLOE: {"width": 4, "dx": 0, "dy": 0, "period": 360, "phase": 0},
    things.WIND: {"width": 8, "height": 5, "push": 0, "rise": 0, "period": 0, "phase": 0},
    things.DIAL: {"radius": 8},
}
RANGES = {
    "width": (1, 64),
    "height": (1, 64),
    "dx": (-32, 32),
    "dy": (-32, 32),
    "rope": (1, 16),
    "swing": (-8, 8),
    "reach": (0, 12),
    "radius": (4, 16),
    "push": (-2, 2),
    "rise": (0, 5),
    "period": (30, 3600),
    "phase": (0, 1),
}
# The words that may follow each kind: the choices, and the fewest and most of them.
WORDS: dict[str, tuple[tuple[str, ...], int, int]] = {
    things.START: (("left", "right"), 0, 1),
    things.CHECKPOINT: (("left", "right"), 0, 1),
    things.GATE: (FRIENDS, 2, 2),
    things.HINT: (things.HINTS, 1, 1),
    things.LIFT: ((things.RUN_OVER,), 0, 1),
    things.FLOE: ((things.RUN_OVER,), 0, 1),
}
FASTEST_RIDE = 2  # Pixels a tick, on average.


def _plain(kind: str, name: str = "") -> Thing:
    return Thing(kind, (0, 0), 0.0, 0.0, name=name)


BUILT_IN = {
    "S": _plain(things.START),
    "C": _plain(things.CHECKPOINT)._replace(dx=TILE),
    "G": _plain(things.GOAL),
    "K": _plain(things.KEY),
    "X": _plain(things.FIREFLY, "x"),
    "Y": _plain(things.FIREFLY, "y"),
    "Z": _plain(things.FIREFLY, "z"),
    tiles.DOOR: _plain(things.DOOR),
}


def define(text: str) -> Thing:
    """A thing that has no place yet. Raises ValueError with the cause."""
    kind, *parts = text.split() or [""]
    if kind not in NUMBERS:
        raise ValueError(f"'{kind}' is not a kind of thing; the kinds are {', '.join(NUMBERS)}")
    words = [part for part in parts if "=" not in part]
    choices, fewest, most = WORDS.get(kind, ((), 0, 0))
    if not fewest <= len(words) <= most or any(word not in choices for word in words):
        wanted = f"{most} of {', '.join(choices)}" if most else "only name=number"
        raise ValueError(f"a {kind} takes {wanted}, not '{' '.join(words)}'")
    numbers = _numbers(kind, [part for part in parts if "=" in part])

    dx = next((numbers[name] for name in ("dx", "swing", "reach", "radius") if name in numbers), 0)
    dx *= TILE
    dy = numbers.get("dy", numbers.get("rope", 0)) * TILE
    period = int(numbers.get("period", 0))
    if kind == things.WIND:
        dx, dy = numbers["push"], -numbers["rise"]
    if kind in things.RIDES and max(abs(dx), abs(dy)) * 2 > FASTEST_RIDE * period:
        raise ValueError(f"this {kind} is too fast to ride; give it a longer period")
    name, other = (*words, "", "")[:2]
    return _plain(kind, name)._replace(
        width=numbers.get("width", 1) * TILE,
        height=numbers.get("height", 1) * TILE,
        dx=dx,
        dy=dy,
        period=period,
        phase=int(numbers.get("phase", 0) * period),
        facing=-1 if name == "left" else 1,
        other=other,
    )


def place(thing: Thing, cell: Cell, rows: tuple[str, ...]) -> Thing:
    """The thing at its mark on the map. Raises ValueError if it cannot be there."""
    column, row = cell
    above = "".join(line[column] for line in reversed(rows[:row]))
    below = "".join(line[column] for line in rows[row + 1 :])
    thing = thing._replace(cell=cell, x=float(column * TILE), y=float(row * TILE))
    height = thing.height
    if thing.kind in (things.START, things.CHECKPOINT, things.GOAL):
        if not below or below[0] not in tiles.GROUND + tiles.BLOCK + tiles.ONE_WAY:
            raise ValueError(f"the {thing.kind} must stand on a lasting floor")
        height = min(BEACON_HEIGHT, (1 + _clear(above, tiles.FLOORS)) * TILE)
        line, reach = rows[row], int(thing.dx // TILE)
        left = min(reach, _clear(line[:column][::-1], tiles.SOLID))
        right = min(reach, _clear(line[column + 1 :], tiles.SOLID))
        thing = thing._replace(x=thing.x - left * TILE, width=(left + 1 + right) * TILE, dx=0.0)
    elif thing.kind == things.GATE:
        height = (1 + _clear(above, tiles.SOLID)) * TILE
    elif thing.kind == things.ICICLE:
        return thing._replace(dy=float(_clear(below, tiles.FLOORS + tiles.WATER) * TILE))
    elif thing.kind == things.DOOR:
        return thing._replace(height=(1 + len(below) - len(below.lstrip(tiles.DOOR))) * TILE)
    # Whatever is taller than a tile stands on its mark.
    return thing._replace(y=thing.y + TILE - height, height=height)


def _numbers(kind: str, parts: list[str]) -> dict[str, float]:
    numbers = dict(NUMBERS[kind])
    for part in parts:
        name, _, text = part.partition("=")
        if name not in numbers:
            raise ValueError(f"a {kind} has no '{name}'; it has {', '.join(numbers) or 'none'}")
        try:
            numbers[name] = number_in(text, *RANGES[name], whole=name == "period")
        except ValueError as error:
            raise ValueError(f"'{name}' {error}") from None
    if abs(numbers.get("swing", 0)) > numbers.get("rope", 0):
        raise ValueError("a bell cannot swing further than its rope is long")
    return numbers


def _clear(line: str, stops: str) -> int:
    return next((count for count, tile in enumerate(line) if tile in stops), len(line))
