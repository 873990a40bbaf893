"""The one place where the game waits for a part that the page is still fetching."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import pygame

from game.host.parts import NotHere
from game.input.controls import Controls
from game.rules.intent import Intent
from game.scenes.context import Context
from game.scenes.menus.base import MenuScene, dim
from game.ui.button import Action, Button
from game.ui.card import Card, around
from game.ui.menu import Item

_T = TypeVar("_T")

_UNSEEN_TICKS = 30  # A short wait should not flash a window.
_UNCANCELLED_TICKS = 240  # Or the presses of an eager player would cancel it.


def when_here(ctx: Context, act: Callable[[], _T], give_up: Action | None = None) -> _T | None:
    """Call `act`. If it misses a part, call it again when that has come, unless told not to."""
    try:
        return act()
    except NotHere as missing:
        ctx.stack.push(FetchingScene(ctx, missing, act, give_up))
        return None


class FetchingScene(MenuScene):
    name = "fetching"

    def __init__(
        self,
        ctx: Context,
        missing: NotHere,
        act: Action,
        give_up: Action | None = None,
        overlay: bool = True,
    ) -> None:
        """Without `overlay` it hides the scenes below, which may not be fit to draw."""
        self._asset, self._act, self._give_up = missing.asset, act, give_up
        self.overlay, self.failed = overlay, False
        self._ticks = 0
        super().__init__(ctx)
        ctx.session.save()  # The player may well reload the page.
        ctx.host.retry_asset(self._asset)

    @property
    def seen(self) -> bool:
        return self.failed or self._ticks > _UNSEEN_TICKS

    @property
    def _asks(self) -> bool:
        return self.failed or self._ticks > _UNCANCELLED_TICKS

    def note(self) -> str:
        if self.failed:
            return self.ctx.tr(
                "Part of the game could not be downloaded. Check the connection, or reload the "
                "page. Your save is safe."
            )
        return self.ctx.tr("Fetching more of the island…")

    def items(self) -> list[Item]:
        again = Item(self.ctx.tr("Try again"), lambda: self.ctx.host.retry_asset(self._asset))
        return [*[again] * self.failed, Item(self.ctx.tr("Cancel"), self.go_back)]

    def buttons(self) -> Sequence[Button]:
        return self.list.buttons() if self._asks else ()

    def shown(self) -> None:
        if self._asks:
            super().shown()
        elif self.seen:
            self.ctx.announce(self.note())

    def update(self, controls: Controls) -> Intent | None:
        ctx, before = self.ctx, (self.seen, self._asks, self.failed)
        if ctx.host.asset(self._asset):
            self.close()
            result = when_here(ctx, self._act, self._give_up)
            return result if isinstance(result, Intent) else None
        self._ticks += 1
        self.failed = ctx.host.asset_failed(self._asset)
        if before != (self.seen, self._asks, self.failed):
            self.list.focus = 0
            self.resize()
            self.shown()
        elif "back" in controls.pressed and self.seen:
            self.go_back()
        elif self._asks:
            self.list.update(controls)
        return None

    def resize(self) -> None:
        super().resize()
        ctx, safe = self.ctx, self.ctx.display.safe
        lines = ctx.font.wrap(self.note(), safe.width - 24)
        self._plain = Card(ctx, around(ctx, lines, 20, 16).move_to(center=safe.center))
        self._plain.write_lines(lines, (safe.centerx, self._plain.rect.top + 8), "silver", "centre")

    def close(self) -> None:
        if len(self.ctx.stack) > 1:  # Alone, it stays until the director's wipe has closed on it.
            super().close()

    def go_back(self) -> None:
        super().go_back()
        if self._give_up:
            self._give_up()

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        if not self.overlay:
            screen.fill(self.ctx.colours["ink"])
        if self._asks:
            super().draw(screen, blend)
        elif self.seen:
            dim(screen)
            self._plain.draw(screen)
