"""Sends friends ahead to the trick that the leader is nearing, and brings them back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import pygame

from game.rules.events import Event
from game.rules.intent import THUMB
from game.rules.stage import tiles
from game.rules.stage.course import PLAYING, StageState
from game.rules.stage.thing import JUMP_TILES
from game.rules.stage.things.trick import Trick
from game.rules.stage.trail import Mark, Walker
from game.units import TILE, Cell, Point
from game.view.stage.figures import Figure
from game.view.stage.kit import Kit
from game.view.stage.leaps import CROUCH_TICKS, LEAP_TICKS, Leap, Seat
from game.view.stage.things.pictures import picture_of
from game.view.stage.tricks.act import LEVELS, Act
from game.view.stage.tricks.cues import Cue
from game.view.stage.tricks.sign import TrickPicture

_CALL_TICKS = 62  # Before the leader arrives.
_NEAREST_CALL = 84  # Pixels.
_SPARE_TICKS = 5  # By which everyone is early.
_PATIENCE = 24  # Ticks for which they wait for a leader who has turned away.
_STRAGGLING = 100  # And for the rest of the parade to follow one who is over.
_SHORT_WITHIN = 5.5 * TILE
_LEAVE_EVERY = 4


class _Booking:
    def __init__(self, act: Act[Any]) -> None:
        self.act = act
        self.idle = 0  # Ticks since the leader was using it or heading for it.
        self.used = False
        self.clear: float | None = None  # How far along the trail the leader was safely over.


class Troupe:
    def __init__(self, kit: Kit, acts: dict[Cell, Act[Any]]) -> None:
        self._kit = kit
        self._tricks: list[tuple[Trick, type[Act[Any]]]] = [
            (trick, picture.act)
            for trick in kit.stage.every(Trick)
            if (picture := picture_of(type(trick))) and issubclass(picture, TrickPicture)
        ]
        self.acts = acts  # Those with anyone in them or on the way, which the pictures see too.
        self.figures: dict[str, Figure] = {}  # Of all who are not simply walking in line.
        self.cues: list[Event] = []  # Of the last tick.
        # Whoever is not this far along the trail has lost their way over, and must leap.
        self.left_behind: float | None = None
        self._bookings: dict[Cell, _Booking] = {}
        self._seats: dict[str, Seat] = {}
        self._leaps: dict[str, Leap] = {}
        self._refused: Trick | None = None

    def reset(self) -> None:
        for each in (self.acts, self.figures, self._bookings, self._seats, self._leaps):
            each.clear()
        self._refused = None

    def away(self, who: str) -> bool:
        leap = self._leaps.get(who)
        return who in self._seats or bool(leap and leap.start)

    def busy(self, who: str) -> bool:
        return who in self._seats or who in self._leaps

    def bring(self, who: str, start: Point) -> None:
        """Have someone leap from a point to their place in the line."""
        self._leaps[who] = Leap(None, 0)
        self.figures[who] = Figure(*start)

    def direct(
        self,
        state: StageState,
        leader: Walker,
        crew: Sequence[str],
        ends: Callable[[], tuple[Mark, Mark]],
        view: pygame.Rect,
    ) -> None:
        """Begin and end acts. `ends` gives the marks of the leader and of the last in the line."""
        self.cues, self.left_behind = [], None
        if self._bookings:
            self._end_acts(state, leader, ends(), view)
        if state.phase != PLAYING:
            return
        reach = max(_NEAREST_CALL, abs(state.body.vx) * _CALL_TICKS)
        for trick, kind in self._tricks:
            if trick.cell in self._bookings:
                continue
            gap = 0.0 if kind.in_use(trick, state, leader) else kind.ahead(trick, state, leader)
            if gap is None or gap > reach or self._cut_off(kind.floor(trick), state, leader, gap):
                self._refused = None if self._refused is trick else self._refused
            elif trick.manned(self._kit.stage, state):
                self._call(trick, kind, gap, state, leader, crew, ends()[0])
            elif gap < _SHORT_WITHIN and self._refused is not trick:
                self._refused = trick
                self.cues.append(Event(Cue.SHORT, *trick.middle))

    def step(self, state: StageState, line: Mapping[str, Walker]) -> None:
        """Move everyone on a tick. `line` is where each would be if they only followed."""
        if not (self.acts or self._leaps or self.figures):
            return
        walkers = [walker for who, walker in line.items() if not self.away(who)]
        for cell, act in list(self.acts.items()):
            act.tick += 1
            self.cues += act.step(state, walkers)
            if act.over and not act.landed:
                del self.acts[cell]
        before, self.figures = self.figures, {}
        for who in (*self._seats, *self._leaps):
            if who == state.who or who not in line:
                self._leave_seat(who)
                self._leaps.pop(who, None)
        for who, leap in list(self._leaps.items()):
            self._fly(who, leap, before.get(who) or Figure(*line[who]), state, line)
        for who, (act, number) in self._seats.items():
            self.figures[who] = act.figure(number)

    def _end_acts(
        self, state: StageState, leader: Walker, marks: tuple[Mark, Mark], view: pygame.Rect
    ) -> None:
        for booking in list(self._bookings.values()):
            if self._finished(booking, state, leader, marks, view) or state.who in booking.act.crew:
                self._dismiss(booking, marks[0])

    def _finished(
        self,
        booking: _Booking,
        state: StageState,
        leader: Walker,
        marks: tuple[Mark, Mark],
        view: pygame.Rect,
    ) -> bool:
        act, (head, tail) = booking.act, marks
        if act.in_use(act.thing, state, leader):
            booking.used, booking.clear, booking.idle = True, None, 0
            return False
        if act.ahead(act.thing, state, leader) is not None and not booking.used:
            booking.idle = 0
            return False
        booking.idle += 1
        if not booking.used:
            return booking.idle > _PATIENCE
        if booking.clear is None and head.firm:
            booking.clear = head.distance
        if booking.clear is None:
            return booking.idle > 2 * _STRAGGLING
        unseen = not view.colliderect(act.thing.bounds())
        return tail.distance >= booking.clear or unseen or booking.idle > _STRAGGLING

    def _cut_off(self, floor: float, state: StageState, leader: Walker, gap: float) -> bool:
        """Whether a sign, a high wall or an upper floor keeps the leader from a trick so far on."""
        tile, way = self._kit.layout.tile, state.body.facing
        sign = tiles.TURN_LEFT if way > 0 else tiles.TURN_RIGHT
        first, row = int(leader.x // TILE), int(leader.y - 1) // TILE
        above = range(row + 1, int(floor - LEVELS) // TILE)
        return any(tile(first, upper) in tiles.LASTING for upper in above) or any(
            (state.body.held & THUMB and tile(column, row) == sign)
            or all(tile(column, row - up) in tiles.SOLID for up in range(JUMP_TILES))
            for column in range(first, first + way * int(gap // TILE), way)
        )

    def _call(
        self,
        trick: Trick,
        kind: type[Act[Any]],
        gap: float,
        state: StageState,
        leader: Walker,
        crew: Sequence[str],
        head: Mark,
    ) -> None:
        def free() -> list[str]:
            booked = {who for each in self._bookings.values() for who in each.act.crew}
            return [who for who in crew if who not in booked]

        # An earlier act gives up its friends once the leader has no more need of it.
        for booking in list(self._bookings.values()):
            spare = booking.idle > 0 or kind.in_use(trick, state, leader)
            if len(free()) < trick.friends and spare:
                self._dismiss(booking, head)
        if len(free()) < trick.friends:
            return
        cast = sorted(free(), key=lambda who: who != kind.star)[: trick.friends]
        act = kind(self._kit, trick, state.body.facing, cast)
        self.acts[trick.cell], self._bookings[trick.cell] = act, _Booking(act)
        for number, who in enumerate(act.crew):
            self._send(who, Seat(act, number), CROUCH_TICKS + number * act.stagger)
        self.cues.append(Event(Cue.CALLED, *trick.middle, trick.kind))

    def _dismiss(self, booking: _Booking, head: Mark) -> None:
        act = booking.act
        act.over = True
        del self._bookings[act.thing.cell]
        for number, who in enumerate(act.crew[::-1] if act.last_out_first else act.crew):
            self._send(who, None, number * _LEAVE_EVERY)
        if booking.used:
            self.left_behind = head.distance if booking.clear is None else booking.clear

    def _send(self, who: str, to: Seat | None, wait: int) -> None:
        flying = who in self._leaps and self._leaps[who].start
        if to is None and not self.away(who):
            self._leaps.pop(who, None)
        elif flying:  # They cannot wait for their turn, so they take longer over it.
            self._leaps[who] = Leap(to, 0, LEAP_TICKS + wait)
        else:
            self._leaps[who] = Leap(to, wait)

    def _fly(
        self, who: str, leap: Leap, was: Figure, state: StageState, line: Mapping[str, Walker]
    ) -> None:
        end = leap.to.act.figure(leap.to.number)[:2] if leap.to else line[who][:2]
        leap.advance(self._ticks_left(leap.to, state, line[state.who]))
        if leap.along < 0:
            if leap.along * LEAP_TICKS > -CROUCH_TICKS and who not in self._seats:
                self.figures[who] = Figure(*line[who], taller=-4)
            return
        if leap.start is None:
            self._leave_seat(who)
            leap.take_off(self._kit, was[:2], end)
            self.cues += [Event(Cue.LEAP, *was[:2])] * bool(leap.to)
        if leap.along < 1:
            self.figures[who] = leap.figure(self._kit, who, end)
            return
        del self._leaps[who]
        if leap.to is None:
            self.cues.append(Event(Cue.BACK, *end))
            return
        act, number = self._seats[who] = leap.to
        act.land(number)
        self.cues.append(Cue.LANDED.note(len(act.landed) - 1, *end))
        self.cues += [Event(Cue.READY, end[0], end[1] - 8)] * act.whole

    def _ticks_left(self, seat: Seat | None, state: StageState, leader: Walker) -> float:
        """Until the leader could need this friend."""
        if seat is None:
            return 1e9
        act, speed = seat.act, max(1.0, abs(state.body.vx))
        ticks = (act.needed_at(seat.number) - leader.x) * act.way / speed - _SPARE_TICKS
        if ticks > 0 or act.in_use(act.thing, state, leader):
            return ticks
        # The leader is level with it, but has yet to come down on it.
        return min(_SPARE_TICKS, abs(act.floor(act.thing) - leader.y) / TILE)

    def _leave_seat(self, who: str) -> None:
        if seat := self._seats.pop(who, None):
            del seat.act.landed[seat.number]
