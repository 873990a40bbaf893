"""Moonflowers and thistles. The two colours differ in shape too, and a shut one is an outline."""

from game.rules.events import Event
from game.rules.stage.course import StageState
from game.rules.stage.things.moonflower import Bloom, BloomEvent, Moonflower, Thistle
from game.units import TILE
from game.view.stage.canvas import Canvas
from game.view.stage.things.picture import Kind, Picture

_OPEN, _HALF, _SHUT = range(3)
_SWAP_TICKS = 5
_GLOWS = {"gold": (64, 42, 6), "blue": (30, 52, 96)}


class _BloomPicture(Picture[Kind]):
    _swapped = -_SWAP_TICKS

    def observe(self, event: Event, tick: int) -> None:
        if isinstance(event.kind, BloomEvent):
            self._swapped = tick

    def look(self, canvas: Canvas, thing: Bloom, state: StageState) -> int:
        if canvas.tick - self._swapped < _SWAP_TICKS:
            return _HALF
        return _OPEN if thing.is_open(self.kit.stage, state) else _SHUT


class MoonflowerPicture(_BloomPicture[Moonflower]):
    def draw(self, canvas: Canvas, thing: Moonflower, state: StageState) -> None:
        kit, look = self.kit, self.look(canvas, thing, state)
        image = kit.frame(f"night/flower-{thing.colour}", look)
        for across in range(thing.width):
            x, y = thing.box.x + across * TILE, thing.box.y
            canvas.dim.append((kit.frame("night/stalk", across), canvas.at(x, y + 11)))
            canvas.bright.append((image, canvas.at(x, y - 1)))
            # A shut one is what the leader aims at, so it glows too.
            canvas.halo(x + TILE / 2, y + 3, 16 if look == _OPEN else 13, _GLOWS[thing.colour])


class ThistlePicture(_BloomPicture[Thistle]):
    def draw(self, canvas: Canvas, thing: Thistle, state: StageState) -> None:
        look, name = self.look(canvas, thing, state), f"night/thistle-{thing.colour}"
        image = self.kit.outlined(name) if look == _OPEN else self.kit.frame(name, look)
        for down in range(thing.height):
            x, y = thing.middle[0], thing.box.y + (down + 0.5) * TILE
            canvas.bright.append(canvas.centred(image, x, y))
