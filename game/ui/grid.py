"""A list of cards with pictures, in columns. Only those in view are made, so any number will do."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect

from game.input.controls import Controls
from game.ui.button import CLOSING_KEYS, Action, Button
from game.ui.card import Card
from game.ui.context import UiContext
from game.ui.focus import FocusList

BACK = -1  # The focus is on the back button, which comes before the first card.

_CARD_WIDTH = 150  # At least.
_TEXT_ROOM = 9  # In line heights.
_BAR = 8
_BADGE = 13
_HURRY_AFTER = 90  # Ticks of holding a key, after which it moves a page at a time.


class GridItem(NamedTuple):
    """The texts are already translated."""

    title: str
    detail: str
    choose: Action
    picture: Callable[[int], pygame.Surface]  # Given the side of the square that it must fit.
    badge: pygame.Surface | None = None


class Position(NamedTuple):
    """Where a grid is scrolled to, in terms that outlast a change of layout."""

    focus: int
    top: float  # The index of the first card in view, and the share of it that is not.


class _Cell(NamedTuple):
    item: GridItem
    cards: tuple[Card, Card]  # Plain and in focus, at (0, 0).


class Grid(FocusList):
    def __init__(self, ctx: UiContext, item: Callable[[int], GridItem], leave: Action) -> None:
        super().__init__(ctx)
        self._columns = self._pitch = 1
        self.count = 0
        self.back = Rect()
        self._item, self._leave = item, leave
        self._held = 0
        self._cells: dict[int, _Cell] = {}

    @property
    def position(self) -> Position:
        row, share = divmod(self.scroll.offset / self._pitch, 1)
        return Position(self.focus, row * self._columns + share)

    def go_to(self, position: Position) -> None:
        self.focus = min(position.focus, self.count - 1)
        first, share = divmod(position.top, 1)
        self.scroll.move((first // self._columns + share) * self._pitch - self.scroll.offset)
        self._fill()

    def open_at(self, index: int) -> None:
        self.focus = min(index, self.count - 1)
        self._reveal(self.rect.height // 3)

    def place(self, rect: Rect, back: Rect, count: int, least_height: int = 0) -> None:
        """The items are asked for again. It stays where it was scrolled to."""
        line, position, turned = self._ctx.font.height, self.position, rect != self.rect
        followed = turned and self.count and self.item_rect(self.focus).colliderect(self.rect)
        self.rect, self.back, self.count = rect, back, count
        self._columns = max(1, (rect.width - _BAR) // (_CARD_WIDTH * line // 10))
        self._pitch = max(self._ctx.display.finger, 2 * line + 12, least_height)
        self._cells = {}
        self.scroll.fit(-(-count // self._columns) * self._pitch + 2, rect)
        self.go_to(position)
        if followed:
            self._reveal(0)

    def item_rect(self, index: int) -> Rect:
        row, column = divmod(index, self._columns)
        width = (self.rect.width - _BAR) // self._columns
        top = self.rect.top + row * self._pitch - self.scroll.pixels
        return Rect(self.rect.left + column * width, top, width, self._pitch)

    def reveal(self) -> None:
        self._reveal(self._pitch // 3)

    def choose(self, index: int) -> None:
        self.focus = index
        self._ctx.audio.play("back" if index == BACK else "select")
        (self._leave if index == BACK else self._item(index).choose)()

    def buttons(self) -> list[Button]:
        back = Button("back", self.back, lambda: self.choose(BACK), CLOSING_KEYS)
        if self._ctx.settings.one_switch:
            return [self._switch_button(), back]
        cards = (self._button(index, cell.item.title) for index, cell in self._cells.items())
        back = back._replace(focus=lambda: setattr(self, "focus", BACK))
        return [back, *(button for button in cards if button.rect)]

    def draw(self, screen: pygame.Surface) -> None:
        rect, colours = self.rect, self._ctx.colours
        screen.set_clip(rect)
        for index, cell in self._cells.items():
            cell.cards[index == self.focus].draw(screen, *self.item_rect(index).topleft)
        screen.set_clip(None)
        if self.scroll.limit:
            track = Rect(rect.right - 6, rect.top, 4, rect.height)
            screen.fill(colours["ink"], track)
            screen.fill(colours["sand"], self.scroll.thumb(track, 12).inflate(-2, 0))

    def _following(self) -> int:
        return self.focus + 1 if self.focus + 1 < self.count else BACK

    def _steer(self, controls: Controls) -> bool:
        self._held = self._held + 1 if controls.held & {"up", "down"} else 0
        page = self.rect.height // self._pitch * self._columns
        down = page * (self._held // _HURRY_AFTER) ** 2 or self._columns
        across = 1 if self._columns > 1 else page
        steps = {"left": -across, "right": across, "up": -down, "down": down}
        ways = controls.repeated & steps.keys()
        for way in ways:
            if self.focus != BACK:
                self.move_to(max(BACK, min(self.focus + steps[way], self.count - 1)))
            elif steps[way] > 0:
                self.move_to(0)
            elif way in controls.pressed:
                self.move_to(self.count - 1)
        return bool(ways)

    def _slide(self, controls: Controls) -> None:
        rect, scroll = self.rect, self.scroll
        scroll.move(scroll.pull(controls, rect, self._pitch, not self._ctx.settings.reduced_motion))
        scroll.follow_bar(controls, rect.move_to(left=rect.right - _BAR - 2))
        self._fill()

    def _words(self, index: int) -> str:
        if index == BACK:
            return self._ctx.tr("Back")
        item = self._cells[index].item if index in self._cells else self._item(index)
        return f"{item.title}\n{item.detail}"

    def _reveal(self, margin: int) -> None:
        self.scroll.reveal(self.item_rect(max(0, self.focus)).inflate(0, 2 * margin), self.rect)
        self._fill()

    def _fill(self) -> None:
        first = int(self.scroll.offset) // self._pitch * self._columns
        in_view = (self.rect.height // self._pitch + 2) * self._columns
        self._cells = {
            index: self._cells.get(index) or self._cell(self._item(index))
            for index in range(first, min(self.count, first + in_view))
        }

    def _cell(self, item: GridItem) -> _Cell:
        image = item.picture(self._pitch - 8)
        return _Cell(item, (self._card(item, image, False), self._card(item, image, True)))

    def _card(self, item: GridItem, image: pygame.Surface, focused: bool) -> Card:
        font = self._ctx.font
        face = Rect(0, 1, self.item_rect(0).width - 2, self._pitch - 1)
        card = Card(self._ctx, face, "plate" if focused else "button")
        niche = Rect(face.x + 3, face.y + 3, face.height - 6, face.height - 6)
        if face.right - niche.right - _BADGE < _TEXT_ROOM * font.height:
            niche.width = -2  # The words matter more than the picture.
        else:
            card.patch(niche, "night")
            card.image(image, center=niche.center)
        right = face.right - 3
        if item.badge:
            right -= _BADGE + 1
            card.image(item.badge, midleft=(right + 1, face.centery))
        x, y = niche.right + 4, face.centery - font.height * (2 if item.detail else 1) // 2
        colours = ("ink", "wood") if focused else ("cream", "silver")
        for text, colour in zip(item[:2], colours, strict=True):
            y = card.write(font.fit(text, right - x), (x, y), colour).bottom
        return card
