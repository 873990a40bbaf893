"""The title's other ways in, besides the adventure. Each imports its screen when it is chosen."""

from collections.abc import Callable
from typing import NamedTuple

from game.content.text import mark
from game.scenes.context import Context


class Door(NamedTuple):
    label: str
    icon: str  # A sprite.
    open: Callable[[Context], object]


def _daily(ctx: Context) -> None:
    from game.scenes.daily.scene import DailyScene

    ctx.stack.push(DailyScene(ctx))


def _tower(ctx: Context) -> None:
    from game.scenes.endless.opening import open_tower

    open_tower(ctx)


def _code(ctx: Context) -> None:
    from game.scenes.links.entering import CodeScene

    ctx.stack.push(CodeScene(ctx))


def _workshop(ctx: Context) -> None:
    from game.scenes.workshop.opening import open_workshop

    open_workshop(ctx)


# By the name that `--scene` and `?scene=` know each by.
DOORS = {
    "daily": Door(mark("Tonight's Road"), "title/door-road", _daily),
    "endless": Door(mark("Endless Tower"), "title/door-tower", _tower),
    "workshop": Door(mark("Workshop"), "title/door-workshop", _workshop),
    "code": Door(mark("Enter a code"), "title/door-code", _code),
}
