"""Puts the party on the island: at the start, from a save's bookmark, or outside a door."""

from itertools import pairwise

from game.rules import flags
from game.rules.island import party
from game.rules.island.geography import (
    Island,
    Spot,
    door_to,
    free_cells,
    reachable,
)
from game.rules.island.party import NORTH, SOUTH, Member, Party, behind
from game.rules.island.paths import distance, find_way, nearest
from game.rules.island.walk import IslandState, leader_cell, stacked
from game.rules.progress import Progress, parade
from game.units import TILE, Cell

CATCH_TICKS = 40  # From coming back to the lantern's catching.
_MOVED_AT_MOST = 4  # Cells, for a saved parade on whose place something has since been built.
_LETTERS = "SWEN"


def start(island: Island, progress: Progress, bookmark: str = "") -> IslandState:
    size = len(parade(progress))
    members = _read_bookmark(island, progress, bookmark)
    if members:
        return IslandState(party.resized(Party(members, _LETTERS.index(bookmark[-1])), size))
    return IslandState(stacked(island.start, size))


def bookmark(state: IslandState) -> str:
    """Such as `12,30,EENn,E`: the leader's cell, each heading, and the leader's facing.

    A small letter is a member who shares the tile of the one ahead.
    """
    members = party.finish_step(state.party, TILE).members
    letters = _LETTERS[members[0].heading]
    for ahead, member in pairwise(members):
        letter = _LETTERS[member.heading]
        letters += letter.lower() if member[:2] == ahead[:2] else letter
    col, row = leader_cell(state)
    return f"{col},{row},{letters},{_LETTERS[state.party.facing]}"


def arrive(island: Island, progress: Progress, door_id: str) -> IslandState:
    """Outside a door, with the parade lined up along the road to it."""
    door = door_to(island, door_id)
    if door is None:
        return start(island, progress)
    free = free_cells(island, progress)
    way, end = find_way(island.landing, door.doorstep, lambda cell: cell not in free, island.roads)
    if end != door.doorstep:
        return start(island, progress)
    size = len(parade(progress))
    members = []
    for heading in (SOUTH, *way)[::-1][:size]:
        members.append(_member(end, heading))
        end = behind(end, heading)
    state = IslandState(party.resized(Party(tuple(members), SOUTH), size))
    return _awaiting(progress, state, door_id) if door_id in door.places else state


def awaiting_lantern(island: Island, progress: Progress, state: IslandState) -> IslandState:
    """For a party put back outside a door before it had seen that door's lantern catch."""
    door = _door_above(island, state)
    lit = [place for place in door.places if progress.is_lit(place)] if door else []
    return _awaiting(progress, state, lit[-1]) if lit else state


def facing_door(island: Island, state: IslandState) -> IslandState:
    if _door_above(island, state) is None:
        return state
    return state._replace(party=state.party._replace(facing=NORTH))


def _awaiting(progress: Progress, state: IslandState, place: str) -> IslandState:
    if progress.is_lit(place) and not progress.has(flags.seen(place)):
        return state._replace(catching=place, wait=CATCH_TICKS)
    return state


def _door_above(island: Island, state: IslandState) -> Spot | None:
    doors = (spot for spot in island.spots.values() if spot.kind == "door")
    return next((door for door in doors if door.doorstep == leader_cell(state)), None)


def _member(cell: Cell, heading: int) -> Member:
    return Member(cell[0] * TILE, cell[1] * TILE, heading)


def _read_bookmark(island: Island, progress: Progress, text: str) -> tuple[Member, ...]:
    """No members unless the text is sound, and the leader is by somewhere that can be walked to."""
    try:
        col, row, letters, facing = text.split(",")
        cell = (int(col), int(row))
        headings = [_LETTERS.index(letter.upper()) for letter in letters]
    except ValueError:
        return ()
    if facing not in tuple(_LETTERS):
        return ()
    cells = reachable(island, progress)
    members: list[Member] = []
    shared = False
    for letter, heading in zip(letters, headings, strict=True):
        shared = shared or letter.islower()
        if members and not shared:
            cell = behind(cell, members[-1].heading)
        if cell not in cells and members:
            break  # The rest wait where the last one stands.
        if cell not in cells:
            near = nearest(cell, cells)
            return (_member(near, heading),) if distance(cell, near) <= _MOVED_AT_MOST else ()
        members.append(_member(cell, heading))
    return tuple(members)
