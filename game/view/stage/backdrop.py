"""The sky and the distant scenery, and the dark fringes that frame an upright picture."""

from functools import lru_cache
from math import sin

import pygame

from game.content.sprites import Colour
from game.view import sky
from game.view.autotile import scatter
from game.view.light import mix, shine
from game.view.sprites import finish
from game.view.stage import tint
from game.view.stage.kit import Kit
from game.view.stage.regions import SUNRISES, Layer

HORIZON = 0.68  # Of the picture's height, which is also where the camera keeps the ground.
TALL = 340  # From this height a picture has room for fringes that never hide the play.

_SIDEWAYS, _UPRIGHT = 180, 422
_SKY_STEPS = 16
_HOURS = 5
_SINK = 300  # Pixels by which the nearest scenery could sink in an endless climb.
_SLOW_CLIMB = 420  # The climb after which it has sunk by half of that.
_CLOUD_SPACING = 44
_BIRDS = ((0, 0), (9, -4), (11, 5), (20, -7), (24, 8))


@lru_cache(maxsize=3)
def _unlit(
    image: pygame.Surface,
    layer: Layer,
    lamps: tuple[Colour, ...],
    night: Colour,
    shroud: Colour | None,
) -> tuple[pygame.Surface, pygame.Color]:
    """A layer with its lamps out, in its own mist or under a shroud, and the colour of its foot."""
    for colour in lamps:
        image = tint.swapped(image, colour, night)
    if shroud:
        image = tint.misted(image, shroud, 0.7, 0.7)
    else:
        image = tint.misted(image, layer.air, layer.haze, layer.mist)
    below = image.get_at((0, image.height - 1))
    return finish(image), below


class _Strip:
    def __init__(self, kit: Kit, layer: Layer) -> None:
        self.layer = layer
        self._source = kit.frame(layer.sprite)
        self._lamps = kit.colours["yellow"], kit.colours["amber"]
        self._lights: pygame.Surface | None = None
        shroud = kit.colours["ink"] if kit.settings.high_contrast else None
        self.image, self.below = _unlit(
            self._source, layer, self._lamps, kit.colours["night"], shroud
        )

    def lights(self) -> pygame.Surface:
        self._lights = self._lights or tint.only(self._source, self._lamps)
        return self._lights


