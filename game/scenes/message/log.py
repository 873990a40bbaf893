"""What has been said, to read again."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, takewhile
from typing import NamedTuple

import pygame
from pygame import Rect

from game.content.dialogue import NAMES
from game.input.controls import Controls
from game.rules.intent import Intent
from game.rules.talk.conversation import Line, Talk, current, words_from
from game.rules.talk.message import BREAK, read_marks
from game.scenes.base import Scene
from game.scenes.context import Context
from game.ui.button import CLOSING_KEYS, Button, outside
from game.ui.card import Card
from game.ui.scroll import Scroll
from game.view.window import PADDING

_FACE = 20  # The column in which each speaker stands.


class _Row(NamedTuple):
    text: str
    colour: str
    line: Line | None = None
    face: str = ""


def spoken(ctx: Context, line: Line) -> str:
    """A line as plain text, for a screen reader."""
    words = read_marks(ctx.tr(line.text)).text.replace(BREAK, " ")
    if not line.speaker:
        return words
    return ctx.tr("{name}: {value}", name=ctx.tr(NAMES[line.speaker]), value=words)


def forget_false_start(ctx: Context, talk: Talk) -> None:
    """A conversation that a reload cut short begins again, and is to be in the log only once."""
    if not ctx.session.said_before:
        return
    ctx.session.said_before, script = False, ctx.session.library.script()
    own, first = words_from(script, talk.conversation), current(script, talk).text
    tail = list(takewhile(own.__contains__, (line.text for line in reversed(ctx.said))))
    for _ in range(tail.index(first) + 1 if first in tail else 0):
        ctx.said.pop()


class LogScene(Scene):
    """Opens at the newest line. Older ones are wrapped only as they scroll into view."""

    name = "log"
    overlay = True
    pausable = False
    menu = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.scroll = Scroll()  # Back from the newest line.
        self._announced = ""
        self.resize()

    def buttons(self) -> Sequence[Button]:
        close = Button("close", self.close_button, self.go_back, CLOSING_KEYS | {"log"})
        arrows = (
            Button(name, rect, partial(self._leaf, way), enabled=self._can_leaf(way), quick=True)
            for name, way, rect in self._arrow_places
        )
        return [close, *arrows, outside(self._frame.rect, self.ctx.display.size, self.go_back)]

    def update(self, controls: Controls) -> Intent | None:
        step = self.ctx.font.height
        if controls.pressed & {"confirm", "switch"}:
            # One switch leafs back a page at a time, and closes the log at its beginning.
            if self.ctx.settings.one_switch and self._can_leaf(1):
                self._leaf(1)
            else:
                self.go_back()
        keys = ("up" in controls.repeated) - ("down" in controls.repeated)
        if amount := 2 * step * keys - self.scroll.pull(controls, self._frame.rect, 2 * step):
            self._scroll_by(amount)
        self.still = not controls.active
        return None

    def resize(self) -> None:
        ctx, font = self.ctx, self.ctx.font
        safe, finger = ctx.display.safe, ctx.display.finger
        window = safe.inflate(min(-4, 200 + 10 * font.height - safe.width), -4)
        inside = window.inflate(-2 * PADDING - 4, -2 * PADDING)
        self.close_button = Rect(0, 0, finger, finger).move_to(topright=window.topright)
        heading = font.wrap(ctx.tr("Conversation log"), self.close_button.left - inside.left)
        above = max(len(heading) * font.height + 6, finger - PADDING)
        self.page = page = inside.clip(inside.move(0, above))
        self._place_arrows()
        self._frame = Card(ctx, window)
        self._frame.write_lines(heading, (page.left, inside.top + 2), "amber")
        self._frame.image(
            ctx.sprites.get("window/close"), center=self.close_button.move(-3, 3).center
        )
        self._frame.patch(Rect(page.left, page.top - 2, page.width, 1), "navy")
        self._older = self._rows_from_newest()
        self._rows: list[_Row] = []
        self._scroll_by(0)
        self.still = False

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._frame.draw(screen)
        screen.set_clip(self.page.inflate(2, 0))
        self._words.draw(screen)
        screen.set_clip(None)
        self._arrows.draw(screen)

    def _rows_from_newest(self) -> Iterator[_Row]:
        ctx, width = self.ctx, self.page.width - _FACE
        lines = list(ctx.said)
        if not lines:
            empty = ctx.font.wrap(ctx.tr("Nobody has said anything yet."), width)
            yield from (_Row(text, "silver") for text in reversed(empty))
        for number, line in reversed(list(enumerate(lines))):
            wrapped = ctx.font.wrap(read_marks(ctx.tr(line.text)).text, width)
            colour = "cream" if line.speaker else "ice"
            yield from (_Row(text, colour, line) for text in reversed(wrapped))
            if line.speaker and (number == 0 or lines[number - 1].speaker != line.speaker):
                yield _Row(ctx.tr(NAMES[line.speaker]), "amber", line, line.speaker)
            if number and not (line.speaker and lines[number - 1].speaker == line.speaker):
                yield _Row("", colour)

    def _place_arrows(self) -> None:
        """Under the page on an upright screen, and otherwise beside it. They take room from it."""
        page, finger = self.page, self.ctx.display.finger
        if self.ctx.display.upright:
            older = page.move_to(size=(page.width // 2 - 1, finger), bottom=page.bottom)
            newer = older.move_to(right=page.right)
            page.height -= finger + 2
        else:
            older = page.move_to(size=(finger, page.height // 2 - 2), right=page.right).move(0, 2)
            newer = older.move_to(bottom=page.bottom)
            page.width -= finger + 3
        self._arrow_places = ("older", 1, older), ("newer", -1, newer)

    def _can_leaf(self, way: int) -> bool:
        return self.scroll.offset < self.scroll.limit if way > 0 else self.scroll.offset > 0

    def _leaf(self, way: int) -> None:
        self.ctx.audio.play("page")
        self._scroll_by(way * (self.page.height - self.ctx.font.height))

    def _scroll_by(self, amount: float) -> None:
        step, page = self.ctx.font.height, self.page
        needed = int(max(0.0, self.scroll.offset + amount) + page.height) // step + 3
        self._rows += islice(self._older, max(0, needed - len(self._rows)))
        height = len(self._rows) * step
        self.scroll.fit(height, page)
        self.scroll.move(amount)
        foot = page.top + min(page.height, height) + self.scroll.pixels
        placed = [(row, foot - (number + 1) * step) for number, row in enumerate(self._rows)]
        shown = [(row, top) for row, top in placed[::-1] if page.top - _FACE < top < page.bottom]
        self._lay_out_page(shown)
        lines = dict.fromkeys(row.line for row, _ in shown if row.line)
        text = " ".join(spoken(self.ctx, line) for line in lines)
        if text != self._announced:
            self._announced = text
            self.ctx.announce(text)

    def _lay_out_page(self, shown: list[tuple[_Row, int]]) -> None:
        ctx, page = self.ctx, self.page
        self._words, self._arrows = Card(ctx, page, ""), Card(ctx, page, "")
        for row, top in shown:
            if row.face:
                face = ctx.sprites.get(f"cast/{row.face}-down")
                self._words.image(face, topleft=(page.left, top + 1))
            self._words.write(row.text, (page.left + _FACE, top), row.colour)
        for _, way, rect in self._arrow_places:
            self._arrows.frame(rect, "button")
            at = rect.centerx, rect.centery - ctx.font.height // 2
            self._arrows.write(
                "▲" if way > 0 else "▼", at, "amber" if self._can_leaf(way) else "stone", "centre"
            )
