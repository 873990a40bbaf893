"""A beetle, flat for a moment after it is trodden on."""

from game.rules.events import Event
from game.rules.stage.course import StageState
from game.rules.stage.events import StageEvent
from game.rules.stage.things.beetle import Beetle
from game.units import TILE
from game.view.stage.canvas import Canvas
from game.view.stage.things.picture import Picture, moving

_FLAT_TICKS = 14
_GLOW_WORM = (220, 255, 190)


class BeetlePicture(Picture[Beetle]):
    _trodden = (0.0, 0.0, -_FLAT_TICKS)

    def observe(self, event: Event, tick: int) -> None:
        if event.kind is StageEvent.BOUNCE:
            self._trodden = event.x, event.y, tick

    def draw(self, canvas: Canvas, thing: Beetle, state: StageState) -> None:
        x, y = moving(canvas, thing, state)
        trodden_x, trodden_y, when = self._trodden
        near = abs(trodden_x - x - 8) + abs(trodden_y - y) < 2 * TILE
        flat = near and canvas.tick - when < _FLAT_TICKS
        name = "things/beetle-flat" if flat else "things/beetle"
        image = self.kit.outlined(name, state.clock // 10, thing.going_left(state.clock))
        canvas.bright.append(canvas.centred(image, x + 8, y + 8))
        if canvas.dark:
            canvas.lamp(x + 8, y + 8, 26, _GLOW_WORM)
