"""What the three kinds of sound file share: lines, numbers, options, pitches and chords."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.content.files import ASSETS, ContentError, read_lines

SOUND = ASSETS / "sound"

_T = TypeVar("_T")
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_NOTE = re.compile(r"([A-G])([#b]?)(.*)")
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus": (0, 5, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
}
_OCTAVES = {str(octave): 12 * (octave + 1) for octave in range(10)}

Chord = tuple[int, ...]  # Pitch classes (C is 0): the root, the third, the fifth, any seventh.


class Line(NamedTuple):
    """A line's words, with the means to read them or else to say what is wrong and where."""

    path: Path
    row: int
    words: list[str]

    def error(self, cause: str) -> ContentError:
        return ContentError(self.path, self.row, cause)

    def word(self, index: int, meaning: str) -> str:
        if index >= len(self.words):
            raise self.error(f"{meaning} is missing")
        return self.words[index]

    def pick(self, table: Mapping[str, _T], name: str, meaning: str) -> _T:
        if name not in table:
            raise self.error(f"unknown {meaning} '{name}'")
        return table[name]

    def number(self, text: str, low: float, high: float) -> float:
        try:
            value = float(text)
        except ValueError:
            raise self.error(f"'{text}' is not a number") from None
        if not low <= value <= high:
            raise self.error(f"{text} is not between {low:g} and {high:g}")
        return value

    def options(self, start: int, known: Collection[str]) -> dict[str, str]:
        """The `name=value` words from `start` on."""
        pairs = [word.partition("=") for word in self.words[start:]]
        for name, _, _ in pairs:
            if name not in known:
                raise self.error(f"unknown option '{name}'")
        return {name: value for name, _, value in pairs}

    def pitch(self, text: str) -> int:
        """A MIDI note number: C4 is 60."""
        semitone, octave = self._note(text)
        return semitone + self.pick(_OCTAVES, octave, "octave")

    def chord(self, text: str) -> Chord:
        root, quality = self._note(text)
        return tuple((root + step) % 12 for step in self.pick(_QUALITIES, quality, "kind of chord"))

    def _note(self, text: str) -> tuple[int, str]:
        match = _NOTE.fullmatch(text)
        if match is None:
            raise self.error(f"'{text}' is not a note")
        return _LETTERS[match[1]] + _ACCIDENTALS[match[2]], match[3]


def lines(path: Path) -> list[Line]:
    """Every line but blank ones and comments, which start with `#`."""
    rows = [Line(path, row, text.split()) for row, text in enumerate(read_lines(path), 1)]
    return [line for line in rows if line.words and not line.words[0].startswith("#")]
