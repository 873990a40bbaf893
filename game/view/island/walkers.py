"""The parade, and those who are still waiting to join it."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from math import dist, floor, pi, sin
from operator import attrgetter
from typing import NamedTuple

import pygame

from game.content.sprites import Colour
from game.rules.island import party
from game.rules.island.geography import Island, Spot, present
from game.rules.island.party import EAST, NORTH, SOUTH, WEST
from game.rules.island.walk import IslandState, positions
from game.rules.progress import Progress, parade
from game.units import TILE, Point
from game.view.camera import between, whole
from game.view.island.lamps import LAMPLIGHT, Glow
from game.view.lanterns import LANTERNS, light_of
from game.view.light import DAY, flicker, mix
from game.view.sprites import CAST, Sprites

RISE = 3  # Feet stand this far above the bottom of their cell.
VIEWS = {SOUTH: "down", WEST: "side", EAST: "side", NORTH: "up"}
STRIDE = (1, 0, 2, 0)
MOONLIGHT: Colour = (196, 190, 206)

_HAT = 6  # The most that one rises above a tile.
_HOP_TICKS = 24
_HOP_HEIGHT = 12
_FARTHEST_HOP = 6 * TILE  # From the leader. The camera cuts back from anyone who is farther.
_CHEER_TICKS = 54
_NOTICE = 3 * TILE  # Those who wait turn to a leader this near.
# How they pass the time otherwise: a facing, for how many ticks, and the pixels walked east.
_PASTIME = (
    (SOUTH, 90, 0),
    (EAST, 28, 7),
    (EAST, 50, 0),
    (SOUTH, 40, 0),
    (WEST, 56, -14),
    (NORTH, 70, 0),
    (EAST, 28, 7),
    (SOUTH, 60, 0),
    (WEST, 30, 0),
    (EAST, 30, 0),
)
_PASTIME_TICKS = sum(length for _, length, _ in _PASTIME)


class Figure(NamedTuple):
    who: str
    x: int
    y: int
    facing: int = SOUTH
    frame: int = 0
    lift: int = 0
    carrying: bool = True  # Their lantern is alight, and they wear what the parade does.
    pose: str = ""  # In place of the walk.
    sprite: str = ""  # A prop's. The cast are drawn by name.
    tilt: int = 0  # Quarter turns to the left.

    @property
    def aloft(self) -> bool:
        """High enough to be drawn over the scenery."""
        return self.lift > _HOP_HEIGHT

    @property
    def is_prop(self) -> bool:
        """Props are small and carry the jokes, so they are drawn over all, and over the dusk."""
        return self.sprite.startswith("acting/")


class Walkers:
    def __init__(self, island: Island, progress: Progress, state: IslandState) -> None:
        self._island = island
        self._names: tuple[str, ...] = ()
        self._waiting: list[Spot] = []
        self._hops: dict[str, tuple[Point, int]] = {}  # From where, and since which tick.
        self._idled: dict[str, int] = {}  # How long each who waits has been passing the time.
        self._cheered = -_CHEER_TICKS
        self.meet(progress, state, 0)

    def meet(self, progress: Progress, state: IslandState, tick: int) -> None:
        """Note who has joined. They hop to their place, and so do those who make room."""
        names = parade(progress)
        if self._names and names != self._names:
            stood = {
                spot.sprite: (spot.cell[0] * TILE, spot.cell[1] * TILE) for spot in self._waiting
            }
            was = stood | dict(zip(self._names, positions(state), strict=False))
            self._hops = {
                who: (was[who], tick)
                for number, who in enumerate(names)
                if who in was and self._names[number : number + 1] != (who,)
            }
        self._names = names
        self._waiting = [spot for spot in present(self._island, progress) if spot.kind == "person"]

    def fall_in(self, stood: Mapping[str, Point], state: IslandState, tick: int) -> None:
        """After a scene, whoever it has moved hops back from where they stood."""
        places = dict(zip(self._names, positions(state), strict=False))
        for who in self._names:
            if who not in stood or dist(stood[who], places[self._names[0]]) > _FARTHEST_HOP:
                self._hops.pop(who, None)
            elif stood[who] != places.get(who) or self._hopping(who, tick):
                self._hops[who] = stood[who], tick

    def cheer(self, tick: int) -> None:
        self._cheered = tick

    def update(self, leader: Point) -> None:
        """Those whom the leader comes near go back to their place, where a tap will find them."""
        for spot in self._waiting:
            idled = self._idled.get(spot.id, spot.cell[0] * 7 % 80)  # Out of step with the others.
            if _towards(spot, leader) is None or _pastime(idled)[1]:
                self._idled[spot.id] = idled + 1

    def following(
        self, before: IslandState, state: IslandState, blend: float, tick: int
    ) -> list[Figure]:
        """The parade, leader first. Somebody who has only just joined is at its tail."""
        places = list(zip(positions(before), positions(state), strict=False))
        facings = party.facings(state.party)
        figures: list[Figure] = []
        last = len(places) - 1
        bouncing = tick - self._cheered < _CHEER_TICKS or any(
            tick - since < _HOP_TICKS for _, since in self._hops.values()
        )
        for number, who in enumerate(self._names):
            index = number if number < last else last
            old, new = places[index]
            if abs(new[0] - old[0]) + abs(new[1] - old[1]) > TILE:
                old = new
            (x, y), frame, lift = new, 0, 0
            if old != new:
                x, y = old[0] + (x - old[0]) * blend, old[1] + (y - old[1]) * blend
                frame = STRIDE[int(x + y + 4) // 8 % 4]
            if bouncing:
                (x, y), lift = self._hop(who, number, (x, y), tick)
            figure = Figure(who, floor(x + 0.5), floor(y + 0.5), facings[index], frame, lift)
            if number > index or (index and new == places[index - 1][1]):
                figure = _peeping(figure, figures[-1], who in self._hops)
            figures.append(figure)
        return figures

    def waiting(self, leader: Figure, view: pygame.Rect, tick: int) -> list[Figure]:
        figures = []
        for spot in self._waiting:
            x, y = spot.cell[0] * TILE, spot.cell[1] * TILE
            if view.colliderect(x, y - RISE, TILE, TILE + RISE):
                facing, strayed, walking = _pastime(self._idled.get(spot.id, 0))
                noticed = _towards(spot, (leader.x, leader.y))
                frame = STRIDE[tick // 7 % 4] if walking else 0
                if noticed is not None and not strayed:
                    facing, frame = noticed, STRIDE[(tick // 26 + x // TILE) % 4]
                lift = self._jump(x, tick)
                figures.append(Figure(spot.sprite, x + strayed, y, facing, frame, lift, False))
        return figures

    def _hopping(self, who: str, tick: int) -> bool:
        return who in self._hops and tick - self._hops[who][1] < _HOP_TICKS

    def _hop(self, who: str, number: int, at: Point, tick: int) -> tuple[Point, int]:
        if self._hopping(who, tick):
            share = (tick - self._hops[who][1]) / _HOP_TICKS
            return between(self._hops[who][0], at, share), whole(_HOP_HEIGHT * sin(pi * share))
        return at, self._jump(number * 3, tick)

    def _jump(self, delay: int, tick: int) -> int:
        age = tick - self._cheered - delay % 18
        return whole(5 * abs(sin(pi * age / 18))) if 0 <= age < _CHEER_TICKS - 18 else 0


def draw(
    screen: pygame.Surface, sprites: Sprites, figures: list[Figure], offset: tuple[int, int]
) -> None:
    """From back to front. On one row the earlier figure is in front, so the leader always shows."""
    if not figures:
        return
    shadow = sprites.get("island/shadow")
    left, top = offset[0], offset[1] + RISE
    ordered = sorted(figures, key=attrgetter("y"), reverse=True)[::-1]
    cast = [each for each in ordered if not each.sprite]
    screen.fblits([(shadow, (each.x - left + 2, each.y - top + TILE - 2)) for each in cast])
    blits = []
    for each in ordered:
        image = image_of(each, sprites)
        x, y = each.x + (TILE - image.width) // 2, each.y + TILE - image.height - each.lift
        blits.append((image, (x - left, y - top)))
    screen.fblits(blits)


def image_of(figure: Figure, sprites: Sprites) -> pygame.Surface:
    who, _, _, facing, frame, _, carrying, pose, sprite, tilt = figure
    name = sprite or f"{sprites.worn if carrying else CAST}/{who}-{pose or VIEWS[facing]}"
    image = sprites.get(name, frame, facing == WEST)
    return _tilted(image, tilt) if tilt else image


@lru_cache(maxsize=64)
def _tilted(image: pygame.Surface, tilt: int) -> pygame.Surface:
    return pygame.transform.rotate(image, 90 * tilt)


def bounds(figures: list[Figure]) -> pygame.Rect:
    rects = [(each.x, each.y - RISE - each.lift, TILE, TILE + each.lift + 2) for each in figures]
    box = pygame.Rect(rects[0]).unionall(rects)
    return box.union(box.move(0, -_HAT))


def glows(
    figures: list[Figure], colours: Mapping[str, Colour], tick: int, lantern: str = ""
) -> list[Glow]:
    """The leader's flame, each follower's lantern, and enough to see those who wait by."""
    flame = _paled(light_of(lantern, DAY)) if lantern else LAMPLIGHT
    found = [((figures[0].x + 8, figures[0].y + 6), 50 + flicker(tick), flame)]
    for ahead, figure in pairwise(figures):
        if figure.x == ahead.x and figure.y == ahead.y:
            continue
        tint = flame if lantern else _paled(colours[LANTERNS.get(figure.who, "amber")])
        found.append(((figure.x + 8, figure.y + 7), 18, tint if figure.carrying else MOONLIGHT))
    return found


@lru_cache(maxsize=32)
def _paled(tint: Colour) -> Colour:
    return mix(tint, DAY, 0.55)


def _peeping(figure: Figure, ahead: Figure, newcomer: bool) -> Figure:
    """A newcomer who shares a tile looks over the shoulder of the one ahead."""
    if not newcomer:
        return figure
    across, down = party.OFFSETS[ahead.facing]
    return figure._replace(x=figure.x - 7 * (across or 1), y=figure.y - 2 * abs(down))


def _pastime(ticks: int) -> tuple[int, int, bool]:
    """The facing, how far east of their place they are, and whether they are walking."""
    ticks %= _PASTIME_TICKS
    strayed = 0
    for facing, length, walk in _PASTIME:
        if ticks < length:
            return facing, strayed + walk * ticks // length, bool(walk)
        ticks, strayed = ticks - length, strayed + walk
    return SOUTH, 0, False


def _towards(spot: Spot, leader: Point) -> int | None:
    """The way to face a leader who is near."""
    across, down = leader[0] - spot.cell[0] * TILE, leader[1] - spot.cell[1] * TILE
    return way_to(across, down) if max(abs(across), abs(down)) <= _NOTICE else None


def way_to(across: float, down: float) -> int:
    if abs(across) > abs(down):
        return EAST if across > 0 else WEST
    return SOUTH if down > 0 else NORTH
