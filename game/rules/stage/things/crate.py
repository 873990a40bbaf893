"""A crate, which the bear pushes a tile at a time by walking into it."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import Self

from game.rules.editions import Edition
from game.rules.events import Event, EventKind
from game.rules.stage import contact, mover, tiles
from game.rules.stage.box import Box
from game.rules.stage.course import PLAYING, Stage, StageState, grid_now
from game.rules.stage.options import headcount, optional_word, whole_size
from game.rules.stage.thing import Meeting, Thing, cells_in
from game.rules.stage.things.berth import Berth, Treadle
from game.rules.stage.things.bridge import Bridge
from game.rules.stage.things.friend import helpers
from game.rules.stage.things.haul import (
    FURTHEST,
    Haul,
    can_reach,
    drop,
    fall_ticks,
    is_clear,
    shifted,
    unpacked,
)
from game.rules.stage.things.trick import tile_in
from game.rules.stage.tiles import Grid, Laid
from game.units import TILE, Cell

PUSHER = "bear"
RETURN_TICKS = 30
_PUSH_TICKS, _HEAVE_TICKS, _ROLL_TICKS = 12, 16, 7  # For a tile.
_MATTERS = 24 * TILE  # To the route finder, a crate further off than this may be anywhere.


class CrateEvent(EventKind):
    """Each is at the middle of the crate's foot."""

    SHOVE = "push"
    THUD = "thud"
    BERTHED = "placed"
    WRONG = "stuck"
    OPEN = "unlock"  # At the gate that it opens.


