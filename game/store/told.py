"""What this browser has been told, so that nothing is told twice."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from game.host.base import Storage, StorageError
from game.store.documents import Damaged, TooNew, checked, read_document, write_document

VERSION = 1
_KEY = "told"

Risk = Literal["frame", "eviction"]


def first_telling(storage: Storage, risk: Risk) -> bool:
    """Note that the player is being warned, and say whether this is the first time."""
    try:
        return bool(_tell(storage, "risks", [risk]))
    except (TooNew, StorageError):
        return False  # Nothing is being saved, and the save's own notice has said so.


def untold_things(storage: Storage, things: Sequence[str]) -> Sequence[str]:
    """Note that the player is being shown these things to wear, and give those that are new."""
    try:
        return _tell(storage, "things", things)
    except (TooNew, StorageError):
        return things


def _tell(storage: Storage, subject: str, news: Sequence[str]) -> list[str]:
    try:
        document = read_document("told", VERSION, storage.read(_KEY) or "")
        told = {name: checked(document.get(name, []), list, name) for name in ("risks", "things")}
    except TooNew:
        raise
    except Damaged:
        told = {"risks": [], "things": []}
    if untold := [each for each in news if each not in told[subject]]:
        told[subject] += untold
        with suppress(StorageError):
            storage.write(_KEY, write_document("told", VERSION, told))
    return untold
