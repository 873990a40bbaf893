"""What is on the island, and how it answers at each point of the story."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from game.rules.flags import Flag, firefly
from game.rules.island.errands import Errand
from game.rules.island.party import SOUTH, beside
from game.rules.island.paths import distance, flood
from game.rules.progress import Condition, Progress, holds
from game.units import Cell

SpotKind = Literal["door", "gate", "person", "thing", "fixture"]
WayKind = Literal["ladder", "roof", "ice"]
ReplyKind = Literal["talk", "enter", "shelf"]

_FINDS = ("secret", "errand", "gift")
_PRICED = f"{firefly('')}*>="


class Reply(NamedTuple):
    """What to do when its condition holds."""

    kind: ReplyKind
    name: str
    condition: Condition


class Spot(NamedTuple):
    """It fills its cell while its condition holds."""

    kind: SpotKind
    id: str
    cell: Cell
    sprite: str
    condition: Condition
    replies: tuple[Reply, ...]
    rise: int = 0  # Pixels above the ground, for what is on a wall or a roof.

    @property
    def price(self) -> int:
        """The fireflies that open it. Only a night door has a price."""
        asked = (
            term for reply in self.replies if reply.kind == "enter" for term in reply.condition
        )
        return next((int(term[len(_PRICED) :]) for term in asked if term.startswith(_PRICED)), 0)

    @property
    def find(self) -> Flag | None:
        """What there is to be had here: `secret:well` at the spot `secret-well`."""
        kind, _, name = self.id.partition("-")
        return Flag(f"{kind}:{name}") if kind in _FINDS else None

    @property
    def doorstep(self) -> Cell:
        return beside(self.cell, SOUTH)

    @property
    def places(self) -> tuple[str, ...]:
        return tuple(reply.name for reply in self.replies if reply.kind == "enter")


class Prop(NamedTuple):
    """Scenery. Its footprint runs right and up from its cell, and is 0 deep if it lies flat."""

    sprite: str
    cell: Cell
    width: int
    depth: int
    condition: Condition


class Way(NamedTuple):
    """Cells that are solid until its condition holds."""

    kind: WayKind
    cells: frozenset[Cell]
    condition: Condition


class Goal(NamedTuple):
    door: str
    text: str
    condition: Condition


class Island(NamedTuple):
    ground: tuple[str, ...]
    props: tuple[Prop, ...]
    floor: frozenset[Cell]  # Walkable, but for the spots that stand on it.
    roads: frozenset[Cell]
    start: Cell
    landing: Cell  # Back from a stage, the parade lines the road from here.
    spots: Mapping[str, Spot]
    beats: tuple[Reply, ...]  # Conversations that start by themselves.
    goals: tuple[Goal, ...]
    ways: tuple[Way, ...] = ()
    errands: tuple[Errand, ...] = ()


def first_reply(replies: tuple[Reply, ...], progress: Progress) -> Reply | None:
    return _first_reply(replies, progress.flags)


@lru_cache(maxsize=4)  # The island asks on every tick whether a conversation starts by itself.
def _first_reply(replies: tuple[Reply, ...], flags: frozenset[Flag]) -> Reply | None:
    progress = Progress(flags)
    return next((reply for reply in replies if holds(progress, reply.condition)), None)


def present(island: Island, progress: Progress) -> list[Spot]:
    return [spot for spot in island.spots.values() if holds(progress, spot.condition)]


def spot_at(island: Island, progress: Progress, cell: Cell) -> Spot | None:
    for spot in island.spots.values():
        if spot.cell == cell and holds(progress, spot.condition):
            return spot
    return None


def free_cells(island: Island, progress: Progress) -> frozenset[Cell]:
    opened = (way.cells for way in open_ways(island, progress))
    return island.floor.union(*opened) - {spot.cell for spot in present(island, progress)}


def open_ways(island: Island, progress: Progress) -> list[Way]:
    return [way for way in island.ways if holds(progress, way.condition)]


def is_ground(island: Island, progress: Progress, cell: Cell) -> bool:
    """Whether it can be walked on, if no spot stands there."""
    return cell in island.floor or any(cell in way.cells for way in open_ways(island, progress))


def is_unfound(spot: Spot, progress: Progress) -> bool:
    return spot.find is not None and not progress.has(spot.find)


def reachable(island: Island, progress: Progress) -> frozenset[Cell]:
    return flood(island.start, free_cells(island, progress))


def is_open(door: Spot, progress: Progress) -> bool:
    reply = first_reply(door.replies, progress)
    return reply is not None and reply.kind != "talk"


def open_doors(island: Island, progress: Progress) -> list[Spot]:
    """The doors that can be walked to and entered, which the map may travel to."""
    cells = reachable(island, progress)
    return [
        spot
        for spot in present(island, progress)
        if spot.kind == "door" and spot.doorstep in cells and is_open(spot, progress)
    ]


def door_to(island: Island, place: str) -> Spot | None:
    """The door with this id, or the one that all its region shares, as the storehouse's."""
    door = island.spots.get(place) or island.spots.get(place.rpartition("-")[0])
    return door if door and door.kind == "door" else None


def next_goal(island: Island, progress: Progress, cell: Cell) -> Goal | None:
    """The nearest of the goals that are open, so that it follows the player's choice of road."""
    return min(
        (goal for goal in island.goals if holds(progress, goal.condition)),
        key=lambda goal: distance(cell, island.spots[goal.door].cell),
        default=None,
    )
