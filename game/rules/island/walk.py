"""Walking the island: keys and routes move the party, and what it faces answers."""

from typing import NamedTuple

from game.rules import flags
from game.rules.commands import Chat, Command, Recall, Use, Visit, Walk, Warp
from game.rules.events import Event, EventKind, WorldEvent
from game.rules.intent import DASH, DOWN, LEFT, RIGHT, UP, Intent
from game.rules.island import errands, party
from game.rules.island.geography import (
    Island,
    Reply,
    ReplyKind,
    first_reply,
    free_cells,
    is_ground,
    spot_at,
)
from game.rules.island.party import EAST, NORTH, SOUTH, WEST, Member, Party, beside
from game.rules.island.paths import find_way, nearest
from game.rules.progress import Progress, parade
from game.units import TILE, Cell

WALK_TICKS = 6  # For each half step.
RUN_TICKS = 4
RUN_BEYOND = 6  # A route is run until it has this many steps left.
ADMIRE_TICKS = 55  # From a lantern's catching until anybody speaks or walks.
BEAT_TICKS = 24  # After a conversation that started by itself, for a newcomer to fall in.
MAX_QUEUED = 3

_BUTTONS = (DOWN, LEFT, RIGHT, UP)  # By direction.


class IslandEvent(EventKind):
    STEP = "step"
    BUMP = "bump"
    DOOR = "door"
    BLOCKED = "blocked"
    CATCH = "catch"  # The lantern of the place that it names catches.
    SHELF = "shelf"  # The list of puzzles is asked for.
    GAINED = "gained"  # The errand that it names is nearer to being done.


_REPLIES: dict[ReplyKind, EventKind] = {
    "talk": WorldEvent.TALK,
    "enter": WorldEvent.ENTER,
    "shelf": IslandEvent.SHELF,
}


class IslandState(NamedTuple):
    party: Party
    before: tuple[Member, ...] = ()  # Where the half step under way began.
    slide: int = 0  # The ticks left of it,
    pace: int = WALK_TICKS  # out of these.
    held: tuple[int, ...] = ()  # Directions, the newest last.
    queued: tuple[int, ...] = ()  # Presses that came during a step.
    route: tuple[int, ...] = ()
    using: bool = False  # Use what is ahead once the walking is done.
    bumped: bool = False  # A held key knocks only once.
    wait: int = 0
    catching: str = ""  # The place whose lantern catches when the wait is over.
    chats: int = 0
    attempts: tuple[errands.Attempt, ...] = ()


def positions(state: IslandState, first: int | None = None) -> list[tuple[float, float]]:
    """Where each member is, or each of the first few, part of the way through a half step."""
    members = state.party.members[:first]
    if not state.slide:
        return [(member.x, member.y) for member in members]
    left = state.slide / state.pace
    return [
        (new.x + (old.x - new.x) * left, new.y + (old.y - new.y) * left)
        for old, new in zip(state.before[:first], members, strict=True)
    ]


def leader_position(state: IslandState) -> tuple[float, float]:
    return positions(state, 1)[0]


