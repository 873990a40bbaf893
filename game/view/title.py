"""The title's picture: the island at sunset, and the parade crossing a bridge in front of it."""

from collections.abc import Mapping, Sequence
from math import sin

import pygame

from game.content.sprites import Colour
from game.view.autotile import scatter
from game.view.light import flicker, mix, shine
from game.view.particles import dot
from game.view.procession import EVERYONE, SIZE, Procession
from game.view.reflection import glitter, reflect
from game.view.sky import Stars, gradient, repeat
from game.view.sprites import Sprites

_SKY = ("night", "navy", "plum", "violet", "mauve", "orange", "amber")
_SEA = ("violet", "plum", "navy", "night", "night")
_TALLEST_SUNSET = 190  # On an upright screen, the sky above this much is plain night.
_LAMP = (90, 10)  # The summit's lantern, in the island's sprite.
_DECK = 40  # The row of the bridge's sprite that is walked on.
_GARLAND = ((18, 12), (34, 15), (50, 16), (66, 15), (82, 12))
_PILES = 14
_SEA_TO_DECK = 30
_SPACING = 18
_FIREFLIES = 12


class TitlePicture:
    """`deck` is the row that the parade walks on, and `summit` the column of the island's peak."""

    def __init__(
        self,
        sprites: Sprites,
        colours: Mapping[str, Colour],
        size: tuple[int, int],
        deck: int,
        summit: int,
        walkers: Sequence[str] = EVERYONE,
    ) -> None:
        self._sprites, self._colours = sprites, colours
        self._procession = Procession(sprites, colours)
        self._deck, self._walkers = deck, walkers
        self._horizon = deck - _SEA_TO_DECK
        island = sprites.get("title/island")
        self._island = island.get_rect(left=summit - _LAMP[0], bottom=self._horizon)
        self._stars = Stars((size[0], self._horizon * 2 // 3), colours["cream"], colours["stone"])
        self._backdrop = self._paint_backdrop(size)

    def draw(self, screen: pygame.Surface, tick: int) -> None:
        screen.blit(self._backdrop, (0, 0))
        self._stars.twinkle(screen, tick)
        self._draw_clouds(screen, tick)
        screen.blit(self._sprites.get("title/island"), self._island)
        lamp = self._island.left + _LAMP[0], self._island.top + _LAMP[1]
        shine(screen, lamp, 26 + flicker(tick), (110, 70, 20))
        shore = self._deck + _PILES
        bay = pygame.Rect(0, self._horizon, screen.width, shore - self._horizon)
        reflect(screen, bay, 90, tick, (205, 150, 165))
        screen.fill(
            self._colours["violet"], (self._island.left, self._horizon, self._island.width, 1)
        )
        glitter(screen, bay.move_to(height=16), tick, self._colours["amber"])
        self._draw_bridge(screen, tick)
        self._draw_parade(screen, tick)
        self._draw_shallows(screen, shore, tick)
        self._draw_fireflies(screen, tick)

    def draw_logo(self, screen: pygame.Surface, top_centre: tuple[int, int], tick: int) -> None:
        logo = self._sprites.get("title/logo")
        place = logo.get_rect(midtop=top_centre)
        shine(screen, (place.right - 12, place.bottom - 16), 28 + flicker(tick, 1), (90, 40, 10))
        screen.blit(logo, place)

    def _paint_backdrop(self, size: tuple[int, int]) -> pygame.Surface:
        colours, (width, height) = self._colours, size
        image = pygame.Surface(size)
        image.fill(colours[_SKY[0]])
        sunset = min(self._horizon, _TALLEST_SUNSET)
        sky = gradient((width, sunset), [colours[name] for name in _SKY])
        image.blit(sky, (0, self._horizon - sunset))
        self._stars.paint(image)
        sun = self._island.left - 2, self._horizon - 5
        shine(image, sun, 56, (70, 44, 16))
        pygame.draw.circle(image, colours["yellow"], sun, 17)
        pygame.draw.circle(image, colours["cream"], sun, 15)
        if self._horizon > _TALLEST_SUNSET:
            image.blit(self._sprites.get("title/moon"), (width - 40, self._horizon // 7))
        sea = gradient((width, height - self._horizon), [colours[name] for name in _SEA])
        image.blit(sea, (0, self._horizon))
        return image

    def _draw_clouds(self, screen: pygame.Surface, tick: int) -> None:
        lap = screen.width + 100
        for number, height in enumerate((22, 36, 47, 70, 88)):
            name = "title/cloud-low" if height < 50 else "title/cloud-high"
            x = (number * lap * 3 // 8 + 90 - tick // (34 - 4 * number)) % lap - 100
            y = self._horizon - height * min(self._horizon, _TALLEST_SUNSET) // 120
            screen.blit(self._sprites.get(name, number), (x, y))

    def _draw_bridge(self, screen: pygame.Surface, tick: int) -> None:
        span, top, scroll = self._sprites.get("title/bridge"), self._deck - _DECK, tick // 3
        for left in range(-(scroll % span.width), screen.width, span.width):
            for x, y in _GARLAND:
                shine(screen, (left + x, top + y), 9)
        repeat(screen, span, scroll, top)

    def _draw_parade(self, screen: pygame.Surface, tick: int) -> None:
        # The line gains slowly on the bridge, so that a narrow screen gets to see everyone.
        lap = max(screen.width + SIZE, len(self._walkers) * _SPACING + screen.width // 4 + SIZE)
        lead = screen.width * 3 // 4 + SIZE + tick // 6
        for place, who in reversed(list(enumerate(self._walkers))):
            x = (lead - place * _SPACING) % lap - SIZE
            self._procession.walk(screen, who, (x, self._deck - SIZE), tick)

    def _draw_shallows(self, screen: pygame.Surface, shore: int, tick: int) -> None:
        colours = self._colours
        reflect(screen, pygame.Rect(0, shore, screen.width, 44), 50, tick, (140, 130, 190))
        water = pygame.Rect(0, shore, screen.width, screen.height - shore)
        glitter(screen, water, tick, mix(colours["navy"], colours["violet"], 0.5))
        for number, y in enumerate(range(shore + 34, screen.height - 10, 9)):
            x = (number * screen.width * 5 // 13 - tick // (7 - number % 3)) % (
                screen.width + 24
            ) - 12
            y += (tick // 50 + number) % 2
            shine(screen, (x + 3, y + 3), 12 + flicker(tick, number))
            screen.blit(self._sprites.get("title/floating-lantern", number), (x, y))

    def _draw_fireflies(self, screen: pygame.Surface, tick: int) -> None:
        for number in range(_FIREFLIES):
            phase = tick / 90 + number * 1.7
            x = int(scatter(number, 7) + 14 * sin(phase) - tick / 5) % screen.width
            y = self._deck - 50 + scatter(number, 8) % (screen.height - self._deck + 44)
            y += round(6 * sin(phase * 1.6))
            if sin(phase * 2.3) > -0.5:
                shine(screen, (x, y), 5, (50, 70, 20))
                screen.blit(dot(1, self._colours["lime"]), (x, y))
