"""Plays the story in every order, taking each stage as won, and accounts for all the content."""

import random
from copy import copy
from functools import cache
from itertools import pairwise

import pytest

from game.content.library import Library
from game.rules.commands import Choose, NextLine, Visit
from game.rules.intent import Intent
from game.rules.island import errands, placing
from game.rules.island import walk as walking
from game.rules.island.geography import first_reply, next_goal, open_ways, present, reachable
from game.rules.island.party import beside
from game.rules.medals import LAMPLIGHTER
from game.rules.progress import Progress, holds, is_night_stage, parade
from game.rules.stage.things.friend import Friend
from game.rules.talk import conversation as talk
from game.scenes.island.deeds import deeds_done
from game.store.bests import Best
from game.store.heights import as_best
from game.view.sprites import Sprites
from tests import release_one
from tests.conftest import SOAK
from tests.driver import Driver
from tests.progress import PUZZLE_IDS, STORY_STAGES
from tests.sampling import sample

LIBRARY = Library()
ISLAND, SCRIPT = LIBRARY.island(), LIBRARY.script()
NIGHTS = [place for place in LIBRARY.stage_ids() if is_night_stage(place)]
STAGES = [place for place in LIBRARY.stage_ids() if not is_night_stage(place)]
FINDS = {spot.find for spot in ISLAND.spots.values() if spot.find}
EVERYTHING = FINDS | {f"lit:{place}" for place in (*STAGES, *NIGHTS)} | {"festival", "night-ended"}
COURSES = [*(f"{place}@1" for place in STAGES), "night-2026-12-25"]
BESTS = {f"{course}/keys": Best(1, LAMPLIGHTER) for course in COURSES}
DEEDS = deeds_done(Progress(frozenset({"lit:tower-1"})), BESTS | {"endless": as_best(1)}, STAGES)
FOUND = {
    f"found:{place}:{thing.who}"
    for place in STAGES
    for thing in LIBRARY.stage(place).by_cell.values()
    if isinstance(thing, Friend)
}


ORDERS = {
    "story first": lambda story, rest: (story + rest)[0],
    "everything on the way, harbour first": lambda story, rest: (rest + story[::-1])[0],
}


@cache
def asked_in(name):
    """Every condition in a conversation, and in those that it leads to."""
    names, asked = [name], []
    for version in (version for name in names for version in SCRIPT.get(name, ())):
        asked += [each.condition for each in (version, *version.steps) if each.condition]
        for step in version.steps:
            line = isinstance(step, talk.Line)
            onward = [each.target for each in step.choices] if line else [step.name]
            names += [each for each in onward if each not in names]
    return asked


