"""Sparks, and the collecting of them, which the rules know nothing of."""

from collections.abc import Iterator
from itertools import islice
from typing import ClassVar

import pygame

from game.rules.events import Event, EventKind
from game.rules.stage.course import PLAYING, StageState, centre
from game.rules.stage.events import StageEvent
from game.rules.stage.things.sparks import Sparks
from game.units import TILE, Cell, Point
from game.view.particles import SPARK
from game.view.stage.canvas import Canvas
from game.view.stage.kit import Kit
from game.view.stage.reactions import Burst, Reaction
from game.view.stage.things.picture import Memory, Picture

REACH = 15  # Wide enough for a whole string from a jump some five ticks early or late.
_RISE = 7  # The most notes that one string climbs.
_HIGHEST_START = 3  # Each whole string in a phrase starts the next a note higher, up to this.
_PHRASE_TICKS = 90  # A longer rest ends the phrase.
_RING_TICKS = 4  # For each frame of one going out.
_RING_FRAMES = 3
_SOON = 420  # Pixels from the leader to the room of a string that is worth playing out early.
_LOOK_EVERY = 8
_FLOWN_A_TICK = 3


class SparkEvent(EventKind):
    TAKEN = "spark-"  # Names its note, from 1.
    ALL = "sparks-all"


class SparksPicture(Picture[Sparks]):
    keeps_clear = False
    reactions: ClassVar = {SparkEvent.ALL: Reaction(Burst(SPARK, 10, 2.0))}

    def __init__(self, kit: Kit, memory: Memory) -> None:
        super().__init__(kit, memory)
        self._strings = kit.stage.every(Sparks)
        self._rooms = [self.room(string) for string in self._strings]
        self._laid: dict[Cell, tuple[list[Point], pygame.Rect]] = {}
        self._flying: dict[Cell, tuple[Iterator[None], list[Point]]] = {}
        self._taken: dict[Point, int] = {}  # With the tick.
        self._first_note = 0
        self._rang = 0

    @staticmethod
    def room(thing: Sparks) -> pygame.Rect:
        """As far as any flight goes, so that none is played out until it is near."""
        room = pygame.Rect(thing.box).inflate(36 * TILE, 28 * TILE)
        return room.move(thing.facing * 17 * TILE, 0)

    def observe(self, event: Event, tick: int) -> None:
        if event.kind is StageEvent.RESPAWN:
            self._taken.clear()
            self._first_note = 0

    def step(self, state: StageState, tick: int) -> Iterator[Event]:
        if state.phase != PLAYING:
            return
        if tick - self._rang > _PHRASE_TICKS:
            self._first_note = 0
        x, y = centre(self.kit.stage, state)
        if self._flying or tick % _LOOK_EVERY == 0:
            self._lay_early(x, y)
        for index in pygame.Rect(x, y, 1, 1).collidelistall(self._rooms):
            points, around = self._lay(self._strings[index])
            for point in points if around.collidepoint(x, y) else ():
                near = abs(point[0] - x) < REACH and abs(point[1] - y) < REACH
                if near and point not in self._taken:
                    self._taken[point] = self._rang = tick
                    got = sum(each in self._taken for each in points)
                    rise = min(got, -(-got * _RISE // len(points)))
                    yield Event(SparkEvent.TAKEN, *point, str(self._first_note + rise))
                    if got == len(points):
                        self._first_note = min(self._first_note + 1, _HIGHEST_START)
                        yield Event(SparkEvent.ALL, *point)

    def draw(self, canvas: Canvas, thing: Sparks, state: StageState) -> None:
        kit, (points, around) = self.kit, self._lay(thing)
        if not around.colliderect(canvas.area):
            return
        twinkle = kit.frames("sparks/spark")
        beat = 0 if kit.settings.reduced_motion else canvas.tick // 7
        seen = canvas.area.inflate(TILE, TILE)
        for number, point in enumerate(points):
            if not seen.collidepoint(point):
                continue
            if point not in self._taken:
                # The twinkle runs along the string, the way that the jump goes.
                image = twinkle[(beat - number) % len(twinkle)]
            elif (frame := (canvas.tick - self._taken[point]) // _RING_TICKS) < _RING_FRAMES:
                image = kit.frame("sparks/spark-taken", frame)
            else:
                continue
            canvas.shining.append(canvas.centred(image, *point))

    def _lay_early(self, x: float, y: float) -> None:
        """Play a little of the next string's flight, as all of one costs more than a frame."""
        soon = pygame.Rect(x - _SOON, y - _SOON, 2 * _SOON, 2 * _SOON)
        near = (self._strings[index] for index in soon.collidelistall(self._rooms))
        if unlaid := [string for string in near if string.cell not in self._laid]:
            string = min(unlaid, key=lambda each: abs(each.box.x - x) + abs(each.box.y - y))
            if len(list(islice(self._flight(string)[0], _FLOWN_A_TICK))) < _FLOWN_A_TICK:
                self._lay(string)

    def _flight(self, thing: Sparks) -> tuple[Iterator[None], list[Point]]:
        if thing.cell not in self._flying:
            path: list[Point] = []
            self._flying[thing.cell] = thing.fly(self.kit.stage, path), path
        return self._flying[thing.cell]

    def _lay(self, thing: Sparks) -> tuple[list[Point], pygame.Rect]:
        """Its points, and a rectangle outside which none is seen or taken."""
        if thing.cell not in self._laid:
            ticks, path = self._flight(thing)
            for _ in ticks:
                pass
            del self._flying[thing.cell]
            points, side = thing.strung(path), 2 * REACH + 4
            near = [pygame.Rect(0, 0, side, side).move_to(center=point) for point in points]
            self._laid[thing.cell] = points, near[0].unionall(near) if near else pygame.Rect()
        return self._laid[thing.cell]
