import pygame
import pytest

from game.content.files import ContentError
from game.content.library import Library
from game.content.stage.heading import read_heading
from game.rules.commands import Go, SkipTalk, Travel, Warp
from game.rules.island.geography import reachable
from game.rules.island.paths import distance
from game.rules.island.walk import is_resting, leader_cell
from game.rules.progress import FRIENDS, VILLAGERS, Progress
from game.rules.snapshot import Snapshot
from game.scenes.island.guard import QUIET_TICKS
from game.scenes.island.scene import IslandScene
from game.ui.focus import SCAN_TICKS
from game.units import TILE
from game.view.island.records import record
from tests.driver import PREPARING_FRAMES, Driver
from tests.progress import HEARD, THE_END

EVERYONE = [f"joined:{who}" for who in FRIENDS[1:] + VILLAGERS]
FIRST = ["lit:orchard-1", "seen:orchard-1", "joined:rabbit"]
LIT = [f"lit:{region}-{n}" for region in ("orchard", "tower", "harbour") for n in range(1, 6)]
SIZES = [(160, 284), (284, 160), (195, 422)]


def visit(*flags, **options):
    game = Driver("island", flags=["opened", *flags], **options)
    game.tick(2)
    return game


def spot(game, name):
    return game.ctx.session.library.island().spots[name]


def on_screen(game, cell):
    left, top = game.ctx.stack[0].camera.offset
    return cell[0] * TILE + 8 - left, cell[1] * TILE + 8 - top


def rest(game):
    game.until(lambda: is_resting(game.world.island))
    return leader_cell(game.world.island)


def brightness(game, area=None):
    game.app.draw(1.0)
    return sum(
        pygame.transform.average_color(game.app.picture, area or ((0, 0), game.ctx.display.size))[
            :3
        ]
    )


def test_a_press_shorter_than_a_tick_still_takes_a_step():
    game = visit()
    col, row = rest(game)
    game.press("ArrowRight", "ArrowRight", "ArrowDown")
    assert rest(game) == (col + 2, row + 1)


def test_a_tap_walks_to_a_cell_talks_to_a_villager_and_enters_a_door():
    game = visit(touch=True)
    col, row = rest(game)
    game.tap(*on_screen(game, (col + 2, row + 1)))
    assert rest(game) == (col + 2, row + 1)
    game.tap(*on_screen(game, spot(game, "badger").cell))
    game.until(lambda: game.world.talk)
    assert game.world.talk.conversation == "talk-badger"
    game = visit(touch=True)
    game.tap(*on_screen(game, spot(game, "orchard-1").cell))
    game.until(lambda: game.world.place == "orchard-1")


def test_a_finger_held_down_keeps_leading():
    game = visit(touch=True)
    col, row = rest(game)
    game.send("down", "touch", *on_screen(game, (col + 3, row)))
    game.tick(110)
    assert leader_cell(game.world.island)[0] > col + 4


def test_a_tap_on_a_follower_chats():
    game = visit("joined:owl", touch=True)
    col, row = rest(game)
    game.press("ArrowRight", "ArrowRight")
    rest(game)
    game.tap(*on_screen(game, (col + 1, row)))
    assert game.world.talk.conversation == "talk-owl"


@pytest.mark.parametrize("size", SIZES)
def test_the_edge_arrow_is_a_finger_wide_and_walks_to_the_goal(size):
    game = visit(*FIRST, size=size, touch=True)
    arrow = game.top.hud.arrow
    assert game.ctx.display.safe.contains(arrow)
    assert arrow.width >= game.ctx.display.finger
    game.rest()
    game.tap(*arrow.center)
    game.until(lambda: is_resting(game.world.island))
    assert leader_cell(game.world.island) == spot(game, "orchard-2").doorstep


def test_one_switch_offers_the_goal_first_and_then_the_map():
    game = visit(one_switch=True)
    game.press("Space")
    game.until(lambda: game.world.place == "orchard-1")
    game = visit(*FIRST, one_switch=True)
    game.tick(SCAN_TICKS)
    game.press("Space")
    assert game.top.name == "map"


def test_a_lantern_is_dark_on_the_return_until_it_catches():
    game = visit("lit:orchard-1")
    game.ctx.session.send(Travel("orchard-1"))
    game.settle()
    assert game.world.island.catching
    x, y = on_screen(game, spot(game, "orchard-1").cell)
    lantern = (x - 3, y - 19, 6, 6)
    dark = brightness(game, lantern)
    game.until(lambda: not game.world.island.catching)
    assert brightness(game, lantern) > dark + 200


