"""The great lantern, dark until it catches."""

from game.rules.stage.course import Stage, StageState
from game.rules.stage.things.goal import Goal
from game.rules.stage.things.great_lantern import GreatLantern
from game.rules.stage.things.moon import Moon
from game.units import Point
from game.view.light import flicker
from game.view.stage.canvas import Canvas
from game.view.stage.things.picture import Picture, foot_of

_HEIGHT = 31  # From the floor to the middle of the lantern.
_HEIGHTS = {GreatLantern.kind: 59, Moon.kind: 66}


class GoalPicture(Picture[Goal]):
    def draw(self, canvas: Canvas, thing: Goal, state: StageState) -> None:
        x, y = foot_of(thing)
        burning = thing.cell in self.memory.burning
        image = self.kit.frame("things/goal", 1 + canvas.tick // 22 % 2 if burning else 0)
        (canvas.bright if burning else canvas.dim).append(canvas.standing(image, x, y))
        if burning:
            canvas.halo(x, y - _HEIGHT, 84 + 2 * flicker(canvas.tick), (96, 52, 6))
        else:
            canvas.lamp(x, y - _HEIGHT, 52, (90, 100, 90))


def lantern_of(stage: Stage) -> Point:
    x, y = foot_of(stage.goal)
    return x, y - _HEIGHTS.get(stage.goal.kind, _HEIGHT)
