"""Does every secret and errand of a finished story, in one round of the island, by keys or pad."""

from game.rules.island.geography import free_cells
from game.rules.island.paths import find_way
from game.rules.island.walk import is_resting, leader_cell
from game.scenes.island.guard import QUIET_TICKS
from game.scenes.island.survey import task_at_hand
from tests.player import PATIENCE

ROUND = (
    "secret-well", "gift-roof", "secret-nest", "secret-spring",
    "secret-scarecrow", "secret-telescope", "errand-stars", "secret-grove",
    "errand-apples", "errand-ring", "secret-bees", "errand-moat",
    "errand-window", "secret-bottle", "secret-whale", "gift-lane", "secret-pumpkin",
    "secret-pebbles", "secret-snowman", "errand-pier", "gift-pond", "secret-seal", "errand-eight",
)  # fmt: skip
_OVER_THE_ISLAND = ("message", "present")
_MOST_LEGS = 40  # Of one errand.


def stroll(player):
    """From anywhere on the island. What has been found already is left out."""
    spots = player.driver.ctx.session.library.island().spots
    for name in ROUND:
        if not player.has(spots[name].find):
            see_to(player, spots[name])


def see_to(player, spot):
    """Walk up to a spot, hear it out, and do any errand that it sets."""
    _hear_out(player)
    _walk_to(player, spot.cell)
    player.driver.tick(QUIET_TICKS)
    _hear_out(player)
    player._go_on()
    player.driver.until(lambda: player.driver.world.talk, limit=60)
    _hear_out(player)
    for _ in range(_MOST_LEGS):
        if player.has(spot.find):
            return
        task = task_at_hand(player.driver.ctx)
        _walk_to(player, task.aim, frozenset(task.cells))
        _hear_out(player)
    raise AssertionError(f"{spot.id} was not done")


def _walk_to(player, goal, roads=None):
    """A spot's own cell is bumped into, which turns the leader to it."""
    world, island = player.driver.world, player.driver.ctx.session.library.island()
    free, here = free_cells(island, world.progress), leader_cell(world.island)
    way, end = find_way(here, goal, lambda cell: cell not in free, roads or island.roads)
    assert end == goal, f"there is no way to {goal}"
    for direction in way:
        if player.driver.top.name in _OVER_THE_ISLAND:
            _hear_out(player)
            if roads:
                return
        player._walk([direction])


def _hear_out(player):
    """Until the island is on top and at rest, with nothing more to be said."""
    driver = player.driver
    driver.tick(2)
    for _ in range(PATIENCE):
        if driver.top.name in _OVER_THE_ISLAND:
            player._go_on()
        elif is_resting(driver.world.island) and not driver.world.talk:
            return
        else:
            driver.tick(2)
    raise AssertionError(f"stuck: {driver.app.status()}")
