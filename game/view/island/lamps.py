"""The island's light: dusk that lifts with every lantern, and the windows and lamps they wake."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.content.sprites import Colour
from game.rules.geography import TILE, Island
from game.rules.progress import Progress
from game.view.chunks import Chunks
from game.view.island.pieces import Piece, Pieces, companions
from game.view.light import glow, mix, shine
from game.view.sprites import Sprites

_FIRST_DUSK: Colour = (150, 152, 210)
_LAST_DUSK: Colour = (190, 180, 218)
_HIGH_CONTRAST_DUSK: Colour = (214, 212, 238)
_LAMPLIGHT: Colour = (150, 56, 0)
_BLUE: Colour = (0, 0, 44)  # Taken away: adding to a blue dusk could only whiten it.
_POOL_FLOOR: Colour = (0, 0, 176)  # Where pools overlap, these keep them from turning green.
_POOL_CEILING: Colour = (255, 214, 255)
_FLAME_CEILING: Colour = (255, 230, 255)
_HAZE: Colour = (52, 22, 0)
_DISTRICT = 6 * TILE  # A lamp this near a door's lantern is lit with it.
_VILLAGE_WAKES = 6  # The other lamps come on over this many of the first lanterns.
_LANTERN_PITCH = 12
_GREAT_LANTERN = "island/great-lantern-lit"

Glow = tuple[tuple[int, int], int, Colour]  # Centre in level pixels, radius and colour.


class Lantern(NamedTuple):
    """One hangs over a door for each place on the story's path that it leads to."""

    place: str
    at: tuple[int, int]


def lanterns(island: Island) -> list[Lantern]:
    found = []
    for door in island.spots.values():
        places = [place for place in door.places if place != "festival"]
        left = door.cell[0] * TILE + TILE // 2 - (len(places) - 1) * _LANTERN_PITCH // 2
        for number, place in enumerate(places):
            found.append(Lantern(place, (left + number * _LANTERN_PITCH, door.cell[1] * TILE - 8)))
    return found


