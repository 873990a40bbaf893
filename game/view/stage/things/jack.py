"""A jack-in-the-box that sleeps, frowns as it is squeezed, and pops; and the arc of its throw."""

from collections.abc import Iterator
from typing import ClassVar

import pygame

from game.rules.events import Event
from game.rules.stage.course import StageState
from game.rules.stage.things.jack import WIND_TICKS, Jack, JackEvent
from game.rules.stage.tiles import FLOORS
from game.units import TILE, Point
from game.view.particles import CONFETTI
from game.view.stage.canvas import Canvas
from game.view.stage.kit import Kit
from game.view.stage.reactions import SOAR, Burst, Reaction
from game.view.stage.things.picture import Memory, Picture

_ASLEEP, _WOKEN, _CROSS, _GLAD = range(4)
_DOT_TICKS = 4
_NOTE_TICKS = WIND_TICKS // 6
_PUNCH = (6, 14, 20, 22, 20, 17, 19, 20, 18, 15, 12, 9, 6, 4, 2)  # The glove's reach, by twos.


class JackPicture(Picture[Jack]):
    reactions: ClassVar = {JackEvent.POP: Reaction(Burst(CONFETTI[1], 8, 2.6, 0.6), SOAR, 1.5)}

    def __init__(self, kit: Kit, memory: Memory) -> None:
        super().__init__(kit, memory)
        self._popped: dict[Point, int] = {}  # The middle of a side, and the tick.

    @staticmethod
    def room(thing: Jack) -> pygame.Rect:
        return pygame.Rect(thing.box).inflate(0, 2 * TILE)

    def observe(self, event: Event, tick: int) -> None:
        if event.kind is JackEvent.POP:
            self._popped[event.x, event.y] = tick

    def step(self, state: StageState, tick: int) -> Iterator[Event]:
        for cell, _ in state.notes:
            jack = self.kit.stage.by_cell[cell]
            if isinstance(jack, Jack) and jack.wound(state) % _NOTE_TICKS == 1:
                yield Event(JackEvent.WIND, *jack.middle, str(1 + jack.wound(state) // _NOTE_TICKS))

    def draw(self, canvas: Canvas, thing: Jack, state: StageState) -> None:
        kit, wound, way = self.kit, thing.wound(state), thing.way(state)
        x, y = thing.box.x + TILE, thing.box.y + TILE
        look = _ASLEEP if not wound else _WOKEN if wound < WIND_TICKS / 2 else _CROSS
        for side in (-1, 1):
            age = (canvas.tick - self._popped.get((x + side * TILE, y), -999)) // 2
            if age < len(_PUNCH):
                look = _GLAD
                self._draw_glove(canvas, x + side * TILE, y + 6, side, _PUNCH[age])
        if kit.layout.tile(thing.cell[0], thing.cell[1] + 1) not in FLOORS:
            burner = kit.frame(
                "moon/burner", 0 if kit.settings.reduced_motion else canvas.tick // 9
            )
            canvas.bright.append(canvas.centred(burner, x, y + TILE + 3))
            canvas.halo(x, y + TILE + 2, 14, (70, 42, 8))
        trembles = look == _CROSS and not kit.settings.reduced_motion
        x += trembles * (wound // 2 % 2) * -way
        canvas.cargo.append(canvas.centred(kit.outlined("moon/jack", look, way < 0), x, y))
        canvas.lamp(x, y, 40)
        if wound:
            points = list(thing.arc(kit.stage, state))[::-_DOT_TICKS]
            for number, point in enumerate(points[:-1]):
                canvas.cargo.append(canvas.centred(kit.frame("moon/aim", number == 0), *point))
            thumb = kit.frame("effects/thumb", canvas.tick // 10)
            canvas.cargo.append(canvas.standing(thumb, thing.box.x + TILE, y - TILE - 3))

    def _draw_glove(self, canvas: Canvas, x: float, y: float, side: int, reach: int) -> None:
        coil = self.kit.frame("moon/coil")
        canvas.bright += [canvas.centred(coil, x + side * reach * n / 5, y) for n in range(5)]
        glove = self.kit.frame("moon/glove", flip=side < 0)
        canvas.bright.append(canvas.centred(glove, x + side * reach, y))
