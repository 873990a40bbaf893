"""The parade in a stage: followers retrace the leader's path and never affect the play."""

from typing import NamedTuple

from game.rules import mover, poses, tiles
from game.rules.course import MISSED, Stage, StageState, feet
from game.rules.poses import Pose

SPACING = 14.0  # Pixels of path between walkers.
MARK_EVERY = 1.0  # The least motion that adds to the path.
SETTLE_MARKS = 2  # How fast a follower left in mid-air comes down, in marks a tick.
STRIDE = 7.0  # Pixels of path for each frame of a follower's walk.


class Mark(NamedTuple):
    """A place where the leader's feet have been."""

    x: float
    y: float
    facing: int
    grounded: bool
    firm: bool  # A floor that will still be there when a follower comes to wait on it.
    distance: float  # Along the path.


class Walker(NamedTuple):
    """One of the parade, by the middle of their feet."""

    x: float
    y: float
    facing: int
    action: str  # idle, run, jump, fall, fly or skid.
    frame: int


class Trail(NamedTuple):
    marks: tuple[Mark, ...]  # Oldest first, back to the last follower.
    places: tuple[int, ...]  # The mark of each follower, nearest to the leader first.
    pose: Pose
    walkers: tuple[Walker, ...]  # The leader, then the followers.


def start(stage: Stage, state: StageState, followers: int) -> Trail:
    """Everyone on the leader's spot, from which they peel off one by one."""
    mark = Mark(
        *feet(stage, state), state.body.facing, state.body.grounded, _firm(stage, state), 0.0
    )
    walker = Walker(mark.x, mark.y, mark.facing, "idle", 0)
    return Trail((mark,), (0,) * followers, Pose(), (walker,) * (followers + 1))


def step(trail: Trail, stage: Stage, state: StageState) -> Trail:
    """Call after each tick of the stage. After a respawn or any other leap, call `start`."""
    if state.phase == MISSED:
        return trail
    pose = poses.step(stage.profiles[state.who], trail.pose, state.body)
    x, y = feet(stage, state)
    marks, last = trail.marks, trail.marks[-1]
    moved = max(abs(x - last.x), abs(y - last.y))
    if moved >= MARK_EVERY or state.body.grounded != last.grounded:
        firm, distance = _firm(stage, state), last.distance + moved
        marks += (Mark(x, y, state.body.facing, state.body.grounded, firm, distance),)

    walkers = [_leader(x, y, pose, state)]
    places = []
    ahead = len(marks) - 1
    stopped = state.body.grounded and not state.body.vx
    for place, before in zip(trail.places, trail.walkers[1:], strict=True):
        was = place
        while place < ahead and marks[ahead].distance - marks[place + 1].distance >= SPACING:
            place += 1
        if stopped:
            while place < min(ahead, was + SETTLE_MARKS) and not marks[place].firm:
                place += 1
        walkers.append(_follower(marks[place], before, place != was or not stopped))
        places.append(place)
        ahead = place
    return Trail(marks[ahead:], tuple(place - ahead for place in places), pose, tuple(walkers))


def _firm(stage: Stage, state: StageState) -> bool:
    underfoot = tiles.tile_at(stage.grid, *feet(stage, state))
    return state.body.grounded and state.riding is None and underfoot not in tiles.FRAGILE


def _leader(x: float, y: float, pose: Pose, state: StageState) -> Walker:
    body = state.body
    if mover.skidding(body):
        return Walker(x, y, body.facing, "skid", 0)
    facing = pose.side or body.facing
    if pose.action in (poses.RUN, poses.FLY):
        return Walker(x, y, facing, pose.action, pose.frame)
    return Walker(x, y, facing, "idle" if body.grounded else "jump" if body.vy < 0 else "fall", 0)


def _follower(mark: Mark, before: Walker, going: bool) -> Walker:
    if not going:
        action = "idle"
    elif (mark.x, mark.y) == (before.x, before.y):
        action = before.action
    elif mark.grounded:
        action = "run"
    else:
        action = "jump" if mark.y < before.y else "fall"
    frame = int(mark.distance // STRIDE) % poses.RUN_FRAMES if action == "run" else 0
    return Walker(mark.x, mark.y, mark.facing, action, frame)
