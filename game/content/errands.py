"""Reads the island's errands.txt. See docs/strolls.md."""

from collections.abc import Collection
from pathlib import Path
from typing import get_args

from game.content.island_lines import Line, lines_of
from game.rules.island.errands import IN_ORDER, Errand, ErrandKind
from game.rules.progress import EVERYONE
from game.units import Cell

_KINDS: dict[str, ErrandKind] = {kind: kind for kind in get_args(ErrandKind)}


def read_errands(path: Path, spots: Collection[str], open_cells: Collection[Cell]) -> list[Errand]:
    """An island need not have the file."""
    errands: list[Errand] = []
    headings: list[Line] = []
    for line in lines_of(path) if path.exists() else ():
        if line.text.lstrip().startswith("= ") and errands:
            errands[-1] = errands[-1]._replace(text=line.text.lstrip()[2:].strip())
            continue
        words, condition = line.parts()
        match words:
            case ["errand", name, giver, kind, *times] if len(times) < 2:
                if kind not in _KINDS:
                    raise line.error(f"{kind!r} is not one of {', '.join(_KINDS)}")
                if giver not in EVERYONE[1:]:
                    raise line.error(f"nobody who follows is called {giver!r}")
                count, _ = line.pair(times[0] if times else "1", "1")
                if not count or (count > 1 and kind not in ("tread", "pass")):
                    raise line.error("only tread and pass take a number of times, from 1 up")
                errands.append(Errand(name, giver, _KINDS[kind], count, condition))
                headings.append(line)
            case ["marks", sprite, *cells] if errands:
                marks = _cells(line, cells, open_cells)
                errands[-1] = errands[-1]._replace(sprite=sprite, marks=marks)
            case ["way", *cells] if errands and errands[-1].kind not in IN_ORDER:
                errands[-1] = errands[-1]._replace(way=_cells(line, cells, open_cells))
            case _:
                raise line.error("expected 'errand ID WHO KIND', or under one: = Text, marks, way")
    errands = [errand._replace(way=errand.way or errand.marks) for errand in errands]
    for errand, line in zip(errands, headings, strict=True):
        if errand.site not in spots:
            raise line.error(f"there is no spot named {errand.site!r} to ask for it")
        if not (errand.text and errand.marks and len(errand.way) > 1):
            raise line.error("an errand needs a text, marks, and a way of two cells or more")
    return errands


def _cells(line: Line, words: list[str], open_cells: Collection[Cell]) -> tuple[Cell, ...]:
    cells = [line.pair(*word.partition(",")[::2]) for word in words]
    for word, cell in zip(words, cells, strict=True):
        if cell not in open_cells:
            raise line.error(f"{word} is not open ground")
        if cells.count(cell) > 1:
            raise line.error(f"{word} is there twice")
    return tuple(cells)
