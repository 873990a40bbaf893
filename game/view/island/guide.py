"""The marks that say where to go: an arrow over the next door, or at the edge that it lies past."""

from math import atan2, tau

import pygame

from game.rules.island.geography import Spot
from game.units import TILE, Cell
from game.view.sprites import Sprites

_BOB = (0, 0, 1, 2, 3, 3, 2, 1)
_ABOVE_DOOR = 22  # Clear of its lantern.
_ABOVE_NIGHT_DOOR = 30
_ABOVE_MARK = 4


def pointer_place(
    spot: Spot, offset: tuple[int, int], room: pygame.Rect
) -> tuple[tuple[int, int], int | None]:
    """Where the arrow goes on screen, and its eighth of a turn from south if it is at the edge."""
    cell = spot.cell
    above = _ABOVE_NIGHT_DOOR if spot.price else _ABOVE_DOOR if spot.kind == "door" else _ABOVE_MARK
    x = cell[0] * TILE + TILE // 2 - offset[0]
    y = cell[1] * TILE - above - offset[1]
    if room.left <= x <= room.right and room.top - TILE <= y <= room.bottom - TILE:
        return (x, y), None
    across, down = x - room.centerx, y + above - room.centery
    at = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
    return at, round(8 * atan2(-across, down) / tau) % 8


def draw_pointer(
    screen: pygame.Surface, sprites: Sprites, at: tuple[int, int], turn: int | None, tick: int
) -> None:
    bob = _BOB[tick // 6 % len(_BOB)]
    if turn is None:
        _centre(screen, sprites.get("island/arrow"), (at[0], at[1] - bob))
    else:
        _centre(screen, sprites.get("island/disc", bob // 2), at)
        _centre(screen, sprites.get("island/arrow", turn), at)


def draw_over(
    screen: pygame.Surface, image: pygame.Surface, cell: Cell, offset: tuple[int, int], rise: int
) -> None:
    x, y = cell[0] * TILE + TILE // 2 - offset[0], cell[1] * TILE + TILE // 2 - offset[1]
    _centre(screen, image, (x, y - rise))


def _centre(screen: pygame.Surface, image: pygame.Surface, at: tuple[int, int]) -> None:
    screen.blit(image, image.get_rect(center=at))
