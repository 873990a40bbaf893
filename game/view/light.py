"""Dusk and lantern light, from one multiply over the picture and a few pre-drawn glows."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.content.sprites import Colour

DAY: Colour = (255, 255, 255)
DUSK: Colour = (150, 152, 208)  # Cool and dim, yet every ramp of the palette keeps its steps.
FLAME: Colour = (190, 130, 30)  # Added to dusk, it comes out as warm white.
EMBER: Colour = (70, 40, 8)  # For `shine`.

_RINGS = 7
_POOL_RINGS = ((1.0, 0.12), (0.92, 0.28), (0.83, 0.48), (0.72, 0.7), (0.58, 0.88), (0.4, 1.0))
_POOL_RIM = (230, 130, 120)
_WAVE_RINGS = 5
_WAVE_RING_WIDTH = 7


def mix(first: Colour, second: Colour, share: float) -> Colour:
    return (
        int(first[0] + (second[0] - first[0]) * share),
        int(first[1] + (second[1] - first[1]) * share),
        int(first[2] + (second[2] - first[2]) * share),
    )


@lru_cache(maxsize=96)
def glow(radius: int, colour: Colour) -> pygame.Surface:
    """Rings on black that brighten to `colour`, to be added to a picture."""
    image = pygame.Surface((2 * radius, 2 * radius))
    for ring in range(_RINGS):
        strength = (ring + 1) / _RINGS
        reach = radius * (1 - 0.8 * ring / _RINGS)
        pygame.draw.circle(image, mix((0, 0, 0), colour, strength**1.7), (radius, radius), reach)
    return image


@lru_cache(maxsize=24)
def pool(radius: int, colour: Colour) -> pygame.Surface:
    """As `glow`, but bright almost to its rim, for a light to see by. The rim is the redder."""
    image = pygame.Surface((2 * radius, 2 * radius))
    for reach, strength in _POOL_RINGS:
        shade = mix((0, 0, 0), mix(_POOL_RIM, colour, strength), strength)
        pygame.draw.circle(image, shade, (radius, radius), radius * reach)
    return image


@lru_cache(maxsize=16)
def cap(radius: int, colour: Colour) -> pygame.Surface:
    """Rings on white that deepen to `colour`."""
    return pygame.transform.invert(
        glow(radius, (255 - colour[0], 255 - colour[1], 255 - colour[2]))
    )


def shine(screen: pygame.Surface, at: tuple[int, int], radius: int, colour: Colour = EMBER) -> None:
    """A halo in the air, which shows over a dark sky too."""
    corner = at[0] - radius, at[1] - radius
    screen.blit(glow(radius, colour), corner, special_flags=pygame.BLEND_RGB_ADD)


def flicker(tick: int, seed: int = 0) -> int:
    """Pixels to add to a flame's radius: a slow breath of 0 to 2."""
    return (0, 1, 2, 1, 1, 2, 1, 0)[(tick // 11 + seed * 3) % 8]


class Light:
    """Each frame: `begin`, `add` the lamps, `apply`; then draw whatever shines by itself."""

    def __init__(self) -> None:
        self._map = pygame.Surface((0, 0))

    def begin(self, size: tuple[int, int], ambient: Colour = DUSK) -> None:
        if self._map.size != size:
            self._map = pygame.Surface(size)
        self._map.fill(ambient)

    def shade(self, top: int, colour: Colour) -> None:
        """Another ambient light from this row down. Call it before `add`."""
        self._map.fill(colour, (0, top, *self._map.size))

    def add(self, at: tuple[int, int], radius: int, colour: Colour = FLAME) -> None:
        shine(self._map, at, radius, colour)

    def add_all(self, glows: Sequence[tuple[pygame.Surface, tuple[int, int]]]) -> None:
        """Many lamps at once: each a `glow` and its top left."""
        self._map.fblits(glows, pygame.BLEND_RGB_ADD)

    def cap_all(self, caps: Sequence[tuple[pygame.Surface, tuple[int, int]]]) -> None:
        """Hold the light to these, each a `cap` and its top left. Overlaps do not add up."""
        self._map.fblits(caps, pygame.BLEND_RGB_MIN)

    def flood(self, at: tuple[int, int], radius: float, ambient: Colour, lit: Colour = DAY) -> None:
        """A disc of `lit` with a stepped rim, for light that spreads. Call it before `add`."""
        for ring in range(_WAVE_RINGS):
            colour = mix(ambient, lit, (ring + 1) / _WAVE_RINGS)
            pygame.draw.circle(self._map, colour, at, radius - ring * _WAVE_RING_WIDTH)

    def apply(self, screen: pygame.Surface) -> None:
        screen.blit(self._map, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
