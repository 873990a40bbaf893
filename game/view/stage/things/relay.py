"""Who leads next, the order at the start of a relay, and whose jump each string of sparks is."""

from typing import ClassVar

from game.rules.stage.course import PLAYING, StageState, feet
from game.rules.stage.things.relay import Relay, RelayEvent
from game.rules.stage.things.sparks import Sparks
from game.units import TILE
from game.view.particles import SPARK
from game.view.stage.canvas import Canvas
from game.view.stage.kit import Kit
from game.view.stage.reactions import APPEAR, Burst, Reaction
from game.view.stage.things.picture import Memory, Picture, foot_of

_RIMS = ("fox", "sparrow", "penguin", "bear")  # The frames of a badge: a colour and a shape each.
_APART = 26
_BANNER = 78  # From the floor up to the order.


class RelayPicture(Picture[Relay]):
    keeps_clear = False
    reactions: ClassVar = {RelayEvent.PASS: Reaction(Burst(SPARK, 8, 2.0), APPEAR)}

    def __init__(self, kit: Kit, memory: Memory) -> None:
        super().__init__(kit, memory)
        strings = kit.stage.every(Sparks)
        self._jumps = {
            relay.cell: [each for each in strings if relay.box.holds(*each.middle)]
            for relay in kit.stage.every(Relay)
        }

    def draw(self, canvas: Canvas, thing: Relay, state: StageState) -> None:
        kit, (x, y), near = self.kit, foot_of(thing), canvas.area.inflate(2 * TILE, 4 * TILE)
        for place, who in enumerate(thing.leaders):
            if near.collidepoint(at := (x + _APART * place, y - _BANNER)):
                self._badge(canvas, who, *at)
                if place:
                    arrow = kit.frame("effects/chevron")
                    canvas.cargo.append(canvas.centred(arrow, at[0] - _APART / 2, at[1]))
        for jump in self._jumps[thing.cell]:
            if near.collidepoint(at := foot_of(jump)):
                self._badge(canvas, jump.who, at[0] - 4 * jump.facing, at[1] + 17)
        if (coming := thing.next_up(state)) and state.phase == PLAYING:
            (x, y), body = feet(kit.stage, state), state.body
            x, y = x - body.vx * (1 - canvas.blend), y - body.vy * (1 - canvas.blend)
            self._badge(canvas, coming, x - 11 * body.facing, y - 32)

    def _badge(self, canvas: Canvas, who: str, x: float, y: float) -> None:
        canvas.bright.append(canvas.centred(self.kit.frame("moon/badge", _RIMS.index(who)), x, y))
        canvas.bright.append(canvas.centred(self.kit.frame(f"cast/{who}-down"), x, y - 1))