class Lamps:
    """Lamps stand still, so their light is painted once into chunks, and only the rest is added."""

    def __init__(self, island: Island, pieces: Pieces, sprites: Sprites) -> None:
        self.lanterns = lanterns(island)
        self.lit: list[tuple[int, int]] = []  # Where the lanterns that burn are.
        self.share = 0.0  # Of them all.
        self._sprites = sprites
        self._lamps = companions(pieces, "-lit", sprites).all
        self._on = Pieces([])
        self._waking: list[Piece] = []
        self._ambient = _FIRST_DUSK
        self._bounds: dict[str, pygame.Rect] = {}
        self._pools = Chunks(self._paint_pools)
        self._panes = Chunks(self._paint_panes)
        self._light = pygame.Surface((0, 0))

    def show(
        self, progress: Progress, high_contrast: bool, spreading: tuple[int, int] | None = None
    ) -> None:
        """Light what this progress has earned: at once, or by `wake`, outward from a point."""
        lit = [lantern for lantern in self.lanterns if f"lit:{lantern.place}" in progress.flags]
        self.lit = [lantern.at for lantern in lit]
        self.share = len(lit) / max(len(self.lanterns), 1)
        dusk = mix(_FIRST_DUSK, _LAST_DUSK, self.share)
        self._ambient = _HIGH_CONTRAST_DUSK if high_contrast else dusk
        earned = [lamp for lamp in self._lamps if self._is_earned(lamp, lit, progress)]
        if spreading:
            self._waking = [lamp for lamp in earned if lamp not in self._on.all]
            self._waking.sort(key=lambda lamp: -_apart(lamp.rect.center, spreading))
        else:
            self._on, self._waking = Pieces(earned), []
            self._panes.forget()
        self._pools.forget()

    def wake(self) -> tuple[int, int] | None:
        """Turn on the next lamp that is waiting, and say where."""
        if not self._waking:
            return None
        lamp = self._waking.pop()
        self._on = Pieces([*self._on.all, lamp])
        centre, radius, _ = self._pool(lamp)
        self._pools.forget(pygame.Rect(centre, (0, 0)).inflate(2 * radius, 2 * radius))
        self._panes.forget(lamp.rect)
        return centre

    def apply(
        self,
        screen: pygame.Surface,
        offset: tuple[int, int],
        flames: Sequence[Glow],
        tints: Sequence[Glow],
    ) -> None:
        """Of the lights that move, flames are kept warm, and tints keep their own colour."""
        if self._light.size != screen.size:
            self._light = pygame.Surface(screen.size)
        self._pools.draw(self._light, offset)
        for (x, y), radius, colour in flames:
            x, y = x - offset[0], y - offset[1]
            shine(self._light, (x, y), radius, colour)
            ceiling = _plain(_FLAME_CEILING, (2 * radius, 2 * radius))
            self._light.blit(ceiling, (x - radius, y - radius), special_flags=pygame.BLEND_RGB_MIN)
        for (x, y), radius, colour in tints:
            shine(self._light, (x - offset[0], y - offset[1]), radius, colour)
        screen.blit(self._light, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        # Multiplying cannot make grass golden, so a little warmth is added as well.
        for lamp in self._on.within(pygame.Rect(offset, screen.size).inflate(3 * TILE, 3 * TILE)):
            (x, y), _, _ = self._pool(lamp)
            shine(screen, (x - offset[0], y - offset[1] - 4), 22, _HAZE)
        self._panes.draw(screen, offset)

    def _is_earned(self, lamp: Piece, lit: list[Lantern], progress: Progress) -> bool:
        if lamp.sprite == _GREAT_LANTERN:
            return "festival" in progress.flags
        foot = lamp.rect.midbottom
        near = pygame.Rect(foot, (0, 0)).inflate(2 * _DISTRICT, 2 * _DISTRICT)
        nearest = min(
            (lantern for lantern in self.lanterns if near.collidepoint(lantern.at)),
            key=lambda lantern: _apart(lantern.at, foot),
            default=None,
        )
        return nearest in lit if nearest else lamp.variant % _VILLAGE_WAKES < len(lit)

    def _pool(self, lamp: Piece) -> Glow:
        """Light falls a little below what sheds it, and farther from a wide lamp."""
        if lamp.sprite not in self._bounds:
            self._bounds[lamp.sprite] = self._sprites.get(lamp.sprite).get_bounding_rect()
        bounds = self._bounds[lamp.sprite].move(lamp.rect.topleft)
        radius = 96 if lamp.sprite == _GREAT_LANTERN else 48 if bounds.width > TILE else 32
        return (bounds.centerx, bounds.centery + 8), radius, _LAMPLIGHT

    def _paint_pools(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        surface.fill(self._ambient)
        reach = area.inflate(10 * TILE, 10 * TILE)
        pools = [self._pool(lamp) for lamp in self._on.within(reach)]
        pools += [((x, y + 12), 48, _LAMPLIGHT) for x, y in self.lit if reach.collidepoint(x, y)]
        for (x, y), radius, colour in pools:
            shine(surface, (x - area.x, y - area.y), radius, colour)
            corner = (x - area.x - radius, y - area.y - radius)
            surface.blit(glow(radius, _BLUE), corner, special_flags=pygame.BLEND_RGB_SUB)
        if pools:
            surface.blit(_plain(_POOL_FLOOR, surface.size), special_flags=pygame.BLEND_RGB_MAX)
            surface.blit(_plain(_POOL_CEILING, surface.size), special_flags=pygame.BLEND_RGB_MIN)

    def _paint_panes(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        for sprite, variant, rect, _ in self._on.within(area):
            surface.blit(self._sprites.get(sprite, variant), (rect.x - area.x, rect.y - area.y))


@lru_cache(maxsize=12)
def _plain(colour: Colour, size: tuple[int, int]) -> pygame.Surface:
    """In WebAssembly, blending a surface of one colour is faster than a blended fill."""
    surface = pygame.Surface(size)
    surface.fill(colour)
    return surface


def _apart(first: tuple[int, int], second: tuple[int, int]) -> int:
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2
