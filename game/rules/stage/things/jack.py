"""A jack-in-the-box: the crate that pushes back, as hard as it has been pushed."""

from collections.abc import Hashable, Iterator
from typing import Self

from game.rules.editions import Edition
from game.rules.events import Event, EventKind
from game.rules.intent import JUMP, LEFT, RIGHT, THUMB
from game.rules.stage import mover, tiles
from game.rules.stage.box import Box
from game.rules.stage.course import Stage, StageState, grid_now
from game.rules.stage.mover import Body, Profile
from game.rules.stage.thing import Meeting, Thing, cells_in
from game.rules.stage.tiles import Grid, Laid
from game.units import TILE, Cell, Point

WIND_TICKS = 54  # Of pushing, after which it goes off by itself.
PACE = 2.4  # Sideways, in every throw.

_WEAKEST, _STRONGEST = 3.6, 7.6  # Upward speeds.
_SETTLE = 4  # Pixels a tick by which whoever catches hold slides to its foot.
_FLYING = 99  # A note is this, or the ticks of pushing. Its sign is the way of the throw.
_LET_GO = 2 * TILE  # This far below it, the leader steers again.


class JackEvent(EventKind):
    WIND = "wind-up-"  # The picture's own. It names how far, from 1 to 6.
    POP = "pop"


class Jack(Thing):
    kind = "jack"
    help = (
        "A box of 2 by 2 that holds whoever runs or jumps into its side. A press throws them "
        "back, from 1.5 to 7 tiles high by how long they have pushed. After 54 ticks it goes off"
    )
    turns = True

    def placed(self, cell: Cell, grid: Grid, edition: Edition) -> Self:
        return self.standing(cell, 2, 2)

    def tiles_at_rest(self) -> Laid:
        return tuple((cell, tiles.BLOCK) for cell in cells_in(self.box))

    def way(self, state: StageState) -> int:
        """Of the throw that is coming or under way, or 0."""
        note = self.note(state) or 0
        return (note > 0) - (note < 0)

    def wound(self, state: StageState) -> int:
        """The ticks for which the leader has been pushing it."""
        return abs(self.note(state) or 0) % _FLYING

    def meet(self, state: StageState, meeting: Meeting) -> StageState:
        profile, body, box = meeting.stage.profiles[state.who], state.body, self.box
        if not body.happened & mover.HIT_WALL:
            return state
        hands = Box(body.x + body.steer, body.y, profile.width, profile.height)
        if not hands.meets(box):
            return state
        body = body._replace(vx=0.0, vy=0.0, grounded=True, early=0, happened=mover.PUSHING)
        run = state.run._replace(heading=-body.steer, astray=False, passed=None)
        return self.noting(state._replace(body=body, run=run), -body.steer)

    def act(self, state: StageState, meeting: Meeting) -> StageState:
        body, way, wound = state.body, self.way(state), self.wound(state)
        if not wound:
            ended = body.grounded or body.happened & mover.HIT_WALL
            below = body.y > self.box.y + self.box.height + _LET_GO
            return self.noting(state, None) if ended or below else state
        x, y = self.box.x + TILE + way * TILE, self.box.y + TILE
        if not body.grounded:
            meeting.events.append(Event(JackEvent.POP, x, y))
            return self.noting(state, way * _FLYING)
        return self.noting(state, way * (wound + 1))

    def move(self, stage: Stage, state: StageState, buttons: int) -> Body | None:
        profile, grid, body = stage.profiles[state.who], grid_now(stage, state), state.body
        way, wound = self.way(state), self.wound(state)
        if not wound:
            return _fly(profile, grid, body, way, buttons)
        if wound >= WIND_TICKS or buttons & ~body.held & JUMP:
            return _thrown(body, way, wound)._replace(held=buttons)
        down = max(-_SETTLE, min(_SETTLE, self.box.y + self.box.height - profile.height - body.y))
        y, _ = tiles.sweep_y(grid, body.x, body.y, profile.width, profile.height, down)
        return body._replace(y=y, held=buttons, sprung=False, happened=mover.PUSHING)

    def arc(self, stage: Stage, state: StageState) -> Iterator[Point]:
        """Where the leader's middle would be on each tick, were it let go now."""
        profile, grid, way = stage.profiles[state.who], grid_now(stage, state), self.way(state)
        body = _thrown(state.body, way, self.wound(state))
        lowest = self.box.y + self.box.height + _LET_GO
        while not (body.grounded or body.happened & mover.HIT_WALL or body.y > lowest):
            body = _fly(profile, grid, body, way, 0)
            yield body.x + profile.width / 2, body.y + profile.height / 2

    def likeness(self, state: StageState) -> Hashable:
        return self.note(state)

    def footholds(self) -> Iterator[Cell]:
        x, y, width, height = self.box
        return cells_in(Box(x - 5 * TILE, y - 3 * TILE, width + 10 * TILE, height + 3 * TILE))


def throwing(stage: Stage, state: StageState) -> int:
    """The way in which a jack is throwing the leader or is about to, or 0."""
    things = (stage.by_cell[cell] for cell, _ in state.notes)
    return next((thing.way(state) for thing in things if isinstance(thing, Jack)), 0)


def _thrown(body: Body, way: int, wound: int) -> Body:
    speed = _WEAKEST + (_STRONGEST - _WEAKEST) * wound / WIND_TICKS
    body = mover.launch(body, speed, sprung=True)
    return body._replace(vx=way * PACE, facing=way, steer=way, happened=mover.JUMPED)


def _fly(profile: Profile, grid: Grid, body: Body, way: int, buttons: int) -> Body:
    """No key steers a throw, so it goes just where the picture said."""
    steered = buttons & (THUMB | JUMP) | (RIGHT if way > 0 else LEFT)
    return mover.step(profile._replace(max_speed=PACE), grid, body, steered)
