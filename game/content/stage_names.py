"""A stage's name alone, for lists that have no time to load every stage."""

from pathlib import Path

from game.content.files import ContentError, read_lines


def read_stage_name(path: Path) -> str:
    for line in read_lines(path):
        field, _, value = line.partition(":")
        if field.strip() == "name":
            return value.strip()
    raise ContentError(path, 0, "'name:' is missing")
