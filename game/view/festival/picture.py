"""The village on the night of the festival, from the stars down to the harbour."""

from collections.abc import Mapping
from math import sin
from typing import NamedTuple

import pygame

from game.content.sprites import Colour
from game.rules.progress import FRIENDS
from game.view.festival import march
from game.view.festival.fireworks import draw_fireworks
from game.view.festival.lanterns import SkyLanterns, draw_near_lantern
from game.view.light import flicker, shine
from game.view.particles import dot
from game.view.procession import EVERYONE, SIZE, Procession
from game.view.reflection import glitter, reflect
from game.view.sky import Stars, gradient, repeat
from game.view.sprites import Sprites

SPARK = 80  # Ticks that the fox's flame takes to float up to the great lantern.
ROOFTOPS = 88  # Nothing in the street stands higher.

_SKY = ("ink", "night", "night", "navy", "plum", "violet")
# Each building by the place of its middle, outwards from the square; the street repeats them.
_STREET = (
    ("tree", -74), ("bakery", -122), ("tall-house", -168), ("stall", -206), ("inn", -258),
    ("belfry", -303), ("cottage", -340), ("tree", -381), ("bakery", -430), ("tall-house", -477),
    ("tree", -512), ("inn", -563), ("tree", 72), ("cottage", 111), ("belfry", 147),
)  # fmt: skip
_STREET_LENGTH = 758
_GREAT_LANTERN = 54  # The height of its middle.
_QUAY = 10
_LANTERNS = 100
_EARLY_LANTERNS = 10  # Somebody always lets go too soon.
_HEAD_START = 1500
_WISHES_GONE = 1500
_JUMP = (0, 2, 4, 5, 5, 4, 2, 0, 0, 0, 0, 0, 0, 0)


class Moment(NamedTuple):
    tick: int
    marched: int  # Ticks of the march, which can be hurried.
    lit: int | None  # Ticks since the great lantern caught: from -SPARK, while the flame rises.
    street: int  # The row that is walked on. It lies below the picture when we look at the sky.
    calm: bool = False  # Reduced motion: no fireworks and no jumping.


