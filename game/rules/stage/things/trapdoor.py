"""A floor on which a jump goes down."""

from game.rules.events import Event, EventKind
from game.rules.stage import mover, tiles
from game.rules.stage.course import StageState, feet, grid_now
from game.rules.stage.thing import Meeting
from game.rules.stage.things.shelf import Shelf

DIVE = 2.0  # Pixels a tick, downward.


class TrapdoorEvent(EventKind):
    OPENED = "trapdoor"


class Trapdoor(Shelf):
    kind = "trapdoor"
    help = "A floor along the top of its cell, which holds from above. A jump on it drops through"

    def meet(self, state: StageState, meeting: Meeting) -> StageState:
        stage, body = meeting.stage, state.body
        profile = stage.profiles[state.who]
        stood = meeting.from_y == self.box.y - profile.height
        jumped = body.happened & mover.JUMPED and body.vy < 0
        if not (jumped and stood and self.under(stage, state)):
            return self.bear(state, meeting)
        # Just too low to be lifted back on.
        through = meeting.from_y + profile.ledge_slip + 1
        extent = profile.width, profile.height
        if tiles.sweep_y(grid_now(stage, state), body.x, meeting.from_y, *extent, 1.0)[1]:
            return state  # With a foot on firm ground, it is a jump.
        state = state._replace(body=body._replace(y=through, vy=DIVE, delay=0))
        meeting.events.append(Event(TrapdoorEvent.OPENED, feet(stage, state)[0], self.box.y))
        return state
