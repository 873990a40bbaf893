"""What a player means to do on one tick, free of any device or screen."""

from typing import NamedTuple

LEFT = 1
RIGHT = 2
UP = 4
DOWN = 8
JUMP = 16
DASH = 32
THUMB = 64  # One-thumb play is on, and JUMP stands for the touch.

Command = tuple[str | int, ...]


class Intent(NamedTuple):
    """The buttons held, and at most one command, such as `("choose", 2)`."""

    buttons: int = 0
    command: Command = ()


class Assists(NamedTuple):
    """The settings that the rules know of. `slowed` only marks the time as assisted."""

    harmless: bool = False
    always_dash: bool = False
    slowed: bool = False
