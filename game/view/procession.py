"""The cast on parade for the title and the festival, each in a halo of their lantern's colour."""

from collections.abc import Mapping

import pygame

from game.content.sprites import Colour
from game.rules.progress import FRIENDS, VILLAGERS
from game.view.light import flicker, mix, shine
from game.view.sprites import Sprites

EVERYONE = FRIENDS + VILLAGERS
SIZE = 16

# The fox's three friends have their paws, wings and flippers full already.
LANTERNS = {
    "fox": "amber",
    "rabbit": "pink",
    "hedgehog": "orange",
    "mouse": "yellow",
    "frog": "lime",
    "owl": "mauve",
    "cat": "red",
    "goat": "frost",
    "duck": "sky",
    "otter": "teal",
    "tortoise": "leaf",
    "mole": "rust",
    "badger": "amber",
}

_WALK = (1, 0, 2, 0)
_TICKS_A_FRAME = 8


class Procession:
    """Positions are a figure's top left corner."""

    def __init__(self, sprites: Sprites, colours: Mapping[str, Colour]) -> None:
        self._sprites = sprites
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
        if who in self._halos:
            flame = at[0] + 13, at[1] + (3 if who == "badger" else 12)
            radius = (22 if who == "fox" else 13) + flicker(tick, EVERYONE.index(who))
            shine(screen, flame, radius, self._halos[who])
        screen.blit(self._sprites.get(f"cast/{who}-{pose}", frame), at)
