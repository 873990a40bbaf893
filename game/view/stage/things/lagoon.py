"""Clear water with moonbeams and fish in it, and a bright line where it bears."""

from functools import lru_cache
from math import sin
from typing import ClassVar

import pygame

from game.rules.stage.course import PLAYING, StageState, feet
from game.rules.stage.things.lagoon import Lagoon, LagoonEvent
from game.rules.stage.tiles import SOLID
from game.units import TILE
from game.view import sky
from game.view.autotile import scatter
from game.view.particles import SPRAY, dot
from game.view.sprites import KEY, clear_surface
from game.view.stage.canvas import Canvas
from game.view.stage.kit import Kit
from game.view.stage.reactions import Burst, Reaction
from game.view.stage.things.picture import Memory, Picture

_DEPTHS = ((44, 132, 150), (30, 96, 132), (26, 64, 112), (24, 40, 84))
_BEAM = (10, 18, 16)
_SPAN = 128  # Pixels after which the beams repeat.
_ROUND = 36
_SHOAL = 90  # Pixels of water for each shoal.
_WAKE_TICKS = 48


class LagoonPicture(Picture[Lagoon]):
    reactions: ClassVar = {
        LagoonEvent.PLUNGE: Reaction(Burst(SPRAY, 14, 2.6, 0.25)),
        LagoonEvent.SURFACE: Reaction(Burst(SPRAY, 10, 2.2, 0.4)),
    }

    def __init__(self, kit: Kit, memory: Memory) -> None:
        super().__init__(kit, memory)
        self._bubbles: list[tuple[float, float, int]] = []  # Each with the tick that it left on.

    @staticmethod
    def room(thing: Lagoon) -> pygame.Rect:
        return pygame.Rect(thing.box)

    @staticmethod
    def paint(kit: Kit, chunk: pygame.Surface, area: pygame.Rect, thing: Lagoon) -> None:
        box = pygame.Rect(thing.box)
        if not box.colliderect(area):
            return
        layer, water = clear_surface(area.size), _water(box.height, kit.settings.high_contrast)
        for left in range(area.x // _SPAN * _SPAN, area.right, _SPAN):
            layer.blit(water, (left - area.x, box.y - area.y))
        # With no bed under it, it hangs like a great drop.
        hangs = kit.layout.tile(thing.cell[0], thing.cell[1] + thing.height) not in SOLID
        outline, outside = box.move(-area.x, -area.y), pygame.Surface(area.size)
        if hangs:
            outline = outline.union(outline.move(0, -2 * _ROUND))
            for colour, width in (("teal", 4), ("frost", 1)):
                pygame.draw.rect(layer, kit.colours[colour], outline, width, _ROUND)
        outside.fill(KEY)
        outside.set_colorkey("black")
        pygame.draw.rect(outside, "black", outline, 0, _ROUND * hangs)
        layer.blit(outside)
        seen = box.clip(area).move(-area.x, -area.y)
        chunk.blit(layer, seen, seen)

    def step(self, state: StageState, tick: int) -> tuple[()]:
        self._bubbles = [each for each in self._bubbles if tick - each[2] < _WAKE_TICKS]
        if tick % 3 == 0 and state.phase == PLAYING and not self.kit.settings.reduced_motion:
            x, y = feet(self.kit.stage, state)
            self._bubbles.append((x, y - 2 - scatter(tick, 1) % 9, tick))
        return ()

    def draw(self, canvas: Canvas, thing: Lagoon, state: StageState) -> None:
        kit, box = self.kit, pygame.Rect(thing.box)
        seen = box.clip(canvas.area.inflate(TILE, 2 * TILE))
        tick = 0 if kit.settings.reduced_motion else canvas.tick
        row = thing.cell[1]
        for column in range(seen.left // TILE, -(-seen.right // TILE)):
            if kit.layout.tile(column, row) not in SOLID:
                ripple = kit.frame("moon/ripple", tick // 8 + column)
                canvas.bright.append((ripple, canvas.at(column * TILE, box.y - 1)))
        if not kit.settings.high_contrast:
            self._draw_fish(canvas, box, seen, tick)
        for x, y, since in self._bubbles:
            age = canvas.tick - since
            if box.collidepoint(x, y - age / 3):
                bubble = dot(2 if age < _WAKE_TICKS // 2 else 1, kit.colours["ice"])
                canvas.bright.append((bubble, canvas.at(x + sin(age / 5), y - age / 3)))
        if thing.rose(state):
            x, y = feet(kit.stage, state)
            canvas.halo(x, y - 4, 24, (70, 110, 120))

    def _draw_fish(self, canvas: Canvas, box: pygame.Rect, seen: pygame.Rect, tick: int) -> None:
        """They swim belly up, like everyone else here."""
        swum, waters = tick // 4, box.inflate(-2 * TILE, -TILE)
        for shoal in range((seen.left + swum) // _SHOAL - 1, (seen.right + swum) // _SHOAL + 1):
            for fish in range(3):
                x = shoal * _SHOAL - swum + 11 * fish
                y = box.y + scatter(shoal, 3) % box.height + fish % 2 * 7 + sin(tick / 20 + fish)
                free = self.kit.layout.tile(x // TILE, int(y // TILE)) not in SOLID
                if free and waters.collidepoint(x, y):
                    image = self.kit.frame("moon/fish", tick // 12 + fish)
                    canvas.dim.append(canvas.centred(image, x, y))


@lru_cache(maxsize=4)
def _water(height: int, plain: bool) -> pygame.Surface:
    water = sky.gradient((_SPAN, height), _DEPTHS[-1:] * 2 if plain else _DEPTHS)
    beams = pygame.Surface(water.size)
    for left, width, reach in () if plain else ((34, 14, 80), (58, 5, 56), (100, 9, 68)):
        foot = left - reach // 3 + width // 2
        pygame.draw.polygon(beams, _BEAM, [(left, 0), (left + width, 0), (foot, reach)])
    water.blit(beams, special_flags=pygame.BLEND_RGB_ADD)
    return water
