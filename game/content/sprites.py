"""The palette, and sprites drawn as grids of its letters.

    ; A comment.
    = spark
    .y. ...
    yWy .y.
    .y. ...

`= name` starts a sprite. Its frames stand side by side with spaces between them, and may go on in
another block after a blank line. All the frames of a sprite have one size.
"""

from pathlib import Path
from typing import NamedTuple

from game.content.files import ASSETS, ContentError, read_lines

ART = ASSETS / "art"
PALETTE = ART / "palette.txt"
CLEAR = "."

Colour = tuple[int, int, int]
Grid = tuple[str, ...]


class Palette(NamedTuple):
    letters: dict[str, Colour]
    names: dict[str, Colour]


def load_palette(path: Path = PALETTE) -> Palette:
    palette = Palette({}, {})
    for number, line in enumerate(read_lines(path), 1):
        if not line or line.startswith(";"):
            continue
        try:
            letter, name, value = line.split()
            red, green, blue = bytes.fromhex(value.removeprefix("#"))
        except ValueError:
            raise ContentError(path, number, "expected a letter, a name and #rrggbb") from None
        if len(letter) != 1 or letter == CLEAR or letter in palette.letters:
            raise ContentError(path, number, f"{letter!r} is not a single unused letter")
        palette.letters[letter] = palette.names[name] = (red, green, blue)
    return palette


def load_sheet(folder: Path, palette: Palette) -> dict[str, list[Grid]]:
    """The frames of every sprite in a folder's text files, by name."""
    sprites: dict[str, list[Grid]] = {}
    for path in sorted(folder.glob("*.txt")):
        for number, name, blocks in _split(path):
            if name in sprites:
                raise ContentError(path, number, f"there is already a sprite named {name!r}")
            frames = [frame for block in blocks for frame in _frames(path, block, palette)]
            if len({(len(frame), len(frame[0])) for frame in frames}) != 1:
                raise ContentError(path, number, f"{name!r} needs frames, all of one size")
            sprites[name] = frames
    return sprites


_Block = list[tuple[int, list[str]]]


def _split(path: Path) -> list[tuple[int, str, list[_Block]]]:
    sprites: list[tuple[int, str, list[_Block]]] = []
    block: _Block = []
    for number, line in enumerate(read_lines(path), 1):
        if line.startswith(";"):
            continue
        if line.startswith("="):
            sprites.append((number, line[1:].strip(), []))
            block = []
        elif not line:
            block = []
        elif not sprites:
            raise ContentError(path, number, "expected '= name' before the first row")
        else:
            if not block:
                sprites[-1][2].append(block)
            block.append((number, line.split()))
    return sprites


def _frames(path: Path, block: _Block, palette: Palette) -> list[Grid]:
    expected = [len(row) for row in block[0][1]]
    for number, rows in block:
        widths = [len(row) for row in rows]
        if widths != expected:
            raise ContentError(path, number, f"widths {widths}, but the first row has {expected}")
        unknown = set("".join(rows)) - palette.letters.keys() - {CLEAR}
        if unknown:
            raise ContentError(path, number, f"{min(unknown)!r} is not in the palette")
    return list(zip(*(rows for _, rows in block), strict=True))