def leader_cell(state: IslandState) -> Cell:
    """The cell that the leader stands on, or is stepping into."""
    leader = state.party.members[0]
    cell = (leader.x // TILE, leader.y // TILE)
    if party.between_tiles(leader, TILE) and leader.heading in (SOUTH, EAST):
        return beside(cell, leader.heading)
    return cell


def cells_of(walkers: Party) -> list[Cell]:
    """Where each member stands, or is stepping to."""
    return [(each.x // TILE, each.y // TILE) for each in party.finish_step(walkers, TILE).members]


def is_resting(state: IslandState) -> bool:
    moving = state.slide or party.between_tiles(state.party.members[0], TILE)
    return not (moving or state.route or state.queued or state.using or state.wait)


def step(
    island: Island, state: IslandState, progress: Progress, intent: Intent
) -> tuple[IslandState, list[Event]]:
    state = _note_keys(state, intent.buttons)
    state, events = _obey(island, state, progress, intent.command)
    if state.slide:
        return state._replace(slide=state.slide - 1), events
    if party.between_tiles(state.party.members[0], TILE):
        return _slide(state, party.finish_step(state.party, TILE), state.pace), events
    if events:
        return state, events
    size = len(parade(progress))
    if size != len(state.party.members):
        state = state._replace(party=party.resized(state.party, size))
    if state.wait:
        return _wait(state)
    beat = first_reply(island.beats, progress)
    if beat:
        return _halted(state)._replace(wait=BEAT_TICKS), [_event(beat, leader_cell(state))]
    if state.queued or state.held or state.route:
        return _walk(island, state, progress, bool(intent.buttons & DASH))
    if state.using:
        return _use(island, state, progress)
    return state, []


def _note_keys(state: IslandState, buttons: int) -> IslandState:
    held = tuple(way for way in state.held if buttons & _BUTTONS[way])
    pressed = tuple(
        way for way in (NORTH, SOUTH, EAST, WEST) if buttons & _BUTTONS[way] and way not in held
    )
    if pressed:
        queued = (state.queued + pressed)[:MAX_QUEUED]
        return _halted(state)._replace(held=held + pressed, queued=queued, bumped=False)
    return state if held == state.held else state._replace(held=held)


def _obey(
    island: Island, state: IslandState, progress: Progress, command: Command | None
) -> tuple[IslandState, list[Event]]:
    match command:
        case Use():
            # A press meant for the page that has just closed must not start another talk.
            return state._replace(using=not state.wait, route=()), []
        case Walk(col, row):
            state = _set_out(island, state, progress, (col, row))
            return state._replace(route=state.route[: -1 if state.using else None], using=False), []
        case Visit(name) if name in island.spots:
            return _set_out(island, state, progress, island.spots[name].cell), []
        case Chat(who) if who in parade(progress)[1:]:
            return _halted(state), [_request(island, state, progress, who) or _chat(who)]
        case Recall(name):
            return state, [Event(WorldEvent.FLAG, name=flags.deed(name))]
        case Warp(col, row) if (col, row) in free_cells(island, progress):
            return IslandState(stacked((col, row), len(state.party.members))), [
                Event(WorldEvent.WARP)
            ]
    return state, []


def _set_out(island: Island, state: IslandState, progress: Progress, goal: Cell) -> IslandState:
    free = free_cells(island, progress)
    here = leader_cell(state)
    if goal not in free and not any(beside(goal, way) in free for way in range(len(_BUTTONS))):
        # Out at sea, say. Aiming for the shore saves searching the whole island for a way there.
        goal = nearest(goal, free)
    errand = errands.at_hand(island.errands, progress, state.attempts, here)
    roads = frozenset(errand.marks) if errand and goal in errand.marks else island.roads
    way, end = find_way(here, goal, lambda cell: cell not in free, roads)
    using = end == goal and spot_at(island, progress, goal) is not None
    if end not in free and not using:
        way = way[:-1]
    return state._replace(route=way, using=using, queued=())


def _wait(state: IslandState) -> tuple[IslandState, list[Event]]:
    if state.wait > 1 or not state.catching:
        return state._replace(wait=state.wait - 1), []
    x, y = leader_position(state)
    events = [
        Event(IslandEvent.CATCH, x, y, state.catching),
        Event(WorldEvent.FLAG, name=flags.seen(state.catching)),
    ]
    return state._replace(wait=ADMIRE_TICKS, catching=""), events


def _walk(
    island: Island, state: IslandState, progress: Progress, running: bool
) -> tuple[IslandState, list[Event]]:
    by_holding = not (state.queued or state.route)
    if state.queued:
        key, state = state.queued[0], state._replace(queued=state.queued[1:])
    elif state.route:
        key, state = state.route[0], state._replace(route=state.route[1:])
    else:
        key = state.held[-1]
    ahead = beside(leader_cell(state), key)
    spot = spot_at(island, progress, ahead)
    blocked = spot is not None or not is_ground(island, progress, ahead)
    moved = party.step(state.party, key, lambda _: blocked, TILE)
    if not blocked:
        pace = RUN_TICKS if running or len(state.route) > RUN_BEYOND else WALK_TICKS
        # Confirm pressed on the run is for what the step leads to, not for a wall far ahead.
        using = state.using and not by_holding
        state, events = _run_errands(island, state, progress, moved)
        state = _slide(state._replace(bumped=False, using=using), moved, pace)
        return state, [Event(IslandEvent.STEP, *leader_position(state)), *events]
    knocked = not state.bumped and spot is not None and spot.kind in ("door", "gate")
    events = [] if state.bumped else [Event(IslandEvent.BUMP, *leader_position(state))]
    state = state._replace(party=moved, bumped=True, route=())
    return _use(island, state, progress) if knocked or state.using else (state, events)


def _run_errands(
    island: Island, state: IslandState, progress: Progress, moved: Party
) -> tuple[IslandState, list[Event]]:
    """Count the step that the parade is about to take, for each errand that any of it is near."""
    events = []
    for errand in (each for each in island.errands if errands.is_under_way(each, progress)):
        old, new = cells_of(state.party), cells_of(moved)
        if not any(errands.is_near(errand, cell) for cell in old):
            continue
        before = errands.attempt_at(errand, state.attempts)
        attempt = errands.advance(errand, before, old, new)
        done, wanted = errands.score(errand, attempt, new)
        if done > errands.score(errand, before, old)[0]:
            events.append(Event(IslandEvent.GAINED, name=errand.id))
        if done == wanted:
            events.append(Event(WorldEvent.FLAG, name=flags.managed(errand.id)))
        others = (each for each in state.attempts if each.errand != errand.id)
        state = state._replace(attempts=(*others, attempt))
    return state, events


def _request(island: Island, state: IslandState, progress: Progress, who: str = "") -> Event | None:
    """Near the place of their errand, a follower speaks of that before anything else."""
    for errand in island.errands:
        offered = who in ("", errand.giver) and errands.is_offered(errand, progress)
        if offered and errands.is_near(errand, leader_cell(state)):
            site = island.spots[errand.site]
            if reply := first_reply(site.replies, progress):
                return _event(reply, site.cell)
    return None


def _chat(who: str) -> Event:
    return Event(WorldEvent.TALK, name=f"talk-{who}")


def _use(island: Island, state: IslandState, progress: Progress) -> tuple[IslandState, list[Event]]:
    """Whatever is ahead answers. Facing nothing, the followers speak in turn."""
    state = _halted(state)
    spot = spot_at(island, progress, beside(leader_cell(state), state.party.facing))
    if spot:
        reply = first_reply(spot.replies, progress)
        if reply is None:
            return state, []
        answer = _event(reply, spot.cell)
        if reply.kind != "talk":
            return state, [Event(IslandEvent.DOOR), answer]
        return state, [Event(IslandEvent.BLOCKED), answer] if spot.kind == "gate" else [answer]
    followers = parade(progress)[1:]
    if not followers:
        return state, []
    if request := _request(island, state, progress):
        return state, [request]
    who = followers[state.chats % len(followers)]
    return state._replace(chats=state.chats + 1), [_chat(who)]


def _slide(state: IslandState, moved: Party, pace: int) -> IslandState:
    return state._replace(party=moved, before=state.party.members, slide=pace - 1, pace=pace)


def _halted(state: IslandState) -> IslandState:
    return state._replace(route=(), queued=(), using=False)


def _event(reply: Reply, cell: Cell) -> Event:
    return Event(_REPLIES[reply.kind], cell[0] * TILE, cell[1] * TILE, reply.name)


def stacked(cell: Cell, size: int) -> Party:
    return Party((Member(cell[0] * TILE, cell[1] * TILE, SOUTH),) * size, SOUTH)
