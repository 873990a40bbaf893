"""Stage directions, which stand among the lines of a conversation. See docs/acting.md.

~ rabbit run fox 1 0, hop, emote alarm
& sound wind, wait 0.5, shake 3
"""

import json
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from game.content.dialogue import NAMES, WAITS, Aside
from game.content.files import ASSETS, ContentError, read_bytes
from game.content.lines import number_in
from game.rules.island.geography import Island
from game.units import TICKS_A_SECOND

PARADE = "parade"  # All who follow the fox, one after another.
WAYS = ("south", "west", "east", "north")  # By direction.
TILTS = ("up", "left", "over", "right")  # By quarter turns.
MOVES = ("walk", "run", "creep", "slide", "roll", "leap", "fly")
MAX_SECONDS = 10
MAX_CELLS = 64

# What each verb takes: a place, a number, nothing, or one word of a kind in `_Reader._words`.
_ACTORS_VERBS = dict.fromkeys((*MOVES, "put", "ride", "gather"), "place") | {
    "turn": "way",
    "tip": "tilt",
    "pose": "pose",
    "emote": "emote",
    "burst": "burst",
    **dict.fromkeys(("show", "hide", "hop", "shiver", "kindle"), ""),
}
_WORLDS_VERBS = {
    "camera": "place",
    "wait": "seconds",
    "shake": "pixels",
    "flash": "",
    "sky": "sky",
    "rain": "rain",
    "lamps": "lamps",
    "sound": "sound",
}
_TIMED = (*MOVES, "hop", "shiver", "emote", "camera", "sky", "lamps")
_CHOICES = {
    "tilt": TILTS,
    "burst": ("dust", "sparks", "spray", "confetti"),
    "sky": ("evening", "squall", "night", "gold", "usual"),
    "rain": ("on", "off"),
    "lamps": ("lit", "out", "catch"),
}


class Step(NamedTuple):
    verb: str
    who: str = ""  # Nobody, for the camera, the weather and sounds.
    word: str = ""  # For a place, whom or what it is measured from.
    cells: tuple[float, float] = (0.0, 0.0)  # East and south of that.
    ticks: int | None = None  # Without them, as long as is usual.
    pixels: float = 0.0


class Direction(NamedTuple):
    """Steps that are acted one after another."""

    before: int  # The index of the conversation's step that it stands above.
    waits: bool  # Whatever comes next waits until it is done.
    steps: tuple[Step, ...]


# By conversation and version.
Acts = Mapping[tuple[str, int], tuple[Direction, ...]]


def read_acts(asides: Iterable[Aside], island: Island) -> Acts:
    acts: dict[tuple[str, int], tuple[Direction, ...]] = {}
    readers: dict[tuple[str, int], _Reader] = {}
    sprites = {*_built("cast"), *_built("acting")}
    sounds = {name for bank in _built("sound")["banks"].values() for name in bank}
    for aside in asides:
        key = aside.conversation, aside.version
        reader = readers.get(key) or readers.setdefault(key, _Reader(island, sprites, sounds))
        try:
            direction = Direction(aside.before, aside.text[0] == WAITS, reader.read(aside.text[1:]))
        except ValueError as mistake:
            raise ContentError(aside.path, aside.line, str(mistake)) from None
        acts[key] = (*acts.get(key, ()), direction)
    return acts


def sprite_of(actor: str) -> str:
    """`apple` and `apple.2` are two props that look alike."""
    return actor.partition(".")[0]


