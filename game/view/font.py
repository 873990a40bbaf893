"""Measuring, wrapping and drawing text, in any of the game's languages and both sizes."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

from game.content.files import ASSETS
from game.content.glyphs import INK
from game.content.sprites import Colour, load_palette
from game.rules.talk import message
from game.rules.talk.breaks import clusters
from game.view import faces
from game.view.faces import BLACK, FileFace, OwnFace, Shape

Fetch = Callable[[str], Path | None]
Lettering = Callable[[str, int], list[str]]  # As `Host.lettering`.

REPLACEMENT = "\ufffd"
ELLIPSIS = "…"
_LEAST_BORROWED = 11  # Pixels. Kanji cannot be read any smaller.
_SPACING = 1  # Each character's advance ends in this much blank.
_MARGIN = 3  # Round a drawn string: room for its outline, and for accents over capitals.
_RING = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]

_HALVES_LEFT = {"left": 0, "centre": 1, "right": 2}  # Of a line, left of its position.


class _Metrics(NamedTuple):
    pitch: int
    baseline: int
    space: int
    own_faces: tuple[str, ...]
    file_size: int = 0


_OWN = {False: _Metrics(10, 8, 3, ("small",)), True: _Metrics(13, 10, 4, ("small", "large"))}
_FROM_FILE = {
    False: _Metrics(13, 11, 4, ("small",), 12),
    True: _Metrics(17, 14, 5, ("small", "large", "tall"), 16),
}


def on_disk(name: str) -> Path | None:
    return ASSETS / name if (ASSETS / name).exists() else None


def can_show(lang: str) -> bool:
    """Whether there is a font for this language. Asking downloads nothing."""
    if lang not in faces.SYSTEM_FONTS:
        return True
    return faces.has_pixel_font(lang) or faces.system_font(lang) is not None


class Font:
    """A position is the top of a line, and `height` is the step from one line to the next."""

    def __init__(
        self,
        lang: str = "en",
        large: bool = False,
        fetch: Fetch = on_disk,
        lettering: Lettering = lambda _text, _size: [],
    ) -> None:
        """`lettering` writes what no face has, as a player's names may be in any script."""
        from_file = lang in faces.SYSTEM_FONTS
        self._metrics = (_FROM_FILE if from_file else _OWN)[large]
        self.height = self._metrics.pitch
        self._colours = load_palette().names
        self._faces: list[OwnFace | FileFace] = [OwnFace(self._metrics.own_faces)]
        self._fetch, self._lettering = fetch, lettering
        self._awaited = ""
        # Scenes measure and draw the same few strings on every frame.
        self._shape = lru_cache(2048)(self._find_shape)
        self._borrowed = lru_cache(256)(self._borrow)
        self._advance = lru_cache(2048)(self._measure)
        self._lines = lru_cache(256)(self._break_lines)
        self._fitted = lru_cache(128)(self._shorten)
        self._image = lru_cache(256)(self._render)
        if from_file and faces.has_pixel_font(lang):
            self._awaited = faces.font_asset(lang, large)
            self._poll()
        elif from_file and (path := faces.system_font(lang)):
            self._add_file(path)

    @property
    def ready(self) -> bool:
        """False while the language's font is downloading. Asking takes it up once it is there."""
        self._poll()
        return not self._awaited

    def width(self, text: str) -> int:
        return max(0, self._advance(text) - _SPACING)

    def wrap(self, text: str, width: int) -> list[str]:
        """Lines no wider than `width`. `<br>` or a newline starts a new one."""
        return list(self._lines(text, width))

    def fit(self, text: str, width: int) -> str:
        """The text, cut short with an ellipsis if it is wider than `width`."""
        return self._fitted(text, width)

    def ruler(self, width: int) -> message.Ruler:
        return message.prose(width + _SPACING, self._advance)

    def missing(self, text: str) -> list[str]:
        """The characters that none of the game's faces has."""
        mark = self._shape(REPLACEMENT)
        return [cluster for cluster in clusters(text) if self._shape(cluster) is mark]

    def box(self, text: str, position: tuple[float, float], align: str = "left") -> pygame.Rect:
        """The room that one line takes up."""
        width = self.width(text)
        left = int(position[0]) - width * _HALVES_LEFT[align] // 2
        return pygame.Rect(left, int(position[1]), width, self.height)

    def draw(
        self,
        surface: pygame.Surface,
        text: str,
        position: tuple[float, float],
        colour: str | Colour = "cream",
        align: str = "left",
        outline: bool = False,
    ) -> pygame.Rect:
        """Draw one line, and give its box."""
        box = self.box(text, position, align)
        surface.blit(self._image(text, colour, outline), (box.x - _MARGIN, box.y - _MARGIN))
        return box

    def _poll(self) -> None:
        if self._awaited and (path := self._fetch(self._awaited)):
            self._awaited = ""
            self._add_file(path)

    def _add_file(self, path: Path | str) -> None:
        self._faces.insert(0, FileFace(path, self._metrics.file_size))
        for cached in (self._shape, self._advance, self._lines, self._fitted, self._image):
            cached.cache_clear()

    def _find_shape(self, cluster: str) -> Shape:
        if cluster in (" ", "\t", "\u00a0", "\u202f"):
            return Shape(pygame.Surface((0, 0)), 0, self._metrics.space)
        for face in self._faces:
            if shape := face.shape(unicodedata.normalize("NFC", cluster)):
                return shape
        return self._shape(REPLACEMENT)

    def _shapes(self, text: str) -> list[Shape]:
        """Strange words are borrowed together, so that they join and run in their own order."""
        mark, letters = self._shape(REPLACEMENT), list(clusters(text))
        shapes = [self._shape(letter) for letter in letters]
        if not any(shape is mark for shape in shapes):
            return shapes
        kinds = "".join(
            "?" if shape is mark and letter != REPLACEMENT else " " if letter == " " else "a"
            for letter, shape in zip(letters, shapes, strict=True)
        )
        for run in reversed(list(re.finditer(r"\?+( \?+)*", kinds))):
            span = slice(*run.span())
            if whole := self._borrowed("".join(letters[span])):
                shapes[span] = [whole]
            else:
                shapes[span] = [self._borrowed(each) or self._shape(each) for each in letters[span]]
        return shapes

    def _borrow(self, text: str) -> Shape | None:
        size = self._metrics.file_size or max(_LEAST_BORROWED, self.height)
        rows = self._lettering(text, size) if text.replace("\u200d", "").isprintable() else []
        return faces.drawn_shape(rows, size) if any(INK in row for row in rows) else None

    def _measure(self, text: str) -> int:
        return sum(shape.advance for shape in self._shapes(text))

    def _break_lines(self, text: str, width: int) -> tuple[str, ...]:
        lines = message.lines(text.replace("\n", message.BREAK), self.ruler(width))
        return tuple(line.rstrip(" ") for line in lines)

    def _shorten(self, text: str, width: int) -> str:
        if self.width(text) <= width:
            return text
        kept = ""
        for cluster in clusters(text):
            if self._measure(kept + cluster + ELLIPSIS) - _SPACING > width:
                break
            kept += cluster
        return kept.rstrip(" ") + ELLIPSIS

    def _render(self, text: str, colour: str | Colour, outline: bool) -> pygame.Surface:
        image = pygame.Surface((self.width(text) + 2 * _MARGIN, self.height + 2 * _MARGIN))
        image.set_colorkey(BLACK)
        if outline:
            shadow = self._image(text, "ink", False)
            image.fblits([(shadow, offset) for offset in _RING])
            image.blit(self._image(text, colour, False), (0, 0))
            return image
        x = _MARGIN
        for shape in self._shapes(text):
            image.blit(shape.image, (x, _MARGIN + self._metrics.baseline - shape.rise))
            x += shape.advance
        tint = self._colours[colour] if isinstance(colour, str) else colour
        image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
        return image
