"""A world cut down to stable names, which outlasts changes to the rules and the levels.

A save holds one, and a replay starts from one.
"""

from typing import NamedTuple

from game.rules.editions import RULES, Ruleset
from game.rules.island import placing
from game.rules.island.mode import ISLAND_MODE
from game.rules.progress import Progress
from game.rules.state import ISLAND, Content, Unfinished, World
from game.rules.world import enter


class Snapshot(NamedTuple):
    """The defaults are a new game."""

    progress: Progress = Progress()
    place: str = ISLAND
    party: str = ""  # Where everyone stands on the island.
    bookmark: str = ""  # How far the stage or puzzle has got.
    board: str = ""  # The layout of a place that is no file, such as a player's own puzzle.
    assisted: bool = False
    unfinished: tuple[Unfinished, ...] = ()


def take(content: Content, world: World) -> Snapshot:
    if world.won:
        world, _ = enter(content, world, ISLAND)
    return Snapshot(
        world.progress,
        world.place,
        party=placing.bookmark(world.island),
        bookmark=world.mode.bookmark(content, world),
        board=world.mode.layout(world),
        assisted=world.assisted,
        unfinished=world.unfinished,
    )


def restore(content: Content, snapshot: Snapshot, rules: Ruleset = RULES) -> World:
    """A place that no longer exists, or a board that is not one, falls back to the island."""
    progress = snapshot.progress
    party = placing.start(content.island(), progress, snapshot.party)
    if rules.resumes and snapshot.place == ISLAND:
        party = placing.awaiting_lantern(content.island(), progress, party)
    world = World(progress, party, ISLAND_MODE, unfinished=snapshot.unfinished, rules=rules)
    world, _ = enter(content, world, snapshot.place, snapshot.bookmark, snapshot.board)
    return world._replace(assisted=snapshot.assisted)
