"""Tells whether a built file is stale by a hash of its sources, as encoders' bytes vary."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from game.content.files import ASSETS

BUILT = ASSETS / "built"
_STAMPS = BUILT / "stamps"


def _digest(sources: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in sorted(sources):
        # Git may check text out with CRLF.
        digest.update(path.name.encode() + b"\0" + path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def stamp(name: str, sources: Iterable[Path]) -> None:
    """Note that `name` has just been built from these files."""
    _STAMPS.mkdir(exist_ok=True)
    (_STAMPS / name).write_text(_digest(sources) + "\n")


def is_fresh(name: str, sources: Iterable[Path]) -> bool:
    path = _STAMPS / name
    return path.exists() and path.read_text().strip() == _digest(sources)
