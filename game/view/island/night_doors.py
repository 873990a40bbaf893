"""The night doors: a moon gate each, and over one that is shut, the fireflies that it wants."""

import pygame

from game.content.sprites import Colour
from game.rules.island.geography import Island, Spot, is_open
from game.rules.progress import Progress
from game.units import TILE
from game.view.island.fixtures import FRAME_TICKS, Spots, figure_of
from game.view.island.lamps import Glow
from game.view.island.walkers import Figure
from game.view.sprites import Sprites

_LIGHT: Colour = (214, 226, 255)
_REACH = {"shut": 24, "open": 36, "won": 48}
_DIGIT = 5  # Pixels from one to the next.


def moon_of(door: Spot) -> tuple[int, int]:
    return door.cell[0] * TILE + TILE // 2, door.cell[1] * TILE - 16


class NightDoors:
    def __init__(self, island: Island, sprites: Sprites) -> None:
        self._doors = Spots(door for door in island.spots.values() if door.price)
        self._sprites = sprites
        self._looks: dict[str, str] = {}

    def show(self, progress: Progress) -> None:
        for door in self._doors.all:
            look = "open" if is_open(door, progress) else "shut"
            self._looks[door.id] = "won" if progress.is_lit(door.id) else look

    def figures(self, view: pygame.Rect, tick: int) -> list[Figure]:
        return [
            figure_of(door._replace(sprite=f"night-{self._looks[door.id]}"), tick // FRAME_TICKS)
            for door in self._doors.within(view)
        ]

    def glows(self, view: pygame.Rect) -> list[Glow]:
        return [
            ((moon_of(door)[0], door.cell[1] * TILE), _REACH[self._looks[door.id]], _LIGHT)
            for door in self._doors.within(view)
        ]

    def draw_prices(self, screen: pygame.Surface, view: pygame.Rect) -> None:
        """On the door itself, and over the dusk."""
        for door in self._doors.within(view):
            if self._looks[door.id] == "shut":
                x, y = moon_of(door)[0] - view.x, door.cell[1] * TILE - view.y
                screen.blit(self._sprites.get("island/firefly", 1), (x - 4, y - 4))
                digits = str(door.price)
                for number, digit in enumerate(digits):
                    left = x - len(digits) * _DIGIT // 2 + number * _DIGIT
                    screen.blit(self._sprites.get("island/digit", int(digit)), (left, y + 4))