class _Reader:
    """For one version of a conversation. Raises ValueError with the cause."""

    def __init__(self, island: Island, sprites: Collection[str], sounds: Collection[str]) -> None:
        self._spots, self._sprites, self._sounds = island.spots, sprites, sounds
        movable = (spot.id for spot in island.spots.values() if spot.kind in ("gate", "fixture"))
        self._actors = {*NAMES, *movable}

    def read(self, text: str) -> tuple[Step, ...]:
        steps, who = [], ""
        for words in map(str.split, text.split(",")):
            if words and words[0] not in _ACTORS_VERBS and words[0] not in _WORLDS_VERBS:
                who, *words = words
                self._meet(who, words[:1] == ["put"])
            if not words:
                raise ValueError("expected a verb, as in 'fox hop' or 'wait 1'")
            steps.append(self._step(who, words[0], words[1:]))
        return tuple(steps)

    def _meet(self, who: str, arrives: bool) -> None:
        if who in self._actors or who == PARADE:
            return
        if sprite_of(who) not in self._sprites:
            raise ValueError(f"{who!r} is no verb, character, gate or sprite of the sheet 'acting'")
        if not arrives:
            raise ValueError(f"{who!r} must be put somewhere first")
        self._actors.add(who)

    def _step(self, who: str, verb: str, words: list[str]) -> Step:
        if verb in _WORLDS_VERBS:
            step, takes = Step(verb), _WORLDS_VERBS[verb]
        elif verb not in _ACTORS_VERBS:
            raise ValueError(f"{verb!r} is not one of {', '.join(sorted(_ACTORS_VERBS))}")
        elif not who:
            raise ValueError(f"say who is to {verb}")
        elif verb == "gather" and who != PARADE:
            raise ValueError("only the parade can gather")
        else:
            step, takes = Step(verb, who), _ACTORS_VERBS[verb]
        if words[-2:-1] == ["in"] and verb in _TIMED:
            step, words = step._replace(ticks=_ticks(words[-1])), words[:-2]
        match takes, words:
            case "place", _:
                return self._place(step, words)
            case "", []:
                return step
            case "", _:
                raise ValueError(f"{verb!r} cannot be followed by {' '.join(words)!r}")
            case "seconds", [word]:
                return step._replace(ticks=_ticks(word))
            case "pixels", [word]:
                return step._replace(pixels=_number("a shake", word, 1, 6))
            case _, [word] if word in self._words(takes, who):
                return step._replace(word=word)
        wanted = ", ".join(sorted(self._words(takes, who))) or f"a number of {takes}"
        raise ValueError(f"after {verb!r} comes one of: {wanted}")

    def _place(self, step: Step, words: list[str]) -> Step:
        if len(words) == 2 and step.who and step.verb != "ride":
            words = ["", *words]
        if len(words) not in (1, 3):
            raise ValueError(f"expected a place after {step.verb!r}, such as 'fox' or 'fox 1 0'")
        name, *numbers = words
        if name and name not in self._actors and (step.verb == "ride" or name not in self._spots):
            raise ValueError(f"there is nobody and nothing called {name!r} here")
        if step.verb == "ride" and name == step.who:
            raise ValueError(f"{name!r} needs somebody else to ride")
        east, south = (_number("cells", each, -MAX_CELLS, MAX_CELLS) for each in numbers or "00")
        return step._replace(word=name, cells=(east, south))

    def _words(self, kind: str, who: str) -> Collection[str]:
        match kind:
            case "way":
                return {*WAYS, *self._actors}
            case "pose":
                return {"usual", *self._endings(who)}
            case "emote":
                return self._endings("emote")
            case "sound":
                return self._sounds
        return _CHOICES.get(kind, ())

    def _endings(self, name: str) -> set[str]:
        start = f"{name}-"
        return {each.removeprefix(start) for each in self._sprites if each.startswith(start)}


def _built(name: str) -> Mapping[str, Any]:
    return dict(json.loads(read_bytes(ASSETS / "built" / f"{name}.json")))


def _ticks(word: str) -> int:
    return round(TICKS_A_SECOND * _number("seconds", word, 0, MAX_SECONDS))


def _number(what: str, word: str, low: float, high: float) -> float:
    try:
        return number_in(word, low, high)
    except ValueError as fault:
        raise ValueError(f"{what} {fault}") from None
