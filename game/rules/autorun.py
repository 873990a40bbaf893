"""One-thumb play: turns a lone touch into the buttons that a player with keys would hold."""

from typing import NamedTuple

from game.rules.intent import DASH, JUMP, LEFT, RIGHT, THUMB
from game.rules.mover import HIT_WALL, Body, Profile
from game.rules.tiles import REST, TURN_LEFT, TURN_RIGHT

# An upright picture is 195 px wide. At this speed 0.7 s of the way ahead takes 126 px of it.
SPEED_CAP = 3.0
DASH_AFTER = 50  # Ticks of clear running on the ground.
DASH_WARNING = 18  # The last of those ticks, in which the dash is shown coming.
WALL_PAUSE = 16  # Ticks of leaning on a wall before turning, in which a late touch still climbs.

RIDE = "ride"  # What is underfoot on a lift or floe, where there is no tile.


class Run(NamedTuple):
    heading: int = 1
    waiting: bool = True
    rested: bool = False  # Has already stopped for what is underfoot.
    charge: int = 0
    lean: int = 0
    touching: bool = False
    spent: bool = False  # This touch set the leader off, so it does not jump.


def dash_coming(run: Run) -> bool:
    return DASH_AFTER - DASH_WARNING <= run.charge < DASH_AFTER


def step(profile: Profile, run: Run, body: Body, touch: bool, underfoot: str) -> tuple[Run, int]:
    """The buttons for this tick. `underfoot` is the tile that the body stands in, or RIDE."""
    heading, waiting, rested, charge, lean, touching, spent = run

    at_rest = body.grounded and underfoot in (REST, RIDE)
    waiting = waiting or (at_rest and not rested)
    if waiting and touch and not touching:
        # A ride has no room for a run-up, so there the touch that sets off also jumps.
        waiting, spent = False, underfoot != RIDE
    spent = touch and (spent or waiting)

    blocked = body.happened & HIT_WALL != 0
    lean = lean + 1 if blocked and body.grounded else 0
    if lean >= WALL_PAUSE:
        heading, lean = -heading, 0
    elif body.grounded and underfoot == (TURN_LEFT if heading > 0 else TURN_RIGHT):
        heading = -heading

    # The dash only builds on the ground, so that no jump changes length halfway.
    if waiting or blocked or heading != run.heading or profile.dash_speed is None:
        charge = 0
    elif body.grounded and charge < DASH_AFTER:
        charge += 1

    buttons = THUMB
    if not waiting:
        buttons |= RIGHT if heading > 0 else LEFT
        buttons |= DASH if charge == DASH_AFTER else 0
        buttons |= JUMP if touch and not spent else 0
    return Run(heading, waiting, at_rest, charge, lean, touch, spent), buttons
