"""Sprites by name, cut from the built sheets as they are first needed."""

import json
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

import pygame

from game.content.files import ASSETS, read_bytes
from game.content.sprites import CLEAR, Grid, Palette
from game.content.wardrobe import Outfit

# Not in the palette. A colour key blits several times faster than alpha in WebAssembly.
KEY = (255, 0, 255)
_SHEET_WIDTH = 256
CAST = "cast"
_LARGE = 250_000  # Pixels in a sheet of scenery.
_LARGE_KEPT = 4  # The island's, and a stage's own with its landmarks and its set piece.

_Recolour = TypeVar("_Recolour", bound=Callable[..., pygame.Surface])
_forgetters: list[Callable[[], None]] = []


class Sheet(NamedTuple):
    """One picture, and the x, y, width and height of each sprite's frames in it."""

    image: pygame.Surface
    frames: dict[str, list[list[int]]]


def clear_surface(size: tuple[int, int]) -> pygame.Surface:
    """A see-through surface to compose on. Call `finish` on it once it is drawn."""
    surface = pygame.Surface(size)
    surface.fill(KEY)
    surface.set_colorkey(KEY)
    return surface


def finish(surface: pygame.Surface) -> pygame.Surface:
    """Run-length encode a surface that will be blitted often and changed no more."""
    surface.set_colorkey(KEY, pygame.RLEACCEL)
    return surface


def kept_with_sheets(recolour: _Recolour) -> _Recolour:
    """Cache a function of a sprite, until `Sprites.let_go` drops a sheet."""
    cached = lru_cache(maxsize=512)(recolour)
    _forgetters.append(cached.cache_clear)
    return cast(_Recolour, cached)


def pack(sprites: dict[str, list[Grid]], palette: Palette) -> Sheet:
    """Lay the frames out on shelves, the tallest first."""
    width = max([_SHEET_WIDTH, *(len(frames[0][0]) for frames in sprites.values())])
    index = {letter: number for number, letter in enumerate([CLEAR, *palette.letters])}
    pixels = bytearray()
    places: dict[str, list[list[int]]] = {}
    x, y = width, 0
    for name in sorted(sprites, key=lambda name: (-len(sprites[name][0]), name)):
        for grid in sprites[name]:
            if x + len(grid[0]) > width:
                x, y = 0, len(pixels) // width
                pixels += bytes(width * len(grid))
            for down, row in enumerate(grid):
                start = (y + down) * width + x
                pixels[start : start + len(row)] = bytes(index[letter] for letter in row)
            places.setdefault(name, []).append([x, y, len(grid[0]), len(grid)])
            x += len(grid[0])
    image = pygame.image.frombytes(bytes(pixels), (width, len(pixels) // width), "P")
    image.set_palette([KEY, *palette.letters.values()])
    return Sheet(image, places)


def cast_sheet(outfit: Outfit) -> str:
    """What to call the cast's sheet, to be given its sprites in that outfit."""
    return f"{CAST}+{outfit.text}" if any(outfit) else CAST


class Sprites:
    """Names are `sheet/sprite`, where the sheet is a folder of assets/art or a `cast_sheet`."""

    def __init__(self, folder: Path = ASSETS / "built") -> None:
        self.outfit = Outfit()
        self.worn = CAST  # The sheet of those who are in the parade.
        self._folder = folder
        self._sheets: dict[str, Sheet] = {}  # The least recently opened first.
        self._replaced: dict[str, Sheet] = {}
        self._cut: dict[tuple[str, bool], list[pygame.Surface | None]] = {}

    def get(self, name: str, frame: int = 0, flip: bool = False) -> pygame.Surface:
        """One frame, shared with other callers. The frame number wraps round."""
        cut = self._cut.get((name, flip))
        if cut is None:
            cut = self._cut[name, flip] = [None] * self.count(name)
        frame %= len(cut)
        image = cut[frame]
        if image is None:
            sheet, frames = self._find(name)
            image = sheet.image.subsurface(frames[frame]).convert()
            if "+" in name:
                image = self._dressed(image, name, frame)
            image = cut[frame] = finish(pygame.transform.flip(image, flip, False))
        return image

    def wear(self, outfit: Outfit) -> None:
        if outfit != self.outfit:
            self.outfit, self.worn = outfit, cast_sheet(outfit)
            self._cut = {key: cut for key, cut in self._cut.items() if "+" not in key[0]}

    def count(self, name: str) -> int:
        return len(self._find(name)[1])

    def names(self, sheet: str) -> list[str]:
        return [f"{sheet}/{name}" for name in self._sheet(sheet).frames]

    def replace(self, name: str, sheet: Sheet) -> None:
        """Use a freshly packed sheet in place of the built one."""
        self._sheets[name] = self._replaced[name] = sheet
        self._cut.clear()

    def let_go(self) -> None:
        """Forget the scenery of places left long ago. Call it between scenes."""
        sizes = ((name, sheet.image.size) for name, sheet in self._sheets.items())
        old = [name for name, (width, height) in sizes if width * height > _LARGE][:-_LARGE_KEPT]
        for name in old:
            del self._sheets[name]
            self._cut = {k: cut for k, cut in self._cut.items() if not k[0].startswith(f"{name}/")}
        for forget in _forgetters if old else ():
            forget()

    def _dressed(self, bare: pygame.Surface, name: str, frame: int) -> pygame.Surface:
        from game.view.dressing import dressed

        sheet, _, sprite = name.partition("/")
        _, hat, lantern = sheet.split("+")
        image = self.get(f"wardrobe/hat-{hat}") if hat else None
        return dressed(bare, sprite, frame, image, lantern)

    def _find(self, name: str) -> tuple[Sheet, list[list[int]]]:
        folder, _, sprite = name.partition("/")
        sheet = self._sheet(folder.partition("+")[0])
        return sheet, sheet.frames[sprite]

    def _sheet(self, name: str) -> Sheet:
        sheet = self._sheets.pop(name, None) or self._replaced.get(name)
        if sheet is None:
            frames = json.loads(read_bytes(self._folder / f"{name}.json"))
            sheet = Sheet(pygame.image.load(self._folder / f"{name}.png"), frames)
        self._sheets[name] = sheet
        return sheet
