"""The busiest scene of each kind, as a line of Python that sets it playing in a probed page."""

import json
from typing import NamedTuple

from game.content.files import ASSETS
from game.content.library import Library
from tests import climbing
from tests.bench._sites import tree_of
from tests.progress import EVERYONE, THE_END

SHARED_STAGES = ["orchard-5", "tower-5", "harbour-5", "summit-3"]
SET_PIECES = ["orchard-6", "tower-6", "harbour-6", "loft-3", "summit-4"]
NIGHT_STAGE = "night-1"  # Its darkness is lit lamp by lamp.
LARGEST_STAGE = "summit-3"
FRAMES = 1200  # Of a scene that has no end.
WHOLE_PARADE = 260  # Metres up the tower.


class Scene(NamedTuple):
    start: str
    frames: int = FRAMES


def route(place, assets=ASSETS):
    return json.loads((assets / "routes" / place / "keys-0.json").read_text())["inputs"]


def scenes(side):
    """By name. Everyone is along, and the stages are still dark."""
    assets = tree_of(side) / "assets"

    def place(name, flags, inputs, frames=FRAMES):
        return name, Scene(f"play(app, {name!r}, {flags!r}, {inputs!r}, 0)", frames)

    def stage(name):
        inputs = route(name, assets)
        return place(name, EVERYONE, inputs, sum(ticks for ticks, *_ in inputs))

    moves = Library().puzzle("storehouse-20").solution[:-1].lower()
    pushing = [row for move in moves for row in ([1, 0, "move", move], [7, 0])]
    touring = [[1, 0, "walk", 8, 8], [299, 0], [1, 0, "walk", 60, 30], [299, 0]]
    shared = [
        place("title", [], [[1, 0]]),
        place("island", THE_END, touring),
        *map(stage, SHARED_STAGES),
        place("storehouse-20", EVERYONE, pushing, min(FRAMES, 8 * len(moves))),
        place("festival", THE_END, [[1, 0, "skip"]]),
    ]
    if side == "release":
        return dict(shared)
    climb = [list(span) for span in climbing.run_to(5, WHOLE_PARADE).spans]
    return dict([*shared, *map(stage, [*SET_PIECES, NIGHT_STAGE])]) | {
        "endless": Scene(f"climb(app, 5, {climb!r})", 3 * FRAMES),
        "workshop": Scene(f"paint(app, {LARGEST_STAGE!r})"),
    }
