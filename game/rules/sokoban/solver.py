"""A solver that can be run a little at a time.

It grows two trees, pushing from the start and pulling from the finish, until they meet. First it
goes breadth first, which proves the fewest pushes. If that takes too many positions it follows the
most promising ones instead, which finds longer solutions to harder levels.
"""

from heapq import heappop, heappush
from typing import Literal, NamedTuple

from game.rules.sokoban.board import Board, Cells
from game.rules.sokoban.routes import moves_for
from game.rules.sokoban.tree import Ground, Node, Task, Tree, bits

Verdict = Literal["fewest", "solved", "impossible", "gave up"]

# A position on a board with more cells than this counts as several, to bound the memory.
_SMALL_BOARD = 600


class Budget(NamedTuple):
    """How many positions each kind of search may visit."""

    thorough: int
    greedy: int


class Outcome(NamedTuple):
    verdict: Verdict
    moves: str = ""

    @property
    def found(self) -> bool:
        return self.verdict in ("fewest", "solved")


class _Meeting(NamedTuple):
    tree: Tree
    node: Node


def solve(board: Board, crates: Cells, player: int, budget: Budget) -> Task[Outcome]:
    """A solution has at least one push, even if every crate starts on a mark."""
    if crates - board.floor != board.marks - board.floor or not crates <= board.live:
        return Outcome("impossible")
    trees = yield from _plant(board, crates, player)
    weight = 1 + board.stride * board.height // _SMALL_BOARD
    verdict: Verdict = "fewest"
    end = yield from _breadth_first(trees, budget.thorough // weight)
    if end == "gave up" and budget.greedy:
        verdict = "solved"
        trees = yield from _plant(board, crates, player)
        end = yield from _best_first(trees, budget.greedy // weight)
    if not isinstance(end, _Meeting):
        return Outcome(end)
    return Outcome(verdict, (yield from moves_for(board, crates, player, _pushes(trees, end))))


def _plant(board: Board, crates: Cells, player: int) -> Task[tuple[Tree, Tree]]:
    ground = Ground(board)
    start, finish = bits(crates & board.floor), bits(board.marks & board.floor)
    forward = Tree(ground, (yield from ground.rings(finish, pulling=True)), pulling=False)
    backward = Tree(ground, (yield from ground.rings(start, pulling=False)), pulling=True)
    forward.plant(start, 1 << player)
    if start == finish:
        forward.regions.clear()  # So that coming back to the start counts as finding it.
    # The last push may leave the player in any of the regions between the marks.
    room = ground.floor ^ finish
    while room:
        room ^= backward.plant(finish, room & -room)[1]
        yield
    return forward, backward


def _breadth_first(trees: tuple[Tree, Tree], budget: int) -> Task[_Meeting | Verdict]:
    layers = [list(tree.nodes) for tree in trees]
    while all(layers):
        side = int(len(layers[1]) < len(layers[0]))
        tree, opposite = trees[side], trees[1 - side].regions
        first_new = len(tree.nodes)
        for node in layers[side]:
            for child in tree.grow(node):
                if opposite.get(child[0], 0) & child[1]:
                    return _Meeting(tree, child)
                budget -= 1
                if budget <= 0:
                    return "gave up"
                yield
            yield
        layers[side] = tree.nodes[first_new:]
    return "impossible"


def _best_first(trees: tuple[Tree, Tree], budget: int) -> Task[_Meeting | Verdict]:
    queues = [[(0, -index) for index in reversed(range(len(tree.nodes)))] for tree in trees]
    while all(queues):
        side = int(len(trees[1].nodes) < len(trees[0].nodes))
        tree, opposite = trees[side], trees[1 - side].regions
        _, index = heappop(queues[side])
        for child in tree.grow(tree.nodes[-index]):
            if opposite.get(child[0], 0) & child[1]:
                return _Meeting(tree, child)
            budget -= 1
            if budget <= 0:
                return "gave up"
            # Of equals, the newest goes first.
            heappush(queues[side], (_remoteness(child[0], tree.rings), 1 - len(tree.nodes)))
            yield
        yield
    return "impossible"


def _remoteness(crates: int, rings: list[int]) -> int:
    """A guess at the work left: each crate's distance from the nearest place that it may end."""
    astray = crates & ~rings[0]
    total = astray.bit_count()
    for ring in rings:
        astray &= ~ring
        if not astray:
            break
        total += astray.bit_count()
    return total


def _pushes(trees: tuple[Tree, Tree], meeting: _Meeting) -> list[tuple[int, int]]:
    pushed, pulled = (
        meeting.node if tree is meeting.tree else tree.find(*meeting.node[:2]) for tree in trees
    )
    return _trail(pushed)[::-1] + [(target, source) for source, target in _trail(pulled)]


def _trail(node: Node) -> list[tuple[int, int]]:
    """The cells that a crate left and took at each step, from a node back to its root."""
    trail = []
    while node[2] is not None:
        trail.append((node[3].bit_length() - 1, node[4].bit_length() - 1))
        node = node[2]
    return trail
