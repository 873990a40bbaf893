"""The card at the end of a run: the medal, a few lines, and where to go next."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from game.input.controls import Controls
from game.scenes.stage import hud
from game.ui.button import Button
from game.ui.card import Card
from game.ui.context import UiContext
from game.ui.menu import Item
from game.ui.row import Row
from game.view.island.records import MEDAL_NAMES
from game.view.stage.backdrop import HORIZON
from game.view.window import PADDING

READY_TICKS = 24  # Before it takes a press, so that a last jump chooses nothing.

_STRUCK = 14  # The age at which a new medal lands.
_DROP = (-9, -6, -3, 0, 2, 1, -1)  # Pixels out of place, on each tick of that.
_GLINTS = ((-6, -2), (7, 9), (6, -1), (-7, 10))  # From the medal's middle.
_GLINT_TICKS = 28
_BESIDE = 29  # The room for the medal.
_SMALL = 11


class Line(NamedTuple):
    label: str
    value: str = ""
    good: bool = False  # It is picked out as good news.
    medal: int = 0  # One to show before the label.


class Result(NamedTuple):
    """Its words are already translated."""

    title: str
    lines: Sequence[Line]
    items: Sequence[Item]
    medal: int | None = None  # 0 is an empty place for one.
    new: bool = False  # The medal has never been won before.


class ResultCard:
    """`update` and `arrange` it on each tick, offer its `buttons` and `draw` it."""

    def __init__(
        self, ctx: UiContext, result: Result, fireflies: Sequence[int] = (), low: bool = False
    ) -> None:
        """A `low` one never goes at the top, where there is something to be seen."""
        self._low = low
        self.result = result
        self.list = Row(ctx, result.items)
        self.age = 0
        self._ctx = ctx
        self._fireflies = fireflies
        medal = [ctx.tr(MEDAL_NAMES[result.medal - 1])] if result.medal and not result.new else []
        words = (f"{line.label} {line.value}".strip() for line in result.lines)
        self.list.introduce("\n".join([result.title, *medal, *words]))
        self.arrange()

    @property
    def rect(self) -> Rect:
        return self._card.rect

    def buttons(self) -> list[Button]:
        return self.list.buttons() if self.age >= hud.SLIDE_TICKS else []

    def update(self, controls: Controls) -> None:
        self.age += 1
        if self.age == _STRUCK and self.result.new:
            self._ctx.audio.play(f"medal-{self.result.medal}")
        if self.age >= READY_TICKS:
            self.list.update(controls)

    def arrange(self) -> None:
        """Below the ground if it fits there and otherwise at the top: never on the parade."""
        ctx, font, result = self._ctx, self._ctx.font, self.result
        room = ctx.display.safe.inflate(-4, -4)
        beside = _BESIDE * (result.medal is not None)
        flies = len(self._fireflies) * hud.ICON
        widest = max([font.width(result.title) + flies + 6, *map(self._width, result.lines)])
        width = min(room.width - 2 * PADDING, max(beside + widest + 4, self.list.width(), 140))
        # The words are set first, as their height decides where the card goes.
        words = Card(ctx, Rect(0, 0, width, 0), "")
        hud.put_fireflies(ctx, words, (width - flies, (font.height - 10) // 2), self._fireflies)
        titles = font.wrap(result.title, width - beside - flies - 4)
        y = words.write_lines(titles, (beside, 0), "amber") + 2
        for line in result.lines:
            y = self._put_line(words, line, Rect(beside, y, width - beside - 2, 0))
        above = max(y, ctx.sprites.get("medals/large").height * bool(beside)) + 3
        box = Rect(0, 0, width, above + self.list.height(width)).inflate(2 * PADDING, 2 * PADDING)
        self._place(box, room)
        self._card, self._words = Card(ctx, box), words
        inside = box.inflate(-2 * PADDING, -2 * PADDING)
        self.list.place(inside.clip(inside.move(0, above)))
        if result.medal is not None:
            self._put_medal(
                result.medal, inside.left + _BESIDE // 2 - 2, inside.top + above // 2 - 2
            )

    def draw(self, screen: pygame.Surface) -> None:
        self._card.draw(screen)
        self._words.draw(screen, self.rect.left + PADDING, self.rect.top + PADDING)
        self.list.draw(screen)

    def _place(self, box: Rect, room: Rect) -> None:
        display = self._ctx.display
        ground = int(display.size[1] * HORIZON) + 7
        away = 0 if self._ctx.settings.reduced_motion else hud.slide(self.age)
        if box.height <= room.bottom - ground or self._low:
            box.center = room.centerx, (ground + room.bottom) // 2
            box.bottom = min(box.bottom, room.bottom)
            box.y += int(away * (display.size[1] - box.top))
        else:
            # On a narrow screen it keeps clear of the pause button.
            top = room.top + display.finger * (box.width > room.width - 2 * display.finger)
            box.midtop = room.centerx, top - int(away * (top + box.height))

    def _width(self, line: Line) -> int:
        font = self._ctx.font
        return _SMALL * bool(line.medal) + font.width(line.label) + 6 + font.width(line.value)

    def _put_line(self, card: Card, line: Line, room: Rect) -> int:
        """The value goes under a label that leaves it no room. Returns the next line's top."""
        font, left = self._ctx.font, room.left + _SMALL * bool(line.medal)
        if line.medal:
            icon = self._ctx.sprites.get("medals/small", line.medal)
            card.image(icon, midleft=(room.left, room.top + font.height // 2))
        labels = font.wrap(line.label, room.right - left)
        y = card.write_lines(labels, (left, room.top), "lime" if line.good else "silver")
        if not line.value:
            return y
        y -= font.height * (self._width(line) <= room.width)
        colour = "lime" if line.good else "cream"
        return card.write(line.value, (room.right, y), colour, "right").bottom

    def _put_medal(self, medal: int, x: int, y: int) -> None:
        get = self._ctx.sprites.get
        lively = self.result.new and not self._ctx.settings.reduced_motion
        since = self.age - _STRUCK + _DROP.index(0)
        if lively and since < len(_DROP):
            self._card.image(get("medals/large", 0), center=(x, y))
            if since >= 0:
                self._card.image(get("medals/large", medal), center=(x, y + _DROP[since]))
            return
        self._card.image(get("medals/large", medal), center=(x, y))
        turn, ticks = divmod(since, _GLINT_TICKS)
        if lively and ticks // 4 < self._ctx.sprites.count("medals/glint"):
            dx, dy = _GLINTS[turn % len(_GLINTS)]
            self._card.image(get("medals/glint", ticks // 4), center=(x + dx, y + dy))
