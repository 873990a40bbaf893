"""What a player can ask for besides holding buttons. A replay stores each as a word and values."""

from collections.abc import Sequence
from typing import ClassVar

from game.rules.value import Value

Spelling = tuple[str | int, ...]

_BY_WORD: dict[object, type["Command"]] = {}


class Command(Value):
    """A subclass with a `word` can be stored and read back. Its fields are `str` or `int`."""

    word: ClassVar[str] = ""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.word and _BY_WORD.setdefault(cls.word, cls) is not cls:
            raise TypeError(f"there is already a command named {cls.word!r}")

    def spelling(self) -> Spelling:
        return (self.word, *self.values())


class Unknown(Command):
    """Read from a replay, and no command of this game. It does nothing."""

    parts: Spelling

    def spelling(self) -> Spelling:
        return self.parts


def read_command(parts: Sequence[str | int]) -> Command | None:
    if not parts:
        return None
    kind = _BY_WORD.get(parts[0])
    if kind and list(map(type, parts[1:])) == list(kind.__annotations__.values()):
        return kind(*parts[1:])
    return Unknown(tuple(parts))


# Anywhere.


class Go(Command):
    word = "go"
    place: str


class Travel(Command):
    """To the outside of a door on the island."""

    word = "travel"
    door: str


class OpenBoard(Command):
    """Play a puzzle that is no file of the game."""

    word = "board"
    rows: str  # Joined by "|".
    bookmark: str


class SetAssists(Command):
    """Each is 0 or 1."""

    word = "assists"
    harmless: int
    always_dash: int
    slowed: int


class Restart(Command):
    word = "restart"


class Warp(Command):
    """Put the leader in a cell, for debugging."""

    word = "warp"
    column: int
    row: int


# In a stage.


class SkipStage(Command):
    word = "skip-stage"


# On the island.


class Walk(Command):
    word = "walk"
    column: int
    row: int


class Visit(Command):
    """Walk to a spot, and use it."""

    word = "visit"
    spot: str


class Use(Command):
    """Talk to, read or enter whatever is ahead."""

    word = "use"


class Chat(Command):
    word = "chat"
    follower: str


class Recall(Command):
    """Let the villagers know of a deed, so that they can speak of it."""

    word = "recall"
    deed: str


# In a conversation.


class NextLine(Command):
    word = "next"


class SkipTalk(Command):
    word = "skip"


class Choose(Command):
    word = "choose"
    number: int


# In a puzzle.


class Move(Command):
    word = "move"
    letter: str  # One of `lurd`.


class Undo(Command):
    word = "undo"


class Redo(Command):
    word = "redo"
