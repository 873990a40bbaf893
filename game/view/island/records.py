"""What is kept for a stage, as its door and the map show it."""

from typing import NamedTuple

from game.rules.progress import Progress, count

FIREFLIES = 3
ASSISTED = "♥"
_TICKS_A_SECOND = 60


class Record(NamedTuple):
    time: str  # Empty if there is none.
    assisted: bool
    fireflies: int


def record(progress: Progress, stage: str) -> Record:
    """An assisted time shows only until there is one without."""
    plain = progress.records.get(f"time:{stage}")
    ticks = progress.records.get(f"assisted-time:{stage}") if plain is None else plain
    return Record(
        "" if ticks is None else clock(ticks),
        plain is None and ticks is not None,
        min(count(progress, f"firefly:{stage}:"), FIREFLIES),
    )


def clock(ticks: int) -> str:
    seconds, tenths = divmod(ticks * 10 // _TICKS_A_SECOND, 10)
    return f"{seconds // 60}:{seconds % 60:02}.{tenths}"
