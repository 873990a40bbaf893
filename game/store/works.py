"""My stages: the stages and puzzles that a player has made or kept, each as its text file.

Each has a numbered slot in storage and there is no index, so a write touches nothing else.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple, get_args

from game.host.base import Storage, StorageError
from game.store.collections import HEADROOM, pack, unpack
from game.store.documents import Damaged, Document, checked, field, read_document, write_document

VERSION = 1
SLOTS = 200
MAX_STORED = 1_500_000  # Characters. With the collections', this leaves the save its room.
_PROBE = "works-headroom"

Kind = Literal["stage", "puzzle"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Work(NamedTuple):
    kind: Kind
    text: str
    received: bool = False
    best: int = 0  # The player's own: ticks in a stage, and moves in a puzzle.
    run: str = ""  # That run of a stage, packed.
    best_on: str = ""  # A digest of what `best` was set on. An edit voids it; undoing restores it.
    rival: str = ""  # The packed run that came with it.
    rival_ticks: int = 0
    rival_outfit: str = ""
    removed: bool = False  # It can be put back until its room is needed.
    order: int = 0  # The highest was changed last.
    slot: int = 0  # 0 until it is stored, and below 0 if there was no room.


class Works:
    """No method raises. What cannot be stored stays in memory, and `on_full` is told once."""

    def __init__(self, storage: Storage, on_full: Callable[[], None] = lambda: None) -> None:
        self.changes = 0  # Counts them, so that a list can tell that it is out of date.
        self._storage, self._on_full = storage, on_full
        self._unstored: dict[int, Work] = {}
        self._last = 0  # The slot last written, which needs no new `order`.

    def all(self) -> list[Work]:
        """The latest first, with those that were removed."""
        stored = filter(None, map(self.get, range(1, SLOTS + 1)))
        return sorted([*stored, *self._unstored.values()], key=lambda work: -work.order)

    def get(self, slot: int) -> Work | None:
        try:
            text = self._storage.read(_key(slot)) if slot > 0 else None
            if text is None:
                return self._unstored.get(slot)
            return read_work(read_document("work", VERSION, text))._replace(slot=slot)
        except (Damaged, StorageError):
            return None

    def save(self, work: Work, text: str) -> Work:
        """Store an edit, and give the value to pass next time.

        If another tab has edited it since `work` was read, this becomes a copy beside theirs.
        """
        now = self.get(work.slot)
        if now is None or (now.kind, now.text) not in ((work.kind, work.text), (work.kind, text)):
            return self.add(work._replace(text=text))
        if text != now.text and not now.received:
            now = now._replace(rival="", rival_ticks=0)  # That was run on what it used to be.
        return self.put(now._replace(text=text, removed=False))

    def add(self, work: Work) -> Work:
        """As a new one, whatever its `slot`."""
        return self._write(work._replace(slot=0, removed=False, order=self._next_order()))

    def keep(self, work: Work) -> Work:
        """Add it unless the same text is here already, which then takes its best and its ghost."""
        for other in self.all():
            if (other.kind, other.text) == (work.kind, work.text):
                return self.put(_merged(other, work))
        return self.add(work)

    def put(self, work: Work) -> Work:
        """Replace one that `get` has just given."""
        order = work.order if work.slot == self._last else self._next_order()
        return self._write(work._replace(order=order))

    def set_removed(self, work: Work, removed: bool) -> None:
        if now := self.get(work.slot):
            self.put(now._replace(removed=removed))

    def _next_order(self) -> int:
        return 1 + max((work.order for work in self.all()), default=0)

    def _write(self, work: Work) -> Work:
        text = write_document("work", VERSION, work_fields(work))
        self.changes += 1
        try:
            slot = work.slot if work.slot > 0 else self._make_room(len(text))
            self._storage.write(_key(slot), text)
            self._unstored.pop(work.slot, None)
        except StorageError:
            if not self._unstored:
                self._on_full()
            slot = work.slot if work.slot < 0 else min(self._unstored, default=0) - 1
            self._unstored[slot] = work._replace(slot=slot)
        self._last = slot
        return work._replace(slot=slot)

    def _make_room(self, size: int) -> int:
        """A free slot. One that is damaged or too new is not free. Raises StorageError."""
        sizes = {slot: len(self._storage.read(_key(slot)) or "") for slot in range(1, SLOTS + 1)}
        removed = None
        while all(sizes.values()) or size + sum(sizes.values()) > MAX_STORED:
            if removed is None:
                removed = [work.slot for work in self.all() if work.removed and work.slot > 0]
            if not removed:
                raise StorageError("there is no room for another stage")
            oldest = removed.pop()
            self._storage.remove(_key(oldest))
            sizes[oldest] = 0
        try:
            self._storage.write(_PROBE, " " * (HEADROOM + size))
        finally:
            with suppress(StorageError):
                self._storage.remove(_PROBE)
        return next(slot for slot, used in sizes.items() if not used)


def _merged(kept: Work, other: Work) -> Work:
    if other.rival:
        kept = kept._replace(
            rival=other.rival, rival_ticks=other.rival_ticks, rival_outfit=other.rival_outfit
        )
    if other.best and (kept.best_on != other.best_on or other.best < kept.best):
        kept = kept._replace(best=other.best, run=other.run, best_on=other.best_on)
    return kept._replace(removed=False)


def work_fields(work: Work) -> Document:
    fields = work._asdict() | {"text": pack(work.text.encode(errors="replace"))}
    del fields["slot"]
    return fields


def read_work(item: object) -> Work:
    """Raises Damaged."""
    fields = Work._field_defaults | checked(item, dict, "a stage")
    kind = field(fields, "kind", str)
    if kind not in KINDS:
        raise Damaged(f"there is no kind of stage {kind[:40]!r}")
    rest = {
        name: field(fields, name, type(default))
        for name, default in Work._field_defaults.items()
        if name != "slot"
    }
    text = unpack(field(fields, "text", str)).decode(errors="replace")
    return Work(kind, text, **rest)


def _key(slot: int) -> str:
    return f"work-{slot}"
