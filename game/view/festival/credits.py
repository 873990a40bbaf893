"""The credits, as one column that rolls up the sky."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.content.dialogue import NAMES
from game.content.text import mark
from game.view.font import Font
from game.view.sprites import Sprites

_PARTS = {
    "rabbit": mark("Ticked every item"),
    "hedgehog": mark("Baked, and grumbled"),
    "mouse": mark("Guarded the parade"),
    "frog": mark("Very nearly rhymed"),
    "owl": mark("Was never afraid"),
    "cat": mark("Did not join"),
    "goat": mark("Ate the bunting"),
    "duck": mark("Sailed on foot"),
    "otter": mark("Brought a pebble"),
    "tortoise": mark("Arrived in time"),
    "mole": mark("Liked the walk"),
    "badger": mark("Handed on the flame"),
    "bear": mark("Put it all just so"),
    "penguin": mark("Meant to do that"),
    "sparrow": mark("Saw it first"),
    "fox": mark("Never let it go out"),
}
_MAKERS = (
    (mark("Code, art, music and words"), mark("Made by AI models")),
    (mark("Built with"), mark("Python, pygame-ce, SDL, pygbag and Emscripten")),
    (mark("Japanese and Chinese fonts"), mark("Fusion Pixel, DotGothic16 and Unifont")),
    (mark("And you"), mark("Who lit the way")),
)
WIDTH = 150
_PORTRAIT = 32
_GAP = 14


class _Piece(NamedTuple):
    """A sprite, or else a line of text. `x` is measured from the middle of the column."""

    x: int
    y: int
    sprite: str = ""
    text: str = ""
    colour: str = "cream"
    align: str = "centre"


class Credits:
    def __init__(self, sprites: Sprites, font: Font, tr: Callable[[str], str]) -> None:
        self._sprites, self._font = sprites, font
        logo = sprites.get("title/logo")
        self._pieces = [_Piece(-logo.width // 2, 0, "title/logo")]
        self.height = logo.height + 2 * _GAP
        for number, (who, part) in enumerate(_PARTS.items()):
            self._add_player(who, tr(NAMES[who]), tr(part), on_left=number % 2 == 0)
        for heading, text in _MAKERS:
            self.height += 2 * _GAP
            self._add_lines(tr(heading), "amber", 0, "centre", WIDTH)
            self._add_lines(tr(text), "cream", 0, "centre", WIDTH)
        self.text = "\n".join(piece.text for piece in self._pieces if piece.text)

    def draw(self, screen: pygame.Surface, middle: int, top: int) -> None:
        for piece in self._pieces:
            at = middle + piece.x, top + piece.y
            if not -2 * _PORTRAIT < at[1] < screen.height:
                continue
            if piece.sprite:
                screen.blit(self._sprites.get(piece.sprite), at)
            else:
                self._font.draw(screen, piece.text, at, piece.colour, piece.align, outline=True)

    def _add_player(self, who: str, name: str, part: str, on_left: bool) -> None:
        top, room = self.height, WIDTH - _PORTRAIT - 8
        left = -WIDTH // 2 if on_left else WIDTH // 2 - _PORTRAIT
        self._pieces.append(_Piece(left - 2, top - 3, "festival/frame"))
        self._pieces.append(_Piece(left, top, f"portraits/{who}-happy"))
        lines = 1 + len(self._font.wrap(part, room))
        self.height += max(0, _PORTRAIT - lines * self._font.height) // 2
        x, align = (WIDTH // 2 - room, "left") if on_left else (room - WIDTH // 2, "right")
        self._add_lines(name, "amber", x, align, room)
        self._add_lines(part, "cream", x, align, room)
        self.height = max(self.height, top + _PORTRAIT) + _GAP

    def _add_lines(self, text: str, colour: str, x: int, align: str, width: int) -> None:
        for line in self._font.wrap(text, width):
            self._pieces.append(_Piece(x, self.height, "", line, colour, align))
            self.height += self._font.height
