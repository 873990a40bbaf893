"""Flags for points of the story, to open a scene with."""

import json
import random
from pathlib import Path

from game.content.library import Library
from game.rules.medals import GOLD
from game.rules.progress import FRIENDS, VILLAGERS, is_night_stage
from game.store.bests import Best, best_name, stage_name
from tests.conftest import SOAK

ISLAND = Library().island()
_WAITING = [*ISLAND.beats, *(reply for spot in ISLAND.spots.values() for reply in spot.replies)]
# The stages that a conversation or a door waits for.
STORY_STAGES = [
    place
    for place in Library().stage_files
    if not is_night_stage(place) and any(f"lit:{place}" in each.condition for each in _WAITING)
]


def all_but(count, seed):
    """The stages that a sampled run of the story skips. Under soak it plays them all."""
    return () if SOAK else random.Random(seed).sample(STORY_STAGES, len(STORY_STAGES) - count)


PUZZLE_IDS = Library().puzzle_ids()
EVERYONE = ["opened", *(f"joined:{who}" for who in FRIENDS[1:] + VILLAGERS)]
_ENDING = {term[1:] for beat in ISLAND.beats for term in beat.condition if term.startswith("!")}
_MILESTONES = [*EVERYONE, "summit-open", "festival"]
# The flags of the lead-ins and pay-offs, which would otherwise start by themselves.
HEARD = sorted(flag for flag in _ENDING if flag not in _MILESTONES and ":" not in flag)
THE_END = [*_MILESTONES, *HEARD]
THE_END += [f"{state}:{place}" for place in Library().places()[1:-1] for state in ("lit", "seen")]
_LIBRARY = Library()
EVERYTHING = [
    *THE_END,
    "festival-seen",
    *(find.flag for find in _LIBRARY.finds()),
    *(spot.find for spot in ISLAND.spots.values() if spot.find),
    *(f"firefly:{place}:{letter}" for place in _LIBRARY.stage_files for letter in "xyz"),
]


def medal(place, rank, assisted=False):
    course = stage_name(place, _LIBRARY.heading(place).layout)
    return {best_name(course, True, assisted): Best(3000, rank)}


def golds():
    medals = (medal(place, GOLD) for place in _LIBRARY.stage_files)
    return {name: best for each in medals for name, best in each.items()}


RELEASE_1_SAVES = {
    path.stem: frozenset(json.loads(path.read_text())["flags"])
    for path in (Path(__file__).parent / "samples" / "release-1").glob("save-*.json")
}
RELEASE_1_FLAGS = RELEASE_1_SAVES["save-finished"]
RELEASE_1_PLACES = {"festival", *(flag[4:] for flag in RELEASE_1_FLAGS if flag.startswith("lit:"))}