class Crate(Thing):
    kind = "crate"
    help = (
        "Has its bottom left at the mark. The bear pushes it, given `friends` to help. "
        "One on `wheels` rolls on. See [Crates](things.md#crates)"
    )
    margin = 14  # One that starts on a treadle has opened the gate before that comes into view.

    sort: str = optional_word("wheels", "spare", "spare-wheels")
    width: int = whole_size(2, 8)
    height: int = whole_size(2, 8)
    friends: int = headcount(0, least=0)

    def placed(self, cell: Cell, grid: Grid, edition: Edition) -> Self:
        crate = self.standing(cell, self.width, self.height)
        for column, row in cells_in(crate.box):
            if row < 0 or tile_in(grid, column, row) in tiles.FLOORS:
                raise ValueError(f"the crate has no room at column {column}, row {row}")
        return crate

    @property
    def wheels(self) -> bool:
        return "wheels" in self.sort

    @property
    def spare(self) -> bool:
        return "spare" in self.sort

    @property
    def pace(self) -> int:
        return _ROLL_TICKS if self.wheels else _HEAVE_TICKS if self.friends else _PUSH_TICKS

    def haul(self, state: StageState) -> Haul:
        return unpacked(self.note(state))

    def place(self, state: StageState) -> Box:
        """Where its tiles are."""
        return shifted(self.box, *self.haul(state)[:2])

    def seen(self, haul: Haul, clock: float) -> Box:
        """Where it has got to, on its way there."""
        left = 0 if haul.wrong else max(0, haul.due - clock)
        if haul.fall:
            above = haul.fall * (1 - (1 - min(1, left / fall_ticks(haul.fall))) ** 2)
            return shifted(self.box, haul.across, haul.down - above)
        return shifted(self.box, haul.across - haul.way * min(1, left / self.pace), haul.down)

    def tiles_at_rest(self) -> Laid:
        return _filled(self.box, tiles.BLOCK)

    def tiles(self, state: StageState) -> Laid:
        return _moved(self.box, self.note(state))

    def meet(self, state: StageState, meeting: Meeting) -> StageState:
        if self.note(state) is not None:
            return state
        berths = (each for each in meeting.stage.near(*self.middle) if isinstance(each, Berth))
        if any(berth.box.meets(self.box) and berth.note(state) is None for berth in berths):
            state = self._weigh(state, meeting)
        return self.act(state, meeting)

    def act(self, state: StageState, meeting: Meeting) -> StageState:
        haul = self.haul(state)
        if haul.wrong:
            return self._come_back(state, meeting) if state.clock >= haul.due else state
        if haul.due:
            state = self._fend(state, meeting, self.seen(haul, state.clock))
            if state.clock < haul.due:
                return state
            return self._arrive(state, meeting)
        if state.body.happened & mover.HIT_WALL and (way := self._pushed(state, meeting.stage)):
            return self._shove(state, meeting, way) or state
        return state

    def likeness(self, state: StageState) -> Hashable:
        haul = self.haul(state)
        if abs(self.box.x + haul.across * TILE - state.body.x) > _MATTERS:
            return None
        return haul._replace(due=haul.due and (haul.due - state.clock) // 6 + 1)

    def footholds(self) -> Iterator[Cell]:
        return cells_in(self.box, raised=1)

    def _pushed(self, state: StageState, stage: Stage) -> int:
        """The way in which the leader is pushing it, or 0."""
        way = state.body.steer
        leaning = state.body.grounded and self.place(state).meets(_body(stage, state), way)
        able = leaning and state.who == PUSHER and helpers(stage, state) >= self.friends
        return way if able else 0

    def _fend(self, state: StageState, meeting: Meeting, box: Box) -> StageState:
        """Keep the leader out of the part of a moving crate that its tiles have left."""
        body, size = state.body, _body(meeting.stage, state)
        if not box.meets(size):
            return state
        if meeting.from_y + size.height <= box.y:
            return state._replace(body=body._replace(y=box.y - size.height, vy=0.0, grounded=True))
        way = 1 if body.x + size.width / 2 < box.x + box.width / 2 else -1
        flush = box.x - size.width if way > 0 else box.x + box.width
        x, _ = tiles.sweep_x(
            grid_now(meeting.stage, state), *body[:2], *_extent(size), flush - body.x
        )
        straining = mover.PUSHING if body.grounded and state.who == PUSHER else 0
        return state._replace(body=body._replace(x=x, happened=body.happened | straining))

    def _shove(self, state: StageState, meeting: Meeting, way: int) -> StageState | None:
        """The state with it sliding a tile on, unless something is in its way or on top of it."""
        stage, box, haul = meeting.stage, self.place(state), self.haul(state)
        ahead = shifted(box, way, 0)
        for other in self._touching(stage, state, ahead) if self.wheels else ():
            if other.wheels and not other.haul(state).due:
                state = other._shove(state, meeting, way) or state
        if (
            abs(haul.across + way) > FURTHEST
            or not is_clear(grid_now(stage, state), box, way)
            or ahead.meets(_body(stage, state))
            or self._touching(stage, state, shifted(box, 0, -1))
        ):
            return None
        if self._pushed(state, stage):
            happened = state.body.happened & ~mover.HIT_WALL | mover.PUSHING
            body = state.body._replace(vx=way * TILE / _PUSH_TICKS, happened=happened)
            state = state._replace(body=body)
            self._report(CrateEvent.SHOVE, box, meeting)
        onward = Haul(haul.across + way, haul.down, way, due=state.clock + self.pace)
        return self.noting(state, onward.packed())

    def _arrive(self, state: StageState, meeting: Meeting) -> StageState:
        """At the end of a slide or a fall: it falls, goes on or comes to rest."""
        stage, haul, box = meeting.stage, self.haul(state), self.place(state)
        if box.y >= stage.height:
            return self._spoil(state, meeting)
        if fallen := self._fall(state, meeting):
            return fallen
        if haul.fall:
            self._report(CrateEvent.THUD, box, meeting)
        state = self._weigh(self.noting(state, Haul(*haul[:2]).packed()), meeting)
        if self.wheels and haul.way:
            if rolling := self._shove(state, meeting, haul.way):
                return rolling
            ahead = self._touching(stage, state, shifted(box, haul.way, 0))
            if any(other.haul(state).due for other in ahead):
                waiting = Haul(*haul[:3], due=state.clock)
                return self.noting(state, waiting.packed())
        if self._hopeless(stage, state):
            return self._spoil(state, meeting)
        way = self._pushed(state, stage)
        return (way and self._shove(state, meeting, way)) or state

    def _fall(self, state: StageState, meeting: Meeting) -> StageState | None:
        stage, haul, box = meeting.stage, self.haul(state), self.place(state)
        # A bridge has tiles only while the leader is near, and a leap must not drop the crate.
        manned = [bridge for bridge in stage.every(Bridge) if bridge.manned(stage, state)]
        if not (rows := drop(_bridged(grid_now(stage, state), manned, state), box)):
            return None
        if box.swept(0, rows * TILE).meets(_body(stage, state)):
            return contact.miss(stage, state, self.kind, meeting.events)
        due = state.clock + fall_ticks(rows)
        return self.noting(state, haul._replace(down=haul.down + rows, fall=rows, due=due).packed())

    def _weigh(self, state: StageState, meeting: Meeting) -> StageState:
        """Tell each berth whether it now has a crate, and drop what lay on a gate that opens."""
        crates = meeting.stage.every(Crate)
        boxes = [crate.place(state) for crate in crates if not crate.haul(state).wrong]
        for berth in meeting.stage.every(Berth):
            loaded = any(berth.box.meets(box) for box in boxes)
            if loaded == berth.reached(meeting.stage, state):
                continue
            state = berth.noting(state, 1 if loaded else None)
            if loaded:
                self._report(CrateEvent.BERTHED, berth.box, meeting)
            if loaded and isinstance(berth, Treadle):
                self._report(CrateEvent.OPEN, berth.gate, meeting)
                for crate in sorted(crates, key=lambda each: -each.place(state).y):
                    if state.phase == PLAYING and not crate.haul(state).due:
                        state = crate._fall(state, meeting) or state
        return state

    def _hopeless(self, stage: Stage, state: StageState) -> bool:
        """Off every berth, and either jammed or cut off from all that it could once reach."""
        box, berths = self.place(state), [berth.box for berth in stage.every(Berth)]
        if any(box.meets(berth) for berth in berths):
            return False
        grid, ways = grid_now(stage, state), (1, -1)
        if not all(is_clear(grid, box, way) for way in ways):
            return True
        grid = _bridged(stage.grid, stage.every(Bridge), state)
        if any(can_reach(grid, box, way, berths) for way in ways):
            return False
        return any(can_reach(grid, self.box, way, berths) for way in ways)

    def _spoil(self, state: StageState, meeting: Meeting) -> StageState:
        self._report(CrateEvent.WRONG, self.place(state), meeting)
        spoilt = Haul(*self.haul(state)[:2], wrong=1, due=state.clock + RETURN_TICKS)
        state = self.noting(state, spoilt.packed())
        return (
            state if self.spare else contact.miss(meeting.stage, state, self.kind, meeting.events)
        )

    def _come_back(self, state: StageState, meeting: Meeting) -> StageState:
        stage = meeting.stage
        if self.box.meets(_body(stage, state)) or self._touching(stage, state, self.box):
            return state
        self._report(CrateEvent.THUD, self.box, meeting)
        return self.noting(state, None)

    def _touching(self, stage: Stage, state: StageState, box: Box) -> list["Crate"]:
        others = (crate for crate in stage.every(Crate) if crate is not self)
        return [crate for crate in others if crate.place(state).meets(box)]

    def _report(self, kind: CrateEvent, box: Box, meeting: Meeting) -> None:
        meeting.events.append(Event(kind, box.x + box.width / 2, box.y + box.height))


def _body(stage: Stage, state: StageState) -> Box:
    profile = stage.profiles[state.who]
    return Box(state.body.x, state.body.y, profile.width, profile.height)


def _bridged(grid: Grid, bridges: list[Bridge], state: StageState) -> Grid:
    spans = tuple(tile for bridge in bridges for tile in bridge.tiles(state))
    return tiles.with_tiles(grid, spans) if spans else grid


def _extent(box: Box) -> tuple[int, int]:
    return int(box.width), int(box.height)


def _filled(box: Box, tile: str) -> Laid:
    return tuple((cell, tile) for cell in cells_in(box))


@lru_cache(maxsize=256)  # It is asked for on every tick.
def _moved(home: Box, note: int | None) -> Laid:
    haul = unpacked(note)
    there = () if haul.wrong else _filled(shifted(home, haul.across, haul.down), tiles.BLOCK)
    return _filled(home, tiles.EMPTY) + there
