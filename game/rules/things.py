"""What a stage holds besides tiles. Where each thing is follows from the clock alone."""

from typing import NamedTuple

from game.rules.tiles import CRUMBLING, THIN_ICE, TILE, Cell

START = "start"
CHECKPOINT = "checkpoint"
GOAL = "goal"
FIREFLY = "firefly"
KEY = "key"
DOOR = "door"
GATE = "gate"
HINT = "hint"
BEETLE = "beetle"
BELL = "bell"
ICICLE = "icicle"
LIFT = "lift"
FLOE = "floe"
WIND = "wind"
DIAL = "dial"

RIDES = (LIFT, FLOE)
RUN_OVER = "run-over"  # The name of a ride on which auto-run does not stop.
HINTS = ("run", "jump", "hold", "dash", "turn", "rest", "bounce", "hop", "speed", "ride")

# Ticks from the first touch until a fragile floor gives way, and until it is back.
HOLDS = {CRUMBLING: 30, THIN_ICE: 16}
MENDS = 170

ICICLE_SHAKE = 16  # Ticks of warning.
ICICLE_GRAVITY = 0.3
ICICLE_SHATTERS = 110
RIDE_PAUSE = 0.12  # The part of each crossing that a ride spends still at either end.

Box = tuple[float, float, float, float]  # Left, top, width, height.
Worn = tuple[tuple[Cell, int], ...]  # Fragile floors and icicles, with the clock at first touch.


class Thing(NamedTuple):
    """A box in pixels and what its kind needs of the other fields.

    Beetles and rides go `dx`, `dy` away and back in each period. A bell hangs `dy` below its
    box and swings `dx` to each side. An icicle lets go when the leader is within `dx`, and falls
    `dy`. Wind carries by `dx` a tick, or lifts if `dy` is set; with a period it comes in gusts.
    A dial is scenery, of radius `dx`.
    """

    kind: str
    cell: Cell  # Where the map marks it, which also identifies it.
    x: float
    y: float
    width: float = TILE
    height: float = TILE
    dx: float = 0.0
    dy: float = 0.0
    period: int = 0
    phase: int = 0
    facing: int = 1
    name: str = ""  # Of a firefly or hint; for a gate, who leads on its left.
    other: str = ""  # Who leads on a gate's right.


def position(thing: Thing, clock: int, worn: Worn = ()) -> tuple[float, float]:
    """The top-left corner of a thing's box at this tick."""
    if thing.kind == BEETLE:
        return thing.x + thing.dx * _there_and_back(thing, clock), thing.y
    if thing.kind in RIDES:
        along = (_there_and_back(thing, clock) - RIDE_PAUSE) / (1 - 2 * RIDE_PAUSE)
        along = _ease(max(0.0, min(1.0, along)))
        return thing.x + thing.dx * along, thing.y + thing.dy * along
    if thing.kind == BELL:
        aside = thing.dx * (2 * _ease(_there_and_back(thing, clock)) - 1)
        # A parabola is close enough to the rope's circle, and needs no square root.
        return thing.x + aside, thing.y + thing.dy - aside * aside / (2 * thing.dy)
    if thing.kind == ICICLE:
        falling = max(0, age(worn, thing.cell, clock) - ICICLE_SHAKE)
        return thing.x, thing.y + min(thing.dy, ICICLE_GRAVITY * falling * falling / 2)
    return thing.x, thing.y


def heading(thing: Thing, clock: int) -> int:
    """Which way a beetle, ride or bell is going: -1 left, 1 right."""
    return 1 if _outward(thing, clock) == (thing.dx >= 0) else -1


def blowing(thing: Thing, clock: int) -> bool:
    """Gusts blow for the first half of each period."""
    return not thing.period or _outward(thing, clock)


def age(worn: Worn, cell: Cell, clock: int) -> int:
    """Ticks since a fragile floor or an icicle was disturbed, or -1 while it is whole."""
    for disturbed, since in worn:
        if disturbed == cell:
            return clock - since
    return -1


def bounds(thing: Thing) -> Box:
    """Everywhere that a thing can be or act."""
    x, y, width, height, dx, dy = thing[2:8]
    if thing.kind in (BELL, ICICLE):
        return x - abs(dx), y, width + 2 * abs(dx), height + dy
    if thing.kind == WIND:
        return x, y, width, height
    return x + min(0, dx), y + min(0, dy), width + abs(dx), height + abs(dy)


def _outward(thing: Thing, clock: int) -> bool:
    return (clock + thing.phase) % thing.period * 2 < thing.period


def _there_and_back(thing: Thing, clock: int) -> float:
    along = (clock + thing.phase) % thing.period * 2 / thing.period
    return along if along < 1 else 2 - along


def _ease(along: float) -> float:
    return along * along * (3 - 2 * along)