def come_back_from_a_win(**options):
    """To the tick on which the rabbit's conversation closes."""
    game = visit("lit:orchard-1", **options)
    game.ctx.session.send(Travel("orchard-1"))
    game.until(lambda: game.world.talk)
    game.tick(2)
    game.ctx.session.send(SkipTalk())
    game.tick()
    return game


@pytest.mark.parametrize("press", ["tap", "confirm", "switch"])
def test_presses_that_run_on_after_a_conversation_start_nothing(press):
    game = come_back_from_a_win(touch=press == "tap", one_switch=press == "switch")
    here = leader_cell(game.world.island)
    for _ in range(5):
        game.tick(18)
        if press == "tap":
            game.tap(*on_screen(game, spot(game, "orchard-1").cell))
        else:
            game.press("Space")
    game.tick(60)
    assert (game.world.place, game.world.talk, rest(game)) == ("island", None, here)


def test_after_a_win_the_card_leads_on_and_after_travel_it_replays():
    game = come_back_from_a_win(touch=True)
    game.tick(QUIET_TICKS)
    game.rest()
    game.tap(*game.top.hud.card.center)
    game.until(lambda: game.world.place != "island")
    assert game.world.place == "orchard-2"
    game = visit(*FIRST, touch=True)
    game.ctx.session.send(Travel("orchard-1"))
    game.until(lambda: game.top.name == "" and game.top.hud.card)
    game.settle()
    game.rest()
    game.tap(*game.top.hud.card.center)
    game.until(lambda: game.world.place != "island")
    assert game.world.place == "orchard-1"


def test_the_storm_holds_nobody_up():
    game = Driver("island", flags=[])
    game.tick(5)
    col, row = leader_cell(game.world.island)
    game.press("ShiftLeft", "ArrowRight")
    assert rest(game) == (col + 1, row)
    assert game.world.tick < 60


def test_the_village_brightens_as_lanterns_are_lit():
    below_hud = (0, 24, 320, 156)
    steps = [
        brightness(visit(*EVERYONE, *HEARD, *LIT[:count]), below_hud) for count in (0, 3, 8, 15)
    ]
    assert steps == sorted(set(steps))
    assert steps[-1] > 1.35 * steps[0]


@pytest.mark.parametrize("size", SIZES)
def test_the_map_lists_only_doors_reached_and_travels_to_them(size):
    game = visit(*FIRST, size=size)
    game.press("KeyM")
    names = [game.ctx.session.library.stage(f"orchard-{n}").name for n in (1, 2)]
    assert [item.label for item in game.top.list.items] == ["Back", *names]
    game.choose(names[1])
    game.settle()
    assert leader_cell(game.world.island) == spot(game, "orchard-2").doorstep
    assert len(game.ctx.stack) == 1


def test_a_pin_is_picked_by_one_tap_and_travelled_to_by_a_second():
    game = visit(*FIRST, touch=True)
    game.touch_button("map")
    door = spot(game, "orchard-1")
    game.rest()
    game.tap(*game.top.pin_point(door))
    assert leader_cell(game.world.island) != door.doorstep
    game.rest()
    game.tap(*game.top.pin_point(door))
    assert leader_cell(game.world.island) == door.doorstep


def test_the_map_shows_times_assisted_marks_and_fireflies():
    game = visit()
    flags = frozenset({"opened", *FIRST, "firefly:orchard-1:x", "firefly:orchard-1:z"})
    game.ctx.session.load(Snapshot(Progress(flags, {"assisted-time:orchard-1@2": 3725}), "island"))
    game.settle()
    game.press("KeyM")
    assert game.top.list.items[1].value == "♥1:02.0 ●●○"


def test_a_plain_time_is_shown_before_a_faster_assisted_one():
    progress = Progress(frozenset(), {"time:tower-1": 3599, "assisted-time:tower-1": 60})
    assert record(progress, "tower-1", 1).time == "0:59.9"


def test_a_name_read_alone_is_the_name_of_the_loaded_stage(tmp_path):
    library = Library()
    for place, path in library.stage_files.items():
        assert read_heading(path) == (library.stage(place).name, library.stage(place).layout)
    (tmp_path / "nameless.txt").write_text("lantern stage 1\n; name: not this\n")
    with pytest.raises(ContentError, match="'name:' is missing"):
        read_heading(tmp_path / "nameless.txt")


