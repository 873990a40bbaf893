"""Reading a collection from a file's bytes, whatever its format. The name's ending is ignored."""

import re
from pathlib import PurePath

from game.content.collections.levels import Collection, Drafts, check, label
from game.content.collections.matrices import read_matrices
from game.content.collections.plain import read_plain
from game.content.files import MAX_BYTES, ContentError, decode
from game.rules.cause import Cause
from game.rules.sokoban.tree import Task, finish

_XML = re.compile(r"\s*<(\?xml|!DOCTYPE Sokoban|!--|(\w+:)?(Sokoban)?Level)", re.IGNORECASE)
_JSON = re.compile(r'\s*(\[\s*[\[{\]]|\{\s*["}])')
_AROUND_JSON = re.compile(r"^[ \t]*(```|//).*", re.MULTILINE)  # Pasted from a page or a program.
_DECLARED = re.compile(rb"\s*<\?xml[^>]{0,60}encoding=[\"']([\w-]{1,30})")
# These declarations often outlive a re-save, and `decode` tells the three apart anyway.
_GUESSED = ("utf", "iso-8859-1", "latin", "us-ascii")


def parse(name: str, data: bytes) -> Collection:
    """Raises only ContentError. A bad level does not raise: it has a `fault`."""
    return finish(parse_slowly(name, data))


def parse_slowly(name: str, data: bytes) -> Task[Collection]:
    if len(data) > MAX_BYTES:
        raise ContentError(name, 0, Cause("is larger than the limit of 8 MB"))
    if data.startswith((b"PK\x03\x04", b"\x1f\x8b")):
        raise ContentError(name, 0, Cause("is a compressed archive; unpack it first"))
    text = _decode(data)
    drafts = Drafts(name)
    if _XML.match(text):
        from game.content.collections.slc import read_slc  # XML is slow to import.

        yield from read_slc(text, drafts)
    elif _JSON.match(bare := _AROUND_JSON.sub("", text)):
        yield from read_matrices(bare, drafts)
    else:
        yield from read_plain(text, drafts)
    if not drafts.levels:
        raise ContentError(name, 0, Cause("has no Sokoban levels"))
    levels = []
    for number, draft in enumerate(drafts.levels, 1):
        levels.append(check(draft, number, drafts.author))
        yield
    title = label(drafts.title) or label(PurePath(name).stem)
    return Collection(name, title, label(drafts.author), tuple(levels))


def _decode(data: bytes) -> str:
    declared = _DECLARED.match(data)
    encoding = declared[1].decode().lower() if declared else ""
    if data[1:4:2] == b"\0\0":
        encoding = "utf-16-le"  # With no byte order mark.
    elif data[0:4:2] == b"\0\0":
        encoding = "utf-16-be"
    elif not encoding or (encoding.startswith(_GUESSED) and encoding != "iso-8859-15"):
        return decode(data)
    try:
        return decode(data.decode(encoding).encode())
    except (LookupError, ValueError):
        return decode(data)
