"""The distant scenery under the sky, and the dark fringes that frame an upright picture."""

from functools import lru_cache

import pygame

from game.content.sprites import Colour
from game.view import sky
from game.view.light import mix
from game.view.sprites import KEY, finish
from game.view.stage import tint
from game.view.stage.heavens import Heavens
from game.view.stage.kit import Kit
from game.view.stage.landmarks import FarLandmarks
from game.view.stage.regions import Layer

HORIZON = 0.68  # Of the picture's height, which is also where the camera keeps the ground.
TALL = 340  # From this height a picture has room for fringes that never hide the play.

_SIDEWAYS, _UPRIGHT = 180, 422
_SINK = 300  # Pixels by which the nearest scenery could sink in an endless climb.
_SLOW_CLIMB = 420  # The climb after which it has sunk by half of that.
_BANK_RISE = 62  # From a layer's foot to the top of the mist that lies before it.


@lru_cache(maxsize=3)
def _unlit(
    image: pygame.Surface,
    layer: Layer,
    lamps: tuple[Colour, ...],
    night: Colour,
    tone: Colour | None,
    shroud: Colour | None,
) -> tuple[pygame.Surface, pygame.Color, int]:
    """A layer with its lamps out, in its own mist or under a shroud.

    With it come the colour of its foot, and how many rows above that have no gap in them.
    """
    for colour in lamps:
        image = tint.swapped(image, colour, night)
    if tone:
        image = tint.toned(image, tone)
    if shroud:
        image = tint.misted(image, shroud, 0.7, 0.7)
    else:
        image = tint.misted(image, layer.air, layer.haze, layer.mist)
    below = image.get_at((0, image.height - 1))
    last_gap = pygame.image.tobytes(image, "RGB").rfind(bytes(KEY)) // (3 * image.width)
    return finish(image), below, image.height - 1 - last_gap


class _Strip:
    def __init__(self, kit: Kit, layer: Layer) -> None:
        self.layer = layer
        self._source = kit.frame(layer.sprite)
        self._lamps = kit.colours["yellow"], kit.colours["amber"]
        self._lights: pygame.Surface | None = None
        shroud = kit.colours["ink"] if kit.settings.high_contrast else None
        self.image, self.below, self.solid = _unlit(
            self._source, layer, self._lamps, kit.colours["night"], kit.region.tone, shroud
        )
        self.bank: pygame.Surface | None = None
        if kit.region.banks and not shroud:
            pale = mix(layer.air, kit.region.sky[-1], 0.18)
            self.bank = tint.hazed(kit.frame("sky/mist"), pale, 0.9)

    def lights(self) -> pygame.Surface:
        self._lights = self._lights or tint.only(self._source, self._lamps)
        return self._lights


class Backdrop:
    def __init__(self, kit: Kit, size: tuple[int, int]) -> None:
        self._kit = kit
        self._horizon = int(size[1] * HORIZON)
        self._upright = max(0.0, min(1.2, (size[1] - _SIDEWAYS) / (_UPRIGHT - _SIDEWAYS)))
        self._strips = [_Strip(kit, layer) for layer in kit.region.layers]
        self._heavens = Heavens(kit, size, self._horizon, self._upright)
        self._landmarks = FarLandmarks(kit)
        # Each stage of a region is a little further along the road.
        number = kit.stage.id.rpartition("-")[2]
        self._along = 40 + 83 * (int(number) - 1 if number.isdecimal() else 0)

    def draw(self, screen: pygame.Surface, x: int, climb: float, tick: int, warmth: float) -> None:
        """`climb` is how far the camera is above the start; `warmth` runs from dusk, 0, to lit."""
        kit, seen, dawn = self._kit, x, self._dawn(x)
        if kit.settings.reduced_motion:
            x = tick = 0
            climb = 0.0
        feet = [self._foot(strip.layer, climb) for strip in self._strips]
        # Each strip hides all that is behind it from some row down, so none of that is drawn.
        hidden = [foot - strip.solid for strip, foot in zip(self._strips, feet, strict=True)]
        hidden.append(screen.height)
        screen.set_clip((0, 0, screen.width, max(0, min(hidden))))
        self._heavens.draw(screen, x, tick, max(warmth, dawn))
        for number, (strip, foot) in enumerate(zip(self._strips, feet, strict=True)):
            nearest = number + 1 == len(feet)
            screen.set_clip((0, 0, screen.width, max(0, min(hidden[number + 1 :]))))
            # Windows light from near to far, as if the news were spreading.
            lit = warmth > 1 - (number + 1) / 4 and not kit.settings.high_contrast
            if nearest and not kit.settings.high_contrast:
                self._landmarks.draw(screen, seen, foot - kit.region.perch, tick, lit)
            scroll, top = x * strip.layer.pace + self._along, foot - strip.image.height
            sky.repeat(screen, strip.image, scroll, top)
            bottom = screen.height if nearest else feet[number + 1]
            screen.fill(strip.below, (0, foot, screen.width, max(0, bottom - foot)))
            if lit:
                sky.repeat(screen, strip.lights(), scroll, top)
            if strip.bank:
                drift = scroll + tick * (0.06 + strip.layer.pace / 2) + 90 * number
                sky.repeat(screen, strip.bank, drift, foot - _BANK_RISE + 6 * number)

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
        stage, begins = self._kit.stage, self._kit.region.sunrise
        return max(0.0, (x / stage.width - begins) / (1 - begins)) if begins < 1 else 0.0

    def _foot(self, layer: Layer, climb: float) -> int:
        rest = layer.foot + (layer.upright_foot - layer.foot) * self._upright
        sunk = _SINK * layer.pace * climb / (abs(climb) + _SLOW_CLIMB)
        return int(self._horizon + rest + sunk)
