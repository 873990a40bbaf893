"""What happens when the leader touches a thing or a tile that does more than block."""

from game.rules import mover, things, tiles
from game.rules.course import CELEBRATING, MISSED, Stage, StageState, centre, feet, grid_now
from game.rules.events import Event
from game.rules.things import Box, Thing
from game.rules.tiles import TILE

HARD_LANDING = 5.2  # The falling speed that goes straight through thin ice.
HURT_INSET = 2  # The hurt box is this much smaller than the body on every side.
PICKUP_REACH = 4
BEACON_HEIGHT = 5 * TILE  # A checkpoint or goal is as tall as any jump, unless roofed lower.
SNAGGED = 240  # Ticks in harmless thorns after which they count as a pit with no way out.
UPDRAUGHT = 0.75  # Speed gained a tick in rising wind.

# The part of its cell in which a tile acts, which for hazards is less than is drawn.
TILE_BOXES: dict[str, Box] = {
    tiles.THORNS: (3, 9, 10, 7),
    tiles.HANGING_THORNS: (3, 0, 10, 7),
    tiles.BRAMBLE: (3, 3, 10, 10),
    tiles.WATER: (0, 6, 16, 10),
    tiles.SPRING: (-2, 4, 20, 12),
}
BEETLE_BOX: Box = (3, 8, 10, 8)
BEETLE_BACK: Box = (-4, 2, 24, 14)  # Wider than its sides, so that a near thing is a bounce.
BELL_BOX: Box = (2, 2, 12, 12)
ICICLE_BOX: Box = (5, 2, 6, 13)


def hurt_box(stage: Stage, state: StageState) -> Box:
    profile, body, inset = stage.profiles[state.who], state.body, HURT_INSET
    return body.x + inset, body.y + inset, profile.width - 2 * inset, profile.height - 2 * inset


def overlaps(box: Box, x: float, y: float, part: Box) -> bool:
    """Whether `box` meets `part`, which is measured from the point x, y."""
    left, top = x + part[0], y + part[1]
    return (
        box[0] < left + part[2]
        and left < box[0] + box[2]
        and box[1] < top + part[3]
        and top < box[1] + box[3]
    )


def miss(stage: Stage, state: StageState, cause: str, events: list[Event]) -> StageState:
    events.append(Event("splash" if cause == "water" else "miss", *centre(stage, state), cause))
    kept = state.kept._replace(misses=state.kept.misses + 1)
    return state._replace(phase=MISSED, kept=kept, riding=None)


