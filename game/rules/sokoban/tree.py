"""The solver's hot path: positions as bit sets, and the pushes or pulls that lead on from one.

Bit N of an integer stands for cell N, so one shift moves every crate, or a whole region, at once.
"""

from collections.abc import Generator, Iterable, Iterator
from typing import TypeVar

from game.rules.sokoban.board import Board

_Result = TypeVar("_Result")

# Long work as a generator that pauses often, so that the caller decides how much to do at a time.
Task = Generator[None, None, _Result]

# The crates, where the player can walk, the node before, and the bits that a crate left and took.
Node = tuple[int, int, "Node | None", int, int]


def finish(task: Task[_Result]) -> _Result:
    """Run a task to its end."""
    while True:
        try:
            next(task)
        except StopIteration as end:
            result: _Result = end.value
            return result


def bits(cells: Iterable[int]) -> int:
    mask = 0
    for cell in cells:
        mask |= 1 << cell
    return mask


class Ground:
    """A board's floor as bits."""

    def __init__(self, board: Board) -> None:
        self.stride = board.stride
        self.floor = bits(board.floor)

    def flood(self, reach: int, room: int) -> int:
        """Grow `reach` to all of `room` that joins it."""
        stride = self.stride
        while True:
            grown = (reach | reach >> 1 | reach >> stride | reach << stride) & room
            # The carry of an addition runs along a whole row of room in one step.
            grown |= ((room + grown) ^ room) & room
            if grown == reach:
                return reach
            reach = grown

    def _moved(self, crates: int, step: int, pulling: bool) -> int:
        """Where lone crates could be after one push or pull."""
        floor = self.floor
        if pulling:
            return _shift(crates, step) & floor & _shift(floor, -step)
        return _shift(crates & _shift(floor, step), step) & floor

    def rings(self, origin: int, pulling: bool) -> Task[list[int]]:
        """The cells that a lone crate reaches from `origin` in 0, 1, 2... pushes or pulls."""
        rings, seen = [], 0
        while origin:
            rings.append(origin)
            seen |= origin
            moved = 0
            for step in (-1, -self.stride, 1, self.stride):
                moved |= self._moved(origin, step, pulling)
            origin = moved & ~seen
            yield
        return rings


def _shift(mask: int, step: int) -> int:
    return mask << step if step > 0 else mask >> -step


class Tree:
    """The positions found from one end: by pushing from the start, or pulling from the finish."""

    def __init__(self, ground: Ground, rings: list[int], pulling: bool) -> None:
        """`rings` holds the cells by their distance from where this tree's crates must go."""
        self.rings = rings
        self.nodes: list[Node] = []
        self.regions: dict[int, int] = {}  # For each set of crates, where the player has stood.
        self._ground = ground
        self._pulling = pulling
        self._live = 0
        for ring in rings:
            self._live |= ring
        self._useful_across = self._live << 1 | self._live >> 1
        self._useful_down = self._live << ground.stride | self._live >> ground.stride

    def plant(self, crates: int, player: int) -> Node:
        node = (crates, self._ground.flood(player, self._ground.floor ^ crates), None, 0, 0)
        self.regions[crates] = self.regions.get(crates, 0) | node[1]
        self.nodes.append(node)
        return node

    def grow(self, node: Node) -> Iterator[Node]:
        """Add and give each new position that is one push or pull on and not plainly lost."""
        crates, reach = node[0], node[1]
        floor, flood, regions = self._ground.floor, self._ground.flood, self.regions
        pulling = self._pulling
        for step, sources in self._movable(crates, reach):
            while sources:
                source = sources & -sources
                sources ^= source
                target = source << step if step > 0 else source >> -step
                moved = crates ^ source ^ target
                player = _shift(target, step) if pulling else source
                known = regions.get(moved, 0)
                if known & player or (not pulling and self._frozen(moved, target)):
                    continue
                # A crate pushed out of the player's region cannot have cut that region in two.
                region = flood(player if target & reach else reach | player, floor ^ moved)
                regions[moved] = known | region
                child = (moved, region, node, source, target)
                self.nodes.append(child)
                yield child

    def find(self, crates: int, region: int) -> Node:
        return next(node for node in reversed(self.nodes) if node[:2] == (crates, region))

    def _movable(self, crates: int, reach: int) -> tuple[tuple[int, int], ...]:
        """Each step, with the crates that can take it."""
        down = self._ground.stride
        if self._pulling:
            room = reach & self._live
            return (
                (-1, crates & room << 1 & reach << 2),
                (1, crates & room >> 1 & reach >> 2),
                (-down, crates & room << down & reach << 2 * down),
                (down, crates & room >> down & reach >> 2 * down),
            )
        room = self._live & ~crates
        return (
            (-1, crates & room << 1 & reach >> 1),
            (1, crates & room >> 1 & reach << 1),
            (-down, crates & room << down & reach >> down),
            (down, crates & room >> down & reach << down),
        )

    def _frozen(self, held: int, pushed: int) -> bool:
        """Whether the pushed crate is locked in a group that has a crate off the marks."""
        floor, down = self._ground.floor, self._ground.stride
        while True:
            room = floor ^ held
            loose = held & (
                room << 1 & room >> 1 & self._useful_across
                | room << down & room >> down & self._useful_down
            )
            if loose & pushed:
                return False
            if not loose:
                return held & self.rings[0] != held
            held ^= loose
