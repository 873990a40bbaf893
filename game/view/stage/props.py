"""Draws a stage's things: lanterns, pickups, doors, gates, critters, bells, rides and wind."""

from collections.abc import Callable
from functools import partial
from math import sin

import pygame

from game.rules import things
from game.rules.course import Stage, StageState
from game.rules.things import Thing
from game.rules.tiles import FLOORS, TILE, Cell
from game.view.camera import Point, between
from game.view.chunks import covering
from game.view.light import EMBER, flicker
from game.view.particles import dot
from game.view.stage.canvas import Canvas
from game.view.stage.kit import Kit
from game.view.stage.wind import draw_wind

_GOAL_HEIGHT = 31  # From the floor to the middle of the great lantern.
_LAMP_HEIGHT = 18  # And to a checkpoint's flame.

_REACH = 72  # How far a thing's picture or glow can lie outside its bounds.
_FIREFLY_GLOW = (52, 74, 22)
_FLAT_TICKS = 14
_LINK = 5  # Pixels of a bell's chain for each link.


def foot_of(thing: Thing) -> Point:
    """The middle of the bottom of the cell that a thing stands in."""
    return (thing.cell[0] + 0.5) * TILE, (thing.cell[1] + 1.0) * TILE


def lantern_of(stage: Stage) -> Point:
    x, y = foot_of(stage.goal)
    return x, y - _GOAL_HEIGHT


