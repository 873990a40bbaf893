"""The island's light: dusk that lifts with every lantern, and the windows and lamps they wake."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.content.sprites import Colour
from game.rules import flags
from game.rules.island.geography import Island
from game.rules.progress import Progress
from game.units import TILE
from game.view.chunks import CHUNK, Chunks
from game.view.island.moods import Moods
from game.view.island.pieces import Piece, Pieces, companions
from game.view.light import cap, glow, mix
from game.view.sprites import Sprites

LAMPLIGHT: Colour = (255, 210, 166)
GREAT_LANTERN = "island/great-lantern-lit"

_RIM: Colour = (124, 112, 120)  # Where a pool of light fades into the darkest dusk.
_NO_DUSK: Colour = (255, 255, 0)
_RINGS = 8
_WARMTH: Colour = (96, 30, 0)
_DISTRICT = 6 * TILE  # A lamp this near a door's lantern is lit with it.
_VILLAGE_WAKES = 6  # The other lamps come on over this many of the first lanterns,
_TREES_WAKE = 18  # and those in trees over this many. A new door must not deal them out afresh.
_LANTERN_PITCH = 12
_FLOATING = "island/floating-lantern-lit"
_TREES = tuple(
    f"island/{tree}-lit" for tree in ("oak", "apple", "blossom", "maple", "pine", "snow-pine")
)
_REACHES = {GREAT_LANTERN: 96, _FLOATING: 10, **dict.fromkeys(_TREES, 32)}
_STAGGER = CHUNK // 2  # So that light and land never fall due for painting on the same frame.

Glow = tuple[tuple[int, int], int, Colour]  # Centre in level pixels, radius and colour.
Overcast = tuple[Colour, float]  # A light for the whole sky, and the share of the dusk it replaces.


class Lantern(NamedTuple):
    """One hangs over a door for each place on the story's path that it leads to."""

    place: str
    at: tuple[int, int]


def lanterns(island: Island) -> list[Lantern]:
    found = []
    for door in island.spots.values():
        places = [place for place in door.places if place != "festival" and not door.price]
        left = door.cell[0] * TILE + TILE // 2 - (len(places) - 1) * _LANTERN_PITCH // 2
        for number, place in enumerate(places):
            found.append(Lantern(place, (left + number * _LANTERN_PITCH, door.cell[1] * TILE - 8)))
    return found


def lantern_light(at: tuple[int, int]) -> pygame.Rect:
    return _square((at[0], at[1] + 14), 56)


