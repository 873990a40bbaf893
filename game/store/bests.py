"""The best run on each course. One thumb, keys and assisted play each have their own."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.medals import LAMPLIGHTER
from game.store.documents import Document, checked, field


class Best(NamedTuple):
    ticks: int
    medal: int = 0  # The highest ever won, which new medal times do not take away.
    run: str = ""  # Packed. There is none of a run that was taken up from a checkpoint.
    revision: str = ""  # The key of the course that it was run on.


Bests = Mapping[str, Best]


def stage_name(stage: str, layout: int) -> str:
    return f"{stage}@{layout}"


def stage_of(name: str) -> str:
    return name.partition("@")[0]


def best_name(course: str, thumb: bool, assisted: bool) -> str:
    return f"{course}/{'thumb' if thumb else 'keys'}{'/assisted' * assisted}"


def merge_bests(first: Bests, second: Bests) -> Bests:
    """The quicker run and the higher medal of each, whichever way round they are given."""
    merged = dict(first)
    for name, best in second.items():
        both = best, merged.get(name, best)
        quicker = min(both, key=lambda each: (each.ticks, not each.run, each.run, each.revision))
        merged[name] = quicker._replace(medal=max(each.medal for each in both))
    return merged


def medals_held(bests: Bests, course: str) -> tuple[int, int]:
    """The highest medal without assists, and the highest with them."""

    def highest(assisted: bool) -> int:
        names = (best_name(course, thumb, assisted) for thumb in (False, True))
        return max((bests[name].medal for name in names if name in bests), default=0)

    return highest(False), highest(True)


def medal_held(bests: Bests, course: str) -> tuple[int, bool]:
    """The highest medal, and whether it is assisted, which it is only for want of another."""
    plain, assisted = medals_held(bests, course)
    return plain or assisted, assisted > 0 and not plain


def bests_fields(bests: Bests) -> Document:
    return {name: best._asdict() for name, best in sorted(bests.items())}


def read_bests(fields: object) -> Bests:
    """Raises Damaged. A run stays packed until it is wanted as a ghost."""
    entries = checked(fields, dict, "'bests'").items()
    return {name: _read_best(checked(each, dict, f"best {name!r}")) for name, each in entries}


def _read_best(fields: Document) -> Best:
    ticks, medal = field(fields, "ticks", int), min(field(fields, "medal", int), LAMPLIGHTER)
    return Best(ticks, medal, field(fields, "run", str), field(fields, "revision", str))
