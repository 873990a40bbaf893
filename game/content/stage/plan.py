"""A stage as its maker wrote it: a plain value that can be edited, written out and compiled."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.rules.stage.thing import Thing

REGIONS = ("orchard", "tower", "harbour", "loft", "summit")  # In the story's order.
HOURS = (
    "golden",
    "sunset",
    "dusk",
    "moonrise",
    "midnight",
    "dawn",
    "daybreak",
    "tempest",
    "moonless",
)
WEATHERS = (
    *("clear", "petals", "leaves", "feathers", "fireflies", "mist"),
    *("rain", "snow", "gale", "meteors", "aurora"),
)
MAX_LAYOUT = 999
MAX_COLUMNS = 4096
MAX_ROWS = 256
MAX_THINGS = 1000


class Panel(NamedTuple):
    """Panels are joined left to right, level along their bottoms but for `raised` rows."""

    rows: tuple[str, ...]
    raised: int = 0


class StagePlan(NamedTuple):
    version: int
    name: str
    idea: str
    region: str
    leader: str
    panels: tuple[Panel, ...]
    legend: Mapping[str, Thing] = MappingProxyType({})  # What each small letter stands for.
    # Comments, by the line that they go above: a field's name, a letter, `map 0`, or "" for none.
    notes: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    hour: str = ""  # This and the next two are the region's own unless given.
    weather: str = ""
    music: str = ""
    layout: int = 1
    brings: str = ""  # Names, with a space between them.


class PlanFault(Exception):
    """Why a plan cannot be played, and in which row of which panel, where there is a place."""

    def __init__(self, cause: str, panel: int | None = None, row: int | None = None) -> None:
        super().__init__(cause)
        self.panel = panel
        self.row = row
