"""A level's still picture, painted a square at a time as it comes into view."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from game.view.sprites import KEY, clear_surface, finish

CHUNK = 128
_LOOK_AHEAD = 64, 48  # Across and down.

_Keys = tuple[tuple[int, int], ...]

# Draws the part of the level inside the rectangle, whose top left is the surface's.
Painter = Callable[[pygame.Surface, pygame.Rect], None]


class Chunks:
    """What a frame costs, and the memory held, depend on the screen and not on the level.

    A chunk that is about to come into view gets one of its layers on each frame.
    """

    def __init__(self, *layers: Painter) -> None:
        self._layers = layers
        # Always the same surface, as SDL encodes a sprite anew whenever its target changes.
        self._scratch = clear_surface((CHUNK, CHUNK))
        self._blank = self._scratch.get_buffer().raw
        self._unfinished: tuple[tuple[int, int], int] | None = None  # Which, and its layers so far.
        self._painted: dict[tuple[int, int], pygame.Surface] = {}  # The least recently seen first.
        # The same chunks are in view, and near it, for many frames on end.
        self._visible: _Keys = ()
        self._placed: list[tuple[pygame.Surface, int, int]] = []
        self._ready: _Keys = ()

    def __len__(self) -> int:
        return len(self._painted)

    def draw(self, screen: pygame.Surface, offset: tuple[int, int]) -> None:
        view, (left, top) = pygame.Rect(offset, screen.size), offset
        busy = False
        if (visible := covering(view)) != self._visible:
            busy = any(key not in self._painted for key in visible)
            self._placed = [(self._get((x, y)), x * CHUNK, y * CHUNK) for x, y in visible]
            self._visible = visible
        screen.fblits([(chunk, (x - left, y - top)) for chunk, x, y in self._placed])
        near = covering(view.inflate(2 * _LOOK_AHEAD[0], 2 * _LOOK_AHEAD[1]))
        if near != self._ready and not busy:
            self._paint_early(near)
        while len(self._painted) > 3 * len(near) // 2:
            del self._painted[next(iter(self._painted))]

    def paint(self, area: pygame.Rect) -> None:
        """Paint this part of the level now, before it is drawn."""
        for key in covering(area):
            self._get(key)

    def forget(self, area: pygame.Rect | None = None) -> None:
        """Have this part of the level, or all of it, painted again."""
        self._unfinished, self._visible, self._ready = None, (), ()
        for key in covering(area) if area else list(self._painted):
            self._painted.pop(key, None)

    def _paint_early(self, near: _Keys) -> None:
        """A layer a frame, so that a whole row of chunks never falls due at once."""
        for key in near:
            if key not in self._painted:
                self._paint_layer(key)
                return
        for key in near:  # So that none of them is the next to be dropped.
            self._get(key)
        self._ready = near

    def _get(self, key: tuple[int, int]) -> pygame.Surface:
        while key not in self._painted:
            self._paint_layer(key)
        chunk = self._painted[key] = self._painted.pop(key)
        return chunk

    def _paint_layer(self, key: tuple[int, int]) -> None:
        done = self._unfinished[1] if self._unfinished and self._unfinished[0] == key else 0
        if not done:
            self._scratch.fill(KEY)
        self._layers[done](self._scratch, pygame.Rect(key[0] * CHUNK, key[1] * CHUNK, CHUNK, CHUNK))
        self._unfinished = key, done + 1
        if done + 1 == len(self._layers):
            self._painted[key], self._unfinished = self._keep(), None

    def _keep(self) -> pygame.Surface:
        """Much of a level is sky, and a whole chunk of nothing would cost 64 kB."""
        is_empty = self._scratch.get_buffer().raw == self._blank
        return clear_surface((0, 0)) if is_empty else finish(self._scratch.copy())


def covering(area: pygame.Rect) -> _Keys:
    """The column and row of each chunk that the area touches."""
    x, y, width, height = area
    return _between(x // CHUNK, y // CHUNK, (x + width - 1) // CHUNK, (y + height - 1) // CHUNK)


@lru_cache(maxsize=16)
def _between(left: int, top: int, right: int, bottom: int) -> _Keys:
    return tuple((x, y) for y in range(top, bottom + 1) for x in range(left, right + 1))
