"""Which crates can never reach a mark. It may miss some, but it never names one wrongly."""

from collections.abc import Iterable

from game.rules.sokoban.board import Board, Cells


def immovable(group: Cells, floor: Cells, stride: int) -> Cells:
    """The crates of a group that walls and each other hold for good.

    Suppose that all are held, then let go of any with room on both sides, until none is left.
    """
    held = set(group)
    doubtful = sorted(group)
    while doubtful:
        cell = doubtful.pop()
        if cell in held and any(
            all(side in floor and side not in held for side in (cell - step, cell + step))
            for step in (1, stride)
        ):
            held.remove(cell)
            doubtful += (cell - 1, cell - stride, cell + 1, cell + stride)
    return frozenset(held)


def stuck_crates(board: Board, crates: Cells, around: Iterable[int]) -> Cells:
    """Looks only at the crates on the cells `around`, and those that touch them in a chain."""
    group = _touching(board, crates, around)
    held = immovable(group, board.floor, board.stride)

    def has_a_use(cell: int, step: int) -> bool:
        sides = (cell - step, cell + step)
        has_room = all(side in board.floor and side not in held for side in sides)
        return has_room and any(side in board.live for side in sides)

    return frozenset(
        cell
        for cell in group - board.marks
        if cell not in board.live or not (has_a_use(cell, 1) or has_a_use(cell, board.stride))
    )


def _touching(board: Board, crates: Cells, around: Iterable[int]) -> Cells:
    group: set[int] = set()
    waiting = list(around)
    while waiting:
        cell = waiting.pop()
        if cell in crates and cell not in group:
            group.add(cell)
            waiting += [cell + step for step in board.steps]
    return frozenset(group)
