"""What lies over a puzzle: its name and counts, the buttons, and a line of advice."""

from collections.abc import Container, Sequence

import pygame
from pygame import Rect

from game.content.text import mark
from game.input.controls import Controls
from game.scenes.base import Context
from game.view.window import PADDING, draw_window

CAPTIONS = {
    "undo": mark("Undo"),
    "redo": mark("Redo"),
    "restart": mark("Restart"),
    "hint": mark("Hint"),
    "map": mark("Zoom"),
}
_ICON = 13
_GAP = 2
_REPEAT_AFTER = 16
_REPEAT_EVERY = 5

Count = tuple[str, str]  # A label and its value.


class Hud:
    def __init__(self, ctx: Context) -> None:
        self.upright = False
        self.sign = Rect()
        self.buttons: dict[str, Rect] = {}
        self.area = Rect()  # What is left for the board.
        self._ctx = ctx
        self._title: list[str] = []
        self._columns = 1
        self._captioned = False
        self._down: set[str] = set()

    def lay_out(
        self, title: str, counts: Sequence[Count], actions: Sequence[str], board: tuple[int, int]
    ) -> None:
        """`board` is the size in pixels that the board would like."""
        ctx, font, safe = self._ctx, self._ctx.font, self._ctx.safe
        self.upright = safe.height > safe.width
        column = max(font.width(f"{label} {value:0>3}") for label, value in counts) + 4
        if self.upright:
            self._lay_out_bar(actions)
            width = safe.width - ctx.finger - 2 * _GAP - 2 * PADDING
        else:
            self._lay_out_column(actions, safe.width - board[0] - column - 2 * PADDING - 2 * _GAP)
            spare = (safe.width - board[0]) // 2 - 2 * PADDING - 3 * _GAP
            longest = max(map(font.width, title.split() or [""]))
            width = max(column, min(longest, 72), min(spare, 84, font.width(title)))
        self._title = font.wrap(title, width)
        if len(self._title) > (most := 2 if self.upright else 3):
            rest = " ".join(self._title[most - 1 :])
            self._title[most - 1 :] = [font.fit(rest, width)]
        self._columns = max(1, min(len(counts), (width + 6) // (column + 6)))
        lines = len(self._title) - (-len(counts) // self._columns)
        size = (width + 2 * PADDING, lines * font.height + 2 * PADDING + 1)
        self.sign = Rect((safe.left + _GAP, safe.top + _GAP), size)
        self.area = self._room_left(board)

    def pressed(self, controls: Controls) -> set[str]:
        """The buttons that act on this tick. Undo and redo repeat while they are held."""
        acting, self._down = set(), set()
        for action, rect in self.buttons.items():
            if any(rect.collidepoint(at) for at in controls.downs):
                acting.add(action)
            for pointer in controls.pointers:
                if rect.collidepoint(pointer.start):
                    self._down.add(action)
                    held = pointer.age - _REPEAT_AFTER
                    if action in ("undo", "redo") and held >= 0 and held % _REPEAT_EVERY == 0:
                        acting.add(action)
        self._down |= controls.held & self.buttons.keys()
        return acting

    def covers(self, point: tuple[float, float]) -> bool:
        return any(rect.collidepoint(point) for rect in self.buttons.values())

    def draw(
        self, screen: pygame.Surface, counts: Sequence[Count], ready: Container[str], lit: object
    ) -> None:
        """Buttons that are not `ready` are greyed, and the one that is `lit` stands out."""
        ctx, font = self._ctx, self._ctx.font
        draw_window(screen, ctx.sprites, self.sign)
        inside = self.sign.inflate(-2 * PADDING, -2 * PADDING)
        for number, line in enumerate(self._title):
            font.draw(screen, line, (inside.x, inside.y + number * font.height), "amber")
        top = inside.y + len(self._title) * font.height + 2
        pitch = (inside.width + 6) // self._columns
        for number, (label, value) in enumerate(counts):
            row, column = divmod(number, self._columns)
            if row and number == len(counts) - 1:
                column = self._columns - 1  # Under the pushes, which it is about.
            x, y = inside.x + column * pitch, top + row * font.height
            end = font.draw(screen, label, (x, y), "silver").right
            x = end + 4 if self.upright else inside.right - font.width(value)
            font.draw(screen, value, (x, y))
        for action, rect in self.buttons.items():
            self._draw_button(screen, action, rect, action in ready, action == lit)

    def draw_advice(self, screen: pygame.Surface, text: str, avoid: Rect, spare: Rect) -> None:
        """At the bottom, or at the top to `avoid` a cell. Not at all if it would hide `spare`."""
        ctx, font, safe = self._ctx, self._ctx.font, self._ctx.safe
        buttons = self._button_block()
        room = Rect(safe.left, self.sign.bottom, safe.width, buttons.top - self.sign.bottom)
        if not self.upright:
            room = Rect(safe.left, safe.top, buttons.left - safe.left, safe.height)
        room = room.inflate(-2 * _GAP, -2 * _GAP)
        window, lines = self._box(text, room, room.bottom)
        if window.colliderect(avoid):
            room = room.clip(self.area.inflate(0, room.height))  # Clear of the sign.
            window, lines = self._box(text, room, room.top)
        if window.colliderect(spare):
            return
        draw_window(screen, ctx.sprites, window, "button")
        for number, line in enumerate(lines):
            at = (window.centerx, window.y + 3 + number * font.height)
            font.draw(screen, line, at, align="centre")

    def _box(self, text: str, room: Rect, y: int) -> tuple[Rect, list[str]]:
        font = self._ctx.font
        lines = font.wrap(text, room.width - 10)
        window = Rect(0, 0, max(map(font.width, lines)) + 10, len(lines) * font.height + 6)
        return window.move_to(center=(self.area.centerx, y)).clamp(room), lines

    def _caption_width(self, actions: Sequence[str]) -> int:
        return max(self._ctx.font.width(self._ctx.tr(CAPTIONS[each])) for each in actions) + 9

    def _lay_out_bar(self, actions: Sequence[str]) -> None:
        ctx, safe = self._ctx, self._ctx.safe
        width = min(60, (safe.width - _GAP) // len(actions))
        self._captioned = self._caption_width(actions) <= width
        height = max(ctx.finger, _ICON + 8 + self._captioned * ctx.font.height) + _GAP
        left = safe.centerx - width * len(actions) // 2
        self.buttons = {
            action: Rect(left + number * width, safe.bottom - height - 1, width, height)
            for number, action in enumerate(actions)
        }

    def _lay_out_column(self, actions: Sequence[str], widest: int) -> None:
        ctx, safe = self._ctx, self._ctx.safe
        most = (safe.height - ctx.finger - 1) // len(actions)
        tall = _ICON + 8 + ctx.font.height
        self._captioned = tall <= most and self._caption_width(actions) <= widest
        height = min(most, max(ctx.finger, tall + _GAP if self._captioned else _ICON + 11))
        roomy = min(widest, self._caption_width(actions) + 6)
        width = max(ctx.finger, roomy if self._captioned else _ICON + 17)
        top = safe.bottom - 1 - height * len(actions)
        self.buttons = {
            action: Rect(safe.right - width - 1, top + number * height, width, height)
            for number, action in enumerate(actions)
        }

    def _button_block(self) -> Rect:
        first, *rest = self.buttons.values()
        return first.unionall(rest)

    def _room_left(self, board: tuple[int, int]) -> Rect:
        safe, buttons = self._ctx.safe, self._button_block()
        if self.upright:
            return Rect(safe.left, self.sign.bottom, safe.width, buttons.top - self.sign.bottom)
        area = Rect(self.sign.right, safe.top, buttons.left - self.sign.right, safe.height)
        # Where there is room to spare, the board sits in the middle of the screen.
        magnified = board[0] * 3 // 2 <= area.width and board[1] * 3 // 2 < area.height
        width = max(board[0] * (2 + magnified) // 2 + 4, 2 * (safe.centerx - area.left))
        return Rect(area.topleft, (min(area.width, width), area.height))

    def _draw_button(
        self, screen: pygame.Surface, action: str, rect: Rect, ready: bool, lit: bool
    ) -> None:
        ctx, font = self._ctx, self._ctx.font
        down = lit or (ready and action in self._down)
        face = rect.inflate(-_GAP, -_GAP)
        draw_window(screen, ctx.sprites, face, "plate" if down else "button")
        colour = "ink" if down else "cream" if ready else "stone"
        key = ctx.key_name(action) if ctx.device != "touch" and not ctx.settings.one_switch else ""
        beside = font.width(key) + 2 if key else 0
        if _ICON + beside > face.width - 4:
            key, beside = "", 0
        x = face.centerx - (_ICON + beside) // 2
        y = face.centery - (_ICON + self._captioned * font.height) // 2
        screen.blit(ctx.sprites.get(f"storehouse/{action}", int(not ready)), (x, y))
        if key:
            at = (x + _ICON + 2, y + (_ICON - font.height + 1) // 2)
            font.draw(screen, key, at, "amber" if ready and not down else colour)
        if self._captioned:
            at = (face.centerx, y + _ICON)
            font.draw(screen, ctx.tr(CAPTIONS[action]), at, colour, align="centre")
