"""Rows of small pictures, all in view, with a way back before the first."""

from collections.abc import Sequence

from pygame import Rect

from game.input.controls import Controls
from game.ui.button import CLOSING_KEYS, Button
from game.ui.fixed import FixedList

BACK = 0


class Rack(FixedList):
    def place(self, rects: Sequence[Rect]) -> None:
        self._rects = list(rects)
        self.rect = rects[0].unionall(rects)

    def choose(self, index: int) -> None:
        """Each item makes its own sound."""
        self.focus = index
        self.items[index].choose()

    def buttons(self) -> list[Button]:
        back, *others = super().buttons()
        back = back._replace(name="back", keys=CLOSING_KEYS)
        if self._ctx.settings.one_switch:
            return [self._switch_button(), back]
        return [back, *others]

    def _steer(self, controls: Controls) -> bool:
        keys, here = controls.repeated, self._rects[self.focus]
        if across := ("right" in keys) - ("left" in keys):
            self.move_to((self.focus + across) % len(self.items))
        elif down := ("down" in keys) - ("up" in keys):
            rows = sorted({rect.top for rect in self._rects})
            top = rows[(rows.index(here.top) + down) % len(rows)]
            row = [index for index, rect in enumerate(self._rects) if rect.top == top]
            self.move_to(min(row, key=lambda index: abs(self._rects[index].centerx - here.centerx)))
        return bool(keys & {"left", "right", "up", "down"})

    def _words(self, index: int) -> str:
        item = self.items[index]
        return f"{item.label}\n{item.value}".strip()