class FestivalPicture:
    def __init__(
        self, sprites: Sprites, colours: Mapping[str, Colour], size: tuple[int, int]
    ) -> None:
        self._sprites, self._colours = sprites, colours
        self._procession = Procession(sprites, colours)
        self._sky = gradient(size, [colours[name] for name in _SKY])
        Stars(size, colours["cream"], colours["stone"]).paint(self._sky)
        self._early = SkyLanterns(sprites, size, _EARLY_LANTERNS)
        self._released = SkyLanterns(sprites, size, _LANTERNS)

    def draw(self, screen: pygame.Surface, now: Moment) -> None:
        square = screen.width // 2 - march.camera(now.marched)
        # The hills are far off, so they are the last to sink as we look up.
        hills = min(now.street - 76, screen.height - 44)
        screen.blit(self._sky, (0, hills + 44 - screen.height))
        self._early.draw(screen, hills + 40, now.tick + _HEAD_START)
        if now.lit is not None and now.lit >= 0:
            if not now.calm:
                sky = pygame.Rect(0, 22, screen.width, max(16, hills - 44))
                draw_fireworks(screen, self._colours, sky, now.lit)
            self._released.draw(screen, hills + 40, now.lit)
        repeat(screen, self._sprites.get("festival/hills"), -square // 4, hills)
        screen.fill(self._colours["night"], (0, hills + 44, screen.width, screen.height))
        if now.street - ROOFTOPS < screen.height:
            self._draw_street(screen, square, now)
            self._draw_square(screen, square, now)
            self._draw_everyone(screen, square, now)
            if now.lit is not None and 0 <= now.lit < _WISHES_GONE:
                self._draw_wishes(screen, square, now.street, now.lit)
            self._draw_harbour(screen, now)

    def _draw_street(self, screen: pygame.Surface, square: int, now: Moment) -> None:
        back = now.street - 4
        for name, place in _STREET:
            first = (square + place + 40) % _STREET_LENGTH - 40
            for x in range(first, screen.width + 40, _STREET_LENGTH):
                building = self._sprites.get(f"festival/{name}")
                screen.blit(building, building.get_rect(midbottom=(x, back)))
                shine(screen, (x, back - 16), 30, (40, 22, 4))
        garland = self._sprites.get("festival/garland")
        for x in range((square + 32) % garland.width - garland.width, screen.width, garland.width):
            if abs(x + 32 - square) > garland.width:
                screen.blit(garland, (x, back - garland.height))
        repeat(screen, self._sprites.get("festival/quay"), -square, back)

    def _draw_square(self, screen: pygame.Surface, square: int, now: Moment) -> None:
        bandstand = self._sprites.get("festival/bandstand")
        screen.blit(bandstand, bandstand.get_rect(midbottom=(square, now.street)))
        centre = square, now.street - _GREAT_LANTERN
        burning = now.lit is not None and now.lit >= 0
        if now.lit is not None and burning:
            shine(screen, centre, min(72, 24 + now.lit // 2 * 4) + flicker(now.tick), (150, 84, 20))
        lantern = self._sprites.get("festival/great-lantern", int(burning))
        screen.blit(lantern, lantern.get_rect(center=centre))

    def _draw_everyone(self, screen: pygame.Surface, square: int, now: Moment) -> None:
        stances = [(march.stance(who, now.marched), who) for who in EVERYONE]
        for stance, who in sorted(stances, key=lambda each: -each[0].height):
            x, y = square + stance.x, now.street - stance.height - SIZE
            if not stance.arrived:
                self._procession.walk(screen, who, (x, y), now.marched)
            elif now.lit is None or now.lit < 0:
                self._procession.pose(screen, who, "down", 0, (x, y), now.tick)
            else:
                self._cheer(screen, who, (x, y), now)
        if now.lit is not None and now.lit < 0:
            self._draw_spark(screen, square, now.street, 1 + now.lit / SPARK)

    def _cheer(self, screen: pygame.Surface, who: str, at: tuple[int, int], now: Moment) -> None:
        beat = now.tick // 3 - at[0] // 12  # A wave that runs along the rows.
        jump = 0 if now.calm else _JUMP[beat % len(_JUMP)]
        if who in FRIENDS:
            pose, frame = "cheer", int(jump == 0)
        else:
            pose, frame = "down", 0 if jump else 1 + beat // len(_JUMP) % 2
        self._procession.pose(screen, who, pose, frame, (at[0], at[1] - jump), now.tick)

    def _draw_spark(self, screen: pygame.Surface, square: int, street: int, share: float) -> None:
        for lag, colour in ((0.09, "rust"), (0.06, "orange"), (0.03, "amber"), (0.0, "white")):
            along = max(0.0, share - lag)
            x = square + round((1 - along) * (13 + 22 * sin(along * 7)))
            y = street - 4 - round(along * (_GREAT_LANTERN - 4))
            shine(screen, (x, y), 12)
            screen.blit(dot(2 if lag else 3, self._colours[colour]), (x - 1, y - 1))

    def _draw_wishes(self, screen: pygame.Surface, square: int, street: int, lit: int) -> None:
        """Everyone lets a sky lantern go, one after another, the fox first."""
        for number, who in enumerate(EVERYONE):
            age = lit - 30 - 9 * number
            if age < 0:
                return
            stance = march.stance(who, march.GATHERED)
            x = square + stance.x + 4 + stance.x * age // 500 + int(2 * sin(age / 30))
            y = street - stance.height - SIZE - 6 - age * (age + 20) // (3 * age + 300)
            if y > -20:
                image = self._sprites.get("festival/sky-lantern-near", number)
                draw_near_lantern(screen, image, x, y)

    def _draw_harbour(self, screen: pygame.Surface, now: Moment) -> None:
        water = pygame.Rect(0, now.street + _QUAY, screen.width, screen.height - now.street - _QUAY)
        if water.height > 0:
            reflect(screen, water.move_to(height=90), 130, now.tick, (150, 140, 195))
            glitter(screen, water, now.tick, self._colours["navy"])
