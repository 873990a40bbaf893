"""Framed boxes of any size, for messages, menus and labels."""

from functools import lru_cache

import pygame

from game.view.sprites import Sprites, clear_surface, finish

PADDING = 6  # From a window's edge to its text.


def draw_window(
    surface: pygame.Surface, sprites: Sprites, rect: pygame.Rect, style: str = "frame"
) -> None:
    """A style is one of the frames in assets/art/window, such as `plate` or `button`."""
    surface.blit(_stretched(sprites.get(f"window/{style}"), rect.size), rect)


@lru_cache(24)
def _stretched(frame: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """The frame with its middle row and column drawn out to fill `size`."""
    source = clear_surface(frame.get_size())
    source.blit(frame, (0, 0))
    image = clear_surface((max(size[0], source.width), max(size[1], source.height)))
    for top, height, new_top, new_height in _thirds(source.height, image.height):
        for left, width, new_left, new_width in _thirds(source.width, image.width):
            part = source.subsurface(left, top, width, height)
            image.blit(pygame.transform.scale(part, (new_width, new_height)), (new_left, new_top))
    return finish(image)


def _thirds(length: int, new_length: int) -> list[tuple[int, int, int, int]]:
    """The start and length of each third along one side, before and after stretching."""
    corner = length // 2
    return [
        (0, corner, 0, corner),
        (corner, 1, corner, new_length - 2 * corner),
        (length - corner, corner, new_length - corner, corner),
    ]
