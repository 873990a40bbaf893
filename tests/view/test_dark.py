"""The dark is dark, and yet fair."""

from math import dist

import pytest

from game.devtools.routes import audit
from game.rules.stage import tiles
from game.rules.stage.course import feet
from game.rules.stage.things.dark import Dark, Lookout
from game.units import TILE
from game.view.stage.scouts import LEAP_TICKS
from game.view.stage.things.lookout import POOL, POOL_BELOW
from tests.content.test_shipped_stages import LIBRARY, clean_route
from tests.driver import Driver

WARNING = 36  # Ticks.


def test_each_edge_and_thorn_is_lit_well_before_the_leader_comes():
    stage = LIBRARY.stage("night-1")
    path = [feet(stage, state) for state in audit.states_along(stage, clean_route("night-1"))]
    rows, unlit = stage.grid.rows, []
    beetles = {thing.cell for thing in stage.things if thing.kind == "beetle"}  # They glow.
    for column in range(1, int(path[-1][0] // TILE)):
        tick = next(tick for tick, (x, _) in enumerate(path) if x >= column * TILE)
        for row in range(1, len(rows) - 3):
            beside = rows[row][column - 1 : column + 2 : 2]
            edge = rows[row][column] == "#" != rows[row - 1][column] and "." in beside
            matters = (edge and (column, row - 1) not in beetles) or rows[row][
                column
            ] in tiles.HAZARDS
            if not matters or row * TILE < path[tick][1] - 3 * TILE:
                continue
            sent, seen = path[tick - WARNING - LEAP_TICKS], path[tick - WARNING]
            posts = [each.post(seen[0]) for each in stage.every(Lookout) if each.wanted(*sent, 1)]
            spot = (column + 0.5) * TILE, row * TILE
            if not any(dist((x, y + POOL_BELOW), spot) < POOL for x, y in posts):
                unlit.append((column, row))
    assert not unlit


@pytest.mark.parametrize("flags", [(), ("lit:night-1",)])
def test_the_ground_far_from_a_lantern_is_black_on_every_visit(flags):
    def ground(**settings):
        game = Driver("night-1", flags=flags, draw_every=1000, **settings)
        game.settle()
        game.hold("ArrowRight")
        (dark,) = game.top.view.kit.stage.every(Dark)
        game.until(lambda: dark.depth(game.top.view.state.body.x) == 1)
        game.draw()
        return max(game.app.picture.get_at((x, 150))[0] for x in range(220, 250))

    assert ground() < 16 < ground(high_contrast=True)
