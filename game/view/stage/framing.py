"""Decides where the camera looks: ahead of the leader, and down where the way drops."""

import pygame

from game.rules.intent import THUMB
from game.rules.stage.autorun import SPEED_CAP, WALL_PAUSE
from game.rules.stage.course import CELEBRATING, PLAYING, Stage, StageState, feet
from game.rules.stage.mover import HIT_WALL
from game.rules.stage.thing import Thing
from game.rules.stage.things.chime import ringing
from game.rules.stage.things.gate import Gate
from game.rules.stage.things.jack import PACE, throwing
from game.rules.stage.things.lagoon import Lagoon
from game.rules.stage.things.relay import Relay
from game.rules.stage.things.steps import Steps
from game.rules.stage.things.trapdoor import Trapdoor
from game.rules.stage.things.trick import carrier
from game.rules.stage.things.wind import Wind
from game.rules.stage.tiles import SOLID, TURN_LEFT, TURN_RIGHT
from game.units import TILE, Point
from game.view.camera import Camera
from game.view.stage.backdrop import HORIZON
from game.view.stage.kit import Kit

WARNING_TICKS = 66  # The way ahead is in view for this long, if the picture is wide enough.

_SLACK = 3  # Ticks, for the easing, which never quite arrives.
_LEAST_BEHIND = 24
_FORESIGHT = 9 * TILE  # How far before a tail wind or a gate the view makes room for more speed.
_GLANCE = 13  # Ticks of travel by which the camera leads on a screen that is wide enough.
_EASE = (0.2, 0.09)
_FALLING_EASE = 0.2
_LEAD_EASE = 0.08
_SWING_EASE = 0.14  # After a turn that auto-run made, which the player may not have foreseen.
_THROW_SHARE = 0.94  # Of the usual warning, which leaves a jack in view with the whole of its arc.
_PEAL_EASE = 0.1
_PEAL_LEAD = 5 * TILE  # In a long throw.
_WATCH_EASE = 0.055
_SIGN_REACH = 3  # Cells before a turning sign at which the view starts to come round.
_HEADROOM = 40  # Pixels kept above the leader's feet at the top of a jump.
_MOST_RISE = 110  # On a tall screen, a leap higher than a spring's takes the view with it.
_QUICKEN = 0.7  # The most that the view's rise or fall gains in a tick, so that it never lurches.
_RESCUE = 2.2  # The same, when the leader would otherwise be thrown out of the picture.
_SKY = 64  # Pixels above the map that any picture may show.
_UNDER_A_TRAPDOOR = 4  # Rows kept in view.
_DIVE = 6  # Rows, at the deepest.
_SHORE = 4.5 * TILE  # From a floor this near above a lagoon, the view looks into it.
_DROP_REACH = 11  # Rows searched for the foot of a drop.


def _top_speeds(stage: Stage) -> dict[str, float]:
    return {who: each.dash_speed or each.max_speed for who, each in stage.profiles.items()}


def _room_ahead(speed: float) -> float:
    return speed * (WARNING_TICKS + _SLACK)


def width_for(stage: Stage) -> int:
    """Of a picture that gives the stage's fastest leader the whole warning, in any tail wind."""
    wind = max((abs(each.push) for each in stage.every(Wind)), default=0.0)
    speed = min(SPEED_CAP, max(_top_speeds(stage).values()) + wind)
    return int(_room_ahead(speed)) + _LEAST_BEHIND


def _around(thing: Thing) -> pygame.Rect:
    return pygame.Rect(thing.bounds()).inflate(2 * _FORESIGHT, _FORESIGHT)


def _watching(stage: Stage, state: StageState) -> bool:
    """While friends carry the leader no input matters, so the view hangs back to show them."""
    trick = carrier(stage, state)
    return trick is not None and not (isinstance(trick, Steps) and trick.heaving(state))


