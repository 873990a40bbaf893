"""A stage as it is laid out, and the state of one attempt at it."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.autorun import Run
from game.rules.mover import Body, Profile
from game.rules.things import BELL, HOLDS, Thing, Worn, bounds
from game.rules.tiles import TILE, Cell, Grid

PLAYING = "playing"
MISSED = "missed"
CELEBRATING = "celebrating"
FINISHED = "finished"

EARSHOT = 3  # Cells from its swing within which a bell is heard.


class Stage(NamedTuple):
    id: str
    name: str
    idea: str
    region: str
    grid: Grid
    leader: str  # Who leads at the start.
    profiles: Mapping[str, Profile]  # Of everyone who leads here.
    start: Thing
    goal: Thing
    things: tuple[Thing, ...]
    near: Mapping[Cell, tuple[Thing, ...]]  # What a body centred in each cell might touch.
    waypoints: tuple[Cell, ...]

    @property
    def width(self) -> int:
        return len(self.grid.rows[0]) * TILE

    @property
    def height(self) -> int:
        return len(self.grid.rows) * TILE


class Kept(NamedTuple):
    """What a miss does not take away."""

    checkpoint: Cell  # The start's cell until a checkpoint is reached.
    leader: str  # Who led there.
    fireflies: tuple[str, ...] = ()
    keys: tuple[Cell, ...] = ()
    doors: tuple[Cell, ...] = ()  # Those opened, each of which used up a key.
    misses: int = 0


class StageState(NamedTuple):
    body: Body
    run: Run
    who: str
    kept: Kept
    clock: int = 0  # Ticks since entering, which moves the things.
    time: int = 0  # Ticks from the first input to the goal.
    worn: Worn = ()
    riding: Thing | None = None
    snagged: int = 0  # Ticks spent in harmless thorns since last on clear ground.
    phase: str = PLAYING
    timer: int = 0  # Ticks since the phase began; stays 0 while playing.


def index_things(things: tuple[Thing, ...]) -> dict[Cell, tuple[Thing, ...]]:
    """`Stage.near`, which keeps the cost of a tick independent of the stage's size."""
    near: dict[Cell, tuple[Thing, ...]] = {}
    for thing in things:
        x, y, width, height = bounds(thing)
        margin = EARSHOT if thing.kind == BELL else 1
        for row in range(int(y // TILE) - margin, int((y + height) // TILE) + margin + 1):
            for column in range(int(x // TILE) - margin, int((x + width) // TILE) + margin + 1):
                near[column, row] = (*near.get((column, row), ()), thing)
    return near


def grid_now(stage: Stage, state: StageState) -> Grid:
    """The map without its opened doors and the floors that have given way."""
    if not state.worn and not state.kept.doors:
        return stage.grid
    rows = stage.grid.rows
    gone = [
        (column, row)
        for (column, row), since in state.worn
        if rows[row][column] in HOLDS and state.clock - since >= HOLDS[rows[row][column]]
    ]
    for column, row in state.kept.doors:
        door = thing_at(stage, (column, row))
        gone += [(column, row + down) for down in range(int(door.height // TILE))]
    return Grid(rows, TILE, tuple(gone))


def thing_at(stage: Stage, cell: Cell) -> Thing:
    return next(thing for thing in stage.near[cell] if thing.cell == cell)


def centre(stage: Stage, state: StageState) -> tuple[float, float]:
    profile = stage.profiles[state.who]
    return state.body.x + profile.width / 2, state.body.y + profile.height / 2


def feet(stage: Stage, state: StageState) -> tuple[float, float]:
    """The middle of the leader's bottom edge, where a sprite is anchored."""
    profile = stage.profiles[state.who]
    return state.body.x + profile.width / 2, state.body.y + profile.height
