"""A window with words and pictures on it. All is put in its place before anything is drawn."""

from collections.abc import Iterable

import pygame
from pygame import Rect

from game.ui.context import UiContext
from game.view.window import draw_window


class Card:
    """Places are the screen's. Frames lie lowest, then patches of colour, pictures and words."""

    def __init__(self, ctx: UiContext, rect: Rect, style: str = "frame") -> None:
        """A style is one of `draw_window`'s, or "" for no window."""
        self.rect = rect
        self._ctx, self._font = ctx, ctx.font
        self._frames = [(rect, style)] if style else []
        self._patches: list[tuple[Rect, str, int]] = []
        self._images: list[tuple[pygame.Surface, Rect]] = []
        self._texts: list[tuple[str, Rect, str, bool]] = []

    def frame(self, rect: Rect, style: str) -> None:
        self._frames.append((rect, style))

    def patch(self, rect: Rect, colour: str, radius: int = 0) -> None:
        self._patches.append((rect, colour, radius))

    def image(self, image: pygame.Surface, **anchor: tuple[int, int]) -> Rect:
        """The anchor is one of a Rect's, such as `center=(8, 8)`."""
        rect = image.get_rect(**anchor)
        self._images.append((image, rect))
        return rect

    def write(
        self,
        text: str,
        at: tuple[int, int],
        colour: str = "cream",
        align: str = "left",
        outline: bool = False,
    ) -> Rect:
        box = self._font.box(text, at, align)
        self._texts.append((text, box, colour, outline))
        return box

    def write_lines(
        self, lines: Iterable[str], at: tuple[int, int], colour: str = "cream", align: str = "left"
    ) -> int:
        """Returns the top of the line that would follow."""
        x, y = at
        for line in lines:
            y = self.write(line, (x, y), colour, align).bottom
        return y

    def draw(self, screen: pygame.Surface, dx: int = 0, dy: int = 0) -> None:
        """The offset is for a card that slides or scrolls."""
        ctx = self._ctx
        for rect, style in self._frames:
            draw_window(screen, ctx.sprites, rect.move(dx, dy), style)
        for rect, colour, radius in self._patches:
            pygame.draw.rect(screen, ctx.colours[colour], rect.move(dx, dy), border_radius=radius)
        moved = ((image, rect.move(dx, dy)) for image, rect in self._images)
        screen.fblits(moved if dx or dy else self._images)
        for text, box, colour, outline in self._texts:
            self._font.draw(screen, text, (box.x + dx, box.y + dy), colour, "left", outline)


def around(ctx: UiContext, lines: list[str], across: int, down: int) -> Rect:
    """The size of these lines with this much more width and height."""
    font = ctx.font
    return Rect(0, 0, max(map(font.width, lines)) + across, len(lines) * font.height + down)
