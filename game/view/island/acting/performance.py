"""One conversation's stage directions being carried out, in step with its lines."""

from collections import deque
from collections.abc import Iterable, Mapping
from itertools import repeat, zip_longest

import pygame

from game.content.dialogue import NAMES
from game.content.directions import PARADE, TILTS, WAYS, Direction, Step, sprite_of
from game.rules.island.geography import Spot
from game.rules.island.party import SOUTH
from game.units import TILE, Point
from game.view.camera import Camera, between
from game.view.island.acting.actor import GAITS, Actor, Motion, offstage
from game.view.island.acting.weather import Weather
from game.view.island.air import TRAIL, Air
from game.view.island.walkers import Figure
from game.view.particles import CONFETTI, DUST, SPARK, SPRAY

_LOOK_DOWN = 4  # So that the actors stand clear of the message window.
_STAGGER = 3  # Ticks from one of the parade to the next.
_USUAL_TICKS = {"hop": 16, "shiver": 30, "emote": 60, "camera": 50, "sky": 40, "lamps": 90}
_KINDLE_TICKS = 20
_GATHER_TICKS = 26
_ROW = (0, -1, 1, -2, 2)  # Places in a row of the audience, from the middle outward.
_SEAT = (13, 9)  # Pixels from one to the next, and from row to row.
_BURSTS = {"dust": (DUST,), "sparks": (SPARK,), "spray": (SPRAY,), "confetti": CONFETTI}


