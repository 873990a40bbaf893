"""The game's own pixel faces, drawn as text in assets/font.

    ; A comment.
    rise 3
    = T j U+0301
    ### .# .#
    .#. .. #.
    .#. .# ..
    ... #. ..

`=` names the glyphs that stand side by side below it, each by its character or code point. `rise`
says how many rows of the glyphs that follow are above the baseline.
"""

import unicodedata
from pathlib import Path
from typing import NamedTuple

from game.content.files import ASSETS, ContentError, read_lines

FACES = ASSETS / "font"
INK = "#"
_CEDILLA, _OGONEK = "\u0327", "\u0328"


class Glyph(NamedTuple):
    rows: tuple[str, ...]
    rise: int


def load_face(path: Path) -> dict[str, Glyph]:
    blocks: list[tuple[list[str], int, list[list[str]]]] = []
    rise = 0
    for number, line in enumerate(read_lines(path), 1):
        words = line.split()
        if not words or line.startswith(";"):
            continue
        if words[0] == "rise" and len(words) == 2 and words[1].isdecimal():
            rise = int(words[1])
        elif words[0] == "=":
            blocks.append(([_character(path, number, name) for name in words[1:]], rise, []))
        elif not blocks or line.strip("#. "):
            raise ContentError(path, number, "expected 'rise N', '= characters' or rows of # and .")
        else:
            names, _, rows = blocks[-1]
            rows.append(words)
            if len(words) != len(names) or list(map(len, words)) != list(map(len, rows[0])):
                raise ContentError(path, number, f"expected {len(names)} glyphs of even width")
    return {
        name: Glyph(grid, rise)
        for names, rise, rows in blocks
        for name, grid in zip(names, zip(*rows, strict=True), strict=False)
    }


def find_glyph(face: dict[str, Glyph], cluster: str) -> Glyph | None:
    """The face's glyph for a character, or one put together from a letter and its accents."""
    if cluster in face and not unicodedata.combining(cluster):
        return face[cluster]
    parts = unicodedata.normalize("NFD", cluster)
    letter, accents = parts[0], parts[1:]
    if not (accents and letter.isalpha() and all(part in face for part in parts)):
        return None
    if letter == "i" and accents[0] != _OGONEK:
        letter = "ı"
    glyph = face[letter]
    for accent in accents:
        glyph = _with_accent(glyph, face[accent].rows, below=accent in (_CEDILLA, _OGONEK))
    return glyph


def _with_accent(glyph: Glyph, accent: tuple[str, ...], below: bool) -> Glyph:
    inked = [number for number, row in enumerate(glyph.rows) if INK in row]
    body = glyph.rows[inked[0] : inked[-1] + 1]
    rise = glyph.rise - inked[0]
    if below:
        rows = (*body, *accent)
    else:
        rows = (*accent, "", *body)
        rise += len(accent) + 1
    width = max(map(len, rows))
    return Glyph(tuple(row.center(width, ".") for row in rows), rise)


def _character(path: Path, number: int, name: str) -> str:
    if len(name) == 1:
        return name
    try:
        return chr(int(name.replace("U+", "0x"), 0))
    except (ValueError, OverflowError):
        raise ContentError(path, number, f"{name!r} is not one character or U+hex") from None
