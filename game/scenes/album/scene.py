"""The album: all that there is to find, with a hint for whatever is missing."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect

from game.input.controls import Controls
from game.rules.intent import Intent
from game.scenes.album.entries import Caption
from game.scenes.album.pages import PAGES
from game.scenes.album.spread import Spread
from game.scenes.base import Scene
from game.scenes.context import Context
from game.store.album import Score, percent, scores, total
from game.ui.button import Button
from game.ui.card import Card
from game.view.window import PADDING

_EDGE = 3  # Of the cover, round the paper.
_WIDEST = 232
_MOST_ZOOM = 3


class AlbumScene(Scene):
    name = "album"
    pausable = False
    menu = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        session = ctx.session
        self._scores = scores(session.library, session.world.progress, session.bests)
        self.total = total(*self._scores.values())
        self.list = Spread(ctx, self.go_back, lambda _page: self.resize())
        self.resize()
        if self.total.whole:
            ctx.audio.play("solved")
            ctx.notices.add(ctx.tr("The album is full. Thank you, Lamplighter."))

    def shown(self) -> None:
        self.list.introduce(f"{self.ctx.tr('Album')} {percent(self.total)}%")

    def buttons(self) -> Sequence[Button]:
        index = self.list.chosen
        if self.list.entries[index].caption.action is None or self.ctx.settings.one_switch:
            return self.list.buttons()
        act = Button(
            f"act {self.list.page} {index}", self._action, partial(self.list.choose, index)
        )
        return [act, *self.list.buttons()]

    def update(self, controls: Controls) -> Intent | None:
        self.still = not self.list.update(controls)
        return None

    def resize(self) -> None:
        ctx, font = self.ctx, self.ctx.font
        room, finger = ctx.display.safe.inflate(-2 * _EDGE, -2 * _EDGE), max(ctx.display.finger, 22)
        sections = PAGES[self.list.page].sections(ctx, self._scores)
        self._meter = room.move_to(height=font.height + 4)
        if ctx.display.upright:
            captions = [entry.caption for section in sections for entry in section.entries]
            least = max(self._caption_height(each, room.width) for each in captions)
            top = self._meter.bottom + 1
            wanted = finger + self.list.measure(room.width, sections) + 4
            book = room.move_to(top=top, height=min(wanted, room.bottom - least - _EDGE - top))
            self._window = room.clip(room.move_to(top=book.bottom + _EDGE))
        else:
            book = room.move_to(width=min(room.width * 11 // 20, _WIDEST))
            self.list.measure(book.width, sections)
            self._meter = self._meter.clip(room.move_to(left=book.right + _EDGE + 1))
            self._window = room.clip(room.move_to(topleft=self._meter.bottomleft).move(0, 1))
        names = [ctx.tr("Back"), *(ctx.tr(page.title) for page in PAGES)]
        width = book.width // len(names)
        tabs = [Rect(book.left + n * width, book.top, width, finger) for n in range(len(names))]
        self._paper = book.clip(book.move(0, finger))
        self.list.place(self._paper.inflate(0, -4), list(zip(tabs, names, strict=True)))
        self._lay_out_cards()

    def arrange(self) -> None:
        if self._laid_out_for != (self.list.focus, self.list.chosen):
            self._lay_out_cards()

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        cloth = self.ctx.sprites.get("album/cover", self.total.whole)
        across, down = range(0, screen.width, cloth.width), range(0, screen.height, cloth.height)
        screen.fblits([(cloth, (x, y)) for x in across for y in down])
        for card in self._cards:
            card.draw(screen)
        self.list.draw(screen)

    def _lay_out_cards(self) -> None:
        self._laid_out_for = self.list.focus, self.list.chosen
        caption = self.list.entries[self.list.chosen].caption
        self._cards = [self._book(), self._total(), self._caption(caption)]
        self.still = False

    def _book(self) -> Card:
        ctx, first = self.ctx, -len(PAGES)
        back = self.list.item_rect(first - 1).inflate(-4, -3).move(-2, -1)
        card = Card(ctx, back, "plate" if self.list.focus == first - 1 else "button")
        card.image(ctx.sprites.get("storehouse/back"), center=back.center)
        for number, page in enumerate(PAGES):
            is_open = number == self.list.page
            tab = self.list.item_rect(first + number).inflate(-2, 0).move(1, 0 if is_open else 2)
            colour = (
                "amber" if self.list.focus == first + number else "cream" if is_open else "sand"
            )
            card.patch(tab.move_to(height=tab.height + 4).inflate(2, 2), "ink", 4)
            card.patch(tab.move_to(height=tab.height + 4), colour, 3)
            card.image(ctx.sprites.get(page.icon), center=(tab.centerx, tab.centery - 2))
            gauge = Rect(tab.left + 4, tab.centery + 6, tab.width - 8, 2)
            _gauge(card, gauge, total(*(self._scores[kind] for kind in page.kinds)), "wood", "red")
        card.patch(self._paper.inflate(2, 2).move(0, 1), "ink", 4)
        card.patch(self._paper.move(0, 1), "sand", 3)
        card.patch(self._paper.move_to(height=self._paper.height - 1), "cream", 3)
        joint = self.list.item_rect(first + self.list.page).inflate(-2, 0).move(1, 0)
        card.patch(joint.move_to(height=4, top=joint.bottom - 1), "cream")
        return card

    def _total(self) -> Card:
        ctx, row = self.ctx, self._meter
        card, top = Card(ctx, row, ""), row.top + 2
        left = card.write(ctx.tr("Album"), (row.left + 2, top), "cream", outline=True)
        words = f"{'★ ' * self.total.whole}{percent(self.total)}%"
        right = card.write(words, (row.right - 2, top), "yellow", "right", outline=True)
        gauge = Rect(left.right + 6, row.centery - 2, right.left - left.right - 12, 4)
        if gauge.width > 0:
            card.patch(gauge.inflate(2, 2), "ink", 2)
            _gauge(card, gauge, self.total, "night", "amber")
        return card

    def _caption(self, caption: Caption) -> Card:
        ctx, font, window = self.ctx, self.ctx.font, self._window
        card, inside = Card(ctx, window), window.inflate(-2 * PADDING - 2, -2 * PADDING)
        sticker, y = self.list.sticker(self.list.chosen), inside.top
        spare = window.height - self._caption_height(caption, window.width)
        zoom = min(_MOST_ZOOM, (spare - 14) // sticker.height)
        if zoom > 1:
            large = pygame.transform.scale_by(sticker, zoom)
            y += (spare - large.height - 8) // 2
            mount = card.image(large, midtop=(inside.centerx, y + 1)).inflate(8, 6)
            card.patch(mount, "cream", 3)
            y = mount.bottom + 4
        else:
            y += spare // 2
        for text, colour in ((caption.title, "amber"), (caption.text, "cream")):
            lines = font.wrap(text, inside.width)
            y = card.write_lines(lines, (inside.centerx, y), colour, "centre") + 1
        self._action = inside.move_to(height=self._action_height(), bottom=inside.bottom)
        if caption.action:
            card.frame(self._action, "plate")
            at = self._action.centerx, self._action.centery - font.height // 2
            card.write(caption.action.label, at, "ink", "centre")
        return card

    def _caption_height(self, caption: Caption, width: int) -> int:
        font, inside = self.ctx.font, width - 2 * PADDING - 2
        lines = len(font.wrap(caption.title, inside)) + len(font.wrap(caption.text, inside))
        action = self._action_height() + 2 if caption.action else 0
        return lines * font.height + 2 * PADDING + 1 + action

    def _action_height(self) -> int:
        display = self.ctx.display
        return max(self.ctx.font.height + 6, display.finger * (display.device == "touch"))


def _gauge(card: Card, rect: Rect, score: Score, empty: str, full: str) -> None:
    card.patch(rect, empty)
    if filled := rect.width * score.got // max(1, score.of):
        card.patch(rect.move_to(width=filled), full)
