"""The first screen. With a saved game it offers a menu; without one, any press starts playing."""

import pygame
from pygame import Rect

from game.input.controls import Controls
from game.rules.intent import Intent
from game.scenes.base import Context, Scene
from game.scenes.title_menu import title_menu
from game.view.title import TitlePicture
from game.view.window import PADDING, draw_window

_LEAST_MENU_WIDTH = 72
_UNDER_DECK = 16  # Kept clear, so that the bridge stands in water.


class TitleScene(Scene):
    name = "title"
    pausable = False
    menu = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.list = title_menu(ctx)
        self._tick = 0
        self._scenery: tuple[tuple[int, int], int, int] | None = None
        self.resize()

    def resize(self) -> None:
        ctx = self.ctx
        self._offers_menu = ctx.session.begun
        self.logo = ctx.sprites.get("title/logo").get_rect()
        width = min(max(_LEAST_MENU_WIDTH, self.list.width()), ctx.safe.width - 2 * PADDING - 4)
        self.window = Rect(0, 0, width, self.list.height(width)).inflate(2 * PADDING, 2 * PADDING)
        if not self._offers_menu:
            self.window.size = self._write_invitation()
        upright = ctx.size[1] > ctx.size[0]
        deck, summit = self._lay_out_upright() if upright else self._lay_out_sideways()
        self.window.clamp_ip(ctx.safe.inflate(-4, -4))
        if self._offers_menu:
            self.list.place(self.window.inflate(-2 * PADDING, -2 * PADDING))
        # The first touch changes the device, and should not cost a new sky.
        if self._scenery != (ctx.size, deck, summit):
            self._scenery = ctx.size, deck, summit
            self._picture = TitlePicture(ctx.sprites, ctx.colours, *self._scenery)

    def update(self, controls: Controls) -> Intent | None:
        self.ctx.audio.music("title")
        self._tick += not self.ctx.settings.reduced_motion
        if self._offers_menu != self.ctx.session.begun:
            self.resize()  # A save has been imported or erased in the settings.
        if self._offers_menu:
            self.list.update(controls)
        elif "pause" in controls.pressed or any(map(self.corner.collidepoint, controls.taps)):
            self._choose(-1)
        elif controls.codes or controls.taps or controls.swipes:
            self._choose(0)
        return None

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._picture.draw(screen, self._tick)
        if self.ctx.stack[-1] is not self:
            return
        self._picture.draw_logo(screen, self.logo.midtop, self._tick)
        if self._offers_menu:
            draw_window(screen, self.ctx.sprites, self.window)
            self.list.draw(screen)
        else:
            self._draw_invitation(screen)

    def _choose(self, index: int) -> None:
        self.ctx.audio.play("select")
        self.list.items[index].choose()

    def _write_invitation(self) -> tuple[int, int]:
        """Word the prompt and the way to the settings for this device. Gives the prompt's size."""
        ctx, font = self.ctx, self.ctx.font
        self._corner_text = self.list.items[-1].label
        if ctx.device in ("touch", "mouse"):
            prompt = ctx.tr("Tap to start") if ctx.device == "touch" else ctx.tr("Click to start")
        else:
            prompt = ctx.tr("Press a button") if ctx.device == "pad" else ctx.tr("Press any key")
            key = ctx.key_name("pause")
            self._corner_text = ctx.tr("{name}: {value}", name=key, value=self._corner_text)
        width = max(ctx.finger, font.width(self._corner_text) + 10)
        self.corner = Rect(0, 0, width, ctx.finger).move_to(topright=ctx.safe.topright)
        self._prompt = font.wrap(prompt, self.logo.width - 2 * PADDING)
        ctx.host.announce(prompt)
        return max(map(font.width, self._prompt)) + 20, len(self._prompt) * font.height + 8

    def _lay_out_upright(self) -> tuple[int, int]:
        safe = self.ctx.safe
        below = self.window.height + _UNDER_DECK + 4
        deck = min(safe.top + safe.height * 7 // 10, safe.bottom - below)
        self.logo.midtop = safe.centerx, safe.top + max(4, (deck - safe.top - 160) * 3 // 5)
        self.window.center = safe.centerx, (deck + 2 * _UNDER_DECK + safe.bottom) // 2
        return deck, safe.centerx + 16

    def _lay_out_sideways(self) -> tuple[int, int]:
        safe = self.ctx.safe
        deck = safe.bottom - max(_UNDER_DECK, (safe.height - 110) // 2)
        top = safe.top + max(4, (deck - safe.top - 116) // 2)
        if not self._offers_menu:
            self.logo.midtop = safe.left + max(72, safe.width * 3 // 10), top
            self.window.midtop = self.logo.centerx - 4, self.logo.bottom + 6
            return deck, safe.left + safe.width * 3 // 4
        margin = max(2, (safe.width - self.logo.width - self.window.width - 56) // 3)
        self.logo.topleft = safe.left + margin, top
        self.window.midright = safe.right - margin, (safe.top + deck - 20) // 2
        return deck, (self.logo.right + self.window.left) // 2

    def _draw_invitation(self, screen: pygame.Surface) -> None:
        font = self.ctx.font
        draw_window(screen, self.ctx.sprites, self.window, "plate")
        for number, line in enumerate(self._prompt):
            at = self.window.centerx, self.window.top + 4 + number * font.height
            font.draw(screen, line, at, "ink", align="centre")
        at = self.corner.centerx, self.corner.centery - font.height // 2
        font.draw(screen, self._corner_text, at, "silver", align="centre", outline=True)
