"""What a stage file may say of a thing. Declared on its class, each stands for its default."""

from typing import Any, NamedTuple


class Number(NamedTuple):
    """Written `name=3`. Lengths are in tiles and times in ticks."""

    default: float
    low: float
    high: float
    whole: bool = False


class Word(NamedTuple):
    """Written bare, in the order of declaring."""

    default: str
    choices: tuple[str, ...]  # With none, any word will do.
    required: bool = False
    shown: str = ""  # What the manual writes in place of the choices.


def number(default: float, low: float, high: float) -> Any:
    return Number(default, low, high)


def count(default: int, high: int) -> Any:
    return Number(default, 0, high, whole=True)


def headcount(default: int, least: int = 1) -> Any:
    return Number(default, least, 15, whole=True)


def size(default: int) -> Any:
    return Number(default, 1, 64)


def whole_size(default: int, high: int) -> Any:
    return Number(default, 1, high, whole=True)


def offset(default: int) -> Any:
    return Number(default, -32, 32)


def ticks(default: int, high: int = 3600) -> Any:
    return Number(default, 30, high, whole=True)


def word(*choices: str, shown: str = "") -> Any:
    return Word(choices[0], choices, required=True, shown=shown)


def any_word(shown: str) -> Any:
    return Word("", (), required=True, shown=shown)


def optional_word(*choices: str) -> Any:
    return Word("", choices)
