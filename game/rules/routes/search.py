"""A best-first search over the real rules, with the inputs that a person could make."""

import heapq
from collections import Counter
from collections.abc import Generator, Iterator
from itertools import count
from typing import NamedTuple

from game.rules.intent import DASH, JUMP, LEFT, RIGHT, THUMB, Assists
from game.rules.routes.legs import Legs
from game.rules.stage import play as rules
from game.rules.stage.autorun import STEP_PAUSE
from game.rules.stage.box import Box
from game.rules.stage.course import MISSED, PLAYING, Stage, StageState
from game.rules.stage.things.trick import carrier
from game.units import TILE

GRID = 6  # Ticks between changes of input.
WAIT_STEP = 4 * GRID
WAIT_APART = 3 * TILE  # Long waits are tried at places this far apart.
BUDGET = 150_000  # States to expand, which takes about a minute.

FOUND = "found"
NO_ROUTE = "no route"
OUT_OF_BUDGET = "out of budget"

# What the search weighs, in ticks.
PER_CELL = 22
PER_PRESS = 20  # So that a route jumps only where it has a reason to.
PER_IDLE_PRESS = 120
PER_WAIT = 4  # For a whole WAIT_STEP.
PER_VISIT = 12  # Pushes the search out of places where the guide misleads it.
ABOARD = 130  # The guide takes the whole path of a ride for a floor, so leaping off looks too good.
LOST = 2  # Cells added for each step on which the guide sees no way.

NO_ASSISTS = Assists()
WATCHED = 7 * TILE  # Within this distance of a moving thing, the time of arrival matters.


class Node(NamedTuple):
    state: StageState
    leg: int
    left: int  # Cells to go, by the guide.
    cost: int = 0
    buttons: int = 0
    set_off: int = 0  # After a long wait, its length.
    parent: "Node | None" = None


class Result(NamedTuple):
    outcome: str
    inputs: list[int]  # The buttons of each tick, to the goal or else to the best place reached.
    last: Node
    expanded: int


def search(
    legs: Legs,
    state: StageState,
    offset: int = 0,
    budget: int = BUDGET,
    leg: int = 0,
    last_leg: int | None = None,
    near_enough: int = -1,
) -> Result:
    """A way with no miss to the goal, or to `last_leg`, or to within `near_enough` cells.

    After the first input, inputs change only on ticks that leave `offset` when divided by GRID.
    """
    steps = searching(legs, state, offset, budget, leg, last_leg, near_enough)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: Result = end.value
        return result


def searching(
    legs: Legs,
    state: StageState,
    offset: int = 0,
    budget: int = BUDGET,
    leg: int = 0,
    last_leg: int | None = None,
    near_enough: int = -1,
) -> Generator[Node, None, Result]:
    """As `search`, and yields the best place so far before it expands each state."""
    stage, thumb = legs.stage, legs.guide.thumb
    best = Node(state, leg, legs.left(leg, state) or legs.crow_flies(leg, state))
    last_leg = len(legs.ends) if last_leg is None else last_leg
    order = count()
    frontier = [(0, next(order), best)]
    seen: set[tuple[object, ...]] = set()
    visits: Counter[tuple[object, ...]] = Counter()
    waited: set[tuple[int, float, float]] = set()
    cycles = Cycles(stage)
    for expanded in range(budget):
        if not frontier:
            return Result(NO_ROUTE, _inputs(best), best, expanded)
        yield best
        node = heapq.heappop(frontier)[2]
        ticks = GRID if node.parent else GRID + offset
        options = choices(stage, node.state, node.buttons, thumb)
        if legs.onward:
            ahead = RIGHT if node.state.body.facing > 0 else LEFT
            options = (buttons for buttons in options if buttons & ahead)
        children = [_play(legs, node, buttons, ticks) for buttons in options]
        spot = node.leg, node.state.body.x // WAIT_APART, node.state.body.y // TILE
        if still(node.state) and node.parent and not node.state.riding and spot not in waited:
            waited.add(spot)
            children += _waits(legs, node, cycles.period(node.state))
        for child in filter(None, children):
            body = child.state.body
            if child.leg >= last_leg or (child.left <= near_enough and body.grounded):
                return Result(FOUND, _inputs(child), child, expanded)
            period = cycles.period(child.state)
            alike = child.leg, likeness(stage, child.state, child.buttons, period)
            if alike in seen:
                continue
            seen.add(alike)
            if body.grounded and (-child.leg, child.left) < (-best.leg, best.left):
                best = child
            place = child.leg, child.set_off, body.x // TILE, body.y // TILE, body.facing
            worth = child.cost + PER_CELL * child.left + PER_VISIT * max(0, visits[place] - 2)
            worth -= ABOARD if child.state.riding else 0
            visits[place] += not carrier(stage, child.state)  # A trick may keep one in a place.
            heapq.heappush(frontier, (worth, next(order), child))
    return Result(OUT_OF_BUDGET, _inputs(best), best, budget)


