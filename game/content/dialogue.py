"""Conversations, read from assets/dialogue. docs/words.md describes the format.

= talk-owl if lit:tower-1
owl happy: A light!<pause> I *said* there would be.
[joined:cat] cat: You said no such thing.
owl: Shall I explain?
> Please do -> owl-explains
> Another time
set heard-owl
"""

from pathlib import Path
from typing import NamedTuple

from game.content.files import ContentError, read_lines
from game.content.text import mark
from game.rules.progress import FRIENDS, Condition, is_term
from game.rules.talk.conversation import Action, Choice, Line, Script, Version
from game.rules.talk.message import BREAK, EMPHASIS, PAUSE

NAMES = {
    "fox": mark("Fox"),
    "sparrow": mark("Sparrow"),
    "penguin": mark("Penguin"),
    "bear": mark("Bear"),
    "badger": mark("Badger"),
    "rabbit": mark("Rabbit"),
    "hedgehog": mark("Hedgehog"),
    "mouse": mark("Mouse"),
    "frog": mark("Frog"),
    "owl": mark("Owl"),
    "cat": mark("Cat"),
    "goat": mark("Goat"),
    "duck": mark("Duck"),
    "otter": mark("Otter"),
    "tortoise": mark("Tortoise"),
    "mole": mark("Mole"),
}
MAX_CHOICES = 3
WAITS, MEANWHILE = "~", "&"  # A stage direction starts with one of these.
_VERBS = ("set", "goto", "enter")


class Aside(NamedTuple):
    """A stage direction as it was written. The rules never see it; directions.py reads it."""

    path: Path
    line: int
    text: str
    conversation: str
    version: int
    before: int  # How many of the version's steps stand above it.


class Dialogue(NamedTuple):
    script: Script
    asides: tuple[Aside, ...]


class _Mistake(Exception):
    """What is wrong with the line that is being read."""


class _Reader:
    def __init__(self) -> None:
        self.versions: dict[str, list[tuple[Condition, list[Line | Action]]]] = {}
        self.mentions: list[tuple[Path, int, str]] = []
        self.asides: list[Aside] = []
        self.jumps: dict[str, list[tuple[Path, int, str]]] = {}

    def read(self, path: Path) -> None:
        name = ""
        for number, line in enumerate(read_lines(path), 1):
            try:
                name = self._read_line(line.strip(), name, path, number)
            except _Mistake as mistake:
                raise ContentError(path, number, str(mistake)) from None

    def _read_line(self, line: str, name: str, path: Path, number: int) -> str:
        """Add a line to the conversation `name`, and say which conversation is open after it."""
        if not line or line.startswith(";"):
            return name
        if line.startswith("="):
            return self._begin(line[1:].split())
        if not name:
            raise _Mistake("expected '= name' before the first line")
        steps = self.versions[name][-1][1]
        if line.startswith((WAITS, MEANWHILE)):
            if name.startswith("enter:"):
                raise _Mistake("only a conversation on the island can be acted")
            version = len(self.versions[name]) - 1
            self.asides.append(Aside(path, number, line, name, version, len(steps)))
            return name
        if line.startswith(">"):
            if target := _add_choice(steps, line[1:]):
                self.mentions.append((path, number, target))
            return name
        step = _step(line)
        steps.append(step)
        if isinstance(step, Action) and step.verb == "goto":
            self.mentions.append((path, number, step.name))
            self.jumps.setdefault(name, []).append((path, number, step.name))
        return name

    def _begin(self, words: list[str]) -> str:
        if len(words) != 1 and not (len(words) > 2 and words[1] == "if"):
            raise _Mistake("expected '= name' or '= name if condition'")
        versions = self.versions.setdefault(words[0], [])
        if versions and not versions[-1][0]:
            raise _Mistake(f"an earlier {words[0]!r} has no condition, so this one can never play")
        versions.append((_condition(words[2:]), []))
        return words[0]

    def check_targets(self) -> None:
        for path, number, target in self.mentions:
            if target not in self.versions:
                raise ContentError(path, number, f"there is no conversation named {target!r}")
        for name, jumps in self.jumps.items():
            for path, number, target in jumps:
                if name in self._reached_from(target):
                    raise ContentError(path, number, f"'goto {target}' goes round in a circle")

    def check_asides(self) -> None:
        for path, number, _, name, version, before in self.asides:
            if not any(isinstance(step, Line) for step in self.versions[name][version][1][before:]):
                raise ContentError(path, number, "no line follows this, so it is never acted")

    def _reached_from(self, name: str) -> list[str]:
        reached = [name]
        for source in reached:
            reached += [to for _, _, to in self.jumps.get(source, []) if to not in reached]
        return reached


def load_dialogue(folder: Path) -> Dialogue:
    reader = _Reader()
    for path in sorted(folder.glob("*.txt")):
        reader.read(path)
    reader.check_targets()
    reader.check_asides()
    script = {
        name: tuple(Version(condition, tuple(steps)) for condition, steps in versions)
        for name, versions in reader.versions.items()
    }
    return Dialogue(script, tuple(reader.asides))


def _step(line: str) -> Line | Action:
    condition: Condition = ()
    if line.startswith("["):
        terms, bracket, line = line[1:].partition("]")
        if not bracket:
            raise _Mistake("the condition has no closing ]")
        condition = _condition(terms.split())
    words = line.split()
    if words and words[0] in _VERBS:
        if len(words) != 2 or not is_term(words[1]) or "!" in line or "*" in line:
            raise _Mistake(f"expected one name after {words[0]!r}")
        return Action(words[0], words[1], condition)
    who, colon, text = line.partition(":")
    if not colon or len(who.split()) > 2:
        raise _Mistake("expected 'speaker: words', ': words', '> choice', set, goto or enter")
    speaker, _, mood = who.strip().partition(" ")
    if speaker and speaker not in NAMES:
        raise _Mistake(f"nobody is called {speaker!r}")
    moods = ("calm", "happy", "worried") if speaker in FRIENDS else ("calm", "happy")
    mood = mood.strip() or "calm"
    if mood not in moods:
        raise _Mistake(f"{speaker} can be {' or '.join(moods)}, but not {mood!r}")
    return Line(_words(text), speaker, mood, (), condition)


def _add_choice(steps: list[Line | Action], line: str) -> str:
    question = steps[-1] if steps else None
    if not isinstance(question, Line):
        raise _Mistake("a choice must follow the line that asks for it")
    if len(question.choices) == MAX_CHOICES:
        raise _Mistake(f"a line may have at most {MAX_CHOICES} choices")
    text, _, target = line.partition("->")
    choice = Choice(_words(text), target.strip())
    steps[-1] = question._replace(choices=(*question.choices, choice))
    return choice.target


def _words(text: str) -> str:
    if not text.strip():
        raise _Mistake("there are no words to show")
    if text.count(EMPHASIS) % 2:
        raise _Mistake(f"emphasis needs a closing {EMPHASIS}")
    if "<" in text.replace(BREAK, "").replace(PAUSE, ""):
        raise _Mistake(f"the only tags are {BREAK} and {PAUSE}")
    return text.strip()


def _condition(terms: list[str]) -> Condition:
    for term in terms:
        if not is_term(term):
            raise _Mistake(f"{term!r} is not flag, !flag, prefix*>=N or prefix*<N")
    return tuple(terms)
