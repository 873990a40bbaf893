"""A string of sparks along one jump. They change nothing, so only the picture collects them."""

from collections.abc import Iterator
from itertools import pairwise

from game.rules.intent import JUMP, THUMB, Assists
from game.rules.progress import LEADERS
from game.rules.stage import play, tiles
from game.rules.stage.autorun import DASH_AFTER, Run
from game.rules.stage.course import PLAYING, Stage, StageState, centre
from game.rules.stage.options import count, optional_word, word
from game.rules.stage.thing import Thing
from game.rules.stage.things.friend import Friend
from game.rules.stage.things.gust import EARLY, LATE, Gust
from game.rules.stage.things.lagoon import Lagoon
from game.rules.stage.things.moonflower import BOTH, Bloom
from game.rules.stage.things.relay import Relay
from game.units import TILE, Point

LONGEST = 180  # Ticks of a flight that are strung.
MOST = 14
SPACING = 19  # Pixels of path between sparks, unless that would make too many.


class Sparks(Thing):
    kind = "sparks"
    help = (
        "Strung along the flight of one who leaves the far edge of this cell at top speed, "
        "touching for `touch` ticks. With 0 they follow a fall or a spring"
    )
    margin = 0

    who: str = word(*LEADERS)
    gait: str = word("run", "dash")
    side: str = optional_word("left", "right")
    touch: int = count(30, LONGEST)

    @property
    def facing(self) -> int:
        return -1 if self.side == "left" else 1

    @property
    def take_off(self) -> float:
        """Where the leader's middle is as the touch begins."""
        return self.middle[0] + self.facing * TILE / 2

    def points(self, stage: Stage) -> list[Point]:
        return self.strung(self.flight(stage))

    @staticmethod
    def strung(path: list[Point]) -> list[Point]:
        """Evenly spaced along a flight, short of its ends, where a runner would get them too."""
        along = [0.0]
        for (x, y), (next_x, next_y) in pairwise(path):
            along.append(along[-1] + ((next_x - x) ** 2 + (next_y - y) ** 2) ** 0.5)
        gaps = min(MOST + 1, int(along[-1] / SPACING))
        places = (along[-1] * number / gaps for number in range(1, gaps))
        return [path[next(n for n, far in enumerate(along) if far >= place)] for place in places]

    def flight(self, stage: Stage) -> list[Point]:
        path: list[Point] = []
        for _ in self.fly(stage, path):
            pass
        return path

    def fly(self, stage: Stage, path: list[Point]) -> Iterator[None]:
        """Fill `path` a tick at a time by the real rules, so it bends with springs and tricks."""
        if self.who not in stage.profiles:
            return
        state = self._running(stage)
        path.append(centre(stage, state))
        lagoons = stage.every(Lagoon)
        gusts, pressed = stage.every(Gust), 0
        for tick in range(LONGEST):
            yield
            # Each gust is caught with a touch like the first, and there is a tick's gap before it.
            dues = [gust.due(state) for gust in gusts if tick > LATE + EARLY]
            pressed = tick if 1 in dues and not _over_a_floor(stage, state) else pressed
            buttons = THUMB | (JUMP if tick - pressed < self.touch and 2 not in dues else 0)
            state, _ = play.step(stage, state, buttons, Assists(harmless=True))
            if tick + 1 < self.touch and any(each.rose(state) for each in lagoons):
                continue
            if state.phase != PLAYING or (state.body.grounded and len(path) > 1):
                break
            if state.body.grounded:
                path.clear()
            path.append(centre(stage, state))

    def _running(self, stage: Stage) -> StageState:
        profile, dashing = stage.profiles[self.who], self.gait == "dash"
        state = play.warp(stage, play.start(stage)._replace(who=self.who), self.cell)
        for friend in stage.every(Friend):
            state = friend.keeping(state, 1)
        for flower in stage.every(Bloom)[:1]:
            state = flower.noting(state, BOTH)
        for relay in stage.every(Relay):
            state = relay.taken_up(state)
        speed = (dashing and profile.dash_speed) or profile.max_speed
        for gust in stage.every(Gust):
            if gust.box.holds(self.take_off, self.middle[1]):
                state = gust.as_at(state, self.take_off, speed)
        body = state.body._replace(
            x=self.take_off - profile.width / 2, vx=self.facing * speed, grounded=True
        )
        run = Run(self.facing, waiting=False, rested=True, charge=DASH_AFTER * dashing)
        return state._replace(body=body, run=run)


def _over_a_floor(stage: Stage, state: StageState) -> bool:
    """Whether there is safe ground under where the leader is about to be."""
    x, y = centre(stage, state)
    x, stops = x + 6 * state.body.vx, tiles.FLOORS + tiles.HAZARDS + tiles.WATER
    air = tiles.clear_run(stage.grid, (int(x // TILE), int(y // TILE)), 0, 1, stops)
    return tiles.tile_at(stage.grid, x, y + (air + 1) * TILE) in tiles.FLOORS
