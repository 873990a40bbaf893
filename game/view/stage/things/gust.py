"""Each gust is a curtain of curling wind, which meets the leader on the beat as a ring closes."""

from typing import ClassVar

import pygame

from game.rules.stage.course import PLAYING, StageState, centre
from game.rules.stage.things.gust import EARLY, Gust, GustEvent
from game.view.particles import GLINT
from game.view.stage.canvas import Canvas
from game.view.stage.reactions import STRETCH, Burst, Reaction
from game.view.stage.things.picture import Picture

_PACE = 3.5  # Pixels a tick by which a gust gains on the leader.
_RING_TICKS = 3  # For each frame of the ring.
_GLOW = (20, 40, 48)


class GustPicture(Picture[Gust]):
    keeps_clear = False
    reactions: ClassVar = {GustEvent.CAUGHT: Reaction(Burst(GLINT, 12, 2.4), STRETCH)}

    def draw(self, canvas: Canvas, thing: Gust, state: StageState) -> None:
        kit, due, box = self.kit, thing.due(state), pygame.Rect(thing.box)
        calm = kit.settings.reduced_motion
        x, y = centre(kit.stage, state)
        x -= state.body.vx * (1 - canvas.blend)
        way = state.body.facing
        if due is None:
            if x > box.right:
                return
            # They wait where they will be as it strikes up.
            x, due, way = box.left, thing.beat, 1
        for ticks in range(due - thing.beat, due + 3 * thing.beat, thing.beat):
            at = x + way * (ticks + 1 - canvas.blend) * _PACE
            if box.left < at < box.right and abs(at - canvas.area.centerx) < canvas.area.width:
                live = abs(ticks) <= EARLY
                self._draw_curtain(canvas, box, at, live, 0 if calm else canvas.tick)
        if thing.due(state) is None or state.phase != PLAYING or thing.spent(state):
            return
        rings = kit.frames("night/ring")
        closing = max(0, -((EARLY - due) // _RING_TICKS))
        if closing < len(rings):
            y -= state.body.vy * (1 - canvas.blend)
            canvas.leader.append(canvas.centred(rings[closing], x, y))

    def _draw_curtain(
        self, canvas: Canvas, box: pygame.Rect, x: float, live: bool, tick: int
    ) -> None:
        curl = self.kit.frame("night/gust-live" if live else "night/gust", tick // 6)
        tall, seen = curl.height, box.clip(canvas.area.inflate(4000, 2 * curl.height))
        first = seen.top + (box.top - 2 * tick - seen.top) % tall
        for y in range(first, seen.bottom - tall // 2, tall):
            canvas.bright.append(canvas.centred(curl, x, y))
            if live:
                canvas.halo(x, y, 20, _GLOW)
