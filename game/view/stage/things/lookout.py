"""The paper lantern that a friend takes ahead, and its pool of light."""

import pygame

from game.rules.stage.course import StageState
from game.rules.stage.things.dark import CALL, Lookout
from game.view.camera import between
from game.view.light import EMBER, flicker
from game.view.stage.canvas import Canvas
from game.view.stage.things.picture import Picture

POOL = 88
_AIR = (34, 18, 2)
POOL_BELOW = 42  # Its shade throws the light down.


class LookoutPicture(Picture[Lookout]):
    keeps_clear = False

    @staticmethod
    def room(thing: Lookout) -> pygame.Rect:
        return pygame.Rect(thing.bounds()).inflate(2 * CALL, 2 * CALL)

    def draw(self, canvas: Canvas, thing: Lookout, state: StageState) -> None:
        if (lantern := self.memory.lanterns.get(thing.cell)) is None:
            return
        x, y = between(lantern.before, lantern.at, canvas.blend)
        image = self.kit.frame("night/lantern", canvas.tick // 14)
        canvas.shining.append(canvas.centred(image, x, y))
        # In three sizes only, since each size of glow is drawn once and kept.
        size = POOL - 24 * (2 - int(2 * lantern.out))
        canvas.lamp(x, y + POOL_BELOW * lantern.out, size)
        canvas.halo(x, y + 8, 52, _AIR)
        canvas.halo(x, y, 22 + flicker(canvas.tick, thing.cell[0]), EMBER)
