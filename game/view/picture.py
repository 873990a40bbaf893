"""How large the picture is on a given screen."""

from pygame import Rect

from game.host.base import Screen

SHORTEST = 160
_IDEAL = 185
_LEAST_LONG_SIDE = 240


def fit(screen: Screen) -> tuple[tuple[int, int], int, Rect]:
    """The picture's size, the device pixels to each of its pixels, and the part clear of notches.

    The picture takes the screen's shape, so the bars around it are narrower than one of its pixels.
    """
    short, long = sorted((screen.width, screen.height))
    scale = max(1, min(round(short / _IDEAL), short // SHORTEST, long // _LEAST_LONG_SIDE))
    width = max(SHORTEST, screen.width // scale)
    height = max(SHORTEST, screen.height // scale)
    left, top, right, bottom = (-(-inset // scale) for inset in screen.insets)
    return (width, height), scale, Rect(left, top, width - left - right, height - top - bottom)
