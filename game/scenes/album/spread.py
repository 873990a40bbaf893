"""The open page and its tabs as one list: the way back, then the tabs, then the stickers."""

from collections.abc import Callable, Sequence
from functools import partial
from math import dist

import pygame
from pygame import Rect

from game.input.controls import Controls
from game.rules.talk.message import BREAK
from game.scenes.album.entries import Entry, Section
from game.scenes.context import Context
from game.store.album import percent
from game.ui.button import CLOSING_KEYS, Action, Button
from game.ui.card import Card
from game.ui.focus import FocusList

_GAP = 3  # At least, between stickers.
_MARGIN = 4
_BAR = 3


class Spread(FocusList):
    """The stickers count from 0, and the way back and the tabs up to -1."""

    def __init__(self, ctx: Context, leave: Action, turn: Callable[[int], object]) -> None:
        super().__init__(ctx)
        self.page = 0
        self.chosen = 0  # The entry that the caption is about, even while a tab has the focus.
        self.entries: list[Entry] = []
        self._leave, self._turn = leave, turn
        self._tabs: Sequence[tuple[Rect, str]] = ()
        self._cells: list[Rect] = []  # From the top left of the paper.
        self._stickers: dict[int, pygame.Surface] = {}
        self._headings = Card(ctx, Rect(), "")

    def measure(self, width: int, sections: list[Section]) -> int:
        """Lay a page out at this width, before it is placed. Returns its height."""
        self.rect = Rect(0, 0, width, _MARGIN)
        self.entries = [entry for section in sections for entry in section.entries]
        self._cells, self._stickers, self._headings = [], {}, Card(self._ctx, Rect(), "")
        for section in sections:
            self.rect.height = self._lay_out(section, self.rect.height) + _MARGIN
        return self.rect.height

    def place(self, rect: Rect, tabs: Sequence[tuple[Rect, str]]) -> None:
        """`tabs` are the places and names of the way back and of each page."""
        self.scroll.fit(self.rect.height, rect)
        self.rect, self._tabs = rect, tabs
        self.reveal()

    def sticker(self, index: int) -> pygame.Surface:
        if index not in self._stickers:
            self._stickers[index] = self.entries[index].sticker()
        return self._stickers[index]

    def item_rect(self, index: int) -> Rect:
        if index < 0:
            return self._tabs[index][0]
        return self._cells[index].move(self.rect.left, self.rect.top - self.scroll.pixels)

    def reveal(self) -> None:
        self.chosen = self.focus if self.focus >= 0 else self.chosen
        above = 2 * (self._ctx.font.height + _MARGIN + _GAP)  # Its heading, or more stickers.
        self.scroll.reveal(self.item_rect(self.chosen).inflate(0, above), self.rect)

    def choose(self, index: int) -> None:
        page = index + len(self._tabs) - 1
        if page < 0:
            self._leave()
        elif index < 0:
            self._open(page)
            self.move_to(0)
        elif action := self.entries[index].caption.action:
            self._ctx.audio.play("select")
            action.choose()
        elif self._ctx.settings.one_switch:
            self.move_to(-len(self._tabs))

    def buttons(self) -> list[Button]:
        back = Button("back", self._tabs[0][0], self._leave, CLOSING_KEYS)
        if self._ctx.settings.one_switch:
            return [self._switch_button(), back]
        tabs = [
            Button(name, rect, partial(self.choose, index), quick=True)
            for index, (rect, name) in enumerate(self._tabs[1:], 1 - len(self._tabs))
        ]
        # A tap only shows the caption, whose button is what leads anywhere.
        stickers = [
            Button(f"{self.page} {index}", rect, partial(self.move_to, index), quick=True)
            for index in range(len(self.entries))
            if (rect := self.item_rect(index).clip(self.rect))
        ]
        return [back, *tabs, *stickers]

    def draw(self, screen: pygame.Surface) -> None:
        rect, colours = self.rect, self._ctx.colours
        screen.set_clip(rect)
        self._headings.draw(screen, rect.left, rect.top - self.scroll.pixels)
        for index in range(len(self.entries)):
            if (cell := self.item_rect(index)).colliderect(rect):
                sticker = self.sticker(index)
                place = sticker.get_rect(center=cell.center)
                if index == self.chosen:
                    colour = colours["red" if index == self.focus else "sand"]
                    pygame.draw.rect(screen, colour, place.inflate(4, 4), 2, border_radius=3)
                screen.blit(sticker, place)
        screen.set_clip(None)
        if self.scroll.limit:
            track = Rect(rect.right - _BAR, rect.top + 2, _BAR - 1, rect.height - 4)
            screen.fill(colours["hazel"], self.scroll.thumb(track, 12))

    def _lay_out(self, section: Section, y: int) -> int:
        """Returns its bottom."""
        font, room = self._ctx.font, self.rect.width - 2 * _MARGIN
        score = "★" if section.score.whole else f"{percent(section.score)}%"
        if section.score.of == len(section.entries):
            score = f"{'★ ' * section.score.whole}{section.score.got}/{section.score.of}"
        left = self._headings.write(section.title, (_MARGIN + 2, y), "wood")
        if left.width + font.width(score) + 8 > room:
            left = left.move_to(width=0, top=left.bottom)
        at = self.rect.width - _MARGIN - 2, left.top
        right = self._headings.write(score, at, "rust", "right")
        rule = Rect(left.right + 3, left.centery, max(0, right.left - left.right - 6), 1)
        self._headings.patch(rule, "sand")
        columns = min(section.columns, room // (section.size[0] + _GAP))
        width, height = room // columns, section.size[1] + _GAP + 1
        x, y = (self.rect.width - width * columns) // 2, left.bottom + 1
        for number in range(len(section.entries)):
            row, column = divmod(number, columns)
            self._cells.append(Rect(x + column * width, y + row * height, width, height))
        return self._cells[-1].bottom if section.entries else y

    def _open(self, page: int) -> None:
        if page != self.page:
            self._ctx.audio.play("page")
            self.page, self.chosen, self.scroll.offset = page, 0, 0.0
            self.focus = min(self.focus, 0)
            self._turn(page)

    def _following(self) -> int:
        """The tabs go round until one is chosen, and its stickers lead back to them."""
        last = self.focus in (-1, len(self.entries) - 1)
        return -len(self._tabs) if last else self.focus + 1

    def _steer(self, controls: Controls) -> bool:
        ways = controls.repeated & {"left", "right", "up", "down"}
        for way in sorted(ways):
            step = -1 if way in ("left", "up") else 1
            if way in ("up", "down"):
                self.move_to(self._beyond(step))
            elif self.focus >= 0:
                self.move_to(max(0, min(self.focus + step, len(self.entries) - 1)))
            else:
                self.move_to(max(-len(self._tabs), min(self.focus + step, -1)))
                if (page := self.focus + len(self._tabs) - 1) >= 0:
                    self._open(page)
        return bool(ways)

    def _beyond(self, step: int) -> int:
        """The nearest sticker below or above the focus. Above the first row is the page's tab."""
        if self.focus < 0:
            return self.chosen if step > 0 else self.focus
        here = self._cells[self.focus]
        beyond = [n for n, cell in enumerate(self._cells) if (cell.top - here.top) * step > 0]
        if not beyond:
            return self.focus if step > 0 else self.page + 1 - len(self._tabs)
        row = self._cells[beyond[0 if step > 0 else -1]].top
        level = (index for index in beyond if self._cells[index].top == row)
        return min(level, key=lambda index: dist(self._cells[index].center, here.center))

    def _slide(self, controls: Controls) -> None:
        glides = not self._ctx.settings.reduced_motion
        self.scroll.move(self.scroll.pull(controls, self.rect, self._cells[0].height, glides))

    def _words(self, index: int) -> str:
        if index < 0:
            return self._tabs[index][1]
        title, text, action = self.entries[index].caption
        return "\n".join([title, *text.split(BREAK), *([action.label] if action else [])])
