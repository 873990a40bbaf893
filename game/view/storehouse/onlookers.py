"""The parade, standing round the board where nothing hides it, and cheering at the end."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.rules.progress import FRIENDS
from game.units import TILE
from game.view.autotile import scatter
from game.view.sprites import Sprites

_HOP = (0, 2, 4, 5, 6, 6, 5, 4, 2, 0, 0, 0)
_APART = 18


def cheer(who: str, phase: int) -> tuple[str, int, int]:
    """A sprite of the cast, its frame, and the height of the hop."""
    lift = _HOP[phase // 3 % len(_HOP)]
    if who in FRIENDS:
        return f"{who}-cheer", int(not lift), lift
    return f"{who}-down", 0, lift


class Onlookers:
    def __init__(self, sprites: Sprites, parade: Sequence[str]) -> None:
        self._sprites = sprites
        self._parade = [who for who in parade if who != "bear"]
        self._places: list[tuple[str, Rect, str]] = []

    def arrange(self, board: Rect, lantern: int, view: Rect, covered: Sequence[Rect]) -> None:
        """Behind the board first, where their faces show, then beside it, then in front."""
        reach = (board.width // 2 + 8) // _APART
        behind = [
            (Rect(lantern - 8 + side * (step * _APART + 2), -TILE - 1 - step % 2, TILE, TILE), "d")
            for step in range(1, min(reach, 8) + 1)
            for side in (-1, 1)
        ]
        beside = [
            (Rect(x, y, TILE, TILE), facing)
            for y in range(6, min(board.bottom - 8, 8 * _APART), _APART + 2)
            for x, facing in ((-TILE - 2, "r"), (board.right + 2, "l"))
        ]
        front = [
            (Rect(board.centerx - 8 + step * _APART, board.bottom + 2, TILE, TILE), "u")
            for step in sorted(range(-4, 5), key=abs)
        ]
        free = [
            (place, facing)
            for place, facing in behind + beside + front
            if view.contains(place) and place.collidelist(covered) < 0
        ]
        self._places = [(who, *spot) for who, spot in zip(self._parade, free, strict=False)]

    def draw(
        self, screen: pygame.Surface, offset: tuple[int, int], tick: int, cheering: bool
    ) -> None:
        """With `tick` held at 0, nobody moves."""
        blits = []
        for number, (who, place, facing) in enumerate(self._places):
            phase = tick + number * 7 if tick else 0
            name, frame, flip, lift = f"{who}-side", 0, facing == "l", 0
            if cheering:
                name, frame, lift = cheer(who, phase)
            elif facing in "du" and scatter(number, phase // 70) % 5 == 0 and tick:
                flip = place.x > self._places[0][1].right  # A glance at a neighbour.
            elif facing in "du":
                name = f"{who}-down" if facing == "d" else f"{who}-up"
            image = self._sprites.get(f"{self._sprites.worn}/{name}", frame, flip)
            at = place.x - offset[0], place.bottom - image.height - offset[1] - lift
            blits.append((image, at))
        screen.fblits(blits)
