"""Real darkness, and the friends who go ahead to light it. Both change only what is seen."""

from game.rules.stage.box import Box
from game.rules.stage.options import number, offset
from game.rules.stage.thing import Thing
from game.units import TILE, Point

FADE = 4 * TILE  # The dark falls and lifts over this far, outside its ends.
CALL = 13 * TILE  # A friend sets off this far before a lookout: before it comes into view upright.
STAY = 2 * TILE  # And comes back once the leader is this far past.
AHEAD = 5.5 * TILE  # Of the leader, for one who floats along.


class Dark(Thing):
    kind = "dark"
    help = "For `length` to the right of its mark, only what a lantern lights is seen"

    length: float = number(40, 4, 1000)

    def depth(self, x: float) -> float:
        """From 0 in the usual dusk to 1 in the dark."""
        outside = max(self.box.x - x, x - self.box.x - self.length * TILE, 0.0)
        return max(0.0, 1 - outside / FADE)


class Lookout(Thing):
    kind = "lookout"
    help = (
        "A friend leaps ahead with a lantern and hangs here until the leader has passed, "
        "floating on before them as far as `dx` and `dy`"
    )
    margin = 0

    dx: float = offset(0)
    dy: float = offset(0)

    def bounds(self) -> Box:
        return self.box.swept(self.dx * TILE, self.dy * TILE)

    def wanted(self, x: float, y: float, facing: int) -> bool:
        """By a leader who is here, and looks this way."""
        left, top, width, height = self.bounds()
        before, after = (CALL, STAY) if facing > 0 else (STAY, CALL)
        return left - before < x < left + width + after and top - CALL < y < top + height + CALL

    def post(self, x: float) -> Point:
        """Where the lantern is while the leader is at x."""
        (left, top), far = self.middle, self.dx * TILE
        along = max(0.0, min(1.0, (x - left) / far + AHEAD / abs(far))) if far else 0.0
        return left + far * along, top + self.dy * TILE * along