class Lamps:
    """Lamps stand still, so their light is painted once into chunks, and only the rest is added."""

    def __init__(self, island: Island, pieces: Pieces, sprites: Sprites) -> None:
        self.lanterns = lanterns(island)
        self.lit: list[tuple[int, int]] = []  # Where the lanterns that burn are.
        self.share = 0.0  # Of them all.
        self._island = island
        self.all = companions(pieces, "-lit", sprites).all
        self._districts = [_square(lantern.at, _DISTRICT) for lantern in self.lanterns]
        self._on = Pieces([])
        self._lit_areas: list[pygame.Rect] = []  # One for each lamp that is on.
        self._waking: list[Piece] = []
        self._showing: object = None
        self._moods: Moods | None = None
        self._pools = Chunks(self._paint_pools)
        self._light = pygame.Surface((0, 0))

    def show(
        self, progress: Progress, high_contrast: bool, spreading: tuple[int, int] | None = None
    ) -> bool:
        """Light what this progress has earned: at once, or by `wake`, outward from a point.

        Returns whether anything has changed.
        """
        places = {each.place for each in self.lanterns if progress.is_lit(each.place)}
        festival = progress.has(flags.FESTIVAL)
        if self._showing == (places, festival, high_contrast):
            return False
        self._showing = (places, festival, high_contrast)
        self.lit = [lantern.at for lantern in self.lanterns if lantern.place in places]
        self.share = len(places) / max(len(self.lanterns), 1)
        self._moods = Moods(self._island, places, self.share, high_contrast)
        earned = [lamp for lamp in self.all if self._is_earned(lamp, places, festival)]
        if spreading:
            burning = {lamp.rect.midbottom for lamp in self._on.all}
            self._waking = [lamp for lamp in earned if lamp.rect.midbottom not in burning]
            self._waking.sort(key=lambda lamp: -_apart(lamp.rect.center, spreading))
        else:
            self._on, self._lit_areas, self._waking = Pieces([]), [], []
            self._switch_on(earned)
        self._pools.forget()
        return True

    def wake(self) -> pygame.Rect | None:
        """Turn on the next lamp that is waiting, and say what it shines on."""
        if not self._waking:
            return None
        self._switch_on([self._waking.pop()])
        area = self._lit_areas[-1]
        self._pools.forget(area.move(_STAGGER, _STAGGER))
        return area

    def warm(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        """Multiplying cannot make grass golden, so the ground has some warmth added as well."""
        pools = self._shining_on(area)
        if not pools:
            return
        warmth = pygame.Surface(area.size)
        warmth.fblits(
            [
                (glow(radius, _WARMTH), (x - radius - area.x, y - radius - area.y))
                for (x, y), radius in pools
            ],
            pygame.BLEND_RGB_MAX,
        )
        # At most doubling a colour spares the see-through key, which has full red and no green.
        warmth.blit(surface, special_flags=pygame.BLEND_RGB_MIN)
        surface.blit(warmth, special_flags=pygame.BLEND_RGB_ADD)

    def apply(
        self,
        screen: pygame.Surface,
        offset: tuple[int, int],
        glows: Sequence[Glow],
        overcast: Overcast | None = None,
    ) -> None:
        if self._light.size != screen.size:
            self._light = pygame.Surface(screen.size)
        self._pools.draw(self._light, (offset[0] + _STAGGER, offset[1] + _STAGGER))
        if overcast:
            _cover(self._light, *overcast)
        _brighten(self._light, offset, glows)
        screen.blit(self._light, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        self._on.draw(screen, pygame.Rect(offset, screen.size))

    def _is_earned(self, lamp: Piece, lit: set[str], festival: bool) -> bool:
        if lamp.sprite == GREAT_LANTERN:
            return festival
        if lamp.sprite == _FLOATING:  # It is only launched late in the story.
            return True
        foot = lamp.rect.midbottom
        near = [self.lanterns[n] for n in pygame.Rect(foot, (1, 1)).collidelistall(self._districts)]
        own = [each for each in near if lamp.rect.collidepoint(each.at)]  # A door's own building.
        if near and lit.isdisjoint(each.place for each in own or near):
            return False
        if lamp.sprite in _TREES:
            return lamp.variant % _TREES_WAKE < len(lit)
        return bool(near) or lamp.variant % _VILLAGE_WAKES < len(lit)

    def _switch_on(self, lamps: list[Piece]) -> None:
        self._on = Pieces([*self._on.all, *lamps])
        self._lit_areas += [_square(*reach(lamp)) for lamp in lamps]

    def _shining_on(self, area: pygame.Rect) -> list[tuple[tuple[int, int], int]]:
        """The centre and radius of each pool of light."""
        areas = self._lit_areas + [lantern_light(at) for at in self.lit]
        return [(areas[n].center, areas[n].width // 2) for n in area.collidelistall(areas)]

    def _paint_pools(self, surface: pygame.Surface, chunk: pygame.Rect) -> None:
        area = chunk.move(-_STAGGER, -_STAGGER)
        if self._moods:
            self._moods.paint(surface, area)
        pools = self._shining_on(area)
        # The dusk's blue would outshine a lamp's, and turn its light on snow pink.
        surface.fblits(
            [(cap(r, _NO_DUSK), (x - r - area.x, y - r - area.y)) for (x, y), r in pools],
            pygame.BLEND_RGB_MIN,
        )
        _brighten(surface, area.topleft, [(*pool, LAMPLIGHT) for pool in pools])


def _cover(light: pygame.Surface, colour: Colour, share: float) -> None:
    if share == 1:
        light.fill(colour)
        return
    veil = pygame.Surface(light.size)
    veil.fill(colour)
    veil.set_alpha(int(255 * share))
    light.blit(veil)


def _brighten(light: pygame.Surface, offset: tuple[int, int], glows: Sequence[Glow]) -> None:
    """The brighter of two lights wins. Added together, they would bleach each other."""
    left, top = offset
    light.fblits(
        [
            (_pool(radius, colour), (x - radius - left, y - radius - top))
            for (x, y), radius, colour in glows
        ],
        pygame.BLEND_RGB_MAX,
    )


@lru_cache(maxsize=48)
def _pool(radius: int, colour: Colour) -> pygame.Surface:
    image = pygame.Surface((2 * radius, 2 * radius))
    for ring in range(_RINGS):
        shade = mix(_RIM, colour, (ring + 1) / _RINGS)
        pygame.draw.circle(image, shade, (radius, radius), radius * (1 - 0.66 * ring / _RINGS))
    return image


def reach(lamp: Piece) -> tuple[tuple[int, int], int]:
    """Light falls a little below what sheds it, and farther from a wide lamp."""
    x, y, width, height = _bounds(lamp.image)
    centre = (lamp.rect.x + x + width // 2, lamp.rect.y + y + height // 2 + 6)
    return centre, _REACHES.get(lamp.sprite, 56 if width > TILE else 40)


@lru_cache(maxsize=64)
def _bounds(image: pygame.Surface) -> pygame.Rect:
    return image.get_bounding_rect()


def _square(centre: tuple[int, int], radius: int) -> pygame.Rect:
    return pygame.Rect(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)


def _apart(first: tuple[int, int], second: tuple[int, int]) -> int:
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2
