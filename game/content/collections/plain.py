"""XSB, SOK and plain text: telling the boards from the words around them."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, pairwise

from game.content.collections.captions import Gap, name_levels
from game.content.collections.levels import Draft, Drafts
from game.content.collections.runs import TooLongError, expand
from game.content.files import ContentError
from game.rules.cause import Cause
from game.rules.sokoban.board import MAX_SIDE, TOO_LARGE
from game.rules.sokoban.tree import Task

MAX_LINES = 1_000_000
_MAX_EXPANDED = 2 * MAX_SIDE * MAX_SIDE
_MAX_ROWS = 2 * MAX_SIDE  # Empty rows round a board are trimmed before it is measured.
_FLOOR = " -_"
_BOARD_TEXT = re.compile(r"[-_ #@+$*.pPbB0-9()|]+")
_ENCODED = re.compile(r"[0-9()|]")
_PLAYER = re.compile(r"[@+pP]")
_PIECE = re.compile(r"[@+pP$b.]")
_DAMAGED_ROW = re.compile(r" *#.*#|[-_ #@+$*.]+")
_COMMENT_MARK = re.compile(r"^[ \t;]*comment([-_ ]?end\b|\s*:)", re.IGNORECASE)
_NEIGHBOURS = re.compile(r"\S[ \t]*\n[ \t]*\S")
_ROWS_APART = re.compile(r"##[ \t]*\n[ \t]*\n[-_ \t]*#")
_LINES_PER_SLICE = 20
_GAP_ENDS = 200  # Titles stand near boards, so the middle of a long text is not kept.

_Line = tuple[int, str]


def read_plain(text: str, drafts: Drafts) -> Task[None]:
    if text.count("\n") > MAX_LINES:
        cause = Cause("has more than the limit of {count} lines", count=format(MAX_LINES, ","))
        raise ContentError(drafts.name, 0, cause)
    gaps: list[Gap] = [[]]
    block = _Block()

    def close() -> None:
        nonlocal block
        for draft in block.levels():
            drafts.add(draft)
            gaps.append([])
        block = _Block()

    lines = pairwise(chain(_numbered(text), [(0, "")]))
    for index, ((number, line), (_, following)) in enumerate(lines):
        if index % _LINES_PER_SLICE == 0:
            yield
        rows = _rows(line, partial(drafts.spend, line=number), inside=bool(block.rows))
        if rows is None and block.rows and _is_damaged_row(line, following):
            rows = [line]
        if rows is None:
            if block.rows:
                close()
            gaps[-1].append(line)
            del gaps[-1][_GAP_ENDS:-_GAP_ENDS]
            continue
        if len(rows) > 2 and block.has_player and _PLAYER.search(line):
            close()  # Boards of one line each, with nothing between them.
        block.add(number, line, rows)
    close()
    yield from name_levels(drafts, gaps)


def _numbered(text: str) -> Iterator[_Line]:
    """The lines that count, without `::` comments, `Comment:` blocks or surplus blank lines."""
    text = text.replace("\xa0", " ").replace("\ufeff", "").rstrip("\x1a\0")
    # A file with a blank after every line has had its line ends doubled.
    doubled = not _NEIGHBOURS.search(text) and _ROWS_APART.search(text)
    lines = text.split("\n")
    hidden = _comment_blocks(lines) if "comment" in text.lower() else {}
    resume = blanks = 0
    for index, line in enumerate(lines):
        if index < resume:
            continue
        blanks = 0 if line and not line.isspace() else blanks + 1
        if index in hidden:
            resume = hidden[index] + 1
            yield index + 1, "Comment:"
        elif line.lstrip().startswith("::"):
            yield index + 1, ""
        elif blanks in (0, 2 if doubled else 1):
            yield index + 1, (line.expandtabs() if len(line) < MAX_SIDE else line).rstrip()


def _comment_blocks(lines: list[str]) -> dict[int, int]:
    """Each block's first line, with its last. A `Comment:` that never ends is only one line."""
    blocks = {}
    opened = None
    for index, line in enumerate(lines):
        if mark := _COMMENT_MARK.match(line):
            if mark[1].endswith(":"):
                opened = index
            elif opened is not None:
                blocks[opened], opened = index, None
    return blocks


def _rows(line: str, spend: Callable[[int], None], inside: bool) -> list[str] | None:
    """The board rows on a line, none if they are past the size limit, or None for text."""
    if not _BOARD_TEXT.fullmatch(line) or ("#" not in line and line.strip("-_ *0123456789()|")):
        return None
    if not _ENCODED.search(line):
        return [line] if _is_row(line) else None
    try:
        rows = expand(line, _MAX_EXPANDED, spend).removesuffix("|").split("|", _MAX_ROWS)
    except TooLongError:
        if "#" not in line and not (inside and "(" in line):
            return None
        spend(_MAX_EXPANDED)
        return []
    except ValueError:
        return [line] if "|" in line and _PLAYER.search(line) else None
    is_whole_board = "#" in line and len(rows) > 2
    return rows if is_whole_board or all(map(_is_row, rows)) else None


def _is_row(row: str) -> bool:
    solid = row.strip(_FLOOR)
    return not solid or (solid[0] in "#*B" and solid[-1] in "#*B")


def _is_damaged_row(line: str, following: str) -> bool:
    """A near miss in the middle of a board is kept in it, so that its fault can be named."""
    if not (_DAMAGED_ROW.fullmatch(line) and following.lstrip(_FLOOR).startswith("#")):
        return False
    return not re.search(r"[^\W_]{3}", line)  # With a word in it, it is a banner.


class _Block:
    """Board rows that follow one another."""

    def __init__(self) -> None:
        self.rows: list[_Line] = []
        self.has_player = False
        self._oversized = False

    def add(self, number: int, line: str, rows: list[str]) -> None:
        self.has_player = self.has_player or bool(_PLAYER.search(line))
        self._oversized = self._oversized or not rows or len(self.rows) + len(rows) > _MAX_ROWS
        if self._oversized:
            self.rows = self.rows or [(number, "")]
        else:
            self.rows += [(number, row) for row in rows]

    def levels(self) -> list[Draft]:
        if self._oversized:
            return [Draft(self.rows[0][0], fault=TOO_LARGE)]
        if not any(_PIECE.search(row) for _, row in self.rows):
            return []
        # A rule of dashes is an empty row inside one board, or a line drawn between two.
        parts: list[list[_Line]] = [[]]
        for number, row in self.rows:
            if row.strip(_FLOOR):
                parts[-1].append((number, row))
            elif parts[-1]:
                parts.append([])
        playable = [part for part in parts if any(_PLAYER.search(row) for _, row in part)]
        if len(playable) > 1:
            return [Draft(part[0][0], part) for part in playable]
        return [Draft(parts[0][0][0], self.rows)]
