from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.files import ASSETS
from game.content.island import load_island
from game.rules.commands import Visit, read_command
from game.rules.intent import DASH, DOWN, LEFT, RIGHT, UP, Intent
from game.rules.island import placing
from game.rules.island import walk as rules
from game.rules.island.geography import free_cells, next_goal, open_doors, reachable
from game.rules.island.party import NORTH
from game.rules.island.paths import distance
from game.rules.progress import FRIENDS, VILLAGERS, Progress, with_flag
from game.units import TILE
from tests.progress import HEARD

ISLAND = load_island(ASSETS / "island")
DOORS = [spot for spot in ISLAND.spots.values() if spot.kind == "door"]
EVERYONE = [f"joined:{who}" for who in FRIENDS[1:] + VILLAGERS]
LIT = [f"{kind}:{place}" for door in DOORS for place in door.places for kind in ("lit", "seen")]
FIREFLIES = [f"firefly:{door.id}:{letter}" for door in DOORS for letter in "xyz"]
THE_END = [*EVERYONE, *LIT, *FIREFLIES, *HEARD, "summit-open", "festival"]
STEP = 2 * rules.WALK_TICKS


class Walk:
    def __init__(self, *flags, door=""):
        self.progress = Progress(frozenset({"opened", *flags}))
        self.state = placing.arrive(ISLAND, self.progress, door)
        self.events = []

    def tick(self, count=1, buttons=0, command=None):
        for number in range(count):
            intent = Intent(buttons, None if number else command)
            self.state, events = rules.step(ISLAND, self.state, self.progress, intent)
            self.events += events
        return self

    def obey(self, *command):
        self.tick(command=read_command(command))
        for _ in range(2000):
            if rules.is_resting(self.state):
                return self
            self.tick()
        raise AssertionError("still walking")

    def named(self, kind):
        return [event.name for event in self.events if event.kind.value == kind]

    @property
    def cell(self):
        return rules.leader_cell(self.state)

    @property
    def moved(self):
        return self.cell[0] - ISLAND.start[0], self.cell[1] - ISLAND.start[1]


def test_the_opening_starts_by_itself():
    _, events = rules.step(ISLAND, placing.start(ISLAND, Progress()), Progress(), Intent())
    assert [(event.kind.value, event.name) for event in events] == [("talk", "opening")]


@pytest.mark.parametrize("buttons", [RIGHT, RIGHT | DASH])
def test_a_held_key_slides_evenly_with_no_pause_between_tiles(buttons):
    walk = Walk()
    xs = [rules.leader_position(walk.tick(1, buttons).state)[0] for _ in range(40)]
    pace = rules.RUN_TICKS if buttons & DASH else rules.WALK_TICKS
    assert [b - a for a, b in pairwise(xs)] == pytest.approx([TILE / 2 / pace] * 39)


def test_presses_during_a_step_are_all_walked_in_order():
    walk = Walk()
    for buttons in (RIGHT, 0, RIGHT, 0, DOWN, 0):
        walk.tick(1, buttons)
    assert walk.tick(4 * STEP).moved == (2, 1)


def test_the_newest_of_two_held_keys_leads_and_the_older_takes_over():
    walk = Walk().tick(STEP, RIGHT).tick(STEP, RIGHT | DOWN)
    assert walk.moved == (1, 1)
    assert walk.tick(STEP, RIGHT).moved == (2, 1)


def test_confirm_during_a_step_is_for_what_the_step_leads_to():
    walk = Walk().tick(1, RIGHT).tick(1, UP).obey("use")
    assert walk.named("talk") == ["talk-badger"]


def test_a_key_takes_over_from_a_route():
    walk = Walk().tick(2, command=Visit("orchard-2")).tick(1, DOWN).tick(5 * STEP)
    assert walk.moved == (-1, 1)


def test_walking_into_a_door_enters_and_a_locked_one_knocks_once():
    assert Walk(door="orchard-1").tick(1, UP).named("enter") == ["orchard-1"]
    locked = Walk(door="orchard-2").tick(60, UP)
    assert (locked.named("enter"), locked.named("talk")) == ([], ["closed-door"])
    assert locked.state.party.facing == NORTH


def test_walking_to_a_cell_never_enters_its_door():
    door = ISLAND.spots["orchard-1"]
    walk = Walk().obey("walk", *door.cell)
    assert (walk.cell, walk.named("enter")) == (door.doorstep, [])


def test_a_closed_district_cannot_be_visited_or_arrived_in():
    assert Walk().obey("visit", "harbour-1").named("enter") == []
    assert Walk(door="harbour-1").cell == ISLAND.start
    assert Walk("joined:penguin").obey("visit", "harbour-1").named("enter") == ["harbour-1"]


@pytest.mark.parametrize(
    "command",
    [("walk",), ("walk", "a", 1), ("visit", "nowhere"), ("chat", "bear"), ("warp", 0, 0), (7,)],
)
def test_a_senseless_command_does_nothing(command):
    walk = Walk().obey(*command)
    assert (walk.state, walk.events) == (Walk().state, [])


