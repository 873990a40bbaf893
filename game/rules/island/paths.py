"""Finding the way across a grid, by the road where that is not much longer."""

from collections.abc import Callable
from heapq import heappop, heappush

from game.rules.island.party import OFFSETS
from game.units import Cell

_ROAD, _OFF_ROAD = 4, 7
_TURN = 1  # Without it, a diagonal comes out as a staircase.
_FAR = 1 << 30
_STEPS = tuple((direction, *offset) for direction, offset in enumerate(OFFSETS))


def distance(first: Cell, second: Cell) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


def nearest(goal: Cell, cells: frozenset[Cell]) -> Cell:
    """Of cells that are equally near, the leftmost and then the topmost."""
    col, row = goal
    return min((abs(cell[0] - col) + abs(cell[1] - row), cell) for cell in cells)[1]


def find_way(
    start: Cell, goal: Cell, is_wall: Callable[[Cell], bool], roads: frozenset[Cell]
) -> tuple[tuple[int, ...], Cell]:
    """The directions to walk, and where they end: at the goal, or else as near as one can get.

    The goal itself may be a wall, such as a door. The last direction then bumps into it.
    """
    costs = {start: 0}
    came: dict[Cell, tuple[Cell, int]] = {}
    best = (distance(start, goal), 0, start)
    frontier = [(0, 0, start, -1, best[0])]
    while frontier and best[0]:
        _, cost, cell, heading, gap = heappop(frontier)
        if cost > costs[cell]:
            continue
        if gap <= best[0]:
            best = min(best, (gap, cost, cell))
        col, row = cell
        for direction, across, down in _STEPS:
            ahead = (col + across, row + down)
            known = costs.get(ahead, _FAR)
            if known <= cost + _ROAD:
                continue
            total = cost + (_ROAD if ahead in roads else _OFF_ROAD) + _TURN * (direction != heading)
            if total < known and (ahead == goal or not is_wall(ahead)):
                costs[ahead] = total
                came[ahead] = (cell, direction)
                gap = distance(ahead, goal)
                heappush(frontier, (total + _ROAD * gap, total, ahead, direction, gap))
    directions = []
    cell = best[2]
    while cell != start:
        cell, direction = came[cell]
        directions.append(direction)
    return tuple(reversed(directions)), best[2]


def flood(start: Cell, floor: frozenset[Cell]) -> frozenset[Cell]:
    """Every cell of the floor that can be walked to."""
    unseen = set(floor) - {start}
    found = [start]
    for col, row in found:
        for cell in ((col, row + 1), (col - 1, row), (col + 1, row), (col, row - 1)):
            if cell in unseen:
                unseen.remove(cell)
                found.append(cell)
    return frozenset(found)
