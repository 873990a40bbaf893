"""A world cut down to stable names, which outlasts changes to the rules and the levels.

A save holds one, and a replay starts from one.
"""

from typing import NamedTuple

from game.rules import island, stage
from game.rules.progress import Progress
from game.rules.sokoban import play as sokoban
from game.rules.world import BOARD, ISLAND, Content, World, enter, enter_board


class Snapshot(NamedTuple):
    """The defaults are a new game."""

    progress: Progress = Progress()
    place: str = ISLAND
    party: str = ""  # Where everyone stands on the island.
    bookmark: str = ""  # How far the stage or puzzle has got.
    board: str = ""  # The rows of a player's own puzzle, joined by "|".
    assisted: bool = False


def take(content: Content, world: World) -> Snapshot:
    if world.won:
        world, _ = enter(content, world, ISLAND)
    snapshot = Snapshot(world.progress, world.place, island.bookmark(world.island))
    if isinstance(world.play, stage.StageState):
        bookmark = stage.bookmark(content.stage(world.place), world.play)
        return snapshot._replace(bookmark=bookmark, assisted=world.assisted)
    if world.play is not None:
        rows = "|".join(world.play.board.rows) if world.place == BOARD else ""
        return snapshot._replace(bookmark=sokoban.bookmark(world.play), board=rows)
    return snapshot


def restore(content: Content, snapshot: Snapshot) -> World:
    """A place that no longer exists, or a board that is not one, falls back to the island."""
    progress = snapshot.progress
    world = World(progress, island.start(content.island(), progress, snapshot.party))
    if snapshot.place == BOARD:
        return enter_board(world, snapshot.board, snapshot.bookmark)[0]
    world, _ = enter(content, world, snapshot.place, snapshot.bookmark)
    return world._replace(assisted=snapshot.assisted)
