"""The stage editor, worked as a player would."""

from functools import partial

import pytest

from game.content.stage.text import parse_stage, write_stage
from game.content.workshop import edits, placing, starts
from game.rules.flags import best_time
from game.rules.progress import Progress
from game.rules.snapshot import Snapshot
from game.scenes.workshop import palette
from game.scenes.workshop.drawing import Drawing
from game.scenes.workshop.opening import open_workshop
from game.store.works import Work
from tests.driver import Driver
from tests.handmade import CRATES
from tests.making import bench, drag, marks, on_screen, pick, put, stroke, with_a_lift
from tests.sampling import sample

PHONE = partial(Driver, size=(195, 422), touch=True, draw_every=20)


@pytest.fixture
def game():
    return bench(PHONE)


def checked(game):
    game.touch_button("check")
    game.until(lambda: game.top.checking.work.done, limit=20_000)
    return game.top.checking


def test_a_stroke_is_one_edit_which_is_saved_and_can_be_undone(game):
    assert game.ctx.works.all() == []
    stroke(game, (4, 9), (7, 9))
    row = [(column, 9) for column in range(3, 9)]
    assert marks(game, *row) == ".####."
    assert marks(bench(PHONE, storage=game.host.storage), *row) == ".####."
    game.touch_button("undo")
    assert marks(game, *row) == "......"
    assert parse_stage(game.ctx.works.all()[0].text).plan == game.top.value
    game.touch_button("redo")
    assert marks(game, *row) == ".####."


def test_what_is_painted_shows_before_the_finger_lifts(game):
    at = on_screen(game, (5, 6))
    place = game.top.lens.rect_of((5, 6)).inflate(-6, -6)
    game.draw()
    before = game.app.picture.get_at(place.center)
    game.send("down", "touch", *at)
    game.tick()
    game.draw()
    assert game.app.picture.get_at(place.center) != before
    assert marks(game, (5, 6)) == "."


def test_a_second_finger_takes_back_the_stroke_and_pans_and_zooms(game):
    before, lens = game.top.value, game.top.lens
    game.send("down", "touch", 40, 150)
    game.tick(3)
    game.send("down", "touch", 160, 150, pointer=1)
    game.tick(2)
    left = lens.middle[0]
    game.send("move", "touch", 100, 150, pointer=1)
    game.tick(2)
    game.send("up", "touch", 100, 150, pointer=1)
    game.tick(2)
    game.send("move", "touch", 60, 190)
    game.send("up", "touch", 60, 190)
    game.tick(2)
    assert (game.top.value, lens.tile) == (before, 8)
    assert lens.middle[0] > left


def test_a_hollow_is_filled_and_a_selection_is_moved(game):
    game.touch_button("erase")
    stroke(game, (7, 11), (9, 11))
    pick(game, "~")
    game.touch_button("fill")
    stroke(game, (8, 11))
    assert marks(game, (6, 11), (7, 11), (9, 11), (8, 10)) == "#~~."
    game.touch_button("select")
    stroke(game, (7, 11), (8, 11))
    stroke(game, (7, 11), (7, 8))
    assert marks(game, (7, 8), (8, 8), (7, 11), (9, 11)) == "~~.~"


def test_handles_set_a_path_a_size_and_a_time():
    game = with_a_lift(PHONE)
    scene = game.top
    for index, (right, down) in enumerate([(2, -1), (1, 0), (-1, 0)]):
        x, y = scene.lens.on_screen(*scene.drawing.handles((6, 9))[index].at)
        drag(game, (x, y), (x + 16 * right, y + 16 * down))
    lift = placing.thing_at(scene.value, (6, 9))
    assert (lift.dx, lift.dy, lift.width, lift.period) == (2, -4, 4, 240)


def test_the_map_grows_at_its_edge_and_the_view_stays(game):
    game.top.lens.look_at(0, 9)
    start = game.top.lens.rect_of((2, 10))
    game.touch_button("grow left")
    assert marks(game, (10, 10), (0, 11)) == "S#"
    assert game.top.lens.rect_of((10, 10)) == start


