"""Reads assets/nights/pieces: one file for each theme, with its pieces of road."""

import re
from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.content.files import ASSETS, ContentError, read_lines, text_files
from game.content.lines import is_comment, number_in, read_header
from game.content.stage.legend import read_thing, write_thing
from game.content.stage.plan import REGIONS
from game.rules.progress import LEADERS
from game.rules.stage import tiles

FOLDER = ASSETS / "nights"
OPENING, MIDDLE, FINISH = ROLES = "opening", "middle", "finish"
HARDEST = 3

_LETTER = re.compile(r"([a-z])\s*=(.*)")
_PIECE = re.compile(r"piece (\S+): (\w+)(?:>(\w+))? (\w+) level=(\S+) seconds=(\S+) from=(\S+)")
_PIECE_FORM = "piece NAME: LEADER ROLE level=N seconds=N from=YYYY-MM-DD"


class Piece(NamedTuple):
    name: str
    theme: str
    first: str  # Who leads into it.
    last: str  # And out of it.
    role: str
    level: int
    seconds: int  # Written down and not measured, so that a better route changes no road.
    since: date  # The first night that may draw it.
    rows: tuple[str, ...]
    legend: Mapping[str, str]  # What each letter in its rows is defined as.

    def floor(self, column: int) -> int:
        """How many rows of ground there are under the road, at its first or last column."""
        edge = "".join(row[column] for row in self.rows)
        return len(edge) - len(edge.rstrip(tiles.GROUND + tiles.BLOCK))

    @property
    def climb(self) -> int:
        return self.floor(-1) - self.floor(0)


class Theme(NamedTuple):
    name: str
    since: date
    places: tuple[str, ...]  # What a night of it may be called.
    regions: tuple[str, ...]
    pieces: tuple[Piece, ...]


@cache
def load_themes(folder: Path = FOLDER) -> tuple[Theme, ...]:
    """In the order of their files' names. Raises ContentError."""
    return tuple(read_theme(path) for path in text_files(folder / "pieces"))


def every_piece(themes: tuple[Theme, ...]) -> list[Piece]:
    return [piece for theme in themes for piece in theme.pieces]


def read_theme(path: Path) -> Theme:
    lines = read_lines(path)
    _, header = read_header(path, lines, "pieces", (1,))
    fields: dict[str, tuple[str, ...]] = {}
    legend: dict[str, str] = {}
    drafts: list[tuple[int, str, list[str]]] = []
    number = header
    try:
        for number, line in enumerate(lines[header:], header + 1):
            if not line or is_comment(line):
                continue
            if line.startswith("piece "):
                drafts.append((number, line, []))
            elif drafts:
                drafts[-1][2].append(line)
            elif entry := _LETTER.fullmatch(line):
                legend[entry[1]] = write_thing(read_thing(entry[2]))
            else:
                fields.update([_field(line)])
        pieces = []
        for number, line, rows in drafts:  # noqa: B007 (a mistake is reported at `number`)
            pieces.append(_piece(path.stem.partition("-")[2], line, tuple(rows), legend))
    except ValueError as error:
        raise ContentError(path, number, str(error)) from None
    if not (pieces and "places" in fields and "regions" in fields):
        raise ContentError(path, 0, "a theme needs 'places:', 'regions:' and a piece")
    since = min(piece.since for piece in pieces)
    return Theme(pieces[0].theme, since, fields["places"], fields["regions"], tuple(pieces))


def _field(line: str) -> tuple[str, tuple[str, ...]]:
    name, _, text = line.partition(":")
    values = tuple(filter(None, (value.strip() for value in text.split(","))))
    if name not in ("places", "regions") or not values:
        raise ValueError("expected places:, regions:, 'letter = thing' or a piece")
    if name == "regions" and set(values) - set(REGIONS):
        raise ValueError(f"'regions' must be some of {', '.join(REGIONS)}")
    return name, values


def _piece(theme: str, line: str, rows: tuple[str, ...], legend: dict[str, str]) -> Piece:
    if not (found := _PIECE.fullmatch(line)):
        raise ValueError(f"expected '{_PIECE_FORM}'")
    name, first, last, role, level, seconds, since = found.groups()
    if {first, last or first} - set(LEADERS) or role not in ROLES:
        raise ValueError(f"the leaders are {', '.join(LEADERS)}, and the roles {', '.join(ROLES)}")
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f"the rows of {name} must be equally wide")
    marks = sorted(set("".join(rows)) - set(tiles.ALL))
    if unknown := [mark for mark in marks if mark not in legend]:
        raise ValueError(f"'{unknown[0]}' in {name} is not a tile, and no line defines it")
    piece = Piece(
        *(name, theme, first, last or first, role),
        level=_whole("level", level, HARDEST),
        seconds=_whole("seconds", seconds, 15),
        since=date.fromisoformat(since),
        rows=rows,
        legend={mark: legend[mark] for mark in marks},
    )
    if not (piece.floor(0) and piece.floor(-1)):
        raise ValueError(f"{name} must begin and end on solid ground")
    return piece


def _whole(name: str, text: str, most: int) -> int:
    try:
        return int(number_in(text, 1, most, whole=True))
    except ValueError as error:
        raise ValueError(f"'{name}' {error}") from None
