"""One-line hints, worded and pictured for the device in the player's hand."""

from typing import NamedTuple

import pygame

from game.content.text import mark
from game.view.font import Font
from game.view.stage.kit import Kit
from game.view.window import draw_window

WAITING = "waiting"  # One-thumb play is waiting for a touch. The other kinds are the rules'.

_GAP = 4


class Hint(NamedTuple):
    text: str
    actions: tuple[str, ...] = ()  # The buttons to show.


_BUTTONS = {
    "run": Hint(mark("Run"), ("left", "right")),
    "jump": Hint(mark("Jump"), ("jump",)),
    "hold": Hint(mark("Hold to jump higher"), ("jump",)),
    "dash": Hint(mark("Hold to dash and leap further"), ("dash",)),
    "bounce": Hint(mark("Land on a beetle to bounce")),
    "hop": Hint(mark("Hop up through the floors"), ("jump",)),
    "speed": Hint(mark("A long run makes a long jump")),
    "ride": Hint(mark("Step on and ride")),
}
_THUMB = _BUTTONS | {
    "run": Hint(""),
    "jump": Hint(mark("Tap to jump"), ("jump",)),
    "dash": Hint(mark("Keep running to speed up")),
    "turn": Hint(mark("Walls and signs turn you round")),
    "rest": Hint(mark("You will wait on the mat")),
    "hop": Hint(mark("Tap to hop through floors"), ("jump",)),
    "ride": Hint(mark("Ride, then tap to jump off"), ("jump",)),
    WAITING: Hint(mark("Tap to go"), ("jump",)),
}


def hint_for(kind: str, thumb: bool) -> Hint | None:
    """None if this way of playing needs no such hint."""
    hint = (_THUMB if thumb else _BUTTONS).get(kind)
    return hint if hint and hint.text else None


class HintBar:
    """A glyph is the name of a sprite, or the label of a key or of a pad's button."""

    def __init__(self, kit: Kit, font: Font, round_keys: bool) -> None:
        self._sprites = kit.sprites
        self._colours = kit.colours
        self._font = font
        self._round_keys = round_keys

    def draw(
        self, screen: pygame.Surface, room: pygame.Rect, glyphs: list[str], text: str, beat: int
    ) -> pygame.Rect:
        """Against the bottom of `room`. The glyphs press themselves on every other `beat`."""
        font = self._font
        widths = [self._width(glyph) + 2 for glyph in glyphs]
        indent = sum(widths) + 2 * bool(glyphs)
        lines = font.wrap(text, room.width - indent - 2 * _GAP - 2)
        width = indent + max(map(font.width, lines)) + 2 * _GAP + 2
        box = pygame.Rect(0, 0, width, max(20, len(lines) * font.height + 2 * _GAP + 2))
        box.midbottom = room.midbottom
        draw_window(screen, self._sprites, box, "button")
        x = box.left + _GAP
        for glyph, width in zip(glyphs, widths, strict=True):
            self._draw_glyph(screen, glyph, x, box.centery, beat % 2)
            x += width
        top = box.centery - len(lines) * font.height // 2
        for number, line in enumerate(lines):
            font.draw(screen, line, (box.left + _GAP + indent + 1, top + number * font.height))
        return box

    def _width(self, glyph: str) -> int:
        if _is_sprite(glyph):
            return self._sprites.get(glyph).width
        return max(self._font.height + 2, self._font.width(glyph) + 6)

    def _draw_glyph(self, screen: pygame.Surface, glyph: str, x: int, y: int, down: int) -> None:
        if _is_sprite(glyph):
            image = self._sprites.get(glyph, down)
            screen.blit(image, (x, y - image.height // 2))
            return
        cap = pygame.Rect(x, 0, self._width(glyph), self._font.height + 2)
        cap.centery = y - 1
        radius = cap.height // 2 if self._round_keys else 2
        pygame.draw.rect(screen, self._colours["stone"], cap.move(0, 2), border_radius=radius)
        cap.y += down
        pygame.draw.rect(screen, self._colours["cream"], cap, border_radius=radius)
        self._font.draw(screen, glyph, (cap.centerx, cap.top + 1), "ink", "centre")


def _is_sprite(glyph: str) -> bool:
    return glyph.startswith(("effects/", "controls/"))
