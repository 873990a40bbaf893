"""The leader's shadow: their shape in ink, with a bright rim, on a dotted line of their path."""

from typing import ClassVar

import pygame

from game.rules.stage.course import PLAYING, StageState
from game.rules.stage.things.shadow import Shadow, ShadowEvent
from game.view.camera import between
from game.view.particles import Kind
from game.view.stage import tint
from game.view.stage.canvas import Canvas
from game.view.stage.figures import Figure, drawing
from game.view.stage.reactions import Burst, Reaction
from game.view.stage.things.picture import Picture

_SMOKE = Kind(("pink", "violet", "plum", "ink"), (3, 4, 3, 2), 28, -0.02, 0.9)
_DOT_TICKS = 5
_CLEAR = 20  # Pixels round it in which no follower is drawn.
_GLOW = (120, 16, 64)


class ShadowPicture(Picture[Shadow]):
    keeps_clear = False
    reactions: ClassVar = dict.fromkeys(ShadowEvent, Reaction(Burst(_SMOKE, 14, 1.8)))

    def draw(self, canvas: Canvas, thing: Shadow, state: StageState) -> None:
        kit, known, lag = self.kit, thing.known(state), thing.lag
        if not known:
            return
        # The dots lie still on the path, and it eats them as it comes.
        dot = kit.frame("night/dot")
        for ago in range(state.clock % _DOT_TICKS + _DOT_TICKS, min(known, lag), _DOT_TICKS):
            if state.phase == PLAYING:
                across, down = thing.trodden(state, ago)
                canvas.bright.append(canvas.centred(dot, across, down - 6))
        if not thing.risen(state):
            pool = kit.frame("night/pool", 3 * known // (lag + 1))
            canvas.bright.append(canvas.standing(pool, *thing.trodden(state, lag)))
            return
        now, soon = thing.trodden(state, lag), thing.trodden(state, lag - 3)
        x, y = between(now, thing.trodden(state, lag - 1), canvas.blend * (state.phase == PLAYING))
        action = "jump" if soon[1] != now[1] else "run" if soon[0] != now[0] else "idle"
        facing = -1 if (soon[0] - now[0] or state.body.x - x) < 0 else 1
        image = drawing(kit, state.who, Figure(x, y, facing, action, canvas.tick // 5), canvas.tick)
        rim = kit.colours["white" if kit.settings.high_contrast else "pink"]
        image = tint.outlined(tint.silhouette(image, kit.colours["ink"]), rim)
        image = tint.outlined(image, kit.colours["red"])
        canvas.leader.append(canvas.standing(image, x, y + 2))
        canvas.clearings.append(pygame.Rect(x - _CLEAR, y - _CLEAR, 2 * _CLEAR, 2 * _CLEAR))
        canvas.leader.append(canvas.centred(kit.frame("night/eyes"), x + 3 * facing, y - 9))
        canvas.halo(x, y - 8, 22, _GLOW)