class Performance:
    def __init__(
        self,
        directions: Iterable[Direction],
        parade: list[Actor],
        others: list[Actor],
        spots: Mapping[str, Spot],
        world: tuple[Camera, Weather, Air],
    ) -> None:
        """The parade has its leader first. The others are whoever waits, gates and fixtures."""
        self.actors = {actor.name: actor for actor in (*parade, *others)}
        self.sounds: list[str] = []  # For the scene to take and play.
        self.calm = False
        self.focus = _centre(parade[0].at)
        self._parade, self._spots = parade, spots
        self._camera, self._weather, self._air = world
        self._later = deque(directions)
        self._due: deque[Direction] = deque()
        self._running: list[Motion] = []
        self._awaited: Motion | None = None
        self._unseen = False  # It is being hurried through.
        self._tick = 0

    @property
    def holding(self) -> bool:
        """Whether the line that is up should not be shown yet."""
        return self._awaited is not None or any(each.waits for each in self._due)

    def reach(self, step: int) -> None:
        """The conversation has come to this step. Whatever a quick reader has outrun ends now."""
        if self._later and self._later[0].before <= step:
            self.hurry(wholly=True)
        while self._later and self._later[0].before <= step:
            self._due.append(self._later.popleft())

    def hurry(self, wholly: bool = False) -> None:
        """Go on to where the line is spoken, or `wholly` to the end of what is acted under it."""
        self._unseen = True
        while self.holding or (wholly and (self._due or self._running)):
            self.update()
        self._unseen = False

    def update(self) -> None:
        self._tick += 1
        self._running = [motion for motion in self._running if _goes_on(motion)]
        if self._awaited not in self._running:
            self._awaited = None
        while self._due and self._awaited is None:
            direction = self._due.popleft()
            if _goes_on(motion := self._act(direction)):
                self._running.append(motion)
                self._awaited = motion if direction.waits else None

    def figures(self, view: pygame.Rect) -> list[Figure]:
        """The leader first, wherever that is."""
        near = view.inflate(6 * TILE, 6 * TILE)
        return [
            actor.figure(self._tick, self.calm)
            for actor in self.actors.values()
            if actor is self._parade[0] or (actor.shown and near.collidepoint(actor.place))
        ]

    def emotes(self) -> dict[str, str]:
        """By who shows them."""
        actors = self.actors.values()
        return {each.name: each.emote[0] for each in actors if each.emote[1] > self._tick}

    def _act(self, direction: Direction) -> Motion:
        for step in direction.steps:
            if step.ticks is None:
                step = step._replace(ticks=_USUAL_TICKS.get(step.verb))
            if not step.who:
                yield from self._set(step)
            elif step.who == PARADE:
                each = enumerate(self._parade[1:])
                for _ in zip_longest(*(self._do(who, step, n * _STAGGER) for n, who in each)):
                    yield
            elif step.who in self.actors:
                yield from self._do(self.actors[step.who], step)
            elif step.verb == "put":
                sprite = "" if step.who in NAMES else f"acting/{sprite_of(step.who)}"
                actor = self.actors[step.who] = offstage(step.who, sprite)
                yield from self._do(actor, step)

    def _set(self, step: Step) -> Motion:
        """The weather changes in its own time, so that hurrying never makes the light jump."""
        ticks, shown = step.ticks or 0, not (self._unseen or self.calm)
        match step.verb:
            case "wait":
                yield from repeat(None, ticks)
            case "camera" if place := self._place(step, self._parade[0]):
                yield from self._pan(_centre(place), ticks)
            case "sound" if not self._unseen:
                self.sounds.append(step.word)
            case "shake" if shown:
                self._camera.shake(step.pixels)
            case "flash" if shown:
                self._weather.flash()
            case "sky":
                self._weather.turn_sky(step.word, ticks)
            case "rain":
                self._weather.raining = step.word == "on"
            case "lamps":
                view = pygame.Rect((0, 0), self._camera.size).move_to(center=self.focus)
                self._weather.flames.begin(step.word, view, ticks)

    def _do(self, actor: Actor, step: Step, delay: int = 0) -> Motion:
        yield from repeat(None, delay)
        verb, word, ticks = step.verb, step.word, step.ticks or 0
        match verb:
            case "put" if place := self._place(step, actor):
                actor.put(place)
            case _ if verb in GAITS and (place := self._place(step, actor)):
                yield from actor.move(verb, place, step.ticks)
            case "gather" if place := self._place(step, actor):
                row, seat = divmod(self._parade.index(actor) - 1, len(_ROW))
                x, y = place[0] + (_ROW[seat] + row % 2 / 2) * _SEAT[0], place[1] + row * _SEAT[1]
                yield from actor.move("leap", (x, y), _GATHER_TICKS)
                actor.facing = SOUTH
            case "ride" if word in self.actors:
                actor.mount = self.actors[word], (step.cells[0] * TILE, step.cells[1] * TILE)
            case "turn" if word in WAYS:
                actor.facing = WAYS.index(word)
            case "turn" if word in self.actors:
                actor.face(self.actors[word].place)
            case "show" | "hide":
                actor.shown = verb == "show"
            case "hop":
                yield from actor.hop(ticks)
            case "shiver":
                yield from actor.shiver(ticks)
            case "tip":
                actor.tilt = TILTS.index(word)
            case "pose":
                actor.pose = "" if word == "usual" else word
            case "emote":
                actor.emote = word, self._tick + ticks
            case "burst":
                self._burst(actor, word)
            case "kindle":
                yield from self._kindle(actor)

    def _place(self, step: Step, actor: Actor) -> Point | None:
        """None if it is measured from somebody who is not there."""
        if not step.word or step.word in self.actors:
            x, y = self.actors.get(step.word, actor).place
        elif step.word in self._spots:
            x, y = (each * TILE for each in self._spots[step.word].cell)
        else:
            return None
        return x + step.cells[0] * TILE, y + step.cells[1] * TILE

    def _pan(self, goal: Point, ticks: int) -> Motion:
        """With reduced motion it is a cut, which takes as long."""
        start = self.focus
        for tick in range(1, ticks + 1):
            share = tick / ticks
            self.focus = goal if self.calm else between(start, goal, share**2 * (3 - 2 * share))
            yield
        self.focus = goal

    def _burst(self, actor: Actor, name: str) -> None:
        x, y = actor.place
        for kind in () if self._unseen else _BURSTS[name]:
            air = self._air.dim if kind is DUST else self._air.bright
            count = 16 // len(_BURSTS[name]) // (4 if self.calm else 1)
            air.burst(
                kind, x + 8, y + 8 - actor.lift - actor.perch, count, 0.6 if self.calm else 1.8
            )

    def _kindle(self, actor: Actor) -> Motion:
        """A spark flies from the leader's flame, and the actor's lantern catches."""
        for tick in range(_KINDLE_TICKS):
            share = tick / _KINDLE_TICKS
            x, y = between(self._parade[0].place, actor.place, share)
            if not self._unseen and tick % 2:
                self._air.bright.add(TRAIL, x + 12, y + 8 - 56 * share * (1 - share))
            yield
        actor.carrying = True
        self._burst(actor, "sparks")


def _goes_on(motion: Motion) -> bool:
    return next(motion, True) is None


def _centre(at: Point) -> Point:
    return at[0] + TILE / 2, at[1] + TILE / 2 + _LOOK_DOWN
