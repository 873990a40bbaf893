"""What every list shares: one item in focus, which keys, a pointer or a single switch moves."""

from functools import partial

from pygame import Rect

from game.input.controls import Controls
from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.scroll import Scroll

SCAN_TICKS = 66  # For which one switch is offered each item.


class FocusList:
    """`place` it, then `update` it on each tick, offer its `buttons` and `draw` it."""

    def __init__(self, ctx: UiContext, focus: int = 0) -> None:
        self.focus = focus
        self.rect = Rect(ctx.display.safe)
        self.scroll = Scroll()
        self._ctx = ctx
        self._waited = 0
        self._spoken: tuple[int, str] | None = None
        self._preface = ""

    def item_rect(self, index: int) -> Rect:
        """Where an item is on screen, which may be beyond the list's edge."""
        raise NotImplementedError

    def choose(self, index: int) -> None:
        raise NotImplementedError

    def reveal(self) -> None:
        """Scroll to the focus, and far enough past it to show that there is more."""
        raise NotImplementedError

    def introduce(self, text: str) -> None:
        """Have a screen reader say this before the item in focus."""
        self._preface, self._spoken = f"{text}\n", None

    def move_to(self, index: int) -> None:
        if index != self.focus:
            self._ctx.audio.play("move")
        self.focus, self._waited = index, 0
        self.reveal()

    def update(self, controls: Controls) -> bool:
        """Returns whether the list may look different now."""
        before, scanning = (self.focus, self.scroll.pixels), self._ctx.settings.one_switch
        self._waited = 0 if controls.active else self._waited + 1
        if scanning and self._waited >= SCAN_TICKS:
            self.move_to(self._following())
        elif not self._steer(controls):
            if "confirm" in controls.pressed or (scanning and "switch" in controls.pressed):
                self.choose(self.focus)
            else:
                self._slide(controls)
        spoken = self.focus, self._words(self.focus)
        if spoken != self._spoken:
            self._spoken = spoken
            self._ctx.announce(self._preface + spoken[1])
            self._preface = ""
        return controls.active or before != (self.focus, self.scroll.pixels)

    def _button(self, index: int, label: str) -> Button:
        rect = self.item_rect(index).clip(self.rect)
        focus = partial(setattr, self, "focus", index)
        return Button(f"{index} {label}", rect, partial(self.choose, index), focus=focus)

    def _switch_button(self) -> Button:
        """With one switch, a touch anywhere chooses the item in focus."""
        whole = Rect((0, 0), self._ctx.display.size)
        return Button("switch", whole, lambda: self.choose(self.focus))

    def _following(self) -> int:
        """The item that one switch is offered next."""
        raise NotImplementedError

    def _steer(self, controls: Controls) -> bool:
        """Answer the four directions. Returns whether one was used."""
        raise NotImplementedError

    def _slide(self, controls: Controls) -> None:
        """Scroll by finger and wheel."""
        raise NotImplementedError

    def _words(self, index: int) -> str:
        """What a screen reader says of an item."""
        raise NotImplementedError
