"""Turning a tap into moves: walk to a cell, or bring one crate to a cell."""

from game.rules.sokoban.board import LETTERS, Board, Cells, flood
from game.rules.sokoban.tree import Ground, Task, bits


def walk(board: Board, crates: Cells, source: int, target: int) -> str | None:
    """The shortest walk that pushes nothing."""
    if target in crates or target not in board.floor:
        return None
    ways = list(zip(LETTERS, board.steps, strict=True))
    # Searching from the target lets each cell note its own way there.
    onward = {target: ("", 0)}
    reached = [target]
    for cell in reached:
        if source in onward:
            break
        for letter, step in ways:
            near = cell - step
            if near in board.floor and near not in crates and near not in onward:
                onward[near] = (letter, step)
                reached.append(near)
    if source not in onward:
        return None
    letters = []
    while source != target:
        letter, step = onward[source]
        letters.append(letter)
        source += step
    return "".join(letters)


def possible_pushes(board: Board, crates: Cells, player: int) -> list[tuple[int, int]]:
    """Each push that the player can walk up to and make, from one cell to the next."""
    room = board.floor - crates
    reach = flood(player, room, board.stride)
    return [
        (crate, crate + step)
        for crate in sorted(crates)
        for step in board.steps
        if crate - step in reach and crate + step in room
    ]


def moves_for(board: Board, crates: Cells, player: int, pushes: list[tuple[int, int]]) -> Task[str]:
    """LURD for a series of possible pushes, each from one cell to the next."""
    moves = []
    for source, target in pushes:
        step = target - source
        approach = walk(board, crates, player, source - step)
        assert approach is not None
        moves.append(approach + LETTERS[board.steps.index(step)].upper())
        crates, player = crates ^ {source, target}, source
        yield
    return "".join(moves)


class Haul:
    """Where one crate can be pushed while the others stand still, nearest first."""

    def __init__(self, board: Board, crates: Cells, player: int, crate: int) -> None:
        self.crate = crate
        self._board = board
        self._crates = crates
        self._player = player
        self._pushes: dict[int, tuple[int, int]] = {}  # The first push that reaches each cell.
        self._before: dict[tuple[int, int], tuple[int, int]] = {}

    def __contains__(self, cell: object) -> bool:
        return cell in self._pushes and cell != self.crate

    def explore(self) -> Task[None]:
        ground = Ground(self._board)
        room = ground.floor & ~bits(self._crates - {self.crate})
        # Where the player and the crate stand after a push is also the push: from, to.
        waiting = [(self._player, self.crate)]
        for last in waiting:
            player, crate = last
            reach = ground.flood(1 << player, room ^ (1 << crate))
            for step in self._board.steps:
                push = (crate, crate + step)
                if push in self._before or min(crate - step, crate + step) < 0:
                    continue
                if reach >> (crate - step) & 1 and room >> (crate + step) & 1:
                    self._before[push] = last
                    self._pushes.setdefault(crate + step, push)
                    waiting.append(push)
            yield

    def moves_to(self, cell: int) -> Task[str]:
        """The moves, with the fewest pushes, to a cell that has been found."""
        pushes = [self._pushes[cell]]
        while pushes[-1] != (self._player, self.crate):
            pushes.append(self._before[pushes[-1]])
        return (yield from moves_for(self._board, self._crates, self._player, pushes[-2::-1]))
