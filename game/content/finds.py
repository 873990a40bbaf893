"""What the album tells of each friend, secret and errand: `KIND ID SPRITE`, then its words."""

from pathlib import Path
from typing import NamedTuple

from game.content.files import ContentError, read_lines
from game.content.lines import is_comment
from game.rules import flags

_FLAGS = {"friend": flags.joined, "secret": flags.secret, "errand": flags.errand}
_FIELDS = ("name", "hint", "line")


class Find(NamedTuple):
    kind: str
    id: str
    picture: str  # A sprite.
    name: str
    hint: str  # Shown until it is found.
    line: str  # And afterwards.

    @property
    def flag(self) -> flags.Flag:
        return _FLAGS[self.kind](self.id)


def load_finds(path: Path) -> list[Find]:
    """Raises ContentError."""
    entries: list[tuple[int, list[str], dict[str, str]]] = []
    for number, line in enumerate(read_lines(path), 1):
        if not line or is_comment(line):
            continue
        first, *rest = words = line.split()
        if first in _FLAGS and len(words) == 3:
            if any(words[:2] == heading[:2] for _, heading, _ in entries):
                raise ContentError(path, number, f"there is already a {first} '{rest[0]}'")
            entries.append((number, words, {}))
        elif first in _FIELDS and rest and entries and first not in entries[-1][2]:
            entries[-1][2][first] = " ".join(rest)
        else:
            cause = f"expected '{'/'.join(_FLAGS)} ID SPRITE', or under one, a {'/'.join(_FIELDS)}"
            raise ContentError(path, number, f"{cause} that it lacks")
    for number, _, fields in entries:
        if lacking := [name for name in _FIELDS if name not in fields]:
            raise ContentError(path, number, f"this has no {' or '.join(lacking)}")
    return [Find(kind, name, sprite, **fields) for _, (kind, name, sprite), fields in entries]
