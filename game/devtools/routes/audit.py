"""Checks on a stage's fairness, beyond the proof that it can be finished."""

import random
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.rules.intent import DASH, JUMP, LEFT, RIGHT, THUMB
from game.rules.routes.legs import Legs
from game.rules.routes.search import FOUND, NO_ASSISTS, search
from game.rules.stage import play as rules
from game.rules.stage.bookmarks import write_bookmark
from game.rules.stage.course import CELEBRATING, PLAYING, Stage, StageState
from game.rules.stage.mover import JUMPED, Body
from game.rules.stage.things.barrel import Barrel
from game.rules.stage.things.checkpoint import Checkpoint
from game.rules.stage.things.friend import Friend
from game.rules.stage.things.goal import Goal
from game.rules.stage.things.gust import Gust
from game.rules.stage.things.jack import Jack
from game.rules.stage.things.lagoon import Lagoon
from game.rules.stage.things.shadow import Shadow
from game.units import TILE, Cell

AMPLE = 24  # Ticks. A window is not measured past this.
HOLDS = (6, 14, 30)  # A tap, a press and a full hold.
ONWARD = 5  # Cells that must be gained after a landing for the jump to count as made.
LONGEST_FLIGHT = 300
STRAY_EVERY = 30
STRAY_MOVES = 30
STRAY_LEGS = 3
SHUN_BUDGET = 4000
BLUNDERS = 40
TAP_PERIODS = range(8, 91, 2)
MINDLESS_TICKS = 2 * 60 * 60


class Window(NamedTuple):
    cell: Cell  # Where the route jumps.
    ticks: int


def states_along(stage: Stage, inputs: list[int]) -> list[StageState]:
    """The state before each input, and the one after the last."""
    states = [rules.start(stage)]
    for buttons in inputs:
        states.append(rules.step(stage, states[-1], buttons, NO_ASSISTS)[0])
    return states


def checkpoints(stage: Stage, inputs: list[int]) -> dict[Cell, int]:
    """The tick at which a route first reaches each checkpoint."""
    met: dict[Cell, int] = {}
    for before, after in pairwise(states_along(stage, inputs)):
        if after.kept.checkpoint != before.kept.checkpoint:
            met.setdefault(after.kept.checkpoint, after.clock)
    return met


