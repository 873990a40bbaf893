"""What lists show of a stage, for those that have no time to load every one."""

from pathlib import Path
from typing import NamedTuple

from game.content.files import ContentError, read_lines
from game.content.stage.plan import MAX_LAYOUT


class Heading(NamedTuple):
    name: str
    layout: int


def read_heading(path: Path) -> Heading:
    """A mistake in anything but the name is left for loading the stage to report."""
    parts = (line.partition(":") for line in read_lines(path) if ":" in line)
    fields = {name.strip().lower(): value.strip() for name, _, value in parts}
    if "name" not in fields:
        raise ContentError(path, 0, "'name:' is missing")
    layouts = {str(number): number for number in range(1, MAX_LAYOUT + 1)}
    return Heading(
        fields["name"], layouts.get(fields.get("layout", "").partition(";")[0].strip(), 1)
    )
