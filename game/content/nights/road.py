"""The road for a date: which pieces it draws, and in what order.

Every throw of the dice here is part of each released night. tests/content/test_nights.py holds
their digests, so a change of plan must begin at a date that is still to come.
"""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from game.content.dice import Dice
from game.content.nights.joiner import LETTERS, Leg, join, letters_needed
from game.content.nights.looks import STORM, Looks, looks_for
from game.content.nights.pieces import FINISH, MIDDLE, OPENING, Piece, Theme, load_themes
from game.content.stage.plan import StagePlan
from game.content.text import mark
from game.rules.progress import VILLAGERS

FIRST_NIGHT = date(2026, 10, 1)
FEWEST_FOLLOWERS = 4

# From Monday to Sunday: the level aimed at just after the opening and just before the finish, in
# tenths, and the seconds after which no piece is added.
_WEEK = (
    *((9, 16, 49), (10, 20, 52), (12, 24, 55), (15, 27, 58)),
    *((17, 30, 62), (20, 32, 66), (25, 35, 72)),
)
# Whose turn it is: the night's own theme, a second that answers it, or any other.
_OWN, _SECOND, _OTHER = range(3)
_VERSE = (_OWN, _SECOND, _OWN, _OTHER, _SECOND, _OWN, _OTHER, _SECOND, _OTHER, _OTHER)
_WHIM = 9  # Tenths of a level by which chance may outweigh the aim.
_STEEP = 12  # And by which a piece is too hard to be drawn.
_SATURDAY = 5
_TWIST_ONE_IN = 5
_TUNES = {STORM: "storm", "loft": "storehouse"}

RELAY, FEW_LAMPS, UPHILL, DOWNHILL, EVERYONE_OUT = TWISTS = (
    mark("The lead keeps changing hands"),
    mark("Half the lamps are out"),
    mark("The high road"),
    mark("The low road"),
    mark("The whole island turns out"),
)


class Road(NamedTuple):
    day: date
    looks: Looks
    twist: str  # One of TWISTS, or "".
    plan: StagePlan
    legs: tuple[Leg, ...]

    @property
    def number(self) -> int:
        return night_number(self.day)

    @property
    def place(self) -> str:
        return night_place(self.day)


def night_number(day: date) -> int:
    return (day - FIRST_NIGHT).days + 1


def night_place(day: date) -> str:
    """What its stage and its best runs are known by."""
    return f"night-{day}"


def read_day(text: str) -> date:
    """Raises ValueError with the cause."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    if day is None or str(day) != text:
        raise ValueError(f"{text[:40]!r} is not a date such as {FIRST_NIGHT}")
    return day


def road_for(day: date, themes: Sequence[Theme] = ()) -> Road:
    """Raises ValueError for a day before the first night."""
    if day < FIRST_NIGHT:
        raise ValueError(f"the first night is {FIRST_NIGHT}")
    return _lay(day, themes) if themes else _released(day)


@lru_cache(maxsize=2)  # Its screen, its course and its link each ask.
def _released(day: date) -> Road:
    return _lay(day, load_themes())


def _lay(day: date, themes: Sequence[Theme]) -> Road:
    known = [
        theme._replace(pieces=tuple(piece for piece in theme.pieces if piece.since <= day))
        for theme in themes
        if theme.since <= day
    ]
    dice, number = Dice(day.toordinal()), night_number(day)
    theme = known[number % len(known)]
    looks = looks_for(theme, number, dice)
    twisted = dice.below(_TWIST_ONE_IN) == 0 or day.weekday() == _SATURDAY
    twist = dice.pick(TWISTS) if twisted and day.weekday() else ""
    pieces = _Draw(known, theme, twist, dice).pieces(*_WEEK[day.weekday()])
    followers = len(VILLAGERS) if twist == EVERYONE_OUT else FEWEST_FOLLOWERS + dice.below(3)
    plan = StagePlan(
        version=2,
        name=looks.place,
        idea=f"{day}: {looks.sky.name.format(place=looks.place)}. {twist}".strip(),
        region=looks.region,
        leader=pieces[0].first,
        panels=(),
        hour=looks.sky.hour,
        weather=looks.sky.weather,
        music=_TUNES.get(theme.name if theme.name == STORM else looks.region, ""),
        brings=" ".join(dice.shuffled(VILLAGERS)[:followers]),
    )
    unlit = range(1, len(pieces), 2) if twist == FEW_LAMPS else ()
    return Road(day, looks, twist, *join(plan, pieces, looks.scenery, unlit))


class _Draw:
    """An opening, the theme growing harder between answers to it, its hardest, and a finish."""

    def __init__(self, themes: Sequence[Theme], own: Theme, twist: str, dice: Dice) -> None:
        self._own, self._twist, self._dice = own, twist, dice
        # The storm's blows need the storm, which comes only on its own night.
        others = [theme for theme in themes if theme is not own and theme.name != STORM]
        self._second = dice.pick(others)
        self._all = [piece for theme in (own, *others) for piece in theme.pieces]
        self._road: list[Piece] = []

    def pieces(self, easiest: int, hardest: int, seconds: int) -> list[Piece]:
        own, road = self._own, self._road
        self._add(0, OPENING, own, easiest)
        self._add(1, FINISH, own if self._dice.below(3) else self._second, hardest)
        self._add(1, MIDDLE, own, hardest)
        turns, ends = cycle(_VERSE), _seconds(road)
        while _seconds(road) < seconds:
            aim = easiest + (hardest - easiest) * (_seconds(road) - ends) // (seconds - ends)
            self._add(len(road) - 2, MIDDLE, (own, self._second, None)[next(turns)], aim)
        return road

    def _add(self, at: int, role: str, theme: Theme | None, aim: int) -> None:
        """Of the pieces that best meet the wishes, the nearest to the level aimed at."""
        road, dice = self._road, self._dice

        def rank(piece: Piece) -> tuple[int, ...]:
            steep = role == MIDDLE and piece.level * 10 >= aim + _STEEP
            stray = theme is not None and piece.theme != theme.name
            plain = role == MIDDLE and not self._suits_twist(piece, road[at - 1])
            flaws = (stray, plain) if theme is self._own else (plain, stray)
            return steep, *flaws, abs(piece.level * 10 - aim) + dice.below(_WHIM)

        free = dice.shuffled(each for each in self._all if each.role == role and each not in road)
        for piece in sorted(free, key=rank):
            if letters_needed([*road[:at], piece, *road[at:]]) <= LETTERS:
                road.insert(at, piece)
                return
        raise ValueError("no piece is left that the stage's legend has room for")

    def _suits_twist(self, piece: Piece, before: Piece) -> bool:
        if self._twist in (UPHILL, DOWNHILL):
            return piece.climb > 2 if self._twist == UPHILL else piece.climb < 0
        return self._twist != RELAY or piece.first != before.last


def _seconds(pieces: Sequence[Piece]) -> int:
    return sum(piece.seconds for piece in pieces)