def test_a_warp_moves_everyone():
    col, row = ISLAND.spots["tower-5"].doorstep
    walk = Walk(*THE_END).obey("warp", col, row)
    assert rules.positions(walk.state) == [(col * TILE, row * TILE)] * 16


def test_facing_nothing_the_followers_speak_in_turn():
    walk = Walk("joined:sparrow", "joined:owl").obey("use").obey("use").obey("use")
    assert walk.named("talk") == ["talk-sparrow", "talk-owl", "talk-sparrow"]


def test_the_lantern_is_seen_to_catch_before_anybody_joins_and_only_once():
    walk = Walk("lit:orchard-1", door="orchard-1").tick(
        placing.CATCH_TICKS + rules.ADMIRE_TICKS + 1
    )
    assert [(event.kind.value, event.name) for event in walk.events] == [
        ("catch", "orchard-1"),
        ("flag", "seen:orchard-1"),
        ("talk", "join-rabbit"),
    ]
    assert not Walk("lit:orchard-1", "seen:orchard-1", door="orchard-1").state.catching


def test_the_storehouse_leads_through_three_puzzles_and_then_to_the_shelf():
    walk = Walk("joined:bear", "joined:mole", *HEARD, door="storehouse")
    for number in (1, 2, 3):
        assert walk.obey("visit", "storehouse").named("enter")[-1] == f"storehouse-{number}"
        walk.progress = with_flag(walk.progress, f"lit:storehouse-{number}")
    assert walk.obey("visit", "storehouse").named("shelf") == [""]
    assert Walk(*THE_END, door="storehouse-17").cell == ISLAND.spots["storehouse"].doorstep


def test_the_goal_follows_the_road_that_the_player_chose():
    progress = Progress(frozenset({"lit:orchard-1", "lit:orchard-2", "joined:sparrow"}))
    for door in ("orchard-3", "tower-1"):
        assert next_goal(ISLAND, progress, ISLAND.spots[door].doorstep).door == door
    assert [door.id for door in open_doors(ISLAND, Progress())] == ["orchard-1"]


@pytest.mark.parametrize("door", DOORS, ids=lambda door: door.id)
def test_sixteen_come_out_of_a_door_in_line_and_keep_in_step_to_another(door):
    walk = Walk(*THE_END, door=door.id)
    assert walk.cell == door.doorstep
    trail = rules.positions(walk.state)
    assert len(set(trail)) == 16
    walk.tick(command=Visit(DOORS[DOORS.index(door) - 7].id))
    while not rules.is_resting(walk.state):
        places = rules.positions(walk.state)
        if not (places[0][0] % TILE or places[0][1] % TILE):
            trail[:0] = [places[0]] if places[0] != trail[0] else []
            assert places == trail[:16]
        walk.tick()
    assert "door" in [event.kind.value for event in walk.events]


@settings(max_examples=25)
@given(
    st.integers(0, 15),
    st.lists(st.tuples(st.integers(1, 40), st.sampled_from([LEFT, RIGHT, UP, DOWN])), max_size=12),
)
def test_a_bookmark_brings_back_the_same_parade(followers, spans):
    walk = Walk(*EVERYONE[:followers])
    for ticks, buttons in spans:
        walk.tick(ticks, buttons | DASH)
    walk.state = walk.state._replace(queued=(), held=())
    bookmark = placing.bookmark(walk.state)
    walk.tick(STEP)
    assert placing.start(ISLAND, walk.progress, bookmark).party == walk.state.party
    free = free_cells(ISLAND, walk.progress)
    assert all((x // TILE, y // TILE) in free for x, y in rules.positions(walk.state))


def test_a_newcomer_falls_in_at_the_tail():
    walk = Walk("joined:sparrow").tick(3 * STEP, RIGHT)
    walk.progress = with_flag(walk.progress, "joined:owl")
    places = rules.positions(walk.tick(STEP, RIGHT).state)
    assert [distance(a, b) for a, b in pairwise(places)] == [TILE, TILE]


@pytest.mark.parametrize(
    "bookmark",
    ["", "x", "1,2", "0,0,S,S", "31,37,,S", "31,37,Q,S", "31,37,S,", "31,37,S,SW", "51,37,S,S"],
)
def test_a_bad_bookmark_falls_back_to_the_start(bookmark):
    assert placing.start(ISLAND, Progress(), bookmark) == placing.start(ISLAND, Progress())


def test_a_stored_bookmark_still_reads():
    state = placing.start(ISLAND, Progress(frozenset(EVERYONE[:3])), "34,38,SEEe,W")
    cells = [(x // TILE, y // TILE) for x, y in rules.positions(state)]
    assert cells == [(34, 38), (34, 37), (33, 37), (33, 37)]


@pytest.mark.parametrize("sea", [(0, 59), (69, 59), (0, 0), (45, 58)])
def test_a_tap_far_out_at_sea_walks_to_the_nearest_shore(sea):
    walk = Walk(*THE_END).obey("walk", *sea)
    shore = min(distance(cell, sea) for cell in reachable(ISLAND, walk.progress))
    assert distance(walk.cell, sea) == shore
