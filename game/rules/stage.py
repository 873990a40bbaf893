"""One tick of a platform stage: auto-run, the mover, then whatever the leader touches."""

from game.rules import autorun, contact, mover, things, tiles
from game.rules.autorun import Run
from game.rules.course import (
    CELEBRATING,
    FINISHED,
    MISSED,
    PLAYING,
    Kept,
    Stage,
    StageState,
    centre,
    feet,
    grid_now,
    thing_at,
)
from game.rules.events import Event
from game.rules.intent import DASH, JUMP, LEFT, RIGHT, THUMB, Assists
from game.rules.mover import Body, Profile
from game.rules.things import Thing
from game.rules.tiles import TILE, Cell, Grid

__all__ = ["TILE", "Stage", "StageState", "bookmark", "hint", "start", "step"]

MISS_TICKS = 30
CELEBRATION_TICKS = 300
CELEBRATION_SKIP = 140  # From this tick of it, with the result on show, a press cuts it short.
BRAKE = 0.6  # The speed that is left after each tick of stopping at a rest or the goal.


def start(stage: Stage, bookmark: str = "") -> StageState:
    """The leader waiting at a bookmark's checkpoint, or at the start if the stage has none such."""
    try:
        kept, time = _read_bookmark(stage, bookmark)
    except (ValueError, KeyError):
        kept, time = Kept(stage.start.cell, stage.leader), 0
    return _spawn(stage, kept)._replace(time=time)


def bookmark(stage: Stage, state: StageState) -> str:
    kept = state.kept
    cells = [
        "+".join(f"{column},{row}" for column, row in group)
        for group in ((kept.checkpoint,), kept.keys, kept.doors)
    ]
    return "/".join([*cells, kept.leader, "+".join(kept.fireflies), str(state.time)])


