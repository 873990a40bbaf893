"""What the album is made of: pages of sections of entries."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.store.album import Score
from game.ui.menu import Item


class Caption(NamedTuple):
    """The texts are already translated."""

    title: str
    text: str
    action: Item | None = None


class Entry(NamedTuple):
    caption: Caption
    sticker: Callable[[], pygame.Surface]  # Made only once it scrolls into view.


class Section(NamedTuple):
    title: str
    score: Score
    entries: Sequence[Entry]
    size: tuple[int, int]  # Of each sticker.
    columns: int = 6  # At most.
