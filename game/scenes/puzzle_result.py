"""The panel beside a solved puzzle: how it went, and where to go next."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.scenes.base import Context
from game.scenes.menu import Item, Menu
from game.view.window import PADDING, draw_window

Line = tuple[str, str]  # A text and its colour.


class Result:
    def __init__(self, ctx: Context, lines: Sequence[Line], items: Sequence[Item]) -> None:
        self.list = Menu(ctx, items)
        self._ctx = ctx
        font, room = ctx.font, ctx.safe.inflate(-4, -4)
        upright = room.height > room.width
        widest = room.width if upright else room.width // 2 + 8
        width = min(widest - 2 * PADDING, max(150 if upright else 96, self.list.width()))
        self._lines: list[Line] = []
        for text, colour in lines:
            broken = text if font.width(text) <= width else text.replace(" · ", "\n")
            self._lines += [(part, colour) for part in font.wrap(broken, width)]
        above = len(self._lines) * font.height + 3
        tallest = room.height * 3 // 5 if upright else room.height
        height = min(tallest, above + self.list.height(width) + 2 * PADDING)
        self.window = Rect(0, 0, width + 2 * PADDING, height)
        self.area = Rect(ctx.safe)  # What is left for the board.
        if upright:
            self.window.midbottom = room.midbottom
            self.area.height = self.window.top - self.area.top
        else:
            self.window.midleft = room.midleft
            self.area.width -= self.window.right - self.area.left
            self.area.left = self.window.right
        inside = self.window.inflate(-2 * PADDING, -2 * PADDING)
        self.list.place(Rect(inside.left, inside.top + above, width, inside.height - above))

    def draw(self, screen: pygame.Surface) -> None:
        font = self._ctx.font
        draw_window(screen, self._ctx.sprites, self.window)
        for number, (text, colour) in enumerate(self._lines):
            at = (self.window.centerx, self.window.top + PADDING + number * font.height)
            font.draw(screen, text, at, colour, align="centre")
        self.list.draw(screen)
