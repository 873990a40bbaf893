"""Laying a message out in lines and pages, on a grid of cells or by the pixel."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.rules.breaks import clusters, words

BREAK = "<br>"
PAUSE = "<pause>"
EMPHASIS = "*"

Page = tuple[str, ...]


class Ruler(NamedTuple):
    """How long a line may be, how text is measured, and into which pieces it may be cut."""

    width: int
    measure: Callable[[str], int]
    cut: Callable[[str], list[str]]


class Styled(NamedTuple):
    """A text without its pause and emphasis marks.

    The sets hold positions among the characters that are shown, which `<br>` is not. Layout keeps
    all of those, in order, so a position means the same however the text is paged.
    """

    text: str
    emphasised: frozenset[int]
    pauses: frozenset[int]  # The typing waits before these.


def grid(columns: int) -> Ruler:
    """One cell for each code point, with no regard for words."""
    return Ruler(columns, len, list)


def prose(width: int, measure: Callable[[str], int]) -> Ruler:
    """Whole words, with the spaces after the last one hanging in the margin."""
    return Ruler(width, lambda text: measure(text.rstrip(" ")), words)


def lines(text: str, ruler: Ruler) -> list[str]:
    """Fill each line in turn. Joined, the lines are the text again, less its `<br>`s."""
    found = []
    for paragraph in text.split(BREAK):
        line = ""
        for piece in _pieces(paragraph, ruler):
            if line and ruler.measure(line + piece) > ruler.width:
                found.append(line)
                line = ""
            line += piece
        found.append(line)
    return found


def pages(text: str, ruler: Ruler, rows: int) -> list[Page]:
    """The lines dealt out `rows` to a page, with the last page padded by empty ones."""
    found = lines(text, ruler)
    found += [""] * (-len(found) % rows)
    return [tuple(found[first : first + rows]) for first in range(0, len(found), rows)]


def turn(book: list[Page], page: int | None) -> int | None:
    """The page that the button leads to, or None once the window has closed."""
    return None if page is None or page + 1 >= len(book) else page + 1


def read_marks(marked: str) -> Styled:
    """Take `<pause>` and `*emphasis*` out of a line of dialogue."""
    text = ""
    shown = 0
    emphasised: set[int] = set()
    pauses = set()
    for number, run in enumerate(marked.split(EMPHASIS)):
        for index, part in enumerate(run.split(PAUSE)):
            if index:
                pauses.add(shown)
            length = len(part.replace(BREAK, ""))
            if number % 2:
                emphasised.update(range(shown, shown + length))
            text += part
            shown += length
    return Styled(text, frozenset(emphasised), frozenset(pauses))


def _pieces(paragraph: str, ruler: Ruler) -> Iterator[str]:
    for piece in ruler.cut(paragraph):
        if ruler.measure(piece) <= ruler.width:
            yield piece
        else:
            yield from clusters(piece)