def test_one_tap_plays_and_one_returns_with_the_try_drawn(game):
    scene = game.top
    put(game, "^", (7, 10))
    game.touch_button("play")
    game.settle()
    game.tap(90, 200)
    game.until(lambda: scene.trial.misses)
    game.touch_button("paint")
    game.settle()
    assert game.top is scene
    assert [x // 16 for x, _ in scene.trial.misses] in ([6], [7])
    assert len(scene.trial.dots) > 10
    assert not game.ctx.session.begun


def test_the_first_stage_plays_and_only_a_run_from_its_start_can_be_shared(game):
    game.touch_button("move")
    stroke(game, (28, 8))
    for button, offered in (("here", False), ("play", True)):
        game.touch_button(button)
        game.settle()
        assert game.world.play.body.x // 16 == (2 if offered else 28)
        game.tap(90, 200)
        game.until(lambda: game.top.result)
        assert ("Share" in [item.label for item in game.top.result.items]) == offered
        game.finish_with("Share" if offered else "Edit")
        game.settle()
    assert len(game.host.copied) == 1


def test_a_mistake_is_told_and_stops_play(game):
    game.touch_button("erase")
    stroke(game, (33, 11))
    game.top.lens.look_at(0, 0)
    game.touch_button("play")
    assert game.top.caption()[0] == "This needs firm ground right under it."
    assert game.top.lens.rect.contains(game.top.lens.rect_of((33, 10)))
    game.touch_button("remove")
    assert game.top.caption()[0].startswith("There is no goal")
    game.draw()
    assert not game.ctx.session.playing


def test_the_check_draws_the_way_or_how_far_it_got(game):
    assert checked(game).way[-1][0] // 16 in (32, 33)
    assert game.top.caption()[0].startswith("Yes! One thumb")
    game.top.do(edits.paint(game.top.value, [(1, 9), (2, 9), (3, 9), (1, 10), (3, 10)], "#"))
    assert game.top.checking is None
    assert {x // 16 for x, _ in checked(game).way} <= {2}
    assert game.top.caption()[0].startswith("No way")


def test_the_check_can_be_cancelled(game):
    game.top.do(starts.shipped(game.ctx.session.library, "harbour-4"))
    game.touch_button("check")
    game.touch_button("cancel")
    assert game.top.checking is None


@pytest.mark.parametrize(
    ("paint", "right", "undo", "menu"),
    [("Space", "ArrowRight", "KeyZ", "Escape"), ("Pad0", "Pad15", "Pad1", "Pad9")],
)
def test_keys_and_a_pad_paint_and_undo(paint, right, undo, menu):
    game = bench(Driver, draw_every=20)
    before = game.top.value
    game.hold(paint)
    game.tick()
    game.press(right, right)
    game.release(paint)
    game.tick(2)
    assert len(edits.cells_with(game.top.value, "#")) == len(edits.cells_with(before, "#")) + 3
    game.press(undo)
    assert game.top.value == before
    game.press(menu)
    game.choose("Leave")
    assert game.top.name == "title"


def test_a_copy_is_offered_only_of_a_stage_that_was_finished(game):
    progress = Progress(frozenset({"lit:orchard-1", "lit:orchard-2"}), {best_time("orchard-1"): 9})
    game.ctx.session.load(Snapshot(progress))
    game.touch_button("menu")
    game.choose("Start from…")
    labels = [item.label for item in game.top.list.items]
    new = ["A new stage", "A Sokoban puzzle", "A parade puzzle"]
    assert labels == [*new, "Tonight's Road", "The Last Flame", "Back"]
    game.choose("Tonight's Road")
    assert [scene.name for scene in game.ctx.stack] == ["title", "workshop"]
    assert game.top.extent()[0] > 200
    assert game.top.survey.mistakes == []


def test_everything_in_the_palette_can_be_put_down_and_drawn_at_each_zoom(game):
    scene = game.top
    first = edits.paint(scene.value, [(column, 11) for column in range(9, 30)], "~")
    for name in sample(palette.names(), 20):
        scene.do(first)
        scene.strip.chosen = name
        stroke_at = on_screen(game, (9, 8))
        game.tap(*stroke_at)
        assert scene.value != first, name
        game.draw()
    for _ in scene.zooms:
        scene.lens.next_zoom()
        game.draw()


@pytest.mark.parametrize("place", sample(Driver().ctx.session.library.stage_files, 2))
def test_a_shipped_stage_is_drawn_from_end_to_end(game, place):
    text = write_stage(starts.shipped(game.ctx.session.library, place))
    open_workshop(game.ctx, Work("stage", text))
    for cell in list(game.top.survey.marks)[::3]:
        game.top.chosen = cell
        game.top.lens.look_at(*cell)
        game.draw()
    assert game.top.survey.mistakes == []


def test_a_change_made_elsewhere_is_taken_up_on_coming_back(game):
    stroke(game, (4, 9))
    scene = game.top
    game.touch_button("palette")
    game.ctx.works.save(scene.work, write_stage(edits.renamed(scene.value, "灯の道")))
    game.press("Escape")
    stroke(game, (5, 9))
    (work,) = game.ctx.works.all()
    assert parse_stage(work.text).plan == scene.value
    assert scene.title() == "灯の道"


def test_a_stage_that_nobody_could_open_is_not_shared(game):
    plan = game.top.value
    for column in range(4, 24):
        plan = placing.define(plan, (column, 9), palette.fresh("bolt", "fox"))
    game.top.do(plan)
    game.top.share()
    assert game.ctx.notices.texts[0].startswith("Too many things")
    assert not game.ctx.session.playing


def test_neighbouring_swatches_can_be_tried_in_quick_succession(game):
    first, second = game.top.strip.buttons()[2:4]
    game.tap(*first.rect.center)
    game.tick(6)
    game.tap(*second.rect.center)
    assert game.top.strip.chosen == second.name


def test_rotating_keeps_the_floor_in_view(game):
    for size in ((422, 195), (195, 422)):
        game.resize(size)
        game.tick(2)
        lens = game.top.lens
        assert lens.rect.top < lens.rect_of((2, 11)).top < lens.rect.bottom - 8


def test_a_drag_with_another_thing_in_hand_does_not_carry_what_it_began_on():
    game = with_a_lift(PHONE)
    pick(game, "beetle")
    stroke(game, (6, 9), (9, 10))
    assert [placing.thing_at(game.top.value, cell).kind for cell in ((6, 9), (9, 10))] == [
        "lift",
        "beetle",
    ]


def test_it_opens_on_a_puzzle_if_that_was_last_worked_on(game):
    stroke(game, (4, 9))
    game.ctx.works.add(Work("puzzle", CRATES))
    assert bench(PHONE, storage=game.host.storage).top.name == "puzzle-editor"


def seen(game, drawing):
    picture = game.app.picture.copy()
    picture.fill("black")
    drawing.draw(picture, 0)
    return picture.get_buffer().raw


@pytest.mark.parametrize("frames", [0, 2, 4, 9])
@pytest.mark.parametrize("then", ["paint", "undo", "open the menu"])
def test_the_picture_catches_up_whatever_follows_a_stroke_and_however_soon(then, frames):
    game = bench(partial(PHONE, draw_every=1))
    scene = game.top
    stroke(game, (4, 9), (7, 9))
    game.tick(frames)
    if then == "paint":
        at = scene.lens.rect_of((5, 6)).center
        sky = game.app.picture.get_at(at)
        game.send("down", "touch", *at)
        for _ in range(18):
            game.tick()
            assert game.app.picture.get_at(at) != sky
        game.send("up", "touch", *at)
    else:
        next(b for b in scene.buttons() if b.name == then.split()[-1]).act()
    game.tick(18)
    assert seen(game, scene.drawing) == seen(game, Drawing(game.ctx, scene.lens, scene.value))
