"""JSON: matrices of the level codes 0 to 5, alone, in a list, or inside objects that name them."""

import json
import re
from collections.abc import Iterator
from typing import Any

from game.content.collections.levels import Draft, Drafts
from game.content.files import ContentError
from game.rules.cause import Cause
from game.rules.sokoban.board import MAX_SIDE, TOO_LARGE, rows_from_codes
from game.rules.sokoban.tree import Task

_CODES = (0, 1, 2, 3, 4, 5, *"012345")
_BOARD_KEYS = ("level", "board", "map", "grid", "matrix", "rows", "layout")
_TRAILING_COMMA = re.compile(r"(?<=[\d\]}]),(?=\s*[\]}])")
_MATRIX_START = re.compile(r"\[\s*\[\s*[^\s\[{]")
_MAX_DEPTH = 8


def read_matrices(text: str, drafts: Drafts) -> Task[None]:
    try:
        document = json.loads(_TRAILING_COMMA.sub(" ", text))
    except json.JSONDecodeError as error:
        cause = Cause("the JSON is broken ({detail})", detail=error.msg)
        raise ContentError(drafts.name, error.lineno, cause) from None
    except (RecursionError, ValueError):
        raise ContentError(
            drafts.name, 0, Cause("the JSON is too deep or has a vast number")
        ) from None
    if isinstance(document, dict):
        drafts.title, drafts.author = _names(document, "")
    # The JSON reader keeps no positions, so each matrix is found again in the text.
    starts = _MATRIX_START.finditer(text)
    line, position = 1, 0
    for matrix, title, author in _find(document, "", "", 0):
        if start := next(starts, None):
            line += text.count("\n", position, start.start())
            position = start.start()
        if title is not None:
            draft = _draft(matrix, line)
            draft.title, draft.author = title, author
            drafts.add(draft)
        yield


def _find(
    value: Any, title: str | None, author: str, depth: int
) -> Iterator[tuple[list[Any], str | None, str]]:
    """Every matrix in order, with its title and author. The title is None if it is no level."""
    if depth > _MAX_DEPTH:
        return
    if _is_matrix(value):
        yield value, title, author
    elif isinstance(value, list):
        for item in value:
            yield from _find(item, None if title is None else "", author, depth + 1)
    elif isinstance(value, dict):
        has_board = any(_is_matrix(value.get(key)) for key in _BOARD_KEYS)
        own_title, own_author = _names(value, title or "")
        for key, item in value.items():
            # Beside a board, other matrices are something else, such as lists of positions.
            is_other = title is None or (has_board and key not in _BOARD_KEYS)
            name = None if is_other else own_title if has_board else key
            yield from _find(item, name, own_author or author, depth + 1)


def _is_matrix(value: Any) -> bool:
    first_row = value[0] if isinstance(value, list) and value else None
    if not isinstance(first_row, list) or not first_row:
        return False
    return not isinstance(first_row[0], list | dict)


def _names(fields: dict[str, Any], title: str) -> tuple[str, str]:
    found = [fields.get(key) for key in ("title", "name", "id")]
    title = next((str(name) for name in found if isinstance(name, str | int)), title)
    author = fields.get("author")
    return title, author if isinstance(author, str) else ""


def _draft(matrix: list[Any], line: int) -> Draft:
    for number, row in enumerate(matrix, 1):
        if not isinstance(row, list):
            return Draft(line, fault=Cause("row {row} is not a list of codes", row=number))
        if max(len(matrix), len(row)) > MAX_SIDE:
            return Draft(line, fault=TOO_LARGE)
        for code in row:
            if isinstance(code, bool) or code not in _CODES:
                shown = "a list" if isinstance(code, list | dict) else json.dumps(code)[:20]
                fault = Cause("row {row} has {it}, but the codes are 0 to 5", row=number, it=shown)
                return Draft(line, fault=fault)
    rows = rows_from_codes([[int(code) for code in row] for row in matrix])
    return Draft(line, [(line, row) for row in rows], needs_walls=False)