def test_preparing_fits_a_closing_wipe_and_changes_nothing():
    game = visit(*FIRST)
    world, picture = game.world, brightness(game)
    assert 1 < len(list(IslandScene.prepare(game.ctx))) <= PREPARING_FRAMES
    assert (game.world, brightness(game)) == (world, picture)


@pytest.mark.parametrize(("aside", "told"), [(0, True), (-1, False), (2, False)])
def test_the_hint_to_walk_up_shows_only_where_that_leads_into_the_door(aside, told):
    game = visit()
    col, row = game.ctx.session.library.island().spots["orchard-1"].doorstep
    game.ctx.session.send(Warp(col + aside, row))
    game.tick(2)
    assert leader_cell(game.world.island) == (col + aside, row)
    assert (game.top._showing().hint == "Walk up into the door") == told


def just_out_of_a_door(**options):
    game = Driver("orchard-1", flags=["opened", *FIRST], draw_every=10**6, **options)
    game.tick(2)

    def leave():
        game.ctx.session.send(Go("island"))
        game.app.director.update(game.app.picture)
        game.settle()

    return game, leave


@pytest.mark.parametrize("code", ["ArrowUp", "Pad12"])
@pytest.mark.parametrize("late", [False, True])
def test_up_held_from_a_stage_does_not_enter_it_again_until_it_is_pressed_anew(code, late):
    game, leave = just_out_of_a_door()
    for step in (leave, lambda: game.hold(code))[:: 1 if late else -1]:
        step()
        game.tick()
    game.tick(150)
    assert game.world.place == "island"
    game.release(code)
    game.tick()
    game.press(code)
    game.until(lambda: game.world.place == "orchard-1", 30)


def test_a_finger_that_landed_on_the_way_out_and_lifts_over_the_door_does_not_enter():
    game, leave = just_out_of_a_door(touch=True)
    leave()
    door = on_screen(game, spot(game, "orchard-1").cell)
    game.send("down", "touch", *door)
    game.tick(60)
    game.send("up", "touch", *door)
    game.tick(60)
    assert game.world.place == "island"


def test_a_finger_that_has_led_the_parade_under_a_door_does_not_enter():
    game = visit(touch=True)
    column, row = spot(game, "orchard-1").doorstep
    game.ctx.session.send(Warp(column + 6, row))
    game.tick(40)
    at = on_screen(game, (column + 3, row - 1))
    game.send("down", "touch", *at)
    game.until(lambda: abs(on_screen(game, spot(game, "orchard-1").cell)[0] - at[0]) < 16)
    game.send("up", "touch", *at)
    game.tick(90)
    assert game.world.place == "island"


def test_every_tap_is_answered_and_one_out_of_reach_is_marked_so():
    game = visit(touch=True, draw_every=10**6)
    game.ctx.session.send(Warp(*spot(game, "orchard-1").doorstep))
    game.press(*["ArrowRight"] * 3)
    land = game.ctx.session.library.island()
    cells, (column, row) = reachable(land, game.world.progress), rest(game)
    around = [(column + across, row + down) for across in range(-8, 9) for down in range(-2, 3)]
    lonely = (
        cell
        for cell in around
        if all(distance(cell, each.cell) > 3 for each in land.spots.values())
    )
    far = next(cell for cell in lonely if cell not in cells)
    for cell, in_reach in (((column, row), True), (far, False)):
        game.rest()
        game.draw()
        game.tap(*on_screen(game, cell))
        assert game.top._pointing.mark[:2] == (cell, in_reach)
    assert game.host.announced[-1] == "There is no way there from here."
    game.draw()
    cross = game.ctx.sprites.get("storehouse/cross")
    middle = cross.get_at(cross.get_rect().center)
    assert game.app.picture.get_at(on_screen(game, far)) == middle


@pytest.mark.parametrize("size", [(195, 422), (422, 195), (320, 180)])
def test_no_marker_on_the_map_hides_a_districts_name(size):
    game = visit(*THE_END, size=size, draw_every=10**6)
    game.ctx.session.send(Warp(*spot(game, "loft-1").doorstep))
    game.press("KeyM")
    for _ in game.top.list.items:
        game.press("ArrowDown")
        game.app.lay_out()
        chart, _, names, marks = game.top._cards
        markers = [rect for _, rect in (chart._images[-1], *marks._images[:-1])]
        assert len(names._texts) == 5
        assert all(box.collidelist(markers) < 0 for _, box, *_ in names._texts)