def choices(stage: Stage, state: StageState, held: int, thumb: bool) -> Iterator[int]:
    """The inputs worth trying. In the air, a new press is tried only over something bouncy."""
    body, holding = state.body, held & JUMP
    can_jump = body.grounded or body.grace > 0
    may_bounce = any(thing.bouncy for thing in stage.near(body.x, body.y))
    can_hold = may_bounce or (holding and body.vy < 0 and not body.sprung)
    variable = stage.profiles[state.who].held_gravity is not None
    for jump in (0, JUMP) if (not holding if can_jump else can_hold and variable) else (0,):
        if thumb:
            yield THUMB | jump
            continue
        dash = DASH if stage.profiles[state.who].dash_speed else 0
        yield from (RIGHT | dash | jump, LEFT | dash | jump, jump)
        if dash and jump and can_jump:
            yield from (RIGHT | jump, LEFT | jump)


def _play(legs: Legs, node: Node, buttons: int, ticks: int) -> Node | None:
    """Hold the buttons for some ticks. None if that ends the attempt."""
    state = node.state
    for _ in range(ticks):
        state, _ = rules.step(legs.stage, state, buttons, NO_ASSISTS)
        if state.phase != PLAYING:
            break
    leg = legs.advance(node.leg, state)
    if state.phase == MISSED or (state.phase != PLAYING and leg < len(legs.ends)):
        return None
    if legs.shunned and legs.shunned.reached(legs.stage, state):
        return None
    left = legs.left(leg, state)
    if left is None:
        left = max(legs.crow_flies(leg, state), node.left + LOST if leg == node.leg else 0)
    cost = node.cost + ticks
    if buttons & ~node.buttons & JUMP:
        cell = int(node.state.body.x // TILE), int(node.state.body.y // TILE)
        cost += PER_IDLE_PRESS if cell in legs.run_ups else PER_PRESS
    return Node(state, leg, left, cost, buttons, node.set_off, node)


def _waits(legs: Legs, node: Node, period: int) -> Iterator[Node]:
    """Standing still for each part of a period, at little cost, as it is often the only way on."""
    waiter: Node | None = node
    for step in range(1, period // WAIT_STEP):
        waiter = waiter and _play(legs, waiter, node.buttons & THUMB, WAIT_STEP)
        if waiter:
            yield waiter._replace(cost=node.cost + step * PER_WAIT, set_off=step)


def still(state: StageState) -> bool:
    return state.body.grounded and not state.body.steer and not state.body.vx


def likeness(stage: Stage, state: StageState, held: int, period: int) -> tuple[object, ...]:
    """Equal for states so alike that only the first is worth going on from."""
    body, run = state.body, state.run
    phase = state.clock % period // (GRID if still(state) else WAIT_STEP)
    return (
        *(held & JUMP, phase, state.who, state.kept.doors),
        *(body.x // 4, body.y // 4, body.vx * 2 // 1, body.vy // 1, body.grounded),
        *(
            run.heading,
            run.waiting,
            run.charge // 18,
            (run.lean + min(run.pinned, STEP_PAUSE)) // GRID,
        ),
        # Only the newest wear counts: it is what a leader standing still is waiting on.
        state.worn and min(state.clock - state.worn[-1][1], 60) // GRID,
        _remembered(stage, state),
    )


def _remembered(stage: Stage, state: StageState) -> frozenset[object]:
    things = (stage.by_cell[cell] for cell, _ in state.notes + state.kept.notes)
    return frozenset(
        (thing.cell, alike) for thing in things if (alike := thing.likeness(state)) is not None
    )


def _inputs(node: Node) -> list[int]:
    inputs: list[int] = []
    while node.parent is not None:
        inputs += [node.buttons] * (node.state.clock - node.parent.state.clock)
        node = node.parent
    return inputs[::-1]


class Cycles:
    """How long the moving things near the leader take to repeat themselves."""

    def __init__(self, stage: Stage) -> None:
        self._moving = [(thing.bounds(), thing.period) for thing in stage.things if thing.period]
        self._periods: dict[tuple[float, float], int] = {}

    def period(self, state: StageState) -> int:
        x, y = state.body.x, state.body.y
        cell = x // TILE, y // TILE
        if cell not in self._periods:
            around = Box(x - WATCHED, y - WATCHED, 2 * WATCHED, 2 * WATCHED)
            near = [period for box, period in self._moving if around.meets(box)]
            self._periods[cell] = max(near, default=1)
        return self._periods[cell]
