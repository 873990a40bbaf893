"""What the night stages promise: short, hard and fair. `verify` replays their proofs.

The slow checks take a sample unless under soak.
"""

import random
from itertools import product

import pytest

from game.content.nights.road import FIRST_NIGHT, night_place
from game.devtools.routes import audit
from game.rules.intent import JUMP
from game.rules.progress import is_night_stage
from game.rules.routes.guide import Guide
from game.rules.routes.legs import Legs
from game.rules.stage.things.checkpoint import Checkpoint
from game.rules.stage.things.landmark import Landmark
from game.rules.stage.things.remark import Remark
from game.rules.stage.things.sparks import Sparks
from tests.content.test_shipped_stages import LIBRARY, STAGES, clean_route, longest_wait
from tests.progress import STORY_STAGES

NIGHTS = [place for place in STAGES if is_night_stage(place)]
NARROWEST_WINDOW = {"night-1": 9}  # Ticks, and 6 in the rest.


def test_they_are_neither_the_storys_nor_the_daily_road():
    assert set(NIGHTS) == set(STAGES) - set(STORY_STAGES) != set()
    assert not is_night_stage(night_place(FIRST_NIGHT))


@pytest.mark.parametrize("place", NIGHTS)
def test_a_night_stage_is_short_with_checkpoints_near_and_in_order(place):
    stage, inputs = LIBRARY.stage(place), clean_route(place)
    assert 35 <= len(inputs) / 60 <= 55
    met = audit.checkpoints(stage, inputs)
    assert longest_wait(met.values(), inputs) <= 10
    orders = [stage.thing_at(cell).order for cell in met]
    assert orders == list(range(1, len(stage.every(Checkpoint)) + 1))
    assert longest_wait([tick for tick, held in enumerate(inputs) if held & JUMP], inputs) <= 5


@pytest.mark.parametrize("place", NIGHTS)
def test_a_night_stage_has_a_landmark_sparks_and_lines_of_its_own(place):
    stage = LIBRARY.stage(place)
    assert stage.every(Landmark) and stage.every(Sparks) and stage.every(Remark)
    assert not [string.cell for string in stage.every(Sparks) if not string.points(stage)]
    assert all(("remark", remark.topic) in LIBRARY.quips() for remark in stage.every(Remark))


def test_idling_holding_and_mashing_finish_none(soak):
    tries = list(product(NIGHTS, audit.mindless_habits()))
    for place, habit in tries if soak else random.Random(0).sample(tries, 4):
        assert not audit.finishes(LIBRARY.stage(place), habit), (place, habit)


def test_respawns_have_a_way_on_and_no_jump_is_too_tight(soak):
    """The later ones take a minute or more each."""
    for place in NIGHTS if soak else random.Random(0).sample(NIGHTS[:3], 1):
        legs, inputs = Legs(Guide(LIBRARY.stage(place), True), False), clean_route(place)
        assert audit.stranded(legs) is None, place
        narrowest = NARROWEST_WINDOW.get(place, 6)
        assert not [w for w in audit.windows(legs, inputs) if w.ticks < narrowest], place
        assert not (soak and audit.traps(legs, inputs)), place
