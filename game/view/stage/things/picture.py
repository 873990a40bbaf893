"""What a kind of thing provides in order to be seen."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

import pygame

from game.rules.events import Event, EventKind
from game.rules.stage.course import StageState
from game.rules.stage.thing import Thing
from game.units import TILE, Cell, Point
from game.view.camera import between
from game.view.stage.canvas import Canvas
from game.view.stage.kit import Kit
from game.view.stage.reactions import Reaction

if TYPE_CHECKING:
    from game.view.stage.scouts import Lantern
    from game.view.stage.tricks.act import Act

Kind = TypeVar("Kind", bound=Thing)


class Memory:
    """What the picture knows of a stage, and the rules do not."""

    def __init__(self, known: frozenset[str] = frozenset()) -> None:
        self.known = known  # The fireflies that were caught on an earlier visit.
        self.acts: dict[Cell, Act[Any]] = {}  # Of the tricks that friends are doing.
        self.blown: dict[Cell, int] = {}  # The tick at which the storm blew each whirlwind.
        self.burning: set[Cell] = set()  # Of the checkpoints and the goal.
        self.lanterns: dict[Cell, Lantern] = {}  # Those on their way to a lookout, or at one.
        self.smashed: set[Cell] = set()  # Of the crates in a barrel's way.


class Picture(Generic[Kind]):
    """One is made for each kind in a stage, and draws all the things of that kind."""

    keeps_clear: ClassVar[bool] = True  # No plant is scattered in front of it.
    reactions: ClassVar[Mapping[EventKind, Reaction]] = {}  # To the events that it raises.

    def __init__(self, kit: Kit, memory: Memory) -> None:
        self.kit = kit
        self.memory = memory

    @staticmethod
    def paint(kit: Kit, chunk: pygame.Surface, area: pygame.Rect, thing: Kind) -> None:
        """Scenery that never changes, painted once behind the ground."""

    @staticmethod
    def room(thing: Kind) -> pygame.Rect:
        """Where it may be drawn, but for a glow."""
        return pygame.Rect(thing.bounds())

    def step(self, state: StageState, tick: int) -> Iterable[Event]:
        """What only the picture notices on this tick. Each sounds as its kind and name, joined."""
        return ()

    def draw(self, canvas: Canvas, thing: Kind, state: StageState, /) -> None:
        """Called on each frame while the thing is near the view."""

    def draw_far(self, canvas: Canvas, state: StageState) -> None:
        """Called once on each frame, to draw on the sky before the ground is laid over it."""

    def observe(self, event: Event, tick: int) -> None:
        """Called for each event of the stage."""


def foot_of(thing: Thing) -> Point:
    """The middle of the bottom of the cell that a thing stands in."""
    return (thing.cell[0] + 0.5) * TILE, (thing.cell[1] + 1.0) * TILE


def moving(canvas: Canvas, thing: Thing, state: StageState) -> Point:
    """A thing's top-left corner on this frame, which falls between two ticks."""
    before = thing.position(state.clock - 1, state.worn)
    return between(before, thing.position(state.clock, state.worn), canvas.blend)
