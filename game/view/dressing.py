"""Puts a hat and a lantern's colour on one frame of the cast. `Sprites` keeps the result."""

from functools import cache

import pygame

from game.content.sprites import Colour, load_palette
from game.content.wardrobe import load_heads
from game.view.lanterns import LANTERNS, PAPERS
from game.view.sprites import KEY, clear_surface

_HATTED = ("penguin", "duck", "mole")  # They take their own off first.
# Ears that a hat would hide grow by some pixels, from a row this far above the brow.
_EARS = {"fox": (2, 2), "rabbit": (3, 3), "cat": (3, 1), "bear": (1, 2)}
_FLAME_COLUMNS = (13, 2)  # Seen from the front or the side, and from behind.


def dressed(
    bare: pygame.Surface, name: str, frame: int, hat: pygame.Surface | None, lantern: str
) -> pygame.Surface:
    """As wide as it was, with the feet on the bottom row, and taller if the hat needs it."""
    who, body = name.partition("-")[0], clear_surface(bare.size)
    body.blit(bare)
    flame = flame_in(body) if who in LANTERNS else None
    if flame and lantern:
        _repaper(body, flame, LANTERNS[who], lantern)
    if hat is None:
        return body
    x, y = load_heads()[name][frame]
    place = hat.get_rect(midbottom=(x, y + 1))
    place.x = max(0, min(place.x, body.width - hat.width))
    if who in _HATTED:
        _take_hat_off(body, y)
    growth, root = _EARS.get(who, (0, 0))
    rise = max(growth, -place.top)
    image = clear_surface((body.width, body.height + rise))
    image.blit(body, (0, rise))
    for step in range(1, growth + 1):
        ears = pygame.Rect(0, 0, body.width, y - root + 1)
        image.fill(KEY, ears.move(0, rise - step))
        image.blit(body, (0, rise - step), ears)
    image.blit(hat, place.move(0, rise))
    if flame:  # The badger's is on a pole, in front of a brim.
        held = pygame.Rect(flame[0] - 2, flame[1] - 1, 5, 3)
        image.blit(body, held.move(0, rise), held)
    return image


def flame_in(body: pygame.Surface) -> tuple[int, int] | None:
    """The white heart of the lantern: there is paper on each side of it, and then ink."""
    ink, white = _colours()["ink"], _colours()["white"]
    for x in _FLAME_COLUMNS:
        for y in reversed(range(body.height)):
            if body.get_at((x, y))[:3] == white:
                row = [body.get_at((x + step, y))[:3] for step in (-2, -1, 1, 2)]
                if row[0] == row[3] == ink and row[1] == row[2] != white:
                    return x, y
    return None


def _repaper(body: pygame.Surface, flame: tuple[int, int], own: str, lantern: str) -> None:
    colours, (paper, bright, _) = _colours(), PAPERS[lantern]
    swaps = {colours["yellow"]: colours[bright]}
    swaps |= dict.fromkeys((colours[own], colours["amber"]), colours[paper])
    for x in range(flame[0] - 1, flame[0] + 2):
        for y in range(flame[1] - 2, min(flame[1] + 2, body.height)):
            red, green, blue, _ = body.get_at((x, y))
            # Above the paper there is only the tip of the fox's flame.
            if (y >= flame[1] - 1 or own == "amber") and (red, green, blue) in swaps:
                body.set_at((x, y), swaps[red, green, blue])


def _take_hat_off(body: pygame.Surface, brow: int) -> None:
    ink = _colours()["ink"]
    body.fill(KEY, (0, 0, body.width, brow + 1))
    for x in range(body.width):
        if body.get_at((x, brow + 1))[:3] not in (KEY, ink):
            body.set_at((x, brow), ink)


@cache
def _colours() -> dict[str, Colour]:
    return load_palette().names
