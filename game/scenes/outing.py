"""A course played outside the adventure, which waits as it was and is not written to."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.content.courses.course import Course, Score
from game.content.courses.kinds import OpenCourse, open_course
from game.content.wardrobe import Outfit
from game.rules.stage.run import Run
from game.scenes.base import Scene
from game.scenes.context import Context

if TYPE_CHECKING:
    from game.scenes.stage.contest import Contest


class Challenge(NamedTuple):
    """The run that a link brought, and what playing it through came to."""

    run: Run
    score: Score
    outfit: Outfit = Outfit()


class Outing(NamedTuple):
    opened: OpenCourse
    origin: Callable[[Context], Scene] | None = None  # Laid over the title on coming back.
    challenge: Challenge | None = None
    contest: "Contest | None" = None  # Its ghost, medals and result, in a stage.

    def begin(self, ctx: Context) -> None:
        ctx.outing = self
        ctx.session.go_out(self.opened)


def set_out(
    ctx: Context,
    course: Course,
    origin: Callable[[Context], Scene] | None = None,
    contest: "Contest | None" = None,
) -> None:
    """Raises UnknownCourse."""
    Outing(open_course(ctx.session.home_library, course), origin, contest=contest).begin(ctx)
