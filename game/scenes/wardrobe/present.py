"""Shows the parade in a thing that has just been earned, and offers to leave it on."""

from collections.abc import Sequence

import pygame

from game.content.wardrobe import Wearable
from game.input.controls import Controls
from game.rules.intent import Intent
from game.rules.progress import parade
from game.scenes.context import Context
from game.scenes.menus.base import MenuScene
from game.scenes.wardrobe.scene import open_wardrobe, put_on
from game.ui.button import CLOSING_KEYS, Button
from game.ui.menu import Item
from game.view.procession import SIZE, Procession
from game.view.sky import gradient

_STRIP = 36
_SPACING = 19


class PresentScene(MenuScene):
    name = "present"
    least_width = 150

    def __init__(self, ctx: Context, things: Sequence[Wearable]) -> None:
        self._things = things
        self._tick = 0
        # Of several, the last hat and the last colour are shown together.
        self._shown = {thing.kind: thing for thing in things}
        outfit = ctx.sprites.outfit._replace(**{k: each.id for k, each in self._shown.items()})
        self._procession = Procession(ctx.sprites, ctx.colours, outfit)
        super().__init__(ctx)
        ctx.audio.play("secret")

    def heading(self) -> str:
        if len(self._things) > len(self._shown):
            return self.ctx.tr("{count} new things to wear!", count=len(self._things))
        return self.ctx.tr("Something new to wear!")

    def note(self) -> str:
        return " + ".join(self.ctx.tr(thing.name) for thing in self._shown.values())

    def spare_height(self, most: int) -> int:
        return _STRIP + 4 if most >= _STRIP + 4 else 0

    def items(self) -> list[Item]:
        tr = self.ctx.tr
        items = [Item(tr("Put it on"), self._put_on), Item(tr("Not now"), self._leave)]
        if len(self._things) > 1:
            items.insert(1, Item(tr("Wardrobe"), self._open_wardrobe))
        return items

    def buttons(self) -> Sequence[Button]:
        """It comes unasked, so a tap that was meant for the island cannot close it."""
        nowhere = self.dialog.window.move_to(size=(0, 0))
        return [*self.list.buttons(), Button("close", nowhere, self._leave, CLOSING_KEYS)]

    def shown(self) -> None:
        self.list.introduce(f"{self.heading()} {self.note()}")

    def update(self, controls: Controls) -> Intent | None:
        super().update(controls)
        if not self.ctx.settings.reduced_motion:
            self._tick, self.still = self._tick + 1, False
        return None

    def resize(self) -> None:
        super().resize()
        dusk = [self.ctx.colours[name] for name in ("ink", "night", "navy", "plum")]
        self._sky = gradient((self.dialog.spare.width, _STRIP), dusk)
        self._sky.fill(self.ctx.colours["forest"], (0, _STRIP - 4, self._sky.width, 4))
        self._sky.fill(self.ctx.colours["green"], (0, _STRIP - 4, self._sky.width, 1))

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        super().draw(screen, blend)
        if not self.dialog.spare.height:
            return
        strip = screen.blit(self._sky, self.dialog.spare)
        walkers = parade(self.ctx.session.world.progress)[: strip.width // _SPACING]
        lead = strip.centerx + (len(walkers) - 1) * _SPACING // 2 - SIZE // 2
        screen.set_clip(strip)
        for number, who in reversed(list(enumerate(walkers))):
            at = lead - number * _SPACING, strip.bottom - 3 - SIZE
            self._procession.walk(screen, who, at, self._tick)
        screen.set_clip(None)

    def _put_on(self) -> None:
        for thing in self._shown.values():
            put_on(self.ctx, thing.kind, thing.id)
        self._leave()

    def _leave(self) -> None:
        self.close()
        if len(self._things) == 1 and self._things[0].id == "straw":
            self.ctx.notices.add(self.ctx.tr("The wardrobe is in the album, in the pause menu."))

    def _open_wardrobe(self) -> None:
        self.close()
        open_wardrobe(self.ctx)
