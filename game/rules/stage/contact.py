"""What happens when the leader touches a tile: hazards, water, springs and fragile floors."""

from game.rules.events import Event
from game.rules.stage import mover, tiles
from game.rules.stage.box import Box
from game.rules.stage.course import MISSED, Stage, StageState, Worn, age, centre, hurt_box
from game.rules.stage.events import StageEvent
from game.rules.stage.tiles import Grid
from game.units import TILE

HARD_LANDING = 5.2  # The falling speed that goes straight through thin ice.
SNAGGED = 240  # Ticks in harmless thorns after which they count as a pit with no way out.

# The part of its cell in which a tile acts, which for hazards is less than is drawn.
TILE_BOXES = {
    tiles.THORNS: Box(3, 9, 10, 7),
    tiles.HANGING_THORNS: Box(3, 0, 10, 7),
    tiles.BRAMBLE: Box(3, 3, 10, 10),
    tiles.WATER: Box(0, 6, 16, 10),
    tiles.SPRING: Box(-2, 4, 20, 12),
}


def miss(stage: Stage, state: StageState, cause: str, events: list[Event]) -> StageState:
    kind = StageEvent.SPLASH if cause == "water" else StageEvent.MISS
    events.append(Event(kind, *centre(stage, state), cause))
    kept = state.kept._replace(misses=state.kept.misses + 1)
    return state._replace(phase=MISSED, kept=kept, riding=None)


def touch_tiles(
    stage: Stage, grid: Grid, state: StageState, harmless: bool, events: list[Event]
) -> StageState:
    box = left, top, width, height = hurt_box(stage, state)
    rows = grid.rows
    if top > len(rows) * TILE:
        return miss(stage, state, "pit", events)
    first, last = int(left // TILE), int((left + width) // TILE)
    for row in range(max(0, int(top // TILE)), min(len(rows), int((top + height) // TILE) + 1)):
        for column in range(first, last + 1):
            tile = rows[row][column]
            if tile not in TILE_BOXES:
                continue
            x, y = column * TILE, row * TILE
            if not box.meets(TILE_BOXES[tile], x, y):
                continue
            if tile == tiles.WATER:
                return miss(stage, state, "water", events)
            if tile == tiles.SPRING and not state.body.sprung:
                events.append(Event(StageEvent.SPRING, x + TILE / 2, y + TILE))
                speed = stage.profiles[state.who].spring_speed
                return state._replace(body=mover.launch(state.body, speed, sprung=True))
            if tile in tiles.HAZARDS:
                if harmless and state.snagged < SNAGGED:
                    return state._replace(snagged=state.snagged + 1)
                return miss(stage, state, "thorns", events)
    return state._replace(snagged=0) if state.snagged and _on_clear_ground(stage, state) else state


def tread(
    stage: Stage, grid: Grid, state: StageState, fall: float, events: list[Event]
) -> StageState:
    """Wear the fragile floors under a grounded leader, who arrived at the speed `fall`."""
    profile, body, rows = stage.profiles[state.who], state.body, grid.rows
    row = int((body.y + profile.height) // TILE)
    if not 0 <= row < len(rows):  # A thing can hold the leader up off the map.
        return state
    for column in range(int(body.x // TILE), -int(-(body.x + profile.width) // TILE)):
        tile, cell = rows[row][column], (column, row)
        if tile not in tiles.HOLDS or age(state.worn, cell, state.clock) >= 0:
            continue
        since = state.clock
        if tile == tiles.THIN_ICE and fall >= HARD_LANDING:
            since -= tiles.HOLDS[tile] - 1
        events.append(Event(StageEvent.CRACK, (column + 0.5) * TILE, row * TILE, tile))
        state = state._replace(worn=(*state.worn, (cell, since)))
    return state


def wear(stage: Stage, worn: Worn, clock: int, events: list[Event]) -> Worn:
    """Report what breaks at this tick, and forget what has mended."""
    for (column, row), since in worn:
        tile = stage.grid.rows[row][column]
        if clock - since == tiles.HOLDS.get(tile):
            kind = StageEvent.SHATTER if tile == tiles.THIN_ICE else StageEvent.CRUMBLE
            events.append(Event(kind, (column + 0.5) * TILE, row * TILE))
    return worn if clock - worn[0][1] < tiles.MENDS else worn[1:]


def _on_clear_ground(stage: Stage, state: StageState) -> bool:
    here = tiles.tile_at(stage.grid, *centre(stage, state))
    return state.body.grounded and here != tiles.THORNS
