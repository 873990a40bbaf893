"""A firefly, paler if it was caught on an earlier visit."""

from math import sin
from typing import ClassVar

from game.rules.stage.course import StageState
from game.rules.stage.events import StageEvent
from game.rules.stage.things.firefly import Firefly
from game.view.light import flicker
from game.view.particles import GLINT
from game.view.stage.canvas import Canvas
from game.view.stage.reactions import Burst, Reaction
from game.view.stage.things.picture import Picture

_GLOW = (52, 74, 22)


class FireflyPicture(Picture[Firefly]):
    reactions: ClassVar = {StageEvent.FIREFLY: Reaction(Burst(GLINT, 22, 2.8))}

    def draw(self, canvas: Canvas, thing: Firefly, state: StageState) -> None:
        if thing.reached(self.kit.stage, state):
            return
        beat = canvas.tick / 20 + thing.box.x
        x, y = thing.box.x + 8 + 2 * sin(beat / 2), thing.box.y + 8 + 2 * sin(beat)
        known = thing.letter in self.memory.known
        name = "things/firefly-known" if known else "things/firefly"
        canvas.shining.append(canvas.centred(self.kit.outlined(name, canvas.tick // 6), x, y))
        if not known:
            canvas.halo(x, y + 2, 17 + flicker(canvas.tick, 2), _GLOW)
