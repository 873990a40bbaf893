"""Where everyone is as the parade comes down the street and gathers under the great lantern.

Distances along the street are measured from the middle of the square.
"""

from functools import cache
from typing import NamedTuple

from game.view.procession import EVERYONE

BANDSTAND = 16  # The back row stands this far above the street.

_FRONT_ROW = ("otter", "tortoise", "mole", "badger", "fox", "sparrow", "penguin", "bear")
_BACK_ROW = ("duck", "goat", "cat", "owl", "frog", "mouse", "hedgehog", "rabbit")
_START = -300
_SPACING = 18
_SHOULDERS = 17
_TICKS_A_PIXEL = 2
_HOP = (4, 8, 12, 15, 18, 20, 21, 21, 20, 18)  # Up on to the bandstand.


class Stance(NamedTuple):
    x: int  # Of the figure's left edge.
    height: int
    arrived: bool


def stance(who: str, tick: int) -> Stance:
    place = _place(who)
    waited = tick - _arrival(who)
    if waited < 0:
        return Stance(_first_step(who) + tick // _TICKS_A_PIXEL, 0, False)
    if who in _FRONT_ROW:
        return Stance(place, -2, True)
    return Stance(place, _HOP[waited // 2] if waited < 2 * len(_HOP) else BANDSTAND, True)


def camera(tick: int) -> int:
    """The middle of the picture: a little behind the fox, until it reaches the square."""
    return min(0, _START - 30 + tick // _TICKS_A_PIXEL)


def _first_step(who: str) -> int:
    return _START - EVERYONE.index(who) * _SPACING


@cache
def _place(who: str) -> int:
    row = _FRONT_ROW if who in _FRONT_ROW else _BACK_ROW
    return (row.index(who) - len(row) // 2) * _SHOULDERS


@cache
def _arrival(who: str) -> int:
    return (_place(who) - _first_step(who)) * _TICKS_A_PIXEL


GATHERED = max(_arrival(who) for who in EVERYONE) + 30
