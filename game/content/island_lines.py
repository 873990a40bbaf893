"""A line of one of the island's files, which knows where it is when it has a mistake."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.content.files import ContentError, read_lines
from game.rules.progress import Condition, is_term
from game.units import Cell


class Line(NamedTuple):
    path: Path
    number: int
    text: str

    def error(self, cause: str) -> ContentError:
        return ContentError(self.path, self.number, cause)

    def parts(self) -> tuple[list[str], Condition]:
        """The words before `if`, and the condition after it."""
        head, found, tail = f"{self.text} ".partition(" if ")
        terms = tuple(tail.split())
        if found and not terms:
            raise self.error("expected a condition after 'if'")
        for term in terms:
            if not is_term(term):
                raise self.error(f"{term!r} is not a condition")
        return head.split(), terms

    def pair(self, first: str, second: str) -> Cell:
        if not all(word.isdecimal() and len(word) <= 3 for word in (first, second)):
            raise self.error(f"expected two numbers under 1000, not {first!r} and {second!r}")
        return int(first), int(second)


def lines_of(path: Path) -> Iterator[Line]:
    for number, text in enumerate(read_lines(path), 1):
        if text and not text.lstrip().startswith(";"):
            yield Line(path, number, text)
