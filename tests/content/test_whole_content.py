"""Accounts for all the content: none is out of reach, and none can be missed for good."""

import random
from copy import copy
from itertools import pairwise

import pytest

from game.rules.commands import Visit
from game.rules.intent import Intent
from game.rules.island import placing
from game.rules.island import walk as walking
from game.rules.island.geography import first_reply, next_goal
from game.rules.progress import Progress, holds, parade
from game.rules.talk import conversation as talk
from game.view.sprites import Sprites
from tests import release_one
from tests.conftest import SOAK
from tests.driver import Driver
from tests.progress import PUZZLE_IDS, STORY_STAGES
from tests.sampling import sample
from tests.surveying import (
    EVERYTHING,
    FINDS,
    ISLAND,
    LIBRARY,
    NIGHTS,
    ORDERS,
    SCRIPT,
    STAGES,
    Survey,
    asked_in,
)


def conditions(island, script):
    parts = (*island.props, *island.beats, *island.goals, *island.ways, *island.errands)
    yield from (each.condition for each in parts)
    for spot in island.spots.values():
        yield from (each.condition for each in (spot, *spot.replies))
    for versions in script.values():
        for version in versions:
            yield from (each.condition for each in (version, *version.steps))


def unreached_lines(survey):
    return [
        (name, step.text)
        for name, versions in survey.script.items()
        for number, version in enumerate(versions)
        for at, step in enumerate(version.steps)
        if isinstance(step, talk.Line) and (name, number, at) not in survey.lines
    ]


@pytest.fixture(scope="module")
def survey():
    return Survey()


@pytest.fixture(scope="module")
def continued(survey):
    """A survey that has gone on from every save of release 1, and where each first rests."""
    onward = copy(survey)
    onward.rests, onward.lines = dict(survey.rests), set(survey.lines)
    onward.flags, onward.answers, onward.places = set(survey.flags), set(survey.answers), set()
    onward._chats, onward._settled = dict(survey._chats), dict(survey._settled)
    # No condition asks what has been seen, and those flags would multiply the rests.
    seen = {f"seen:{place}" for place in release_one.PLACES}
    for choose in ORDERS.values():
        assert onward.play_out(frozenset(), choose) >= EVERYTHING
    return onward, {flags: onward.carry_on(flags - seen) for flags in release_one.saves()}


def test_in_any_order_and_from_any_save_of_release_1_everything_can_still_be_had(continued):
    survey, saves = continued
    starts = sample(saves, 300)[:: 10 if SOAK else 150]
    for seed, flags in enumerate([frozenset(), *starts]):
        pick = random.Random(seed).choice
        assert survey.play_out(flags, lambda story, rest: pick(story + rest)) >= EVERYTHING  # noqa: B023


@pytest.fixture(scope="module")
def left_until_last(continued):
    """How play ends when one thing was left out. Flags only grow, so most could have closed."""
    survey, ends = continued[0], {}
    end = survey.play_out(max(survey.rests, key=len), ORDERS["story first"])
    for find in (*FINDS, *(f"lit:{place}" for place in NIGHTS)):
        name = find.partition(":")[2]
        own = {find, f"asked:{name}", f"managed:{name}"}
        ends[find] = survey.play_out(end - own, ORDERS["story first"])
    return ends


def test_whatever_is_left_until_last_can_still_be_had(left_until_last):
    assert [find for find, end in left_until_last.items() if find not in end] == []


def test_the_album_has_a_page_for_each_secret_and_errand_and_for_nothing_else():
    pages = [find for find in LIBRARY.finds() if find.kind != "friend"]
    assert {find.flag for find in pages} == {find for find in FINDS if "gift:" not in find}
    assert {f"errand:{each.id}" for each in ISLAND.errands} == {f for f in FINDS if "errand:" in f}
    sprites = Driver().ctx.sprites
    for find in pages:
        assert max(sprites.get(find.picture).size) <= 32, find.id
        assert max(len(find.hint), len(find.line)) <= 80, find.id


