"""What a tick of the rules reports to whoever draws, sounds or saves it."""

from typing import NamedTuple


class Event(NamedTuple):
    """Something that happened, where in level pixels, and to what."""

    kind: str
    x: float = 0.0
    y: float = 0.0
    name: str = ""