class Backdrop:
    def __init__(self, kit: Kit, size: tuple[int, int]) -> None:
        self._kit = kit
        self._size = size
        self._horizon = int(size[1] * HORIZON)
        self._upright = max(0.0, min(1.2, (size[1] - _SIDEWAYS) / (_UPRIGHT - _SIDEWAYS)))
        self._strips = [_Strip(kit, layer) for layer in kit.region.layers]
        starry = size[0], int(self._horizon * kit.region.starry)
        self._stars = sky.Stars(starry, (255, 255, 255), mix(kit.region.sky[1], (255,) * 3, 0.4))
        # Each stage of a region is a little further along the road, and later in the evening.
        number = kit.stage.id.rpartition("-")[2]
        self._later = (int(number) - 1) % _HOURS if number.isdecimal() else 0
        self._step = -1
        self._air = kit.region.sky[2]  # What the clouds are mixed with.
        self._sky = pygame.Surface(size)

    def draw(self, screen: pygame.Surface, x: int, climb: float, tick: int, warmth: float) -> None:
        """`climb` is how far the camera is above the start; `warmth` runs from dusk, 0, to lit."""
        kit = self._kit
        step = int(max(warmth, self._dawn(x)) * _SKY_STEPS)
        if step != self._step:
            self._step = step
            self._paint_sky(step / _SKY_STEPS)
        screen.blit(self._sky)
        if kit.settings.reduced_motion:
            x = tick = 0
            climb = 0.0
        if not kit.settings.high_contrast:
            self._draw_heavens(screen, x, tick)
        feet = [self._foot(strip.layer, climb) for strip in self._strips]
        for number, (strip, foot) in enumerate(zip(self._strips, feet, strict=True)):
            scroll, top = x * strip.layer.pace + 40 + 83 * self._later, foot - strip.image.height
            sky.repeat(screen, strip.image, scroll, top)
            bottom = feet[number + 1] if number + 1 < len(feet) else screen.height
            screen.fill(strip.below, (0, foot, screen.width, max(0, bottom - foot)))
            # Windows light from near to far, as if the news were spreading.
            if warmth > 1 - (number + 1) / 4 and not kit.settings.high_contrast:
                sky.repeat(screen, strip.lights(), scroll, top)

    def draw_fringes(self, screen: pygame.Surface, x: int, climb: float) -> None:
        kit = self._kit
        if screen.height < TALL or kit.settings.high_contrast:
            return
        scroll = x * (1.0 if kit.settings.reduced_motion else 1.35)
        front = kit.frame("front")
        sunk = int(max(0.0, climb) * (0.5 if kit.region.towering else 0.0))
        sky.repeat(screen, front, scroll, screen.height - front.height + sunk)
        if kit.region.boughs:
            sky.repeat(screen, kit.frame("overhead"), scroll, 0)

    def _dawn(self, x: int) -> float:
        stage = self._kit.stage
        if stage.id not in SUNRISES:
            return 0.0
        begins = SUNRISES[stage.id]
        return max(0.0, (x / stage.width - begins) / (1 - begins))

    def _foot(self, layer: Layer, climb: float) -> int:
        rest = layer.foot + (layer.upright_foot - layer.foot) * self._upright
        sunk = _SINK * layer.pace * climb / (abs(climb) + _SLOW_CLIMB)
        return int(self._horizon + rest + sunk)

    def _paint_sky(self, warmth: float) -> None:
        kit, (width, _) = self._kit, self._size
        region = kit.region
        if kit.settings.high_contrast:
            self._sky.fill(mix(kit.colours["night"], kit.colours["plum"], warmth))
            return
        night = region.sky[0]
        dusk = [
            mix(a, b, self._later / 8)
            for a, b in zip(region.sky, (night, *region.sky), strict=False)
        ]
        stops = [mix(*pair, warmth) for pair in zip(dusk, region.lit_sky, strict=True)]
        self._air = stops[2]
        self._sky.fill(stops[-1])
        self._sky.blit(sky.gradient((width, self._horizon - int(26 + 44 * self._upright)), stops))
        if region.glow:
            glow = pygame.Surface(self._size)
            faint = tint.hazed(kit.frame("glow"), (0, 0, 0), 1 - region.glow)
            sky.repeat(glow, faint, 60 + 70 * self._later, int(66 * self._upright) - 30)
            self._sky.blit(glow, special_flags=pygame.BLEND_RGB_ADD)
        self._stars.paint(self._sky)
        moon = kit.frame("moon")
        at = (
            int(width * (region.moon[0] + (0.5 - region.moon[0]) * self._later * 0.45)),
            int(self._horizon * (region.moon[1] + self._upright / 12)),
        )
        shine(self._sky, at, moon.width + 14, (44, 36, 40))
        self._sky.blit(moon, moon.get_rect(center=at))

    def _draw_heavens(self, screen: pygame.Surface, x: int, tick: int) -> None:
        kit = self._kit
        self._stars.twinkle(screen, tick)
        lap = screen.width + 130
        for cloud in range(max(4, self._horizon * screen.width // (_CLOUD_SPACING * 260))):
            height = (cloud * 0.236 + 0.08) % 0.6
            drift = x * (0.05 - height / 20) + tick * (0.05 - height / 24)
            left = int(cloud * lap * 0.62 + scatter(cloud, 5) % 30 - drift) % lap - 120
            image = tint.hazed(kit.frame("cloud", cloud), self._air, 0.62 - height / 2)
            screen.blit(image, (left, int(self._horizon * height)))
        if kit.region.birds and tick:
            left = int(tick * 0.3 - x * 0.08) % (3 * lap) - 40
            top = int(self._horizon * 0.42 + 5 * sin(tick / 70))
            wings = kit.frames("effects/bird")
            screen.fblits(
                [(wings[(tick // 9 + dx) % len(wings)], (left - dx, top + dy)) for dx, dy in _BIRDS]
            )
