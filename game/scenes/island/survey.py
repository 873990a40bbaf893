"""What depends on where the leader stands: the next goal, the door that is near, what is ahead."""

from typing import NamedTuple

from game.rules.island import errands
from game.rules.island.geography import Goal, Spot, is_open, next_goal, spot_at
from game.rules.island.party import beside
from game.rules.island.paths import distance
from game.rules.island.walk import cells_of, leader_cell
from game.rules.state import FESTIVAL
from game.scenes.context import Context
from game.scenes.island.doors import Doors
from game.units import Cell

_CARD_RANGE = 2  # Cells from a doorstep.


class Task(NamedTuple):
    """The errand at hand."""

    text: str
    done: int
    wanted: int
    aim: Cell  # Where to lead the parade next.
    cells: tuple[Cell, ...]  # A tap on any of them means to walk there.


def task_at_hand(ctx: Context) -> Task | None:
    world = ctx.session.world
    here = leader_cell(world.island)
    island = ctx.session.library.island()
    errand = errands.at_hand(island.errands, world.progress, world.island.attempts, here)
    if errand is None:
        return None
    attempt = errands.attempt_at(errand, world.island.attempts)
    done, wanted = errands.score(errand, attempt, cells_of(world.island.party))
    aim = errands.next_cell(errand, attempt, here)
    return Task(errand.text, done, wanted, aim, errand.marks + errand.way)


class Survey:
    def __init__(self, ctx: Context, doors: Doors) -> None:
        self.goal: Goal | None = None
        self.goal_door: Spot | None = None
        self.door: Spot | None = None
        self.ahead: Spot | None = None
        self.task: Task | None = None
        self._ctx, self._doors = ctx, doors
        self._island, state = ctx.session.library.island(), ctx.session.world.island
        self._won_at = leader_cell(state) if state.catching else None
        self._surveyed: object = None
        self.update()

    @property
    def offered(self) -> Spot | None:
        """The door on the card: the one that is near or, straight after a win, the next."""
        if self._won_at and self.goal_door and self._ctx.display.pointing:
            return self.goal_door
        return self.door

    def update(self) -> None:
        ctx, island = self._ctx, self._island
        state, progress = ctx.session.world.island, ctx.session.world.progress
        here, facing = leader_cell(state), state.party.facing
        passing = bool(state.route)  # No card for each door along a tapped route.
        if self._surveyed == (here, facing, progress, passing):
            return
        self._surveyed = (here, facing, progress, passing)
        if here != self._won_at or passing:
            self._won_at = None
        goal = next_goal(island, progress, here)
        near = (
            spot
            for spot in island.spots.values()
            if spot.kind == "door"
            and distance(spot.doorstep, here) <= _CARD_RANGE
            and (spot.id != FESTIVAL or is_open(spot, progress))
        )
        nearest = min(near, key=lambda spot: distance(spot.doorstep, here), default=None)
        door = None if passing else nearest
        # On a doorstep the door comes first, so that an errand left undone never hides the story.
        task, self.task = self.task, None if door and door.doorstep == here else task_at_hand(ctx)
        if self.task:
            if not task or task[:2] != self.task[:2]:
                ctx.announce(f"{ctx.tr(self.task.text)} {self.task.done}/{self.task.wanted}")
        elif door and door is not self.door:
            ctx.announce(self._doors.name(door))
        elif goal and (self.goal is None or goal.text != self.goal.text):
            ctx.announce(ctx.tr(goal.text))
        self.goal, self.door = goal, door
        self.goal_door = island.spots[goal.door] if goal else None
        self.ahead = spot_at(island, progress, beside(here, facing))