def touch_tiles(stage: Stage, state: StageState, harmless: bool, events: list[Event]) -> StageState:
    box = left, top, width, height = hurt_box(stage, state)
    rows = stage.grid.rows
    if top > len(rows) * TILE:
        return miss(stage, state, "pit", events)
    first, last = int(left // TILE), int((left + width) // TILE)
    for row in range(max(0, int(top // TILE)), min(len(rows), int((top + height) // TILE) + 1)):
        for column in range(first, last + 1):
            tile = rows[row][column]
            if tile not in TILE_BOXES:
                continue
            x, y = column * TILE, row * TILE
            if not overlaps(box, x, y, TILE_BOXES[tile]):
                continue
            if tile == tiles.WATER:
                return miss(stage, state, "water", events)
            if tile == tiles.SPRING and not state.body.sprung:
                events.append(Event("spring", x + TILE / 2, y + TILE))
                speed = stage.profiles[state.who].spring_speed
                return state._replace(body=mover.launch(state.body, speed, sprung=True))
            if tile in tiles.HAZARDS:
                if harmless and state.snagged < SNAGGED:
                    return state._replace(snagged=state.snagged + 1)
                return miss(stage, state, "thorns", events)
    return state._replace(snagged=0) if state.snagged and _on_clear_ground(stage, state) else state


def tread(stage: Stage, state: StageState, fall: float, events: list[Event]) -> StageState:
    """Wear the fragile floors under a grounded leader, who arrived at the speed `fall`."""
    profile, body, rows = stage.profiles[state.who], state.body, stage.grid.rows
    row = int((body.y + profile.height) // TILE)
    for column in range(int(body.x // TILE), -int(-(body.x + profile.width) // TILE)):
        tile, cell = rows[row][column], (column, row)
        if tile not in things.HOLDS or things.age(state.worn, cell, state.clock) >= 0:
            continue
        since = state.clock
        if tile == tiles.THIN_ICE and fall >= HARD_LANDING:
            since -= things.HOLDS[tile] - 1
        events.append(Event("crack", (column + 0.5) * TILE, row * TILE, tile))
        state = state._replace(worn=(*state.worn, (cell, since)))
    return state


def wear(stage: Stage, worn: things.Worn, clock: int, events: list[Event]) -> things.Worn:
    """Report what breaks at this tick, and forget what has mended."""
    for (column, row), since in worn:
        tile = stage.grid.rows[row][column]
        if clock - since == things.HOLDS.get(tile):
            kind = "shatter" if tile == tiles.THIN_ICE else "crumble"
            events.append(Event(kind, (column + 0.5) * TILE, row * TILE))
    return worn if clock - worn[0][1] < things.MENDS else worn[1:]


def touch_thing(
    stage: Stage, state: StageState, thing: Thing, harmless: bool, events: list[Event]
) -> StageState:
    if thing.kind in (things.BEETLE, things.BELL, things.ICICLE):
        return _meet_danger(stage, state, thing, harmless, events)
    x, y = centre(stage, state)
    reach = PICKUP_REACH if thing.kind in (things.FIREFLY, things.KEY) else 0
    if thing.kind == things.DOOR:
        reach = TILE - 1  # It opens just ahead, so that a runner never turns at it.
    if not overlaps((x - reach, y - reach, 2 * reach, 2 * reach), 0, 0, thing[2:6]):
        return state

    kept = state.kept
    spot = (thing.cell[0] + 0.5) * TILE, (thing.cell[1] + 0.5) * TILE
    if thing.kind == things.CHECKPOINT and kept.checkpoint != thing.cell:
        events.append(Event("checkpoint", *spot))
        return state._replace(kept=kept._replace(checkpoint=thing.cell, leader=state.who))
    if thing.kind == things.FIREFLY and thing.name not in kept.fireflies:
        events.append(Event("firefly", *spot, thing.name))
        return state._replace(kept=kept._replace(fireflies=(*kept.fireflies, thing.name)))
    if thing.kind == things.KEY and thing.cell not in kept.keys:
        events.append(Event("key", *spot))
        return state._replace(kept=kept._replace(keys=(*kept.keys, thing.cell)))
    has_key = len(kept.keys) > len(kept.doors)
    if thing.kind == things.DOOR and has_key and thing.cell not in kept.doors:
        events.append(Event("unlock", *spot))
        return state._replace(kept=kept._replace(doors=(*kept.doors, thing.cell)))
    if thing.kind == things.GATE:
        who = thing.name if x < spot[0] else thing.other
        if who != state.who:
            events.append(Event("gate", x, y, who))
            return state._replace(who=who)
    if thing.kind == things.GOAL:
        events.append(Event("goal", *spot))
        return state._replace(phase=CELEBRATING)
    if thing.kind == things.WIND and thing.dy and things.blowing(thing, state.clock):
        rise = max(-state.body.vy, min(-thing.dy, UPDRAUGHT - state.body.vy))
        return state._replace(body=state.body._replace(vy=-rise))
    return state


def board(stage: Stage, state: StageState, ride: Thing, from_y: float) -> StageState:
    """Land on a lift or floe if the feet, coming from `from_y`, have crossed its deck."""
    profile, body = stage.profiles[state.who], state.body
    left, top = things.position(ride, state.clock)
    if body.vy < 0 or not left - profile.width < body.x < left + ride.width:
        return state
    on_deck = top - profile.height
    was_on_deck = things.position(ride, state.clock - 1)[1] - profile.height
    if body.y < on_deck or from_y > max(on_deck, was_on_deck) + profile.ledge_slip:
        return state
    size = profile.width, profile.height
    if tiles.sweep_y(grid_now(stage, state), body.x, body.y, *size, on_deck - body.y)[1]:
        return state  # A ceiling or a fixed floor takes the rider off, and nobody is crushed.
    return state._replace(body=body._replace(y=on_deck, vy=0.0, grounded=True), riding=ride)


def _on_clear_ground(stage: Stage, state: StageState) -> bool:
    here = tiles.tile_at(stage.grid, *centre(stage, state))
    return state.body.grounded and here != tiles.THORNS


def _meet_danger(
    stage: Stage, state: StageState, thing: Thing, harmless: bool, events: list[Event]
) -> StageState:
    box, body = hurt_box(stage, state), state.body
    x, y = things.position(thing, state.clock, state.worn)
    if thing.kind == things.BEETLE:
        if not body.grounded and body.vy > 0 and overlaps(box, x, y, BEETLE_BACK):
            events.append(Event("bounce", *feet(stage, state)))
            speed = stage.profiles[state.who].bounce_speed
            return state._replace(body=mover.launch(body, speed, sprung=False))
        hit = body.grounded and overlaps(box, x, y, BEETLE_BOX)
    elif thing.kind == things.BELL:
        if things.heading(thing, state.clock) != things.heading(thing, state.clock - 1):
            events.append(Event("bell", x + TILE / 2, y + TILE / 2))
        hit = overlaps(box, x, y, BELL_BOX)
    else:
        age = things.age(state.worn, thing.cell, state.clock)
        if age < 0 and overlaps(box, 0, 0, things.bounds(thing)):
            events.append(Event("icicle", x + TILE / 2, y))
            return state._replace(worn=(*state.worn, (thing.cell, state.clock)))
        if age == things.ICICLE_SHATTERS:
            events.append(Event("shatter", x + TILE / 2, y + TILE / 2))
        hit = age < things.ICICLE_SHATTERS and overlaps(box, x, y, ICICLE_BOX)
    return miss(stage, state, thing.kind, events) if hit and not harmless else state
