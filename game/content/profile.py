"""Reads a friend's tuning from assets/profiles/."""

from pathlib import Path
from typing import Any

from game.content.files import ASSETS, ContentError, read_lines
from game.rules.mover import Profile
from game.rules.poses import GAITS
from game.rules.tiles import TILE

PROFILES = ASSETS / "profiles"
HEADER = "lantern profile 1"
LIMIT = 100

WORDS: dict[str, dict[str, object]] = {
    "both_held": {"left": "left", "cancel": "cancel"},
    "gravity_first": {"yes": True, "no": False},
    "jump_repeat": {"yes": True, "no": False},
    "gait": {name: name for name in GAITS},
}
RANGES = {"width": (6, TILE), "height": (6, TILE), "pose_ticks": (1, LIMIT), "friction": (0, 1)}


def load_profile(path: Path) -> Profile:
    values: dict[str, Any] = {}
    for number, line in read_versioned(path, HEADER):
        name, colon, text = (part.strip() for part in line.partition(":"))
        if not colon or name not in Profile._fields:
            raise ContentError(path, number, f"expected 'field: value', and '{name}' is no field")
        if name in values:
            raise ContentError(path, number, f"'{name}' is given twice")
        try:
            values[name] = _value(name, text.partition(";")[0].strip())
        except ValueError as error:
            raise ContentError(path, number, f"'{name}' {error}") from None
    for name in Profile._fields:
        if name not in values and name not in Profile._field_defaults:
            raise ContentError(path, 0, f"'{name}' is missing")
    return Profile(**values)


def read_versioned(path: Path, header: str) -> list[tuple[int, str]]:
    """The numbered lines after the header, without blank lines and comments."""
    lines = [
        (number, line)
        for number, line in enumerate(read_lines(path), 1)
        if line and not line.lstrip().startswith(";")
    ]
    number, first = lines[0] if lines else (1, "")
    if first != header:
        other_version = first.rpartition(" ")[0] == header.rpartition(" ")[0]
        cause = "is in another version of the format: " if other_version else ""
        raise ContentError(path, number, f"{cause}the first line must be '{header}'")
    return lines[1:]


def number_in(text: str, low: float, high: float, whole: bool = False) -> float:
    """Raises ValueError with the end of a sentence about the field."""
    try:
        value = int(text) if whole else float(text)
    except ValueError:
        value = None
    if value is None or not low <= value <= high:
        kind = "a whole number" if whole else "a number"
        raise ValueError(f"must be {kind} from {low} to {high}, not '{text}'")
    return value


def _value(name: str, text: str) -> object:
    if name in WORDS:
        if text not in WORDS[name]:
            raise ValueError(f"must be {' or '.join(WORDS[name])}, not '{text}'")
        return WORDS[name][text]
    kind = Profile.__annotations__[name]
    if text == "off" and kind == float | None:
        return None
    return number_in(text, *RANGES.get(name, (0, LIMIT)), whole=kind is int)
