"""The leader and those who follow, with their lanterns, squashes and cheers."""

from math import pi, sin

import pygame

from game.rules.events import Event
from game.rules.intent import THUMB
from game.rules.progress import FRIENDS
from game.rules.stage import autorun, mover, trail
from game.rules.stage.course import CELEBRATING, MISSED, PLAYING, StageState, feet
from game.rules.stage.things.friend import Friend, company, helpers
from game.rules.stage.things.lagoon import Lagoon
from game.rules.stage.things.trick import Trick
from game.rules.stage.trail import Walker
from game.units import Cell, Point
from game.view.camera import between
from game.view.lanterns import light_of
from game.view.light import flicker
from game.view.stage import tint
from game.view.stage.canvas import Canvas
from game.view.stage.figures import CHEER, FRONT, HANG, LIFT, Figure, drawing, walking
from game.view.stage.huddle import Huddle
from game.view.stage.kit import Kit
from game.view.stage.lighting import CATCH_TICKS
from game.view.stage.scouts import Scouts
from game.view.stage.scrapes import Scrapes
from game.view.stage.things.friend import perch_of
from game.view.stage.things.picture import Memory
from game.view.stage.tricks.cues import Cue
from game.view.stage.troupe import Troupe

_LANTERN = (5, -5)  # From the feet of someone facing right.
_WADING = 7
_HURT_TICKS = 6
_DUSK = 0.14  # How far someone who does not count for tricks is mixed with the evening.
_GHOSTS = ((10, 0.78), (5, 0.55))  # A lone dash's after-images: ticks behind, and how faded.
_WAVE_TICKS, _WAVE_LAG, _WAVE_HOP = 22, 4, 9  # A cheer runs back along the line.
_CHEER_REST = 360
_MOST_STAMPS = 400


