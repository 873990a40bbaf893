"""The files in assets/medals: each medal's time, and the run that proves it and is its ghost."""

from pathlib import Path

from game.content.files import ContentError, exists, read_lines
from game.content.library import Library
from game.rules.medals import RANKS, Medal, Medals

HEADING = "lantern medals 1"


def medals_path(library: Library, place: str, thumb: bool) -> Path:
    return library.root / "medals" / f"{place}-{'thumb' if thumb else 'keys'}.txt"


def load_medals(library: Library, place: str, thumb: bool) -> Medals:
    """None, if it has no file or has changed since they were set. Raises ContentError."""
    path = medals_path(library, place, thumb)
    if not exists(path):
        return ()
    lines = [line for line in read_lines(path) if line]
    if lines[:1] != [HEADING] or len(lines) != 2 + len(RANKS):
        raise ContentError(path, 1, f"expected {HEADING!r}, a line of digests and four medals")
    if lines[1] != _uses(library, place):
        return ()
    medals = []
    for number, (rank, line) in enumerate(zip(RANKS, lines[2:], strict=True), 3):
        match line.split():
            case [name, ticks, run] if name == rank and ticks.isdecimal() and len(ticks) < 10:
                medals.append(Medal(int(ticks), run))
            case _:
                raise ContentError(path, number, f"expected '{rank} TICKS RUN'")
    return tuple(medals)


def write_medals(library: Library, place: str, medals: Medals) -> str:
    rows = (f"{rank} {ticks} {run}" for rank, (ticks, run) in zip(RANKS, medals, strict=True))
    return "\n".join([HEADING, _uses(library, place), *rows]) + "\n"


def _uses(library: Library, place: str) -> str:
    return " ".join(["uses", *library.fingerprints(place).values()])
