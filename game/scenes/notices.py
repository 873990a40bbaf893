"""Shows the context's notices one at a time, over any scene."""

import pygame

from game.scenes.base import Context
from game.view.window import PADDING, draw_window


class Notices:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._left = 0

    def update(self) -> bool:
        """Returns whether what is shown has changed."""
        ctx = self._ctx
        saves = ctx.session.saves
        while saves and saves.notices:
            ctx.notify(ctx.tr(saves.notices.pop(0)))
        if not ctx.notices:
            return False
        if self._left == 0:
            self._left = 150 + min(450, ctx.font.width(ctx.notices[0]) * 2 // 3)
            ctx.host.announce(ctx.notices[0])
            return True
        self._left -= 1
        if self._left == 0:
            del ctx.notices[0]
        return self._left == 0

    def draw(self, screen: pygame.Surface) -> None:
        ctx, font = self._ctx, self._ctx.font
        if not ctx.notices:
            return
        lines = font.wrap(ctx.notices[0], min(260, ctx.safe.width - 2 * PADDING - 4))
        size = (max(map(font.width, lines)) + 2 * PADDING, len(lines) * font.height + 2 * PADDING)
        window = pygame.Rect((0, 0), size).move_to(midtop=(ctx.safe.centerx, ctx.safe.top + 2))
        draw_window(screen, ctx.sprites, window)
        for number, line in enumerate(lines):
            font.draw(screen, line, (window.x + PADDING, window.y + PADDING + number * font.height))
