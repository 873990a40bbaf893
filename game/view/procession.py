"""The cast on parade for the title and the festival, each in a halo of their lantern's colour."""

from collections.abc import Mapping

import pygame

from game.content.sprites import Colour
from game.content.wardrobe import Outfit
from game.rules.progress import FRIENDS, VILLAGERS
from game.view.lanterns import LANTERNS, light_of
from game.view.light import flicker, mix, shine
from game.view.sprites import Sprites, cast_sheet

EVERYONE = FRIENDS + VILLAGERS
SIZE = 16

_WALK = (1, 0, 2, 0)
_TICKS_A_FRAME = 8


class Procession:
    """Positions are a figure's top left corner, under any hat."""

    def __init__(
        self, sprites: Sprites, colours: Mapping[str, Colour], outfit: Outfit | None = None
    ) -> None:
        """An outfit is worn in place of the one that has been chosen."""
        self._sprites, self._outfit = sprites, outfit
        self._halos = {who: mix((0, 0, 0), colours[name], 0.3) for who, name in LANTERNS.items()}

    def walk(self, screen: pygame.Surface, who: str, at: tuple[int, int], tick: int) -> None:
        frame = _WALK[(tick // _TICKS_A_FRAME + EVERYONE.index(who)) % len(_WALK)]
        self.pose(screen, who, "side", frame, at, tick)

    def pose(
        self,
        screen: pygame.Surface,
        who: str,
        pose: str,
        frame: int,
        at: tuple[int, int],
        tick: int,
    ) -> None:
        if not -2 * SIZE < at[0] < screen.width + SIZE:
            return
        outfit = self._outfit or self._sprites.outfit
        if who in self._halos:
            flame = at[0] + 13, at[1] + (3 if who == "badger" else 12)
            radius = (22 if who == "fox" else 13) + flicker(tick, EVERYONE.index(who))
            shine(screen, flame, radius, light_of(outfit.lantern, self._halos[who]))
        sheet = cast_sheet(outfit) if self._outfit else self._sprites.worn
        image = self._sprites.get(f"{sheet}/{who}-{pose}", frame)
        screen.blit(image, (at[0], at[1] + SIZE - image.height))
