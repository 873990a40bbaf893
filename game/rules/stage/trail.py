"""The parade in a stage: followers retrace the leader's path and never affect the play."""

from functools import partial
from typing import NamedTuple

from game.rules.stage import mover, poses, tiles
from game.rules.stage.course import MISSED, Stage, StageState, feet
from game.rules.stage.poses import Pose

SPACING = 13.0  # Pixels of path between walkers.
LEAD_GAP = 19.0  # And behind the leader, who must stand out.
HUDDLE = 9.0  # The least between those who line up on a short floor.
MARK_EVERY = 1.0  # The least motion that adds to the path.
SETTLE_MARKS = 2  # How fast a follower left in mid-air comes down, in marks a tick.
STRIDE = 7.0  # Pixels of path for each frame of a follower's walk.

_HEEL = 6.0  # From the middle of a walker to their back.
_LASTING = tiles.SOLID + tiles.ONE_WAY
_IN_THE_WAY = tiles.SOLID + tiles.HAZARDS + tiles.WATER + tiles.SPRING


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
    action: str  # idle, run, jump, fall, fly, skid or push-side.
    frame: int


class Trail(NamedTuple):
    marks: tuple[Mark, ...]  # Oldest first, back to the last follower.
    places: tuple[int, ...]  # The mark of each follower, nearest to the leader first.
    pose: Pose
    walkers: tuple[Walker, ...]  # The leader, then the followers.


# From a tuple of its fields. This runs no Python, and a whole parade is made on every tick.
_walker = partial(tuple.__new__, Walker)


def start(stage: Stage, state: StageState, followers: int) -> Trail:
    """A line behind the leader. It closes up on a short floor, and any left over share its end."""
    (x, y), facing, firm = feet(stage, state), state.body.facing, _firm(stage, state)
    wanted = LEAD_GAP + SPACING * (followers - 1) if followers and firm else 0.0
    room = floor_room(stage, x, y, -facing, wanted)
    # A path is laid as if the leader had just walked it.
    marks = tuple(
        Mark(x - facing * (room - along), y, facing, state.body.grounded, firm, along)
        for along in (number * MARK_EVERY for number in range(int(room / MARK_EVERY) + 1))
    )
    spacing = max(HUDDLE, (room - LEAD_GAP) / max(1, followers - 1))
    places = tuple(
        int(max(0.0, room - LEAD_GAP - spacing * number) / MARK_EVERY)
        for number in range(followers)
    )
    walkers = tuple(Walker(marks[place].x, y, facing, "idle", 0) for place in (-1, *places))
    return Trail(marks, places, Pose(), walkers)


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

    walkers = [leader(x, y, pose, state)]
    places = []
    ahead = len(marks) - 1
    stopped = state.body.grounded and not state.body.vx
    gap, front = LEAD_GAP, marks[ahead].distance
    for was, (old_x, old_y, _, action, _) in zip(trail.places, trail.walkers[1:], strict=True):
        place = was
        while place < ahead and front - marks[place + 1].distance >= gap:
            place += 1
        if stopped:
            while place < min(ahead, was + SETTLE_MARKS) and not marks[place].firm:
                place += 1
        x, y, facing, grounded, _, front = marks[place]
        if stopped and place == was:
            action = "idle"
        elif x != old_x or y != old_y:
            action = "run" if grounded else "jump" if y < old_y else "fall"
        frame = int(front // STRIDE) % poses.RUN_FRAMES if action == "run" else 0
        walkers.append(_walker((x, y, facing, action, frame)))
        places.append(place)
        ahead, gap = place, SPACING
    return Trail(marks[ahead:], tuple([place - ahead for place in places]), pose, tuple(walkers))


def joined(trail: Trail) -> Trail:
    """With one more, right behind the leader. The others wait until there is room."""
    place = trail.places[0] if trail.places else 0
    leader, *followers = trail.walkers
    walker = Walker(*trail.marks[place][:3], "idle", 0)
    return trail._replace(places=(place, *trail.places), walkers=(leader, walker, *followers))


def caught_up(trail: Trail, distance: float) -> Trail:
    """With nobody further back along the path than this."""
    later = (number for number, mark in enumerate(trail.marks) if mark.distance >= distance)
    least = next(later, len(trail.marks) - 1)
    return trail._replace(places=tuple(max(place, least) for place in trail.places))


def floor_room(
    stage: Stage, x: float, y: float, way: int, wanted: float, step: float = MARK_EVERY
) -> float:
    """How far to one side of these feet, up to `wanted`, the floor is level, lasting and safe."""
    room, grid = 0.0, stage.grid_at_rest
    while room < wanted:
        heel = x + way * (room + step - MARK_EVERY + _HEEL)
        floor = tiles.tile_at(grid, heel, y)
        if floor not in _LASTING or tiles.tile_at(grid, heel, y - 1) in _IN_THE_WAY:
            break
        room += step
    return room


def _firm(stage: Stage, state: StageState) -> bool:
    x, y = feet(stage, state)
    if not state.body.grounded or state.riding or tiles.tile_at(stage.grid, x, y) in tiles.FRAGILE:
        return False
    # A floor that friends have laid is not in the map.
    return any(tiles.tile_at(stage.grid, x + side, y) in _LASTING for side in (-_HEEL, _HEEL))


def leader(x: float, y: float, pose: Pose, state: StageState) -> Walker:
    body = state.body
    if mover.skidding(body):
        return Walker(x, y, body.facing, "skid", 0)
    if body.happened & mover.PUSHING:
        return Walker(x, y, body.facing, "push-side", pose.frame)
    facing = pose.side or body.facing
    if pose.action in (poses.RUN, poses.FLY):
        return Walker(x, y, facing, pose.action, pose.frame)
    return Walker(x, y, facing, "idle" if body.grounded else "jump" if body.vy < 0 else "fall", 0)
