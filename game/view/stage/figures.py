"""The drawing for someone in the parade, whether they walk, fly, hang or hold something up."""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.content.sprites import Colour
from game.rules.progress import FRIENDS
from game.rules.stage.trail import Walker
from game.view.sprites import clear_surface, finish
from game.view.stage import tint
from game.view.stage.kit import Kit

# Poses besides a walker's actions.
FRONT = "front"
CHEER = "cheer"
HANG = "hang"  # Paws level with the top of the head.
LIFT = "lift"  # Paws above it.

PAW = 9  # From the middle of someone who hangs to each paw.
LIFTED = 17  # From the feet to the paws of someone who lifts.
TURN_STEP = 15  # Degrees.

_STEPS = (1, 0, 2, 0)  # A villager's walk.
_SHOULDER = (5, 6)  # From the feet.
_ARMED = (24, 20)
_FUR = {
    **dict.fromkeys(("sparrow", "bear", "otter"), "hazel"),
    **dict.fromkeys(("mouse", "cat", "badger"), "silver"),
    **dict.fromkeys(("frog", "tortoise"), "leaf"),
    **dict.fromkeys(("hedgehog", "goat"), "cream"),
    "fox": "orange",
    "penguin": "sky",
    "rabbit": "white",
    "owl": "mauve",
    "duck": "yellow",
    "mole": "pink",
}


class Figure(NamedTuple):
    """Someone as they are seen, by the middle of their feet. It begins as a `Walker` does."""

    x: float
    y: float
    facing: int = 1
    action: str = FRONT
    frame: int = 0
    taller: int = 0  # Pixels of stretch, or of squash.
    turn: int = 0  # Degrees clockwise, about their middle.
    leaping: bool = False


def walking(walkers: Iterable[Walker]) -> Iterable[Figure]:
    """`Figure(*walker)` for each, at a fifth of the cost."""
    return map(partial(tuple.__new__, Figure), [(*walker, 0, 0, False) for walker in walkers])


def drawing(kit: Kit, who: str, figure: Figure, tick: int, sheet: str = "") -> pygame.Surface:
    """Place it by `standing`, or if it is turned, by its centre, half a tile above the feet.

    They wear what the parade does, unless another `cast_sheet` is given.
    """
    image = _pose(kit, who, figure, tick, sheet or kit.sprites.worn)
    if figure.taller and not kit.settings.reduced_motion:
        image = tint.stretched(image, figure.taller)
    return _turned(image, figure.turn % 360) if figure.turn else image


def crown(kit: Kit, who: str) -> int:
    """From the feet to the top of the head, not counting ears or a hat."""
    return _crown(kit.frame(f"cast/{who}-down"))


def _pose(kit: Kit, who: str, figure: Figure, tick: int, sheet: str) -> pygame.Surface:
    action, frame = figure.action, figure.frame
    if action == CHEER and who in FRIENDS:
        return kit.frame(f"{sheet}/{who}-cheer", frame)
    if action in (FRONT, CHEER, HANG, LIFT):
        image = kit.frame(f"{sheet}/{who}-down", _STEPS[(frame + 1) % len(_STEPS)])
        if action == FRONT:
            return image
        height = crown(kit, who)
        waving = (height + 1, height - 3)[:: 1 if frame % 2 else -1]
        paws = waving if action == CHEER else (LIFTED if action == LIFT else height - 1,) * 2
        return _armed(image, paws, kit.colours[_FUR[who]], kit.colours["ink"])
    if who not in FRIENDS:
        frame = _STEPS[frame % len(_STEPS)] if action == "run" else int(action != "idle")
        action = "side"
    elif action == "idle":
        frame = tick // 32
    elif who == "sparrow" and action in ("jump", "fall"):
        action, frame = "fly", tick // 5
    elif action == "fly" and who != "sparrow":
        action = "jump"
    return kit.frame(f"{sheet}/{who}-{action}", frame, figure.facing < 0)


@lru_cache(maxsize=32)
def _crown(image: pygame.Surface) -> int:
    shape = pygame.mask.from_surface(tint.plain(image))
    middle = range(image.width // 2 - 3, image.width // 2 + 3)
    rows = (y for y in range(image.height) if all(shape.get_at((x, y)) for x in middle))
    return image.height - next(rows, 0)


@lru_cache(maxsize=192)
def _armed(
    image: pygame.Surface, paws: tuple[int, ...], fur: Colour, ink: Colour
) -> pygame.Surface:
    """With arms out to paws at these heights, left and right."""
    width, height = _ARMED[0], max(_ARMED[1], image.height)
    arms = clear_surface((width - 2, height - 2))
    for side, paw in zip((-1, 1), paws, strict=True):
        shoulder = arms.width // 2 - 1 + side * _SHOULDER[0], height - 1 - _SHOULDER[1]
        hand = arms.width // 2 - 1 + side * PAW, height - 1 - paw
        pygame.draw.line(arms, fur, shoulder, hand, 2)
        arms.fill(fur, (hand[0] - (side > 0), hand[1], 3, 2))
    result = tint.plain(tint.outlined(arms, ink))
    result.blit(image, image.get_rect(midbottom=(width // 2, height)))
    return finish(result)


@lru_cache(maxsize=256)
def _turned(image: pygame.Surface, degrees: int) -> pygame.Surface:
    side = max(image.width, 2 * image.height - 16)
    square = clear_surface((side, side))
    square.blit(image, image.get_rect(midbottom=(side // 2, side // 2 + 8)))
    if degrees % 90 == 0:
        return finish(pygame.transform.rotate(square, -degrees))
    # Turned at twice the size, outlines break less.
    large = pygame.transform.rotate(pygame.transform.scale2x(square), -degrees)
    return finish(pygame.transform.scale(large, (large.width // 2, large.height // 2)))