def test_somebody_hints_at_each_secret_and_errand_that_is_out_of_the_way():
    chats = [name for name in SCRIPT if name.startswith(("talk-", "hint-"))]
    hinted = {term.lstrip("!") for name in chats for each in asked_in(name) for term in each}
    in_plain_sight = {"secret:well", "gift:roof", "gift:pond"}
    assert FINDS - hinted == in_plain_sight


@pytest.mark.parametrize(
    ("gift", "friend", "opens"),
    [
        ("roof", "sparrow", {"secret-nest"}),
        ("pond", "penguin", {"secret-seal", "errand-eight"}),
        ("lane", "bear", {"secret-pumpkin", "secret-pebbles"}),
    ],
)
def test_each_gift_needs_its_friend_and_is_the_only_way_to_something(survey, gift, friend, opens):
    end, flag = max(survey.rests, key=len), f"gift:{gift}"
    shut, opened = (
        {spot.id for spot, _ in survey._look_round(Progress(flags))[1]}
        for flags in (end, end | {flag})
    )
    assert opened - shut == opens
    for flags in (min(survey.rests, key=len), *sample(survey.rests, 30)):
        if f"gift-{gift}" in {spot.id for spot, _ in survey._look_round(Progress(flags))[1]}:
            assert (flag in survey._chat(f"gift-{gift}", flags)) == (f"joined:{friend}" in flags)


def test_each_night_door_costs_more_and_the_story_alone_pays_for_all_but_the_last():
    prices = [ISLAND.spots[place].price for place in NIGHTS]
    assert prices == [5, 12, 20, 28, 36, 46, 56, 66, 78]
    assert prices[-2] <= 3 * len(STAGES) < prices[-1]
    assert "festival" in ISLAND.spots[NIGHTS[-1]].replies[0].condition


def test_the_arrow_leads_to_a_night_door_only_after_the_story_and_if_it_is_open():
    for goal in (goal for goal in ISLAND.goals if goal.door in NIGHTS):
        asked = {"festival", "every-lantern", *ISLAND.spots[goal.door].replies[0].condition}
        assert {*goal.condition} == asked | {f"!lit:{goal.door}"}


def test_every_line_can_be_heard(continued, left_until_last):
    assert unreached_lines(continued[0]) == []


def test_a_new_game_needs_every_lantern_below_the_summit_to_open_it(survey):
    below = {f"lit:{place}" for place in STORY_STAGES if not place.startswith("summit")}
    assert len(below) == 21
    assert all(below <= flags for flags in survey.rests if "summit-open" in flags)


def test_every_save_of_release_1_goes_on_to_the_whole_story_and_loses_no_door(continued):
    survey, saves = continued
    assert any("summit-open" in flags and "festival" not in flags for flags in saves)
    for saved, flags in saves.items():
        doors = {door.id for door in survey.doors[flags]}
        assert set(parade(Progress(saved))) <= set(parade(Progress(flags)))
        assert {place for place in STAGES if f"lit:{place}" in saved} <= doors
        assert "summit-1" in doors or "summit-open" not in saved
        assert "festival" in doors or "festival" not in saved
        assert ("orchard-6" in doors) == ("cider-loose" in flags) == ("lit:orchard-5" in saved)
    for end in (flags for flags, onward in survey.rests.items() if not onward):
        assert {"festival", "every-lantern", *(f"lit:{place}" for place in STAGES)} <= end
        assert len(parade(Progress(end))) == 16


def test_every_place_can_be_entered_and_exists(survey, continued):
    assert survey.places == {*STAGES, *PUZZLE_IDS, "festival"}
    assert continued[0].places - survey.places == {*NIGHTS}


def test_every_answer_of_every_spot_can_be_had(continued):
    survey, _ = continued
    answers = [(spot.id, reply) for spot in ISLAND.spots.values() for reply in spot.replies]
    assert [each for each in (*answers, *ISLAND.beats) if each not in survey.answers] == []


