"""The wardrobe: the parade crosses the bridge in whatever is picked from the rack below."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.content.text import mark
from game.content.wardrobe import HAT, LANTERN, WEARABLES, Outfit
from game.input.controls import Controls
from game.rules.intent import Intent
from game.rules.progress import parade
from game.scenes.base import Scene
from game.scenes.context import Context
from game.scenes.wardrobe.rack import BACK, Rack
from game.store.wardrobe import deeds
from game.ui.button import Button
from game.ui.card import Card
from game.ui.menu import Item
from game.view.sprites import cast_sheet
from game.view.stage.tint import silhouette
from game.view.title import TitlePicture
from game.view.window import PADDING

_OWN = {HAT: mark("As they came"), LANTERN: mark("Their own colours")}
_ROW = {HAT: 28, LANTERN: 22}  # The least height of a peg.
_WIDEST = 270
_CLOSE_FROM = 170  # With this much height, the parade is shown at twice its size.
_WATER = 12  # The least that shows below the bridge.


class Peg(NamedTuple):
    kind: str
    id: str  # Empty for their own.
    name: str
    hint: str = ""  # Until it is earned.
    tally: str = ""


def open_wardrobe(ctx: Context) -> None:
    ctx.stack.push(WardrobeScene(ctx))


def put_on(ctx: Context, kind: str, thing: str) -> None:
    settings = ctx.settings
    chosen = settings._replace(hat=thing) if kind == HAT else settings._replace(lantern=thing)
    ctx.preferences.change(chosen)


class WardrobeScene(Scene):
    name = "wardrobe"
    pausable = False
    menu = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.list = Rack(ctx, ())
        self._tick = 0
        self._scenery: object = None
        self.resize()
        self.list.focus = next(index for index, peg in self._pegs.items() if self._is_worn(peg))
        self.arrange()

    def buttons(self) -> Sequence[Button]:
        return self.list.buttons()

    def shown(self) -> None:
        self.list.introduce(self.ctx.tr("Wardrobe"))

    def update(self, controls: Controls) -> Intent | None:
        moving = not self.ctx.settings.reduced_motion
        self._tick += moving
        self.still = not (self.list.update(controls) or moving)
        return None

    def resize(self) -> None:
        ctx, safe, finger = self.ctx, self.ctx.display.safe, self.ctx.display.finger
        self._pegs = dict(enumerate(_pegs(ctx), BACK + 1))
        width = min(_WIDEST, safe.width - 2 * PADDING)
        texts = (self._detail(peg) for peg in self._pegs.values())
        lines = 1 + max(len(ctx.font.wrap(text, width)) for text in texts)
        rects, y = [], lines * ctx.font.height + 3
        for kind in _OWN:
            count = len([peg for peg in self._pegs.values() if peg.kind == kind])
            rects += _rows(count, width, y, finger, _ROW[kind] + 6 * ctx.display.upright)
            y = rects[-1].bottom + 1 + 5 * ctx.display.upright
        self._inside = Rect(0, 0, width, rects[-1].bottom)
        self._inside.midbottom = safe.centerx, safe.bottom - PADDING * (1 + ctx.display.upright)
        back = Rect(safe.left + 2, safe.top + 2, max(finger, 24), max(finger, 20))
        self.list.place([back, *(rect.move(self._inside.topleft) for rect in rects)])
        self._view = Rect(0, 0, ctx.display.size[0], self._inside.top - PADDING + 2)
        if self._scenery != self._view:
            self._scenery = self._view
            self._paint_scenery()
        self._laid_out_for: object = None

    def arrange(self) -> None:
        if self._laid_out_for == (facts := (self.list.focus, self.ctx.sprites.outfit)):
            return
        self._laid_out_for, self.still, ctx = facts, False, self.ctx
        self.list.items = [
            Item(ctx.tr("Back"), self.go_back),
            *(Item(p.name, partial(self._pick, p), self._detail(p)) for p in self._pegs.values()),
        ]
        width, height = ctx.display.size
        top = self._view.bottom - 2
        self._card = card = Card(ctx, Rect(-PADDING, top, width + 2 * PADDING, height))
        back = self.list.item_rect(BACK)
        card.frame(back, "plate" if self.list.focus == BACK else "button")
        card.image(ctx.sprites.get("storehouse/back"), center=back.center)
        at = back.right + 5, back.centery - ctx.font.height // 2
        card.write(ctx.tr("Wardrobe"), at, "yellow", outline=True)
        for index, peg in self._pegs.items():
            self._hang(peg, self.list.item_rect(index).inflate(-1, -1), index == self.list.focus)
        if focused := self._pegs.get(self.list.focus):
            x, y = self._inside.midtop
            y = card.write(focused.name, (x, y), "amber", "centre").bottom
            lines = ctx.font.wrap(self._detail(focused), self._inside.width)
            card.write_lines(lines, (x, y), "cream" if focused.hint else "silver", "centre")

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._picture.draw(self._window, self._tick)
        screen.blit(pygame.transform.scale_by(self._window, self._zoom))
        self._card.draw(screen)

    def _paint_scenery(self) -> None:
        ctx, view = self.ctx, self._view
        self._zoom = 1 + (view.height >= _CLOSE_FROM)
        width, height = size = -(-view.width // self._zoom), -(-view.height // self._zoom)
        self._window = pygame.Surface(size)
        deck = height - max(_WATER, (height - 50) // 4)
        walkers = parade(ctx.session.home_progress)
        self._picture = TitlePicture(ctx.sprites, ctx.colours, size, deck, width * 3 // 4, walkers)

    def _hang(self, peg: Peg, rect: Rect, focused: bool) -> None:
        ctx, card = self.ctx, self._card
        card.frame(rect, "plate" if focused else "button")
        sprite = f"wardrobe/{peg.kind}-{peg.id or 'own'}"
        if peg.hint:
            shade = ctx.colours["hazel" if focused else "stone"]
            card.image(silhouette(ctx.sprites.get(sprite), shade), center=rect.center)
        elif peg.kind == HAT:
            fox = ctx.sprites.get(f"{cast_sheet(Outfit(peg.id))}/fox-down")
            card.image(fox, midbottom=(rect.centerx, rect.centery + 11))
        else:
            card.image(ctx.sprites.get(sprite), center=rect.center)
        if self._is_worn(peg):
            card.image(ctx.sprites.get("wardrobe/worn"), bottomright=rect.move(1, 1).bottomright)

    def _is_worn(self, peg: Peg) -> bool:
        return bool(self.ctx.sprites.outfit._asdict()[peg.kind] == peg.id)

    def _detail(self, peg: Peg) -> str:
        if peg.hint:
            return f"{peg.hint} {peg.tally}".strip()
        return self.ctx.tr("Being worn") if self._is_worn(peg) else ""

    def _pick(self, peg: Peg) -> None:
        self.ctx.audio.play("move" if peg.hint else "select")
        if not peg.hint:
            put_on(self.ctx, peg.kind, peg.id)


def _pegs(ctx: Context) -> list[Peg]:
    tr, done, pegs = ctx.tr, deeds(ctx.session.home_progress, ctx.session.bests), []
    for kind, own in _OWN.items():
        pegs.append(Peg(kind, "", tr(own)))
        for thing in (thing for thing in WEARABLES if thing.kind == kind):
            count = thing.done(done)
            hint = tr(thing.hint) * (count < thing.needs)
            tally = f"({count}/{thing.needs})" * (thing.needs > 1)
            pegs.append(Peg(kind, thing.id, tr(thing.name), hint, tally))
    return pegs


def _rows(count: int, width: int, top: int, finger: int, least: int) -> list[Rect]:
    """Centred, in as few rows as leave each a finger wide."""
    rows = -(-count // max(1, width // max(finger, 20)))
    across = -(-count // rows)
    size = width // across, max(finger, least)
    rects = []
    for index in range(count):
        row, column = divmod(index, across)
        left = (width - min(across, count - row * across) * size[0]) // 2
        rects.append(Rect((left + column * size[0], top + row * size[1]), size))
    return rects