class Survey:
    """What can be met with from a new game."""

    def __init__(self, island=ISLAND, script=SCRIPT):
        self.island, self.script = island, script
        self.lines, self.flags, self.places, self.answers = set(), set(), set(), set()
        self._chats, self._floods, self._settled = {}, {}, {}
        self.doors = {}  # At each rest, those that can be walked to and entered.
        self.rests = {}  # Each progress at which the player is free to walk, and what can follow.
        self.carry_on(frozenset())

    def carry_on(self, flags):
        """Also whatever follows from these flags. Returns them as they are at the first rest."""
        settled = self._settle(flags)
        todo = [settled]
        while todo:
            flags = todo.pop()
            if flags not in self.rests:
                self.rests[flags] = self._explore(flags)
                todo += self.rests[flags]
        return settled

    def _converse(self, name, flags):
        """The flags after each way that a conversation can go."""
        ends, seen = [], set()
        todo = [(*talk.start(self.script, name, Progress(flags)), flags)]
        while todo:
            said, events, flags = todo.pop()
            flags |= {event.name for event in events if event.kind.value == "flag"}
            self.flags |= flags
            for event in events:
                flags = self._enter(event.name, flags) if event.kind.value == "enter" else flags
            if said is None:
                ends.append(flags)
            elif (said, flags) not in seen:
                seen.add((said, flags))
                self.lines.add(said)
                choices = range(len(talk.current(self.script, said).choices))
                for command in [Choose(n) for n in choices] or [NextLine()]:
                    todo.append((*talk.step(self.script, said, Progress(flags), command), flags))
        return ends

    def _chat(self, name, flags):
        """The flags that it can set. It is played once for each way that its conditions fall."""
        key = name, *(holds(Progress(flags), each) for each in asked_in(name))
        if key not in self._chats:
            self._chats[key] = frozenset().union(*self._converse(name, flags)) - flags
        return self._chats[key]

    def _enter(self, place, flags):
        self.places.add(place)
        return self._converse(f"enter:{place}", flags)[0]

    def _settle(self, flags):
        if flags not in self._settled:
            self._settled[flags] = self._hear_out(flags)
        return self._settled[flags]

    def _hear_out(self, flags):
        while beat := first_reply(self.island.beats, Progress(flags)):
            self.answers.add(beat)
            self._converse(beat.name, flags | FOUND)  # As well as for one who skips each stage.
            ends = self._converse(beat.name, flags)
            assert not any(holds(Progress(end), beat.condition) for end in ends), beat
            flags = ends[0]
        return flags

    def _look_round(self, progress):
        """The cells that can be walked to, and how each spot beside them answers."""
        spots = present(self.island, progress)
        key = (*(spot.id for spot in spots), *open_ways(self.island, progress))
        if key not in self._floods:
            cells = reachable(self.island, progress)
            near = [s for s in spots if any(beside(s.cell, way) in cells for way in range(4))]
            self._floods[key] = cells, [spot for spot in near if spot.replies]
        cells, spots = self._floods[key]
        answers = [(spot, first_reply(spot.replies, progress)) for spot in spots]
        self.answers.update((spot.id, reply) for spot, reply in answers)
        return cells, answers

    def play_out(self, flags, choose):
        """One order of play, with all that is optional, until nothing new can be done.

        There are too many such orders to try them all. `choose` is given the flags that each thing
        to do would add: first those of the story, then the rest.
        """
        while any(gains := self._gains(flags := self._settle(flags))):
            flags |= choose(*gains)
        return flags

    def _gains(self, flags):
        progress, story, rest = Progress(flags), [], []
        cells, answers = self._look_round(progress)
        names = [f"talk-{who}" for who in parade(progress)[1:]]
        for spot, reply in answers:
            if reply.kind == "talk":
                names.append(reply.name)
            elif reply.kind == "shelf":
                rest.append({*[f"lit:{p}" for p in PUZZLE_IDS if f"lit:{p}" not in flags][:9]})
            elif spot.doorstep in cells and reply.name != "festival":
                self.places.add(reply.name)
                (rest if spot.price else story).append({f"lit:{reply.name}"})
        rest += [self._chat(name, flags) for name in names]
        won = [place for place in (*STAGES, *NIGHTS) if progress.is_lit(place)]
        rest.append({f"firefly:{place}:{letter}" for place in won for letter in "xyz"})
        rest.append({f"deed:{deed}" for deed in DEEDS if won})
        for errand in self.island.errands:  # tests/rules/island/test_errands.py walks them.
            if errands.is_under_way(errand, progress) and cells >= {*errand.marks, *errand.way}:
                rest.append({f"managed:{errand.id}"})
        return [[gain for gain in gains if not gain <= flags] for gains in (story, rest)]

    def _explore(self, flags):
        progress, onward = Progress(flags), []
        doors, (cells, answers) = self.doors.setdefault(flags, []), self._look_round(progress)
        names = [f"talk-{who}" for who in parade(progress)[1:]]
        for spot, reply in answers:
            if reply.kind != "talk" and spot.doorstep in cells:
                doors.append(spot)
            if reply.kind == "talk":
                names.append(reply.name)
            elif reply.kind == "shelf":
                self.places.update(PUZZLE_IDS)
            elif reply.name == "festival":
                self._enter(reply.name, flags)
            else:
                entered = self._enter(reply.name, flags)
                onward.append(self._settle(entered | {f"lit:{reply.name}"}))
        # Once as a hasty player, then as one who has found everything on the way and asks again.
        found = {f"firefly:{s}:{n}" for s in STAGES if f"lit:{s}" in flags for n in "xyz"}
        solved = [f"lit:{p}" for p in PUZZLE_IDS if "lit:storehouse-3" in flags]
        if solved:  # And as one who has solved all but the parade puzzles.
            self._chat("talk-bear", flags | {*solved[:20]})
        found |= {*solved}
        for name in names:
            found |= self._chat(name, flags)
        for name in names:
            self._chat(name, flags | found)
        return [after for after in onward if after != flags]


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
