"""Replays: a start, the intent of each tick, and hashes of the state along the way."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from game.content.files import digest
from game.content.library import Library
from game.rules import snapshot
from game.rules.commands import read_command
from game.rules.editions import RULES, RULESETS
from game.rules.intent import Intent
from game.rules.snapshot import Snapshot
from game.rules.state import World
from game.rules.world import step
from game.store.documents import (
    Damaged,
    checked,
    field,
    read_document,
    read_snapshot,
    snapshot_fields,
    write_document,
)

VERSION = 2
MAX_TICKS = 60 * 60 * 60 * 24
CHECK_EVERY = 60

_PLAIN = frozenset({str, int, float, bool})


class Replay:
    def __init__(self, start: Snapshot, uses: dict[str, str], rules: int = RULES.version) -> None:
        self.start = start
        self.uses = uses  # A digest of each file played, by its name.
        self.rules = rules
        self.spans: list[tuple[int, Intent]] = []  # A number of ticks, and their intent.
        self.checks: dict[int, str] = {}  # The state's hash after a tick.

    @property
    def length(self) -> int:
        return sum(ticks for ticks, _ in self.spans)

    def begin(self, library: Library) -> World:
        """The world before its first tick, under the rules that it was recorded with."""
        return snapshot.restore(library, self.start, RULESETS.get(self.rules, RULES))

    def add(self, intent: Intent) -> None:
        if self.spans and self.spans[-1][1] == intent:
            self.spans[-1] = (self.spans[-1][0] + 1, intent)
        else:
            self.spans.append((1, intent))

    def take_back(self, ticks: int) -> None:
        while ticks:
            length, intent = self.spans.pop()
            if length > ticks:
                self.spans.append((length - ticks, intent))
            ticks -= min(length, ticks)

    def intents(self) -> Iterator[Intent]:
        for ticks, intent in self.spans:
            for _ in range(ticks):
                yield intent

    def between(self, start: int, end: int) -> Iterator[Intent]:
        """The intents that lead from one tick to a later one."""
        at = 0
        for ticks, intent in self.spans:
            if at + ticks > start:
                yield from [intent] * (min(at + ticks, end) - max(at, start))
            at += ticks


class Verdict(NamedTuple):
    tick: int
    hash: str
    differs: bool


def record(library: Library, start: Snapshot, intents: list[Intent]) -> Replay:
    """Play these intents from the start, and keep them as a replay."""
    replay = Replay(start, uses=library.fingerprints(start.place))
    world = snapshot.restore(library, start)
    for intent in intents:
        place = world.place
        replay.add(intent)
        world, _ = step(library, world, intent)
        if world.place != place:
            replay.uses |= library.fingerprints(world.place)
        if world.tick % CHECK_EVERY == 0 or world.tick == len(intents):
            replay.checks[world.tick] = state_hash(world)
    return replay


def check(library: Library, replay: Replay, until: int | None = None) -> Verdict:
    """Play it through or until a tick, but only as far as the first check that fails."""
    world = replay.begin(library)
    for intent in islice(replay.intents(), until):
        world, _ = step(library, world, intent)
        if world.tick in replay.checks and state_hash(world) != replay.checks[world.tick]:
            return Verdict(world.tick, state_hash(world), differs=True)
    return Verdict(world.tick, state_hash(world), differs=False)


def changes(library: Library, replay: Replay) -> list[str]:
    """The names of whatever is no longer as it was when this was recorded."""
    changed = [name for name, then in replay.uses.items() if library.fingerprint(name) != then]
    return changed if replay.rules in RULESETS else ["the rules", *changed]


def state_hash(world: World) -> str:
    """A digest of what matters in the place being played, the same on every platform."""
    progress, now = world.progress, world.mode.hashed(world)
    records = sorted(progress.records.items())
    return digest(
        _spell((world.tick, world.place, progress.flags, records, world.talk is None, now))
    )


def _spell(value: object) -> str:
    """Like `repr`, but blind to set order and to the names of classes and fields."""
    if isinstance(value, frozenset):
        return "{" + ",".join(sorted(_spell_each(value))) + "}"
    if isinstance(value, (tuple, list)):
        return "(" + ",".join(_spell_each(value)) + ")"
    return ascii(value)


def _spell_each(values: Iterable[object]) -> list[str]:
    """Without a call for each of the hundreds of flags, as play is hashed once a second."""
    return [ascii(each) if type(each) in _PLAIN else _spell(each) for each in values]


def write_replay(replay: Replay, extra: Mapping[str, str] | None = None) -> str:
    """A reader ignores the extra fields, so an error report plays like any other replay."""
    fields = {
        **(extra or {}),
        "rules": replay.rules,
        "uses": replay.uses,
        "start": snapshot_fields(replay.start),
        "inputs": [
            [ticks, buttons, *(command.spelling() if command else ())]
            for ticks, (buttons, command) in replay.spans
        ],
        "checks": replay.checks,
    }
    return write_document("replay", VERSION, fields)


def read_replay(text: str) -> Replay:
    """Raises Damaged."""
    document = read_document("replay", VERSION, text)
    start = read_snapshot(field(document, "start", dict), document["version"])
    replay = Replay(start, {}, field(document, "rules", int))
    for name, value in field(document, "uses", dict).items():
        replay.uses[name] = checked(value, str, f"the digest of {name!r}")
    for number, span in enumerate(field(document, "inputs", list), 1):
        match span:
            case [int(ticks), int(buttons), *command] if ticks > 0 and buttons >= 0:
                if any(type(part) not in (str, int) for part in command):
                    raise Damaged(f"input {number} has a command of other than words and integers")
                replay.spans.append((ticks, Intent(buttons, read_command(command))))
            case _:
                raise Damaged(f"input {number} should be [ticks, buttons, command...]")
    length = replay.length
    if length > MAX_TICKS:
        raise Damaged(f"longer than the limit of {MAX_TICKS:,} ticks")
    for tick, value in field(document, "checks", dict).items():
        if not (tick.isdecimal() and len(tick) < 10 and int(tick) <= length):
            raise Damaged(f"a check names tick {tick[:20]!r}, and the inputs end at {length}")
        replay.checks[int(tick)] = checked(value, str, f"the check at tick {tick}")
    return replay
