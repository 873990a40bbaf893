"""What a player has achieved. It only ever grows, so two copies always merge without conflict."""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from game.rules.flags import OPENED, Flag, RecordName, joined, lit

LEADERS = ("fox", "sparrow", "penguin", "bear")  # Those who lead in platform stages.
FRIENDS = LEADERS
VILLAGERS = (
    "rabbit",
    "hedgehog",
    "mouse",
    "frog",
    "owl",
    "cat",
    "goat",
    "duck",
    "otter",
    "tortoise",
    "mole",
    "badger",
)
EVERYONE = FRIENDS + VILLAGERS

# Terms that must all hold: `flag`, `!flag`, `prefix*>=N` or `prefix*<N`.
Condition = tuple[str, ...]


class Progress(NamedTuple):
    """Flags such as `lit:orchard-1`, and records such as `time:orchard-1`, where less is better."""

    flags: frozenset[Flag] = frozenset()
    records: Mapping[RecordName, int] = MappingProxyType({})

    def has(self, flag: Flag) -> bool:
        return flag in self.flags

    def is_lit(self, place: str) -> bool:
        return lit(place) in self.flags


# Whoever comes straight to a place skips the opening, and has the friends along.
VISITOR = Progress(frozenset({OPENED, *map(joined, FRIENDS[1:])}))


def with_flag(progress: Progress, flag: Flag) -> Progress:
    if flag in progress.flags:
        return progress
    return progress._replace(flags=progress.flags | {flag})


def with_record(progress: Progress, name: RecordName, value: int) -> Progress:
    if name in progress.records and progress.records[name] <= value:
        return progress
    return progress._replace(records={**progress.records, name: value})


def merge(first: Progress, second: Progress) -> Progress:
    """Every flag of either, and the better of each record."""
    records = dict(first.records)
    for name, value in second.records.items():
        records[name] = min(value, records.get(name, value))
    return Progress(first.flags | second.flags, records)


def is_night_stage(place: str) -> bool:
    """`night-1` and so on, which the story does not wait for. The daily road has a date instead."""
    return place.startswith("night-") and place.removeprefix("night-").isdigit()


def count(progress: Progress, prefix: Flag) -> int:
    return _count(progress.flags, prefix)


@lru_cache(maxsize=32)  # The island asks on every step, and the flags seldom change.
def _count(flags: frozenset[Flag], prefix: Flag) -> int:
    return len([flag for flag in flags if flag.startswith(prefix)])


def holds(progress: Progress, condition: Condition) -> bool:
    return all(_term_holds(progress, term) for term in condition)


def is_term(term: str) -> bool:
    """Whether `holds` understands this, for loaders to check."""
    name, star, test = term.partition("*")
    if not star:
        name = name.removeprefix("!")
    elif not (test.startswith((">=", "<")) and test.lstrip(">=<").isdecimal()):
        return False
    return name.replace("-", "").replace(":", "").isalnum()


def _term_holds(progress: Progress, term: str) -> bool:
    prefix, star, test = term.partition("*")
    if star:
        enough = count(progress, Flag(prefix)) >= int(test.lstrip(">=<"))
        return enough == test.startswith(">=")
    if term.startswith("!"):
        return term[1:] not in progress.flags
    return term in progress.flags


def parade(progress: Progress) -> tuple[str, ...]:
    """Who walks, the leader first."""
    return _parade(progress.flags)


@lru_cache(maxsize=2)  # The island asks on every tick.
def _parade(flags: frozenset[Flag]) -> tuple[str, ...]:
    return (FRIENDS[0], *(who for who in EVERYONE[1:] if joined(who) in flags))
