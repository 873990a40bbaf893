"""Conversations: which line is up, what a choice leads to, and what they leave changed.

Pages and typing depend on the screen and the language, so they are no part of this state.
"""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.commands import Choose, Command, NextLine, SkipTalk
from game.rules.events import Event, WorldEvent
from game.rules.flags import Flag
from game.rules.progress import Condition, Progress, holds, with_flag


class Choice(NamedTuple):
    text: str
    target: str = ""  # The conversation that it leads to; with none, this one goes on.


class Line(NamedTuple):
    text: str
    speaker: str = ""  # Nobody speaks a sign's words.
    mood: str = "calm"
    choices: tuple[Choice, ...] = ()
    condition: Condition = ()


class Action(NamedTuple):
    """`set` a flag, `goto` a conversation or `enter` a place."""

    verb: str
    name: str
    condition: Condition = ()


class Version(NamedTuple):
    """One way that a conversation can go. The first whose condition holds is played."""

    condition: Condition
    steps: tuple[Line | Action, ...]


Script = Mapping[str, tuple[Version, ...]]


class Talk(NamedTuple):
    """The line that is up."""

    conversation: str
    version: int
    at: int


Outcome = tuple[Talk | None, list[Event]]


def start(script: Script, conversation: str, progress: Progress) -> Outcome:
    return _run(script, _open(script, conversation, progress), progress)


def current(script: Script, talk: Talk) -> Line:
    line = script[talk.conversation][talk.version].steps[talk.at]
    assert isinstance(line, Line)
    return line


def step(script: Script, talk: Talk, progress: Progress, command: Command | None) -> Outcome:
    """Only choosing gets past a question."""
    choices = current(script, talk).choices
    onward = talk._replace(at=talk.at + 1)
    match command:
        case NextLine() if not choices:
            return _run(script, onward, progress)
        case SkipTalk() if not choices:
            return _run(script, onward, progress, skipping=True)
        case Choose(number) if 0 <= number < len(choices):
            target = choices[number].target
            return start(script, target, progress) if target else _run(script, onward, progress)
    return talk, []


def words_from(script: Script, conversation: str) -> set[str]:
    """Every line and choice of a conversation, and of those that it can lead to."""
    words, names = set(), [conversation]
    for name in names:
        for item in (item for version in script.get(name, ()) for item in version.steps):
            if isinstance(item, Line):
                words |= {item.text, *(choice.text for choice in item.choices)}
                onward = {choice.target for choice in item.choices}
            else:
                onward = {item.name} if item.verb == "goto" else set()
            names.extend(sorted(onward.difference(names)))
    return words


def _open(script: Script, conversation: str, progress: Progress) -> Talk | None:
    for number, version in enumerate(script.get(conversation, ())):
        if holds(progress, version.condition):
            return Talk(conversation, number, 0)
    return None


def _run(script: Script, talk: Talk | None, progress: Progress, skipping: bool = False) -> Outcome:
    """Carry out actions up to the next line to show. Skipping loses words, never their effects."""
    events: list[Event] = []
    while talk is not None:
        steps = script[talk.conversation][talk.version].steps
        if talk.at == len(steps):
            break
        here, item = talk, steps[talk.at]
        talk = talk._replace(at=talk.at + 1)
        if not holds(progress, item.condition):
            continue
        if isinstance(item, Line):
            if item.choices or not skipping:
                return here, events
        elif item.verb == "set":
            if not progress.has(flag := Flag(item.name)):
                events.append(Event(WorldEvent.FLAG, name=flag))
            progress = with_flag(progress, flag)
        elif item.verb == "goto":
            talk = _open(script, item.name, progress)
        else:
            events.append(Event(WorldEvent.ENTER, name=item.name))
            break
    return None, events
