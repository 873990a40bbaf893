"""What a stage holds besides tiles. Where each is follows from the clock and its own notes."""

from collections.abc import Hashable, Iterator
from typing import ClassVar, NamedTuple, Self

from game.rules.editions import Edition
from game.rules.events import Event
from game.rules.stage.box import Box
from game.rules.stage.course import Stage, StageState, Worn, centre, noted, with_note
from game.rules.stage.mover import Body
from game.rules.stage.options import Number, Word
from game.rules.stage.tiles import Grid, Laid, clear_run
from game.rules.value import Value
from game.units import TILE, Cell, Point

JUMP_TILES = 5  # No jump from the floor takes the middle of a body higher.


class Meeting(NamedTuple):
    """What a thing may need to know of this tick, and the events so far, to add to."""

    stage: Stage
    harmless: bool
    from_y: float  # Where the leader's body was before it moved.
    events: list[Event]


class Thing(Value):
    """Subclass this for each kind, with a field from `options` for all that a file may say."""

    kind: ClassVar[str]  # Its word in a stage file.
    help: ClassVar[str] = ""  # Its line in the manual. Without one, a file cannot define it.
    options: ClassVar[dict[str, Number | Word]] = {}
    margin: ClassVar[int] = 1  # Cells beyond its bounds in which `meet` is called.
    carries: ClassVar[bool] = False  # It holds the leader up, even on the tick of a miss.
    # For the route finder.
    bouncy: ClassVar[bool] = False  # Jump, pressed in the air near it, can make a difference.
    buoyant: ClassVar[bool] = False  # While it has a note, a fall may yet become a whole jump.
    turns: ClassVar[bool] = False  # In its cell, auto-run may be sent either way.
    stop: ClassVar[int] = 0  # A route must reach it. Lower numbers are fitted into the way first.

    cell: Cell = (0, 0)  # Where the map marks it, which also identifies it.
    box: Box = Box(0.0, 0.0, TILE, TILE)  # At rest.
    period: int = 0  # Ticks after which it repeats itself, if it moves.

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = {name: each for name, each in vars(cls).items() if isinstance(each, Number | Word)}
        inherited = [getattr(base, "options", {}) for base in cls.__bases__]
        cls.options = {name: each for some in (*inherited, own) for name, each in some.items()}
        for name, option in own.items():
            setattr(cls, name, option.default)

    # Laying out.

    def check(self) -> None:
        """Raise ValueError if the options make no sense together."""

    def placed(self, cell: Cell, grid: Grid, edition: Edition) -> Self:
        """The thing at its mark on the map. Raises ValueError if it cannot be there."""
        return self.standing(cell, 1, 1)

    def standing(self, cell: Cell, width: float, height: float) -> Self:
        """Of this size in tiles, with its bottom left corner at that of the cell."""
        x, y = float(cell[0] * TILE), float(cell[1] * TILE)
        box = Box(x, y + TILE - height * TILE, width * TILE, height * TILE)
        return self.replace(cell=cell, box=box)

    # Moving.

    def position(self, clock: int, worn: Worn = ()) -> Point:
        """The top-left corner of its box at this tick."""
        return self.box.x, self.box.y

    def bounds(self) -> Box:
        """Everywhere that it can be or act."""
        return self.box

    @property
    def middle(self) -> Point:
        """Of its cell."""
        return (self.cell[0] + 0.5) * TILE, (self.cell[1] + 0.5) * TILE

    @property
    def facing(self) -> int:
        """Which way a leader who starts here looks: -1 left, 1 right."""
        return 1

    @property
    def leaders(self) -> tuple[str, ...]:
        """Those to whom it can hand the lead."""
        return ()

    # Acting on the leader.

    def drift(self, x: float, y: float, clock: int) -> float | None:
        """How far it carries a body centred here sideways on this tick, if it has hold of it."""
        return None

    def meet(self, state: StageState, meeting: Meeting) -> StageState:
        """The state after a tick on which the leader, having moved, is near."""
        return state

    def within_reach(self, stage: Stage, state: StageState, reach: int = 0) -> bool:
        """Whether the leader's middle is in its box, or this many pixels from it."""
        x, y = centre(stage, state)
        return Box(x - reach, y - reach, 2 * reach, 2 * reach).meets(self.box)

    # Remembering: one whole number that a miss wipes, and one that is kept, in bookmarks too.

    def note(self, state: StageState) -> int | None:
        return noted(state.notes, self.cell)

    def noting(self, state: StageState, value: int | None) -> StageState:
        return state._replace(notes=with_note(state.notes, self.cell, value))

    def kept_note(self, state: StageState) -> int | None:
        return noted(state.kept.notes, self.cell)

    def keeping(self, state: StageState, value: int | None) -> StageState:
        notes = with_note(state.kept.notes, self.cell, value)
        return state._replace(kept=state.kept._replace(notes=notes))

    def act(self, state: StageState, meeting: Meeting) -> StageState:
        """As `meet`, and after it, on every tick on which it has a `note`, however far away."""
        return state

    def move(self, stage: Stage, state: StageState, buttons: int) -> Body | None:
        """While it has a `note`, it may take the mover's place and say where the leader goes."""
        return None

    # Laying tiles, which its picture must draw. EMPTY removes one. None may be fragile.

    def tiles_at_rest(self) -> Laid:
        return ()

    def tiles(self, state: StageState) -> Laid:
        """Those that go over `tiles_at_rest`. Asked only while it has a note of either kind."""
        return ()

    # For the route finder.

    @property
    def prize(self) -> bool:
        """Of a `stop`: only the route that collects everything must reach it."""
        return False

    @property
    def aim(self) -> Cell:
        """Of a `stop`: the cell to make for."""
        return self.cell

    def likeness(self, state: StageState) -> Hashable:
        """As little of its notes as decides what can happen next, or None if nothing does."""
        return self.note(state), self.kept_note(state)

    def footholds(self) -> Iterator[Cell]:
        """The cells in which it can lengthen a leap."""
        return iter(())

    def reached(self, stage: Stage, state: StageState) -> bool:
        """For a `stop`, whether the leader has been there."""
        return False


def headroom(cell: Cell, grid: Grid, edition: Edition, roofs: str) -> int:
    """Tiles from the bottom of a cell up to a roof, or to beyond a jump from the map's top."""
    clear = clear_run(grid, cell, 0, -1, roofs)
    return 1 + clear + (JUMP_TILES if edition.open_sky and clear == cell[1] else 0)


def cells_in(box: Box, raised: int = 0) -> Iterator[Cell]:
    top = int(box.y // TILE) - raised
    for row in range(top, top + int(box.height // TILE)):
        for column in range(int(box.x // TILE), int((box.x + box.width) // TILE)):
            yield column, row
