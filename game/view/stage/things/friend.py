"""Someone stuck, kicking and waving, and what they were stuck in."""

from collections.abc import Iterator
from math import cos, sin
from typing import ClassVar

import pygame

from game.rules.events import Event
from game.rules.stage import tiles
from game.rules.stage.course import StageState, feet
from game.rules.stage.things.friend import Friend, FriendEvent
from game.rules.stage.things.landmark import Landmark
from game.rules.stage.tiles import clear_run
from game.units import TILE, Cell, Point
from game.view.light import flicker
from game.view.particles import SPARK
from game.view.sprites import CAST
from game.view.stage import tint
from game.view.stage.canvas import Canvas
from game.view.stage.figures import CHEER, Figure, drawing
from game.view.stage.kit import Kit
from game.view.stage.reactions import Burst, Reaction
from game.view.stage.things.picture import Memory, Picture, foot_of
from game.view.stage.tricks.cues import Cue

EARSHOT = 8 * TILE

# How far above the mark's foot are the friend's feet, and the bottom of what holds them.
_HEIGHTS = {
    "tree": (0, 0),
    "basket": (6, 0),
    "barrel": (9, 0),
    "puddle": (0, 0),
    "floe": (2, -4),
    "hive": (-3, 5),
    "bell": (-3, 8),
}
_HANGING = ("tree", "hive", "bell")
_TRUNK = 24  # From the friend.
_TALLEST = 14  # Tiles of trunk or of rope.
_GLOW = (70, 52, 24)
_ROCK_TICKS = 50


def perch_of(friend: Friend) -> Point:
    """Where their feet are."""
    x, y = foot_of(friend)
    return x, y - _HEIGHTS[friend.perch][0]


class FriendPicture(Picture[Friend]):
    reactions: ClassVar = {FriendEvent.FOUND: Reaction(Burst(SPARK, 26, 3.2), shake=1.2)}

    def __init__(self, kit: Kit, memory: Memory) -> None:
        super().__init__(kit, memory)
        self._unheard = kit.stage.every(Friend)
        self._freed: dict[str, int] = {}
        self._trees = [each.cell for each in kit.stage.every(Landmark) if each.name == "old-tree"]

    @staticmethod
    def room(thing: Friend) -> pygame.Rect:
        return pygame.Rect(foot_of(thing), (1, 1)).inflate(0, 2 * _TALLEST * TILE)

    def observe(self, event: Event, tick: int) -> None:
        if event.kind is FriendEvent.FOUND:
            self._freed[event.name] = tick

    def step(self, state: StageState, tick: int) -> Iterator[Event]:
        x, y = feet(self.kit.stage, state)
        for friend in self._unheard.copy():
            if max(abs(friend.middle[0] - x), abs(friend.middle[1] - y)) < EARSHOT:
                self._unheard.remove(friend)
                if not friend.reached(self.kit.stage, state):
                    yield Event(Cue.HELP, *friend.middle)

    def draw(self, canvas: Canvas, thing: Friend, state: StageState) -> None:
        kit, perch, (x, y) = self.kit, thing.perch, foot_of(thing)
        stuck, tick = not thing.reached(kit.stage, state), canvas.tick
        # They struggle in bouts, and what held them rocks for a while after.
        vigour = max(0.0, 1 - (tick - self._freed.get(thing.who, -_ROCK_TICKS)) / _ROCK_TICKS) * 3
        vigour = (2.0 if tick % 64 < 36 else 0.6) if stuck else vigour
        rock = 0.0 if kit.settings.reduced_motion else vigour * sin(tick / 3.2)
        if perch in _HANGING:
            self._draw_support(canvas, thing, x, y)
        if perch == "floe":
            y, rock = y + rock / 2, 0.0
        if stuck:
            up = _HEIGHTS[perch][0] + (0 if perch in _HANGING else abs(rock))
            figure = Figure(x + rock, y - up, 1, CHEER, tick // 8)
            image = drawing(kit, thing.who, figure, tick, CAST)  # Not yet in the parade's hat.
            rim = kit.colours["white" if kit.settings.high_contrast else "cream"]
            canvas.bright.append(canvas.standing(tint.outlined(image, rim), figure.x, figure.y + 1))
            canvas.lamp(x, y - 8, 52)
            canvas.halo(x, y - 10, 24 + flicker(tick), _GLOW)
        if perch != "tree":
            holder = kit.frame(f"parade/{perch}", tick // 10 * stuck)
            layer = canvas.bright if stuck else canvas.dim
            layer.append(canvas.standing(holder, x + rock, y - _HEIGHTS[perch][1]))
        for number in range(3 * (perch == "hive")):
            turn = 2.1 * number + (0 if kit.settings.reduced_motion else tick / 11)
            bee = kit.frame("parade/bee", tick // 4, sin(turn) > 0)
            canvas.bright.append(
                canvas.centred(bee, x + 17 * cos(turn), y - 12 + 7 * sin(2 * turn))
            )

    def _draw_support(self, canvas: Canvas, thing: Friend, x: float, y: float) -> None:
        kit = self.kit
        if thing.perch == "bell":
            top = y - TILE * (1 + self._clear(thing.cell, -1, tiles.FLOORS))
            pygame.draw.lines(
                canvas.screen, kit.colours["sand"], False, [canvas.at(x, y - 20), canvas.at(x, top)]
            )
            return
        bough = y - (10 if thing.perch == "tree" else 16)
        column = thing.cell[0]
        big = next((cell for cell in self._trees if abs(cell[0] - column) <= 4), None)
        side = -1 if big and big[0] < column else 1
        if not big:
            trunk = kit.frame("parade/trunk")
            foot = y + TILE * self._clear((column + 1, thing.cell[1]), 1, tiles.SOLID)
            for at in range(int(foot), int(bough) - 16, -trunk.height):
                canvas.dim.append(canvas.standing(trunk, x + _TRUNK - 3, at))
            canvas.dim.append(canvas.standing(kit.frame("parade/crown"), x + 15, bough - 9))
        image = kit.frame("parade/bough", flip=side < 0)
        canvas.dim.append(canvas.standing(image, x + side * 5, bough))

    def _clear(self, cell: Cell, down: int, stops: str) -> int:
        return min(_TALLEST, clear_run(self.kit.stage.grid, cell, 0, down, stops))