def test_every_flag_that_is_asked_about_can_be_set(continued):
    survey, _ = continued
    flags = Progress(frozenset(survey.flags))
    for condition in conditions(ISLAND, SCRIPT):
        for term in condition:
            assert holds(flags, (term.removeprefix("!").replace("*<", "*>="),)), term


def test_every_conversation_that_is_named_exists():
    replies = [*ISLAND.beats, *(r for spot in ISLAND.spots.values() for r in spot.replies)]
    assert {reply.name for reply in replies if reply.kind == "talk"} <= SCRIPT.keys()


def test_every_sprite_that_is_named_exists():
    names = {f"island/{prop.sprite}" for prop in ISLAND.props}
    names |= {f"island/{errand.sprite}" for errand in ISLAND.errands}
    for spot in ISLAND.spots.values():
        if spot.sprite:
            names.add(
                f"cast/{spot.sprite}-down" if spot.kind == "person" else f"island/{spot.sprite}"
            )
    assert names - {*Sprites().names("island"), *Sprites().names("cast")} == set()


def test_every_order_of_play_ends_at_the_festival(survey):
    (end,) = [flags for flags, onward in survey.rests.items() if not onward]
    assert "festival" in end


def test_in_every_order_the_festival_waits_for_all_sixteen(survey):
    assert {len(parade(Progress(flags))) for flags in survey.rests if "festival" in flags} == {16}


def test_until_the_end_every_goal_shown_is_an_open_door_to_something_new(continued):
    for flags, onward in continued[0].rests.items():
        progress = Progress(flags)
        goals = {goal.door for goal in ISLAND.goals if holds(progress, goal.condition)}
        new = {
            door.id
            for door in continued[0].doors[flags]
            if any(f"lit:{place}" not in flags for place in door.places if place != "festival")
        }
        assert goals == new
        assert bool(goals) == bool(onward)


def test_each_gate_shuts_its_district(survey):
    keys = {
        "tower": "joined:sparrow",
        "harbour": "joined:penguin",
        "loft": "joined:bear",
        "storehouse": "joined:bear",
        "summit": "summit-open",
    }
    for flags in survey.rests:
        for door in survey.doors[flags]:
            assert keys.get(door.id.partition("-")[0], "opened") in flags


def test_the_next_door_of_a_region_is_within_five_seconds(survey):
    progress = Progress(max(survey.rests, key=len))
    for here, there in pairwise(STAGES):
        if here[:-1] == there[:-1]:
            assert seconds_to(there, placing.arrive(ISLAND, progress, here), progress) <= 5, there


def test_the_goal_is_never_far_for_a_player_who_follows_it(survey):
    flags, place = min(survey.rests, key=len), ""
    while survey.rests[flags]:
        progress = Progress(flags)
        state = placing.arrive(ISLAND, progress, place)
        door = ISLAND.spots[next_goal(ISLAND, progress, walking.leader_cell(state)).door]
        assert seconds_to(door.id, state, progress) <= 10, (place, door.id)
        place = first_reply(door.replies, progress).name
        (flags,) = [after for after in survey.rests[flags] if f"lit:{place}" in after]


def seconds_to(door, state, progress):
    state, intent = state._replace(wait=0), Intent(command=Visit(door))
    for tick in range(3600):
        state, events = walking.step(ISLAND, state, progress, intent)
        intent = Intent()
        if any(event.kind.value == "door" for event in events):
            return tick / 60
    raise AssertionError(f"{door} was not reached")


def test_the_survey_notices_a_district_that_stays_shut():
    gate = ISLAND.spots["tower-gate"]._replace(condition=())
    broken = Survey(ISLAND._replace(spots={**ISLAND.spots, gate.id: gate}))
    assert "tower-1" not in broken.places
    assert "join-owl" in dict(unreached_lines(broken))
