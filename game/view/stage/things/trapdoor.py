"""A row of hatches with arrows that point down. Each swings open as someone drops through."""

from typing import ClassVar

from game.rules.events import Event
from game.rules.stage.course import StageState
from game.rules.stage.things.trapdoor import Trapdoor, TrapdoorEvent
from game.units import TILE
from game.view.particles import DUST
from game.view.stage.canvas import Canvas
from game.view.stage.reactions import Burst, Reaction
from game.view.stage.things.picture import Picture

_SWING = (1, *[2] * 16, 1)  # For every second tick after a drop. Long, for the parade to follow.


class TrapdoorPicture(Picture[Trapdoor]):
    reactions: ClassVar = {TrapdoorEvent.OPENED: Reaction(Burst(DUST, 6, 1.2))}
    _opened: tuple[tuple[float, float, int], ...] = ()

    def observe(self, event: Event, tick: int) -> None:
        if event.kind is TrapdoorEvent.OPENED:
            self._opened = (*self._opened[-2:], (event.x, event.y, tick))

    def draw(self, canvas: Canvas, thing: Trapdoor, state: StageState) -> None:
        top, hatches = thing.box.y, self.kit.frames("night/trapdoor")
        swinging = [
            (x, _SWING[age])
            for x, y, tick in self._opened
            if y == top and (age := (canvas.tick - tick) // 2) < len(_SWING)
        ]
        for across in range(thing.width):
            left = thing.box.x + across * TILE
            look = max((look for x, look in swinging if abs(x - left - 8) < TILE), default=0)
            canvas.bright.append((hatches[look], canvas.at(left, top)))
