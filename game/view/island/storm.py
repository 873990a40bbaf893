"""The storm that opens the story: the village is seen lit, and then its lanterns blow out."""

from collections.abc import Mapping
from math import sin
from typing import NamedTuple

import pygame

from game.content.sprites import Colour
from game.view.autotile import scatter
from game.view.camera import ramp
from game.view.island.air import Air
from game.view.island.lamps import LAMPLIGHT, Glow, Overcast, reach
from game.view.island.pieces import Piece
from game.view.light import mix, shine
from game.view.particles import Kind
from game.view.sprites import Sprites, clear_surface, finish

# In ticks.
LENGTH = 230
_RISES = 30
_FLASH = 66
_FIRST_OUT, _LAST_OUT = 72, 150
_GREAT_OUT = 170
_CLEARS = 180
_GUTTER = 14  # For a flame to dwindle.
_FLASH_FADE = 20

SOUNDS = {
    _RISES: "wind",
    _FLASH - 10: "wind",
    _FLASH + 4: "crumble",
    _FLASH + 12: "crumble",
    100: "wind",
    130: "wind",
    _GREAT_OUT - 16: "wind",
    _GREAT_OUT: "dash",
}

_EVENING: Colour = (204, 166, 188)
_SQUALL: Colour = (92, 98, 160)
_LIGHTNING: Colour = (216, 226, 255)
_HALO: Colour = (58, 28, 0)
_EMBER = Kind(("yellow", "amber", "orange", "rust"), (2, 2, 1, 1), 40, 0.004, 0.99)
_SMOKE = Kind(("silver", "stone"), (3, 4, 3, 2, 1), 36, -0.01, 0.97)
_LEAVES = tuple(Kind((colour,), (2,), 70, 0.004, 1.0) for colour in ("pink", "leaf", "pink"))
_RAIN_TILE = 96
_DROPS = 7  # In a tile of each sheet of rain.
_SKY_LANTERNS = 9


class _Flame(NamedTuple):
    lamp: Piece
    out: int  # The tick on which it dies.


class Storm:
    def __init__(
        self,
        lamps: list[Piece],
        view: pygame.Rect,
        sprites: Sprites,
        colours: Mapping[str, Colour],
    ) -> None:
        """The lamps go out from the west, and the one whose light reaches farthest goes last."""
        self.age = 0
        self._view, self._sprites = view, sprites
        self._calm = False
        downwind = sorted(lamps, key=lambda lamp: 2 * lamp.rect.centerx + lamp.rect.centery)
        greatest = max(lamps, key=lambda lamp: reach(lamp)[1], default=None)
        pace = (_LAST_OUT - _FIRST_OUT) / max(1, len(lamps))
        self._flames = [
            _Flame(lamp, _FIRST_OUT + int(downwind.index(lamp) * pace))
            if lamp is not greatest
            else _Flame(lamp, _GREAT_OUT)
            for lamp in lamps
        ]
        self._rain = [_rain(colours["sky"], 5), _rain(colours["ice"], 9)]

    def update(self, air: Air, calm: bool) -> None:
        """While it is `calm` the lights only fade: there is no rain, no spark and no flash."""
        self.age += 1
        self._calm = calm
        for lamp, out in () if calm else self._flames:
            if out == self.age:
                (x, y), radius = reach(lamp)
                air.bright.burst(_EMBER, x, y - 6, radius // 7, 2.8, 0.23, 0.12)
                air.dim.burst(_SMOKE, x, y - 8, 2, 1.2, 0.2, 0.1)
        self._flames = [flame for flame in self._flames if flame.out > self.age]
        luck = air.dim.random
        if not calm and luck.random() < 0.7 * self._force():
            x = luck.randrange(self._view.left - 60, self._view.centerx)
            y = luck.randrange(self._view.top, self._view.bottom)
            air.dim.add(luck.choice(_LEAVES), x, y, luck.uniform(2.5, 4.5), luck.uniform(-0.3, 0.8))

    def overcast(self) -> Overcast:
        colour = mix(_EVENING, _SQUALL, ramp(self.age, _RISES, _FIRST_OUT + 30))
        if not self._calm and self.age >= _FLASH:
            colour = mix(_LIGHTNING, colour, ramp(self.age, _FLASH, _FLASH + _FLASH_FADE))
        return colour, 1 - ramp(self.age, _CLEARS, LENGTH)

    def glows(self) -> list[Glow]:
        return [(at, radius, LAMPLIGHT) for at, radius in self._pools()]

    def draw(self, screen: pygame.Surface, offset: tuple[int, int]) -> None:
        """What shines by itself, after the light has been applied."""
        left, top = offset
        for (x, y), radius in self._pools():
            shine(screen, (x - left, y - 4 - top), radius * 3 // 4, _HALO)
        screen.fblits([(lamp.image, lamp.rect.move(-left, -top)) for lamp, _ in self._flames])
        if not self._calm:
            self._draw_sky_lanterns(screen)
            self._draw_rain(screen)

    def _force(self) -> float:
        return ramp(self.age, _RISES, _FLASH) - ramp(self.age, _CLEARS - 10, LENGTH - 15)

    def _pools(self) -> list[tuple[tuple[int, int], int]]:
        """Radii go in steps of 8, so that few different glows are ever painted."""
        pools = []
        for lamp, out in self._flames:
            at, radius = reach(lamp)
            if radius := int(radius * min(1, (out - self.age) / _GUTTER)) // 8 * 8:
                pools.append((at, radius))
        return pools

    def _draw_sky_lanterns(self, screen: pygame.Surface) -> None:
        """They float until the wind takes them."""
        blown = max(0, self.age - _RISES) ** 2 / 26
        for number in range(_SKY_LANTERNS):
            luck = scatter(number, 3, 5)
            x = screen.width * (number * 4 % _SKY_LANTERNS + 0.3) / _SKY_LANTERNS
            x += blown * (0.7 + luck % 7 / 10) + 3 * sin(self.age / 20 + luck)
            y = screen.height * (number + 0.8) / (_SKY_LANTERNS + 2) - self.age / 5 - blown / 6
            screen.blit(self._sprites.get("island/sky-lantern", luck), (x, y))

    def _draw_rain(self, screen: pygame.Surface) -> None:
        """A far sheet and a near one, each repeated over the screen."""
        for number, sheet in enumerate(self._rain):
            if self._force() > 0.15 + 0.5 * number:
                fallen = self.age * (4 + 2 * number)
                first = fallen % _RAIN_TILE - _RAIN_TILE
                across, down = (range(first, side, _RAIN_TILE) for side in screen.size)
                screen.fblits([(sheet, (x, y)) for x in across for y in down])


def _rain(colour: Colour, length: int) -> pygame.Surface:
    sheet = clear_surface((_RAIN_TILE, _RAIN_TILE))
    room = _RAIN_TILE - length
    for drop in range(_DROPS):
        x, y = drop * room // _DROPS, scatter(drop, length, 3) % room
        pygame.draw.line(sheet, colour, (x, y), (x + length, y + length))
    return finish(sheet)