class Framing:
    def __init__(self, kit: Kit, size: tuple[int, int], state: StageState) -> None:
        self._kit = kit
        stage = kit.stage
        self.camera = Camera(size, (stage.width, stage.height))
        self._above = int(size[1] * HORIZON)
        self._below = size[1] - self._above
        self.camera.overscan = (max(_SKY, self._above), max(TILE, self._below - 2 * TILE))
        self._speeds = _top_speeds(stage)
        # Each place that can quicken the leader: where, on which heading, and to what speed.
        self._spurs = [(_around(wind), wind.push, SPEED_CAP) for wind in stage.every(Wind)]
        for gate in stage.every(Gate):
            sides = ((-1, gate.left), (1, gate.right))
            self._spurs += [(_around(gate), way, self._speeds[who]) for way, who in sides]
        for relay in stage.every(Relay):
            fastest = max(self._speeds[who] for who in relay.leaders)
            self._spurs += [(_around(relay), way, fastest) for way in (-1, 1)]
        self._lagoons = [lagoon.box for lagoon in stage.every(Lagoon)]
        self._home = (stage.start.cell[1] + 1) * TILE - self._above
        self.cut(state)

    @property
    def climb(self) -> int:
        """How far the view is above where it was at the start."""
        return self._home - self.camera.offset[1]

    def cut(self, state: StageState) -> None:
        x, self._floor = feet(self._kit.stage, state)
        self._stood = self._floor
        self._drop, self._pace = self._drop_ahead(state, x), 0.0
        speed = self._kit.stage.profiles[state.who].max_speed
        self._lead = self._wanted_lead = state.body.facing * self._lead_for(speed)
        self.camera.cut_to(self._centre(x))

    def follow(self, state: StageState) -> None:
        stage, body = self._kit.stage, state.body
        x, y = feet(stage, state)
        if state.phase == CELEBRATING:
            column, row = stage.goal.cell
            self._floor, self._drop, self._lead = (row + 1) * TILE, -TILE / 2, 0.0
            self.camera.follow(self._centre((column + 0.5) * TILE), (0.06, 0.06))
            return
        if state.phase != PLAYING:
            self.camera.rest()
            return

        profile = stage.profiles[state.who]
        # A dive no more moves the view than a jump does.
        y = next((water.y for water in self._lagoons if water.holds(x, y)), y)
        if way := throwing(stage, state):
            self._wanted_lead = way * self._lead_for(PACE * _THROW_SHARE)
        elif body.held & THUMB:
            self._wanted_lead = self._lead_for_thumb(state, x, y)
        elif body.vx * body.steer > 0:
            self._wanted_lead = body.steer * self._lead_for(max(abs(body.vx), profile.max_speed))
        if _watching(stage, state):
            self._lead -= self._lead * _WATCH_EASE
        else:
            swinging = body.held & THUMB and self._lead * state.run.heading < TILE
            self._lead += (self._wanted_lead - self._lead) * (
                _SWING_EASE if swinging else _LEAD_EASE
            )

        # The view keeps to the last floor, so that it does not bob with every jump.
        falling = y > self._floor and not body.grounded
        if body.grounded:
            self._floor, self._stood, self._drop = y, y, self._drop_ahead(state, x)
        elif falling:
            self._floor = y
            self._drop = max(self._drop, min(body.vy * 12, self._most_drop()))
        elif body.vy > 0:
            # A view that went up with a high leap starts down before the leader drops through it.
            self._floor = max(self._floor, min(y + body.vy * 12, self._stood))
            self._drop = max(self._drop, self._drop_ahead(state, x))
        # Whatever lies below, the top of a jump stays in the picture.
        highest = y + min(self._above - _HEADROOM - TILE, _MOST_RISE)
        self._floor = min(self._floor, highest)
        self._drop = min(self._drop, highest - self._floor)

        # Easing trails a moving target by this much, which is given back.
        lag = body.vx * (1 - _EASE[0]) / _EASE[0]
        across = _EASE[0]
        if chime := ringing(stage, state):
            # Midway between two bells, so that the view holds still while they throw to and fro.
            half = chime.way(state) * chime.dx * TILE / 2
            aim = chime.seat[0] + half - x if chime.flight == 1 else body.facing * _PEAL_LEAD
            most = self.camera.size[0] / 2 - 1.5 * _LEAST_BEHIND
            self._lead, lag, across = max(-most, min(most, aim)), 0.0, _PEAL_EASE
        rising_out = y - self.camera.y < _HEADROOM
        ease = _FALLING_EASE if falling or rising_out else _EASE[1]
        centre, top = self._centre(x + lag), self.camera.y
        gap = abs(centre[1] - self.camera.size[1] / 2 - top)
        quicken = _RESCUE if y + body.vy * 4 - top < _HEADROOM else _QUICKEN
        self.camera.follow(centre, (across, min(ease, (self._pace + quicken) / max(gap, 1.0))))
        self._pace = abs(self.camera.y - top)

    def _centre(self, x: float) -> Point:
        return x + self._lead, self._floor + self._drop - self._above + self.camera.size[1] / 2

    def _lead_for_thumb(self, state: StageState, x: float, y: float) -> float:
        """Far ahead, but coming round before a turn, and showing the parade before the off."""
        run, body = state.run, state.body
        if run.waiting and not run.rested:
            return run.heading * self._lead_for(self._kit.stage.profiles[state.who].max_speed)
        lead = run.heading * self._lead_for(self._top_speed(state, x, y))
        column, row = int(x // TILE), int((y - 1) // TILE)
        sliding_down = body.happened & HIT_WALL and body.vy > 0
        if run.lean or (sliding_down and self._walled_below(column, row, run.heading)):
            return -lead * max(0.5, run.lean / WALL_PAUSE)
        sign = TURN_LEFT if run.heading > 0 else TURN_RIGHT
        ahead = (self._kit.layout.tile(column + run.heading * n, row) for n in range(_SIGN_REACH))
        return 0.0 if body.grounded and sign in ahead else lead

    def _walled_below(self, column: int, row: int, way: int) -> bool:
        """A wall that stops short of the floor is run under, and turns nobody."""
        floor = self._kit.layout.floor_below(column, row, _DROP_REACH)
        return floor is None or self._kit.layout.tile(column + way, floor - 1) in SOLID

    def _top_speed(self, state: StageState, x: float, y: float) -> float:
        """Auto-run gathers speed unasked, so the view makes room for that beforehand."""
        way = state.run.heading
        soon = [top for area, to, top in self._spurs if to * way > 0 and area.collidepoint(x, y)]
        return max(self._speeds[state.who], abs(state.body.vx), *soon)

    def _lead_for(self, speed: float) -> float:
        half = self.camera.size[0] / 2
        needed = _room_ahead(speed) - half
        return min(max(needed, speed * _GLANCE), half - _LEAST_BEHIND)

    def _most_drop(self) -> float:
        return max(0.0, min(self._above - 4 * TILE, 7 * TILE - self._below))

    def _drop_ahead(self, state: StageState, x: float) -> float:
        """How far down to look so that the lowest floor just ahead is in view."""
        column, row = int(x // TILE), int(self._floor // TILE)
        lowest = row
        # The sparrow's way is up, and there is always a floor somewhere beneath it.
        for ahead in () if state.who == "sparrow" else (2, 4, 6):
            beside = column + ahead * state.body.facing
            lowest = max(lowest, self._kit.layout.floor_below(beside, row - 3, _DROP_REACH) or row)
        if any(isinstance(thing, Trapdoor) for thing in self._kit.stage.near(x, self._floor)):
            lowest = max(lowest, row + _UNDER_A_TRAPDOOR)
        if any(water.holds(x, self._floor + _SHORE) for water in self._lagoons):
            lowest = max(lowest, row + _DIVE)
        hidden = (lowest - row + 1.25) * TILE - self._below
        return max(0.0, min(hidden, self._most_drop()))