class Parade:
    def __init__(
        self, kit: Kit, members: tuple[str, ...], state: StageState, memory: Memory
    ) -> None:
        self._kit = kit
        self._hidden = {friend.who: friend for friend in kit.stage.every(Friend)}
        self._members = tuple(who for who in members if who not in self._hidden)
        self._shape: tuple[int, ...] = ()
        self._troupe = Troupe(kit, memory.acts)
        self._scouts = Scouts(kit.stage, memory.lanterns)
        self._has_tricks = bool(kit.stage.every(Trick))
        self._lagoons = [lagoon.box for lagoon in kit.stage.every(Lagoon)]
        self._scrapes = Scrapes(kit.stage)
        self._since_cheer = _CHEER_REST
        self._stamps: dict[object, Canvas] = {}  # Each way that a follower has looked,
        self._stamped_in: object = None  # while these conditions have held.
        self.gather(state)

    @property
    def leader(self) -> tuple[Point, Point]:
        """Where the leader's feet were on the last two ticks."""
        return self._stood, self._trail.walkers[0][:2]

    @property
    def walker(self) -> Walker:
        return self._trail.walkers[0]

    def gather(self, state: StageState) -> None:
        """Line everyone up behind the leader."""
        self._state = state
        self._line_up(state)
        self._trail = trail.start(self._kit.stage, state, len(self.order) - 1)
        self._huddle = Huddle(len(self.order))
        self._troupe.reset()
        self._scouts.reset()
        self._stood = self.walker[:2]
        self._line = dict(zip(self.order, self._trail.walkers, strict=True))
        self._before = self.figures = {who: Figure(*at) for who, at in self._line.items()}
        self._wake: list[Point] = []

    def walk_on_from(self, other: "Parade", down: int) -> None:
        """Take up the path of the same company in a stage that lies this much higher."""
        was = other._trail
        if len(was.walkers) == len(self.order):
            marks = tuple(mark._replace(y=mark.y + down) for mark in was.marks)
            walkers = tuple(walker._replace(y=walker.y + down) for walker in was.walkers)
            self._trail = was._replace(marks=marks, walkers=walkers)
            self.figures = {who: Figure(*at) for who, at in zip(self.order, walkers, strict=True)}

    def performers(self, trick: Cell) -> list[str]:
        return list(self._troupe.acts[trick].crew)

    def reshape(self, shape: tuple[int, ...]) -> None:
        self._shape = shape

    def forget(self) -> None:
        """The sprites may have changed."""
        self._stamps.clear()

    def cheer(self) -> None:
        self._since_cheer = 0

    def step(self, state: StageState, view: pygame.Rect) -> list[Event]:
        """Returns what is to be heard, or spoken of."""
        stage, troupe, before = self._kit.stage, self._troupe, self._state
        if state.who != before.who or state.kept.notes != before.kept.notes:
            self._take_in(state)
        self._state, self._stood = state, self.walker[:2]
        self._trail = trail.step(self._trail, stage, state)
        troupe.direct(state, self.walker, self.crew, self._ends, view)
        if troupe.left_behind is not None:
            self._catch_up(troupe.left_behind)
        walkers = self._huddle.step(stage, state, self._trail.walkers)
        self._line = dict(zip(self.order, walkers, strict=True))
        troupe.step(state, self._line)

        free = [who for who in self.crew if who not in troupe.figures]
        sway = 0.0 if self._kit.settings.reduced_motion else 2 * sin(state.clock / 14)
        cues = troupe.cues + self._scouts.step(self._line, free, sway)
        self._since_cheer += 1
        close = len(walkers) > 1 and self._scrapes.survived(before, state)
        if close and self._since_cheer > _CHEER_REST:
            self.cheer()
            cues.append(Event(Cue.CHEER, *self._stood))
        self._before = self.figures
        self.figures = self._figures(state) | self._scouts.figures | troupe.figures
        if self._lagoons:
            self.figures = {who: self._reflected(each) for who, each in self.figures.items()}
        self._shape = self._shape[1:]
        dashing = mover.dashing(stage.profiles[state.who], state.body) and len(walkers) == 1
        self._wake = [feet(stage, state), *self._wake[: _GHOSTS[0][0]]] if dashing else []
        return cues

    def draw(self, canvas: Canvas, state: StageState, blend: float) -> None:
        kit, figures, before = self._kit, self.figures, self._before

        def place(who: str) -> Point:
            return between(before.get(who, figures[who])[:2], figures[who][:2], blend)

        for act in self._troupe.acts.values():
            act.draw(
                canvas, [place(who) if who in figures else act.thing.middle for who in act.crew]
            )
        conditions = kit.settings, kit.sprites.outfit, state.phase, canvas.dark > 0, self.order
        if (conditions, self.crew) != self._stamped_in or len(self._stamps) > _MOST_STAMPS:
            self._stamped_in, self._stamps = (conditions, self.crew), {}
        (who, figure), *followers = figures.items()
        x, y = at = place(who)
        self._draw_leader(canvas, state, drawing(kit, who, figure, canvas.tick), x, y)
        self._draw_lantern(canvas, who, 0, x + _LANTERN[0] * figure.facing, y + _LANTERN[1])
        sweating = state.phase == MISSED and state.timer > _HURT_TICKS
        clearings = canvas.clearings
        taken, is_near = {at}, canvas.area.inflate(80, 80).collidepoint
        for number, (who, figure) in enumerate(followers, 1):
            x, y = at = figure[:2]
            if not is_near(at):
                continue
            was = before.get(who, figure)
            x, y = at = was.x + (x - was.x) * blend, was.y + (y - was.y) * blend
            # Of several on one spot only the foremost is seen.
            if at in taken or (clearings and any(each.collidepoint(at) for each in clearings)):
                continue
            taken.add(at)
            canvas.stamp(self._stamp(canvas, state, number, who, figure), x, y)
            if sweating:
                drip = 0 if kit.settings.reduced_motion else state.timer // 6
                sweat = kit.frame("parade/sweat")
                canvas.leader.append(canvas.centred(sweat, x + 6, y - 18 + drip))

    def _line_up(self, state: StageState) -> None:
        """The leader, those who count with the newest first, and the rest of the save's parade."""
        stage = self._kit.stage
        present = company(stage, state)
        newest_first = (*reversed(present[len(stage.brings) :]), *stage.brings)
        self.order = list(dict.fromkeys((state.who, *newest_first, *self._members)))
        self.crew = self.order[1 : 1 + helpers(stage, state)]

    def _take_in(self, state: StageState) -> None:
        """Someone has been found, or the lead has changed hands."""
        was = self.order
        self._line_up(state)
        if len(self.order) < len(was):
            self.gather(state)
        for who in (who for who in self.order if who not in was):
            if len(self._trail.walkers) < len(self.order):
                self._trail = trail.joined(self._trail)
                self._huddle.join()
            if who in self._hidden:
                self._troupe.bring(who, perch_of(self._hidden[who]))
                self.cheer()

    def _ends(self) -> tuple[trail.Mark, trail.Mark]:
        """The marks of the leader, and of the last who is not away at a trick."""
        marks, places = self._trail.marks, zip(self.order[1:], self._trail.places, strict=True)
        last = min((place for who, place in places if not self._troupe.away(who)), default=-1)
        return marks[-1], marks[last]

    def _catch_up(self, distance: float) -> None:
        """Whoever would be left to cross on nothing leaps over instead."""
        was, self._trail = self._trail.places, trail.caught_up(self._trail, distance)
        for who, old, new in zip(self.order[1:], was, self._trail.places, strict=True):
            if new != old and not self._troupe.busy(who):
                self._troupe.bring(who, self._line[who][:2])

    def _figures(self, state: StageState) -> dict[str, Figure]:
        """Everyone as they would be seen in the line. On most ticks they only walk."""
        waving = self._since_cheer < _WAVE_TICKS + _WAVE_LAG * len(self.order)
        if state.phase == PLAYING and not waving and not self._troupe.acts:
            return dict(zip(self._line, walking(self._line.values()), strict=True))
        return {
            who: self._in_line(number, walker, state)
            for number, (who, walker) in enumerate(self._line.items())
        }

    def _reflected(self, figure: Figure) -> Figure:
        """In a lagoon everyone is upside down."""
        if not any(water.holds(figure.x, figure.y - _WADING) for water in self._lagoons):
            return figure
        return figure._replace(y=figure.y + 2, facing=-figure.facing, turn=180)

    def _in_line(self, number: int, walker: Walker, state: StageState) -> Figure:
        x, y, facing, action, _ = walker
        moves = not self._kit.settings.reduced_motion
        if state.phase == CELEBRATING and state.timer > CATCH_TICKS and action in ("idle", "run"):
            hop = max(0.0, 7 * sin((state.timer - CATCH_TICKS) / 6 - number * 0.9))
            return Figure(x, y - hop * moves, facing, CHEER, (state.timer + 7 * number) // 14)
        if number and state.phase == MISSED:
            return Figure(x, y, facing, FRONT, 0, 4 if state.timer < 4 + number else -4)
        along = (self._since_cheer - _WAVE_LAG * (number - 1)) / _WAVE_TICKS
        if number and 0 < along < 1:
            hop = _WAVE_HOP * sin(pi * along) * moves
            return Figure(x, y - hop, facing, CHEER, self._since_cheer // 6)
        for act in self._troupe.acts.values():
            y += act.give(walker)
        return Figure(x, y, *walker[2:])

    def _stamp(
        self, canvas: Canvas, state: StageState, number: int, who: str, figure: Figure
    ) -> Canvas:
        """A follower with their lantern. There are few ways to look, so each is worked out once."""
        kit, tick = self._kit, canvas.tick + 13 * number
        # Only the friends blink, flap and flicker by the clock.
        beat = who in FRIENDS and (
            drawing(kit, who, figure, tick),
            who == "fox" and flicker(canvas.tick),
        )
        look = who, figure[2:], beat, who in self._troupe.figures
        if (stamp := self._stamps.get(look)) is None:
            stamp = self._stamps[look] = canvas.blank()
            self._draw_follower(stamp, state, who, drawing(kit, who, figure, tick), figure)
            self._draw_lantern(stamp, who, number, _LANTERN[0] * figure.facing, _LANTERN[1])
        return stamp

    def _draw_follower(
        self, canvas: Canvas, state: StageState, who: str, image: pygame.Surface, figure: Figure
    ) -> None:
        """With their feet at the origin."""
        kit, y = self._kit, 0
        counts = who in self.crew
        # A rim round thin arms and gear would hide the faces.
        if counts and (kit.settings.high_contrast or figure.action not in (HANG, LIFT)):
            rim = kit.colours["ice" if kit.settings.high_contrast else "sand"]
            image, y = tint.outlined(image, rim), int(not figure.turn)
        elif not counts and state.phase != CELEBRATING:
            image = tint.follower(image)
            if self._has_tricks:
                image = tint.hazed(image, kit.colours["blue"], _DUSK)
        place = canvas.centred(image, 0, y - 8) if figure.turn else canvas.standing(image, 0, y)
        canvas.followers.append(place)

    def _draw_leader(
        self, canvas: Canvas, state: StageState, image: pygame.Surface, x: float, y: float
    ) -> None:
        kit = self._kit
        if state.phase == MISSED:
            if state.timer < _HURT_TICKS:
                white = tint.silhouette(image, kit.colours["white"])
                canvas.leader.append(canvas.standing(tint.stretched(white, -2), x, y))
            return
        if not kit.settings.reduced_motion:
            for behind, faded in _GHOSTS:
                if behind < len(self._wake):
                    ghost = tint.hazed(image, kit.region.layers[-1].air, faded)
                    canvas.dim.append(canvas.standing(ghost, *self._wake[behind]))
            if self._shape:
                image = tint.stretched(image, self._shape[0])
        # A bright rim tells the leader from the rest, whatever their own colours.
        if kit.settings.high_contrast or (len(self.order) > 1 and state.phase == PLAYING):
            image = tint.leader(image)
        turned = self.figures[self.order[0]].turn
        canvas.leader.append(
            canvas.centred(image, x, y - 8) if turned else canvas.standing(image, x, y)
        )
        if state.phase == PLAYING and state.body.held & THUMB and autorun.dash_coming(state.run):
            self._draw_warning(canvas, state, x, y)

    def _draw_warning(self, canvas: Canvas, state: StageState, x: float, y: float) -> None:
        """One chevron, two, three: the dash."""
        waited = state.run.charge - (autorun.DASH_AFTER - autorun.DASH_WARNING)
        way = state.run.heading
        chevron = self._kit.frame("effects/chevron", flip=way < 0)
        for number in range(1 + waited * 3 // autorun.DASH_WARNING):
            canvas.leader.append(canvas.centred(chevron, x + way * 5 * (number - 1), y - 22))

    def _draw_lantern(self, canvas: Canvas, who: str, number: int, x: float, y: float) -> None:
        lantern = self._kit.sprites.outfit.lantern
        if number == 0:
            canvas.lamp(x, y - 3, 58 + flicker(canvas.tick))
        elif number % 2 or who in self._troupe.figures:
            canvas.lamp(x, y, 30)
        # Only halos take a lantern's colour, so that the way is as well lit in any.
        if who == "fox" or (lantern and number == 0):
            canvas.halo(x, y, 18 + flicker(canvas.tick), light_of(lantern, (66, 38, 8)))
        elif who in self.crew:
            canvas.halo(
                x - 2,
                y - 3,
                19 if who in self._troupe.figures else 15,
                light_of(lantern, (74, 52, 18)),
            )
        elif who not in FRIENDS:
            canvas.halo(x, y, 9, light_of(lantern, (60, 40, 14)))