def windows(legs: Legs, inputs: list[int]) -> Iterator[Window]:
    """For each jump of a one-thumb route, for how many ticks in a row a touch would have done.

    This errs low: the leader arrives as the route did, which may be later than they need to.
    """
    states = states_along(legs.stage, inputs)
    on_leg = [0]
    for state in states[1:]:
        on_leg.append(legs.advance(on_leg[-1], state))
    barrels = legs.stage.every(Barrel)
    free = 0  # The tick since which the route has not touched.
    for tick, buttons in enumerate(inputs):
        if buttons & JUMP and free < tick and _leaps(states[tick].body, states[tick + 1].body):
            later = range(tick + 1, len(states))
            # On the very edge of a floor the guide has the leader in the air, with no way on.
            down = (t for t in later if states[t].body.grounded and legs.left(on_leg[t], states[t]))
            landing = next(down, len(states) - 1)
            aim = (legs.left(on_leg[landing], states[landing]) or 0) - ONWARD
            first = max(free, tick - AMPLE - 6)
            body = states[tick].body
            cell = int(body.x // TILE), int(body.y // TILE)
            # A flight on the barrel is steered all the way, so its first touch decides nothing.
            if not any(barrel.flies_at(states[landing].body.x) for barrel in barrels):
                yield Window(cell, _widest(legs, states[first], on_leg[first], tick - first, aim))
        if buttons & JUMP:
            free = tick + 2


def stranded(legs: Legs) -> Cell | None:
    """The first checkpoint from which someone back from a miss cannot reach the next, if any."""
    stage, leg = legs.stage, 0
    state = rules.start(stage)
    for after, end in enumerate(legs.ends, 1):
        if isinstance(end, Checkpoint | Goal):
            arrival = search(legs, state, leg=leg, last_leg=after)
            if arrival.outcome != FOUND:
                return state.kept.checkpoint
            state, leg = rules.start(stage, write_bookmark(arrival.last.state)), after
    return None


def passed_by(legs: Legs, inputs: list[int]) -> list[Friend]:
    """Friends on the main way whom a player can leave behind at the next checkpoint, for good."""
    stage, missable = legs.stage, []
    states = states_along(stage, inputs)
    for at, friend in enumerate(legs.ends):
        if isinstance(friend, Friend):
            lamps = [n for n, end in enumerate(legs.ends) if isinstance(end, Checkpoint | Goal)]
            leg = max((n + 1 for n in lamps if n < at), default=0)
            state = next(s for s in states if not leg or legs.ends[leg - 1].reached(stage, s))
            without = Legs(legs.guide, fireflies=False, shunned=friend)
            last = next(n for n in lamps if n > at)
            if search(without, state, 0, SHUN_BUDGET, leg, last).outcome == FOUND:
                missable.append(friend)
    return missable


def traps(legs: Legs, inputs: list[int], seed: int = 0) -> list[Cell]:
    """Places, met by straying from a route at random, with neither a way on nor a miss."""
    chance = random.Random(seed)
    found, leg = [], 0
    for tick, state in enumerate(states_along(legs.stage, inputs)):
        leg = legs.advance(leg, state)
        lost = None if tick % STRAY_EVERY else _stray(legs, state, chance)
        # A miss is a way out too, and blundering into one is far cheaper than a search.
        if lost is None or not all(_stray(legs, lost, chance) for _ in range(BLUNDERS)):
            continue
        # A stray may have skipped ahead, or fallen back and have some legs to do again.
        spans = [(at, at + 1) for at in range(leg, min(leg + STRAY_LEGS, len(legs.ends)))]
        spans += [(at, leg + 1) for at in reversed(range(max(0, leg - STRAY_LEGS), leg))]
        if not any(search(legs, lost, 0, 5000, *span).outcome == FOUND for span in spans):
            found.append((int(lost.body.x // TILE), int(lost.body.y // TILE)))
    return found


def mindless_habits() -> Iterator[tuple[int, int, int]]:
    """Ways to play without looking: buttons always held, then a jump's ticks and its period."""
    for always in (THUMB, 0):
        yield always, 0, 1
        yield always, 1, 1
    for ticks, period in ((1, 2), (3, 6), (4, 8), (5, 10), (6, 12), (8, 16), (10, 20), (15, 30)):
        yield THUMB, ticks, period
    # Steady tapping, which can fall into step with evenly spaced gaps.
    for period in TAP_PERIODS:
        yield from ((THUMB, ticks, period) for ticks in HOLDS if ticks < period)
    # One touch to set off, or to go on after each miss, and nothing more.
    yield THUMB, 1, 600
    for always in (RIGHT, RIGHT | DASH, LEFT):
        yield always, 0, 1
        yield always, 1, 1


def finishes(stage: Stage, habit: tuple[int, int, int], ticks: int = MINDLESS_TICKS) -> bool:
    always, held, period = habit
    state = rules.start(stage)
    for tick in range(ticks):
        buttons = always | (JUMP if tick % period < held else 0)
        state = rules.step(stage, state, buttons, NO_ASSISTS)[0]
        if state.phase == CELEBRATING:
            return True
    return False


def _leaps(before: Body, after: Body) -> bool:
    """Upward, or downward from a lagoon's ceiling."""
    return after.vy < before.vy - 2 or after.happened & JUMPED != 0


def _widest(legs: Legs, state: StageState, leg: int, lead: int, aim: int) -> int:
    """The longest run of good ticks, for a touch up to `lead + AMPLE` ticks after `state`."""
    approach = [(state, leg)]
    for _ in range(lead + AMPLE):
        state = rules.step(legs.stage, state, THUMB, NO_ASSISTS)[0]
        leg = legs.advance(leg, state)
        approach.append((state, leg))
    widest = 0
    # The last is held through any bounces. To a sparrow all touches are alike.
    varies = any(each.held_gravity for each in legs.stage.profiles.values())
    for hold in (*HOLDS, LONGEST_FLIGHT) if varies else HOLDS[:1]:
        run = 0
        for state, leg in approach:
            run = run + 1 if _makes_it(legs, state, leg, hold, aim) else 0
            widest = max(widest, run)
            if widest == AMPLE:
                return AMPLE
    return widest


def _makes_it(legs: Legs, state: StageState, leg: int, hold: int, aim: int) -> bool:
    gusts, left = legs.stage.every(Gust), False
    for tick in range(LONGEST_FLIGHT):
        if state.phase != PLAYING:
            return state.phase == CELEBRATING
        before = state.body
        state = rules.step(legs.stage, state, THUMB | (JUMP if tick < hold else 0), NO_ASSISTS)[0]
        leg, left = legs.advance(leg, state), left or _leaps(before, state.body)
        # The next gust is another touch, which is the search's to make if this one did anything.
        if tick >= min(hold, 18) and any(gust.due(state) is not None for gust in gusts):
            if not left:
                return False
            break
        if state.body.grounded and tick >= min(hold, 10) and state.phase == PLAYING:
            break
    # With these, leap can follow leap with no floor between.
    budget = (
        600
        if any(isinstance(each, Lagoon | Jack | Gust | Shadow) for each in legs.stage.things)
        else 60
    )
    return search(legs, state, budget=budget, leg=leg, near_enough=aim).outcome == FOUND


def _stray(legs: Legs, state: StageState, chance: random.Random) -> StageState | None:
    """Where random input leads, or None if to a miss, another checkpoint or the goal."""
    moves = [THUMB, THUMB, THUMB | JUMP] if legs.guide.thumb else [LEFT, RIGHT, LEFT | JUMP, JUMP]
    checkpoint = state.kept.checkpoint
    for _ in range(STRAY_MOVES):
        buttons = chance.choice(moves)
        for _ in range(chance.randrange(4, 40)):
            state = rules.step(legs.stage, state, buttons, NO_ASSISTS)[0]
            if state.phase != PLAYING or state.kept.checkpoint != checkpoint:
                return None
    return state
