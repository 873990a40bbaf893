"""The first screen. Without a saved game, any press that is not on a choice starts playing."""

from collections.abc import Sequence

import pygame

from game.input.controls import Controls
from game.rules.intent import Intent
from game.scenes.base import Scene
from game.scenes.context import Context
from game.scenes.title.choices import Choices
from game.ui.button import Button
from game.view.title import TitlePicture

_UNDER_DECK = 16  # Kept clear, so that the bridge stands in water.
_FOOT = 12  # Under the last sign, upright.


class TitleScene(Scene):
    name = "title"
    pausable = False
    menu = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.list = Choices(ctx)
        self._tick = 0
        self._scenery: tuple[tuple[int, int], int, int] | None = None
        self.resize()

    def buttons(self) -> Sequence[Button]:
        return self.list.buttons()

    def shown(self) -> None:
        if not self.ctx.session.begun:
            self.list.focus = 0  # As the plate says that any key starts.

    def update(self, controls: Controls) -> Intent | None:
        ctx, choices = self.ctx, self.list
        ctx.audio.music("title")
        self._tick += not ctx.settings.reduced_motion
        if self._begun != ctx.session.begun:
            self.resize()  # A save has been imported or erased in the settings.
        if not self._begun and "pause" in controls.pressed:
            choices.choose(len(choices.items) - 1)
        elif not self._begun and self._starts(controls):
            choices.choose(0)
        else:
            choices.update(controls)
        return None

    def resize(self) -> None:
        ctx, size = self.ctx, self.ctx.display.size
        self._begun = ctx.session.begun
        self.logo = ctx.sprites.get("title/logo").get_rect()
        self.list.measure()
        deck, summit = self._lay_out_upright() if ctx.display.upright else self._lay_out_sideways()
        self.list.place()
        # The first touch changes the device, and should not cost a new sky.
        if self._scenery != (size, deck, summit):
            self._scenery = size, deck, summit
            self._picture = TitlePicture(ctx.sprites, ctx.colours, *self._scenery)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._picture.draw(screen, self._tick)
        if self.ctx.stack.top is self:
            self._picture.draw_logo(screen, self.logo.midtop, self._tick)
            self.list.draw(screen)

    def _starts(self, controls: Controls) -> bool:
        """Whether this is the press that the plate asks for, and not one that works the list."""
        if self.ctx.settings.one_switch:
            return False
        listing = controls.pressed & {"up", "down"} or self.list.focus
        pointed = self.ctx.display.pointing and not controls.pressed & {"up", "down"}
        return bool(
            controls.taps or controls.swipes or (controls.codes and (pointed or not listing))
        )

    def _lay_out_upright(self) -> tuple[int, int]:
        display, safe = self.ctx.display, self.ctx.display.safe
        plate, signs = self.list.plate, self.list.signs
        height = plate.height + 6 + signs.height
        deck = min(safe.top + safe.height * 2 // 3, safe.bottom - height - _UNDER_DECK - _FOOT)
        top = safe.top + max(display.finger, (deck - safe.top - 160) * 3 // 5)
        self.logo.midtop = safe.centerx, top
        spare = safe.bottom - deck - _UNDER_DECK - height - _FOOT
        plate.midtop = safe.centerx, deck + _UNDER_DECK + spare // 2
        signs.midtop = safe.centerx, plate.bottom + 6
        return deck, safe.centerx + 16

    def _lay_out_sideways(self) -> tuple[int, int]:
        safe, plate, signs = self.ctx.display.safe, self.list.plate, self.list.signs
        deck = safe.bottom - max(signs.height + 10, (safe.height - 110) // 2)
        signs.midbottom = safe.centerx, safe.bottom - max(2, (safe.bottom - deck - signs.h) // 4)
        top = safe.top + max(4, (deck - safe.top - 116) // 2)
        self.logo.midtop = safe.left + max(72, safe.width * 3 // 10), top
        plate.midtop = self.logo.centerx - 4, self.logo.bottom + 4
        return deck, safe.left + safe.width * 3 // 4
