"""Moonflowers, thistles, trapdoors, the shadow and gusts."""

import pytest

from game.rules.intent import JUMP, RIGHT, THUMB
from game.rules.stage.course import feet
from game.rules.stage.things.gust import Gust
from game.rules.stage.things.moonflower import Moonflower
from game.rules.stage.things.shadow import Shadow
from game.rules.stage.things.sparks import Sparks
from game.units import TILE
from tests.staging import Play, drawn

SKY = "..............\n" * 5
POND = SKY + ".Ss.........G.\n###f.......###\n###~~~~~~~~###"
LOFT = SKY + ".S............\n###t......####\n..............\n.............G\n##############"
WALL = "...........G..\n" + "..........####\n" * 9 + "sS........####\n##############"
BAY = f"{'.' * 40}\n" * 6 + f".S.....g{'.' * 30}G.\n" + f"{'#' * 10}{'.' * 25}#####\n" * 4
BAY += "~" * 40


def pond(colour):
    return drawn(POND, f"f = moonflower {colour} width=8", "s = sparks fox run")


def test_an_open_flower_bears_and_a_shut_one_does_not():
    assert "goal" in Play(pond("gold")).hold(RIGHT, 130).kinds
    assert "splash" in Play(pond("blue")).hold(RIGHT, 60).kinds


@pytest.mark.parametrize(("colour", "end"), [("blue", "goal"), ("gold", "splash")])
def test_a_jump_swaps_them(colour, end):
    assert end in Play(pond(colour)).hold(RIGHT, 15).hold(RIGHT | JUMP, 6).hold(RIGHT, 110).kinds


def test_a_miss_opens_the_gold_again():
    play = Play(pond("gold")).hold(RIGHT, 15).hold(RIGHT | JUMP)
    (flower,) = play.stage.every(Moonflower)
    assert not flower.is_open(play.stage, play.state)
    play.until("respawn", RIGHT)
    assert flower.is_open(play.stage, play.state)


def test_sparks_end_on_a_flower_of_either_colour():
    for stage in pond("gold"), pond("blue"):
        assert stage.every(Sparks)[0].flight(stage)[-1][1] < 6 * TILE


def test_a_thistle_hurts_only_while_open():
    stage = drawn(SKY + ".S.......t..G.\n##############", "t = thistle gold height=6")
    assert "miss" in Play(stage).hold(RIGHT, 100).kinds
    assert "goal" in Play(stage).hold(RIGHT | JUMP, 2).hold(RIGHT, 130).kinds
    assert "goal" in Play(stage, harmless=True).hold(RIGHT, 130).kinds


@pytest.mark.parametrize("leader", ["fox", "sparrow", "penguin", "bear"])
def test_a_trapdoor_is_a_floor_until_a_jump(leader):
    play = Play(drawn(LOFT, "t = trapdoor width=7", leader=leader))
    while play.body.x < 4 * TILE:
        play.hold(RIGHT)
    assert play.body.grounded and feet(play.stage, play.state)[1] == 6 * TILE
    play.hold(JUMP).until("land", 0)
    assert feet(play.stage, play.state)[1] == 9 * TILE
    assert play.kinds.count("trapdoor") == 1


def test_with_a_foot_on_firm_ground_a_jump_goes_up():
    play = Play(drawn(LOFT, "t = trapdoor width=7", leader="sparrow"))
    while play.body.x + 10 <= 3 * TILE:
        play.hold(RIGHT)
    assert play.hold(JUMP, 5).body.vy < 0


def shadowed(**assists):
    return Play(drawn(WALL, "s = shadow width=14 height=14", leader="sparrow"), **assists)


def test_the_shadow_treads_the_leaders_path():
    play = shadowed().hold(RIGHT, 20).hold(RIGHT | JUMP, 60)
    (shadow,) = play.stage.every(Shadow)
    was = feet(play.stage, play.states[-1 - shadow.lag])
    assert shadow.trodden(play.state, shadow.lag) == tuple(map(int, was))


def test_it_catches_whoever_stops_but_not_before_they_are_under_way():
    assert "miss" in shadowed().hold(RIGHT, 70).hold(0, 60).kinds
    assert "miss" not in shadowed().hold(RIGHT, 10).hold(0, 200).kinds
    assert "miss" not in shadowed(harmless=True).hold(RIGHT, 70).hold(0, 60).kinds


def test_one_jump_at_a_wall_climbs_it():
    play = shadowed().hold(THUMB | JUMP).hold(THUMB, 112).hold(THUMB | JUMP)
    play.until("goal", THUMB)
    assert play.kinds.count("bounce") >= 2 and "miss" not in play.kinds


def in_flight(due):
    """Off the bank, this many ticks before a gust."""
    play = Play(drawn(BAY, "g = gust length=30", leader="penguin"))
    while play.body.x < 9.5 * TILE:
        play.hold(RIGHT)
    play.hold(RIGHT | JUMP)
    (gust,) = play.stage.every(Gust)
    while gust.due(play.state) > due + 1:
        play.hold(RIGHT)
    return play


@pytest.mark.parametrize(("due", "caught"), [(7, 0), (6, 1), (0, 1), (-5, 1)])
def test_a_press_near_the_beat_is_another_jump(due, caught):
    play = in_flight(due).hold(RIGHT | JUMP)
    assert play.kinds.count("gust-caught") == caught


def test_a_gust_is_caught_once_and_never_by_mashing():
    for due, caught in (5, 1), (10, 0):
        play = in_flight(due)
        for _ in range(5):
            play.hold(RIGHT | JUMP).hold(RIGHT)
        assert play.kinds.count("gust-caught") == caught