class Props:
    def __init__(self, kit: Kit, known: frozenset[str]) -> None:
        """`known` names the fireflies that were caught on an earlier visit."""
        self._kit = kit
        self._known = known
        self.burning: set[Cell] = set()  # Of the checkpoints and the goal.
        self._trodden = (0.0, 0.0, -_FLAT_TICKS)
        self._blend = 1.0
        self._painters: dict[str, Callable[[Canvas, Thing, StageState], None]] = {
            things.GOAL: self._goal,
            things.CHECKPOINT: self._checkpoint,
            things.FIREFLY: self._firefly,
            things.KEY: self._key,
            things.DOOR: self._door,
            things.GATE: self._gate,
            things.BEETLE: self._beetle,
            things.BELL: self._bell,
            things.ICICLE: self._icicle,
            things.LIFT: self._ride,
            things.FLOE: self._ride,
            things.WIND: partial(draw_wind, kit),
        }
        # Filed by chunk, so that only the things in view cost anything.
        self._patches: dict[tuple[int, int], list[tuple[int, pygame.Rect]]] = {}
        for number, thing in enumerate(kit.stage.things):
            if thing.kind in self._painters:
                room = pygame.Rect(things.bounds(thing)).inflate(2 * _REACH, 2 * _REACH)
                for patch in covering(room):
                    self._patches.setdefault(patch, []).append((number, room))

    def tread(self, x: float, y: float, tick: int) -> None:
        """The leader has bounced off a beetle here."""
        self._trodden = x, y, tick

    def draw(self, canvas: Canvas, state: StageState, blend: float) -> None:
        self._blend = blend
        seen = {
            number
            for patch in covering(canvas.area)
            for number, room in self._patches.get(patch, ())
            if room.colliderect(canvas.area)
        }
        for number in sorted(seen):
            thing = self._kit.stage.things[number]
            self._painters[thing.kind](canvas, thing, state)

    def _place(self, thing: Thing, state: StageState) -> Point:
        before = things.position(thing, state.clock - 1, state.worn)
        return between(before, things.position(thing, state.clock, state.worn), self._blend)

    def _goal(self, canvas: Canvas, thing: Thing, state: StageState) -> None:
        x, y = foot_of(thing)
        burning = thing.cell in self.burning
        image = self._kit.frame("things/goal", 1 + canvas.tick // 22 % 2 if burning else 0)
        (canvas.bright if burning else canvas.dim).append(canvas.standing(image, x, y))
        if burning:
            canvas.halo(x, y - _GOAL_HEIGHT, 84 + 2 * flicker(canvas.tick), (96, 52, 6))
        else:
            canvas.lamp(x, y - _GOAL_HEIGHT, 52, (90, 100, 90))

    def _checkpoint(self, canvas: Canvas, thing: Thing, state: StageState) -> None:
        x, y = foot_of(thing)
        burning = thing.cell in self.burning
        image = self._kit.frame("things/checkpoint", 1 + canvas.tick // 22 % 2 if burning else 0)
        canvas.bright.append(canvas.standing(image, x, y))
        if burning:
            canvas.lamp(x, y - _LAMP_HEIGHT, 62 + flicker(canvas.tick, 1))
            canvas.halo(x, y - _LAMP_HEIGHT, 22, EMBER)

    def _firefly(self, canvas: Canvas, thing: Thing, state: StageState) -> None:
        if thing.name in state.kept.fireflies:
            return
        beat = canvas.tick / 20 + thing.x
        x, y = thing.x + 8 + 2 * sin(beat / 2), thing.y + 8 + 2 * sin(beat)
        known = thing.name in self._known
        name = "things/firefly-known" if known else "things/firefly"
        canvas.bright.append(canvas.centred(self._kit.vivid(name, canvas.tick // 6), x, y))
        if not known:
            canvas.halo(x, y + 2, 17 + flicker(canvas.tick, 2), _FIREFLY_GLOW)

    def _key(self, canvas: Canvas, thing: Thing, state: StageState) -> None:
        if thing.cell not in state.kept.keys:
            x, y = thing.x + 8, thing.y + 8 + 2 * sin(canvas.tick / 18)
            image = self._kit.vivid("things/key", canvas.tick % 80 < 12)
            canvas.bright.append(canvas.centred(image, x, y))
            canvas.halo(x, y, 16, EMBER)

    def _door(self, canvas: Canvas, thing: Thing, state: StageState) -> None:
        if thing.cell not in state.kept.doors:
            count = int(thing.height // TILE)
            for down in range(count):
                image = self._kit.frame("things/door", down == max(0, count - 2))
                canvas.bright.append((image, canvas.at(thing.x, thing.y + down * TILE)))

    def _gate(self, canvas: Canvas, thing: Thing, state: StageState) -> None:
        kit, (x, y) = self._kit, foot_of(thing)
        column, row = thing.cell
        if all(kit.layout.tile(column + side, row + 1) in FLOORS for side in (-1, 1)):
            canvas.dim.append(canvas.standing(kit.frame("things/gate"), x, y))
        canvas.lamp(x, y - 24, 40, (70, 110, 110))
        # The change happens at any height, so motes rise all the way to the ceiling.
        mote = dot(2, kit.colours["ice"])
        bottom, top = min(y, canvas.area.bottom), max(thing.y, canvas.top)
        for height in range(int(y - bottom) // 9 * 9 + canvas.tick // 3 % 9, int(y - top), 9):
            canvas.bright.append((mote, canvas.at(x + 3 * sin(height / 7), y - height)))
        next_up = thing.other if state.body.x < x else thing.name
        canvas.bright.append(canvas.centred(kit.frame("things/medal"), x, y - 44))
        canvas.bright.append(canvas.centred(kit.frame(f"cast/{next_up}-down"), x, y - 45))

    def _beetle(self, canvas: Canvas, thing: Thing, state: StageState) -> None:
        x, y = self._place(thing, state)
        trodden_x, trodden_y, when = self._trodden
        near = abs(trodden_x - x - 8) + abs(trodden_y - y) < 2 * TILE
        flat = near and canvas.tick - when < _FLAT_TICKS
        name = "things/beetle-flat" if flat else "things/beetle"
        image = self._kit.vivid(name, state.clock // 10, things.heading(thing, state.clock) < 0)
        canvas.bright.append(canvas.centred(image, x + 8, y + 8))

    def _bell(self, canvas: Canvas, thing: Thing, state: StageState) -> None:
        kit, (x, y) = self._kit, self._place(thing, state)
        pivot = thing.x + 8, thing.y + 8
        link, links = kit.frame("things/link"), int(thing.dy // _LINK)
        left, top = canvas.at(pivot[0] - link.width // 2, pivot[1] - link.height // 2)
        across, down = (x - thing.x) / links, (y - thing.y - 8) / links
        canvas.bright += [
            (link, (left + int(across * n), top + int(down * n))) for n in range(links)
        ]
        canvas.bright.append(canvas.centred(kit.frame("things/pulley"), *pivot))
        lean = (x - thing.x) / thing.dy
        image = kit.vivid("things/bell", 1 + (lean > 0.22) - (lean < -0.22))
        canvas.bright.append(canvas.centred(image, x + 8, y + 6))

    def _icicle(self, canvas: Canvas, thing: Thing, state: StageState) -> None:
        age = things.age(state.worn, thing.cell, state.clock)
        if age < things.ICICLE_SHATTERS:
            x, y = self._place(thing, state)
            tremble = age // 2 % 2 * 2 - 1 if 0 <= age < things.ICICLE_SHAKE else 0
            image = self._kit.vivid("things/icicle")
            canvas.bright.append(canvas.centred(image, x + 8 + tremble, y + 8))

    def _ride(self, canvas: Canvas, thing: Thing, state: StageState) -> None:
        kit, (x, y) = self._kit, self._place(thing, state)
        if thing.kind == things.LIFT:
            start = thing.x + thing.width / 2, thing.y + 3
            end = start[0] + thing.dx, start[1] + thing.dy
            pygame.draw.line(
                canvas.screen, kit.colours["stone"], canvas.at(*start), canvas.at(*end)
            )
            canvas.dim += [canvas.centred(kit.frame("things/pulley"), *at) for at in (start, end)]
        name, last = f"things/{thing.kind}", thing.width - TILE
        pieces = [(kit.frame(name), across) for across in range(TILE, int(last), TILE)]
        pieces += [(kit.frame(name, 1), 0), (kit.frame(name, 1, flip=True), int(last))]
        canvas.bright += [(image, canvas.at(x + across, y)) for image, across in pieces]
