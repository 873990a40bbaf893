"""A lamp post, dark until it is reached."""

from typing import ClassVar

from game.rules.stage.course import StageState
from game.rules.stage.events import StageEvent
from game.rules.stage.things.checkpoint import Checkpoint
from game.view.light import EMBER, flicker
from game.view.particles import SPARK
from game.view.stage.canvas import Canvas
from game.view.stage.reactions import Burst, Reaction
from game.view.stage.things.picture import Picture, foot_of

_HEIGHT = 18  # From the floor to the flame.


class CheckpointPicture(Picture[Checkpoint]):
    reactions: ClassVar = {StageEvent.CHECKPOINT: Reaction(Burst(SPARK, 20, 2.4))}

    def draw(self, canvas: Canvas, thing: Checkpoint, state: StageState) -> None:
        x, y = foot_of(thing)
        burning = thing.cell in self.memory.burning
        image = self.kit.frame("things/checkpoint", 1 + canvas.tick // 22 % 2 if burning else 0)
        canvas.shining.append(canvas.standing(image, x, y))
        if burning:
            canvas.lamp(x, y - _HEIGHT, 62 + flicker(canvas.tick, 1))
            canvas.halo(x, y - _HEIGHT, 22, EMBER)
