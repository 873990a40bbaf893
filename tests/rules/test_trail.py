from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from game.rules import trail
from game.rules.course import feet
from game.rules.intent import JUMP, LEFT, RIGHT
from tests.staging import Play, drawn

YARD = drawn(
    """
    .............................G
    .............................#
    ..............................
    ..............................
    ..............................
    ......==......................
    ..............................
    S...#.......................#.
    ################-----#########
    ##############################
    """
)


def follow(play, followers=3):
    trails = [trail.start(play.stage, play.states[0], followers)]
    for state in play.states[1:]:
        trails.append(trail.step(trails[-1], play.stage, state))
    return trails


@given(st.lists(st.tuples(st.integers(0, 127), st.integers(1, 40)), max_size=15))
def test_followers_only_tread_where_the_leader_has_been(spans):
    play = Play(YARD)
    for buttons, ticks in spans:
        play.hold(buttons, ticks)
    trodden = set()
    for state, parade in zip(play.states, follow(play, 15), strict=True):
        trodden.add(feet(YARD, state))
        assert {walker[:2] for walker in parade.walkers} <= trodden
        assert list(parade.places) == sorted(parade.places, reverse=True)


def test_followers_string_out_evenly_and_the_path_is_forgotten_behind_them():
    parade = follow(Play(drawn("S" + "." * 60 + "G " + "#" * 62)).hold(RIGHT, 500))[-1]
    for ahead, behind in pairwise(parade.walkers):
        assert trail.SPACING <= ahead.x - behind.x < trail.SPACING + 2
        assert behind.action == "run"
    assert len(parade.marks) < 40


def test_followers_come_down_when_the_leader_stops():
    play = Play(YARD).hold(RIGHT, 10)
    play.until("land", JUMP)
    assert any(walker.y < 128 for walker in follow(play)[-1].walkers)
    assert {(w.y, w.action) for w in follow(play.hold(0, 40))[-1].walkers} == {(128, "idle")}


def test_nobody_waits_on_a_floor_that_has_crumbled():
    play = Play(drawn("S..........G #------#####")).hold(RIGHT, 80).hold(0, 40)
    assert all(walker.x >= 7 * 16 for walker in follow(play)[-1].walkers)


def test_the_leader_shows_each_action():
    play = Play(drawn("S" + "." * 30 + "G " + "#" * 32, leader="penguin"))
    play.hold(0).hold(RIGHT, 50).hold(RIGHT | JUMP, 50).hold(LEFT, 60)
    shown = dict.fromkeys((t.walkers[0].action, t.walkers[0].facing) for t in follow(play, 0))
    assert list(shown) == [
        *(("idle", 1), ("run", 1), ("jump", 1), ("fall", 1), ("skid", -1), ("run", -1))
    ]
