"""What a link holds: a byte for its version, and then parts, each a letter, a length and bytes.

As in PNG, a reader passes over a part with a small letter that it does not know, and must
understand one with a capital. So a new part needs no new version.
"""

from typing import NamedTuple

from game.content.courses.course import Course, UnknownCourse, Unplayable
from game.content.courses.kinds import OpenCourse, open_course
from game.content.library import Library
from game.content.wardrobe import Outfit, read_outfit
from game.rules.stage.run import Run
from game.store.codes import (
    KEY,
    MAX_CODE,
    BadLink,
    Fault,
    code_length,
    damaged,
    read_code,
    write_code,
)
from game.store.runs import TooLong, pack_run, unpack_run

VERSION = 1
LONGEST_LINK = 2000  # Characters. Chat programs cut longer ones, so those go as a file.

_COURSE, _RUN, _WORN = "C", "R", "w"
# A course that a player made goes whole, in a part of its own in place of the course's name.
_MADE = {"S": "made-stage", "P": "made-puzzle"}


class Link(NamedTuple):
    """It holds no time. That is found by playing the run."""

    course: Course
    run: Run | None = None  # Only what a player made can go without.
    outfit: Outfit = Outfit()  # What the run's ghost wears.


def write_link(link: Link, address: str = "") -> str:
    """With no address it is the bare code. Raises TooLong."""
    parts = _course_part(link.course) | ({} if link.run is None else {_RUN: pack_run(link.run)})
    if link.run is not None and link.outfit.text:
        parts[_WORN] = link.outfit.text.encode()
    if code_length(1 + sum(3 + len(part) for part in parts.values())) > MAX_CODE:
        raise TooLong(f"the link would be past the limit of {MAX_CODE:,} characters")
    data = (name.encode() + len(part).to_bytes(2) + part for name, part in parts.items())
    code = write_code(bytes([VERSION]) + b"".join(data))
    return address.partition("#")[0] + KEY + code if address else code


def read_link(text: str) -> Link:
    """From a link or a code, with any words around it. Raises BadLink."""
    parts = _read_parts(read_code(text))
    known = (_COURSE, _RUN, *_MADE)
    if unknown := [name for name in parts if name.isupper() and name not in known]:
        raise _newer(f"it has a part {unknown[0]!a}")
    course = _read_course(parts)
    outfit = read_outfit(parts.get(_WORN, b"").decode(errors="replace"))
    try:
        return Link(course, unpack_run(parts[_RUN]) if _RUN in parts else None, outfit)
    except TooLong as error:
        raise BadLink(Fault.TOO_LONG, str(error)) from None


def course_of(library: Library, link: Link) -> OpenCourse:
    """Raises BadLink."""
    try:
        return open_course(library, link.course)
    except Unplayable as error:
        raise BadLink(Fault.UNPLAYABLE, f"what the link holds cannot be played: {error}") from None
    except UnknownCourse as error:
        raise _newer(str(error)) from None


def unfinished() -> BadLink:
    return damaged("its run does not reach the finish")


def _course_part(course: Course) -> dict[str, bytes]:
    name = next((name for name, kind in _MADE.items() if kind == course.kind), None)
    if name is None:
        return {_COURSE: ":".join(course).encode()}
    from game.content.stage.text import parse_stage
    from game.store.parcels import pack_stage, pack_words

    return {
        name: pack_stage(parse_stage(course.key).plan) if name == "S" else pack_words(course.key)
    }


def _read_course(parts: dict[str, bytes]) -> Course:
    name = next((name for name in _MADE if name in parts), None)
    if name is None:
        if not (_COURSE in parts and _RUN in parts):
            raise damaged("it lacks its course or its run")
        kind, _, key = parts[_COURSE].decode(errors="replace").partition(":")
        if kind in _MADE.values():
            raise damaged("it names a course that it should hold")
        return Course(kind, key)
    from game.store.parcels import unpack_stage, unpack_words

    if name != "S":
        parts.pop(_RUN, None)  # A puzzle has no ghost.
    try:
        key = unpack_stage(parts[name]) if name == "S" else unpack_words(parts[name])[0]
    except TooLong as error:
        raise BadLink(Fault.TOO_BIG, f"what the link holds is too big: {error}") from None
    return Course(_MADE[name], key)


def _read_parts(data: bytes) -> dict[str, bytes]:
    if not data or data[0] == 0:
        raise damaged("it has no version")
    if data[0] > VERSION:
        raise _newer(f"its format is version {data[0]}, and this one reads {VERSION}")
    parts, at = {}, 1
    while at < len(data):
        end = at + 3 + int.from_bytes(data[at + 1 : at + 3])
        if end > len(data):
            raise damaged("a part runs past its end")
        parts[chr(data[at])], at = data[at + 3 : end], end
    return parts


def _newer(cause: str) -> BadLink:
    return BadLink(Fault.NEWER, f"the link is from a newer version of the game: {cause}")
