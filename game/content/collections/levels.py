"""What every format is read into, and the checks that all of them share."""

from collections.abc import Iterable
from typing import NamedTuple

from game.content.files import ContentError
from game.rules.cause import Cause
from game.rules.sokoban.board import SYMBOLS, board_key, cells_of, find_fault, flood
from game.rules.sokoban.stuck import immovable

MAX_LEVELS = 20_000
MAX_CELLS = 16_000_000  # In all of a file's boards, which run lengths could make vast.
MAX_LABEL = 200

_PLAIN = str.maketrans("-_\xa0pPbB", "   @+$*")


class Level(NamedTuple):
    number: int  # From 1, counting bad levels too.
    line: int  # Where the board starts, or where its fault is.
    rows: tuple[str, ...]
    title: str
    author: str
    key: str  # The board's, under which its records are kept.
    fault: str  # Why it cannot be played, or "".

    @property
    def size(self) -> tuple[int, int]:
        return max(map(len, self.rows), default=0), len(self.rows)

    @property
    def boxes(self) -> int:
        return sum(row.count("$") + row.count("*") for row in self.rows)


class Collection(NamedTuple):
    name: str  # Of the file.
    title: str
    author: str
    levels: tuple[Level, ...]

    def error(self, level: Level) -> ContentError:
        cause = Cause("level {number}: {cause}", number=level.number, cause=level.fault)
        return ContentError(self.name, level.line, cause)

    def playable(self, number: int) -> Level:
        if not 1 <= number <= len(self.levels):
            cause = f"has no level {number}; its levels are 1 to {len(self.levels)}"
            raise ContentError(self.name, 0, cause)
        level = self.levels[number - 1]
        if level.fault:
            raise self.error(level)
        return level


class Draft:
    """A level as a reader found it, not yet checked."""

    def __init__(
        self,
        line: int,
        rows: Iterable[tuple[int, str]] = (),
        title: str = "",
        author: str = "",
        fault: str = "",
        needs_walls: bool = True,
    ) -> None:
        self.line = line
        self.rows = list(rows)  # Each with its line.
        self.title, self.author = title, author
        self.fault = fault
        self.needs_walls = needs_walls


class Drafts:
    """A file's levels so far. Adding one past a limit refuses the whole file."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.title = self.author = ""
        self.levels: list[Draft] = []
        self._cells = 0

    def add(self, draft: Draft) -> None:
        if len(self.levels) == MAX_LEVELS:
            cause = Cause(
                "has more than the limit of {count} levels", count=format(MAX_LEVELS, ",")
            )
            raise ContentError(self.name, draft.line, cause)
        self.levels.append(draft)

    def spend(self, cells: int, line: int) -> None:
        self._cells += cells
        if self._cells > MAX_CELLS:
            limit = f"{MAX_CELLS:,}"
            cause = Cause("the boards expand past the limit of {count} cells in all", count=limit)
            raise ContentError(self.name, line, cause)


def label(text: str) -> str:
    """A title or a name as one short line with no control characters."""
    shown = (letter if letter.isprintable() else " " for letter in text.strip()[:MAX_LABEL])
    return " ".join("".join(shown).split())


def check(draft: Draft, number: int, author: str) -> Level:
    """`author` is the collection's, for a level that names none."""
    rows = [(line, row.translate(_PLAIN)) for line, row in draft.rows]
    if draft.needs_walls:
        rows = _trimmed(rows)
    line, fault = (draft.line, draft.fault) if draft.fault else _fault(draft, rows)
    board = () if fault else tuple(row for _, row in rows)
    names = label(draft.title), label(draft.author or author)
    return Level(number, line, board, *names, board_key(board), fault)


def _trimmed(rows: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Without the empty space round the board, so that its key is the same in every format."""
    filled = [index for index, (_, row) in enumerate(rows) if row.strip()]
    if not filled:
        return []
    indent = min(len(rows[index][1]) - len(rows[index][1].lstrip()) for index in filled)
    return [(line, row[indent:].rstrip()) for line, row in rows[filled[0] : filled[-1] + 1]]


def _fault(draft: Draft, rows: list[tuple[int, str]]) -> tuple[int, str]:
    for line, row in rows:
        if stray := row.strip(SYMBOLS):
            return line, Cause("{symbol} is not a board symbol", symbol=repr(stray[0]))
    board = [row for _, row in rows]
    if fault := find_fault(board):
        return draft.line, fault
    if not any("$" in row or "*" in row for row in board):
        return draft.line, "there are no boxes"
    if draft.needs_walls and (gap := _open_row(board)) is not None:
        return rows[gap][0], "the walls have a gap, so the player can reach the edge"
    return draft.line, ""


def _open_row(rows: list[str]) -> int | None:
    """The first row in which the player can step off the board."""
    stride = max(map(len, rows)) + 2
    # Outside is `~`. A flood stops there, so only the cells next to a gap are found.
    text = "".join(f"~{row}".ljust(stride, "~") for row in ("", *rows, ""))
    player = max(text.find("@"), text.find("+"))
    floor = cells_of(text, " @$.*+")

    def gaps(passable: frozenset[int]) -> list[int]:
        return [
            cell
            for cell in flood(player, passable, stride)
            if "~" in (text[cell - 1], text[cell + 1], text[cell - stride], text[cell + stride])
        ]

    if not gaps(floor):
        return None
    # Some authors build part of the outer wall from boxes that can never move.
    held = immovable(cells_of(text, "$*"), floor | cells_of(text, "~"), stride)
    found = gaps(floor - held)
    return min(found) // stride - 1 if found else None
