from game.content.courses.course import Course
from game.host.storage import MemoryStorage
from game.scenes.menus.settings import SettingsScene
from game.scenes.outing import set_out
from tests.driver import Driver

RELEASED = Course("stage", "orchard-1@184c3f3d")


def out_from_a_saved_game(origin=None):
    storage = MemoryStorage()
    game = Driver(storage=storage, draw_every=50)
    game.press("Enter")
    game.settle()
    set_out(game.ctx, RELEASED, origin)
    home, saved = game.ctx.session.snapshot(), storage.read("save")
    game.settle()
    return game, storage, home, saved


def test_a_course_leaves_the_save_and_the_place_in_the_story_alone():
    game, storage, home, saved = out_from_a_saved_game(SettingsScene)
    assert game.ctx.session.course() == RELEASED
    game.hold("ArrowRight")
    game.tick(90)
    game.send("hide")
    game.tick()
    assert game.ctx.session.run().length >= 90
    game.choose("Leave")
    game.settle()
    assert [scene.name for scene in game.ctx.stack] == ["title", "settings"]
    assert (game.ctx.session.snapshot(), storage.read("save")) == (home, saved)
    assert game.ctx.outing is None