def hint(stage: Stage, state: StageState) -> str:
    """The kind of hint that belongs where the leader is, or ""."""
    x, y = centre(stage, state)
    for thing in stage.near.get((int(x // TILE), int(y // TILE)), ()):
        if thing.kind == things.HINT and contact.overlaps((x, y, 0, 0), 0, 0, thing[2:6]):
            return thing.name
    return ""


def step(
    stage: Stage, state: StageState, buttons: int, assists: Assists
) -> tuple[StageState, list[Event]]:
    if state.phase != PLAYING:
        return _interlude(stage, state, buttons)
    events: list[Event] = []
    before, profile, grid = state.body, stage.profiles[state.who], grid_now(stage, state)
    x, y = before.x + profile.width / 2, before.y + profile.height / 2
    near = stage.near.get((int(x // TILE), int(y // TILE)), ())
    clock = state.clock + 1
    time = state.time + 1 if state.time or buttons & (LEFT | RIGHT | JUMP) else 0

    body = before
    if buttons & THUMB:
        on_ride = state.riding is not None and state.riding.name != things.RUN_OVER
        underfoot = autorun.RIDE if on_ride else tiles.tile_at(grid, x, y)
        run, buttons = autorun.step(profile, grid, state.run, body, buttons & JUMP != 0, underfoot)
        if run.waiting and body.vx:
            body = body._replace(vx=body.vx * BRAKE)
    else:
        run = Run(body.facing)  # Ready for a touch to take over from the keys.
    if assists.always_dash:
        buttons |= DASH

    drift = _wind(near, x, y, clock, body, run, buttons) if near else 0.0
    if state.riding is not None:
        body = _carry(profile, grid, body, state.riding, clock)
    from_y = body.y
    body = mover.step(profile, grid, body, buttons, drift)

    worn = contact.wear(stage, state.worn, clock, events) if state.worn else ()
    after = StageState(body, run, state.who, state.kept, clock, time, worn, None, state.snagged)
    for thing in near:
        if thing.kind in things.RIDES:
            after = contact.board(stage, after, thing, from_y)
        elif after.phase == PLAYING:
            after = contact.touch_thing(stage, after, thing, assists.harmless, events)
    if after.phase == PLAYING:
        after = contact.touch_tiles(stage, after, assists.harmless, events)
    if after.phase == PLAYING and after.body.grounded and after.riding is None:
        after = contact.tread(stage, after, before.vy, events)

    for kind in _motion_events(profile, state, after):
        events.append(Event(kind, *feet(stage, after), after.who))
    return after, events


def _motion_events(profile: Profile, before: StageState, after: StageState) -> list[str]:
    old, new = before.body, after.body
    kinds = []
    if new.happened & mover.JUMPED:
        kinds.append("jump")
    elif new.grounded and not old.grounded:
        kinds.append("land")
    if new.happened & mover.HIT_CEILING:
        kinds.append("bump")
    if new.steer * new.vx < 0 and mover.skidding(new) and not mover.skidding(old):
        kinds.append("skid")
    if new.held != old.held and mover.dashing(profile, new) and not mover.dashing(profile, old):
        kinds.append("dash")
    if new.held & THUMB and after.run != before.run:
        if after.run.heading != before.run.heading:
            kinds.append("turn")
        if after.run.waiting and not before.run.waiting:
            kinds.append("rest")
        if autorun.dash_coming(after.run) and not autorun.dash_coming(before.run):
            kinds.append("dash-ready")
    return kinds


def _wind(
    near: tuple[Thing, ...], x: float, y: float, clock: int, body: Body, run: Run, buttons: int
) -> float:
    for thing in near:
        if (
            thing.kind == things.WIND
            and things.blowing(thing, clock)
            and contact.overlaps((x, y, 0, 0), 0, 0, thing[2:6])
        ):
            if not buttons & THUMB:
                return thing.dx
            # With one thumb nobody can lean into the wind, or brake to see further ahead.
            cap = autorun.SPEED_CAP
            return 0.0 if run.waiting else max(-cap - body.vx, min(cap - body.vx, thing.dx))
    return 0.0


def _carry(profile: Profile, grid: Grid, body: Body, ride: Thing, clock: int) -> Body:
    left, top = things.position(ride, clock)
    size = profile.width, profile.height
    x, _ = tiles.sweep_x(grid, body.x, body.y, *size, left - things.position(ride, clock - 1)[0])
    y, stopped = tiles.sweep_y(grid, x, body.y, *size, top - profile.height - body.y)
    return body._replace(x=x, y=y if stopped else top - profile.height)


def _interlude(stage: Stage, state: StageState, buttons: int) -> tuple[StageState, list[Event]]:
    """A tick of a miss or of the celebration, in which the player has no say."""
    state = state._replace(clock=state.clock + 1, timer=state.timer + 1)
    if state.phase == MISSED:
        if state.timer < MISS_TICKS:
            return state._replace(time=state.time + 1), []
        fresh = _spawn(stage, state.kept)
        # A button still down from before the miss is not a new press.
        body = fresh.body._replace(held=buttons & JUMP)
        run = fresh.run._replace(touching=buttons & JUMP != 0)
        fresh = fresh._replace(body=body, run=run, clock=state.clock, time=state.time + 1)
        return fresh, [Event("respawn", *feet(stage, fresh), fresh.who)]
    if state.phase == CELEBRATING:
        body = state.body._replace(vx=state.body.vx * BRAKE, early=0)
        body = mover.step(stage.profiles[state.who], grid_now(stage, state), body, 0)
        touching = buttons & JUMP != 0
        skipped = touching and not state.run.touching and state.timer >= CELEBRATION_SKIP
        state = state._replace(body=body, run=Run(body.facing, touching=touching))
        if skipped or state.timer == CELEBRATION_TICKS:
            return state._replace(phase=FINISHED), [Event("finished", *feet(stage, state))]
    return state, []


def _spawn(stage: Stage, kept: Kept) -> StageState:
    profile, facing = stage.profiles[kept.leader], thing_at(stage, kept.checkpoint).facing
    column, row = kept.checkpoint
    x, y = column * TILE + (TILE - profile.width) / 2, (row + 1) * TILE - profile.height
    body = mover.spawn(profile, stage.grid, x, y, facing)
    return StageState(body, Run(facing), kept.leader, kept)


def _read_bookmark(stage: Stage, text: str) -> tuple[Kept, int]:
    """Raises KeyError or ValueError unless everything that the text names is in the stage."""

    def cells(field: str, *kinds: str) -> tuple[Cell, ...]:
        known = {"{},{}".format(*t.cell): t.cell for t in stage.things if t.kind in kinds}
        return tuple(known[name] for name in field.split("+") if name)

    place, keys, doors, leader, caught, time = text.split("/")
    (checkpoint,) = cells(place, things.START, things.CHECKPOINT)
    if leader not in stage.profiles or not 0 <= int(time) < 1 << 31:
        raise ValueError(text)
    names = [thing.name for thing in stage.things if thing.kind == things.FIREFLY]
    fireflies = tuple(name for name in caught.split("+") if name in names)
    kept = Kept(checkpoint, leader, fireflies, cells(keys, things.KEY), cells(doors, things.DOOR))
    return kept, int(time)
