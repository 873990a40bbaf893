import pytest

from game.content.library import Library
from game.content.wardrobe import WEARABLES, Outfit, read_outfit
from game.host.storage import MemoryStorage
from game.rules.progress import Progress
from game.rules.stage.things.firefly import Firefly
from game.scenes.files import export_text
from game.scenes.gallery.playing import play_work
from game.scenes.links.share import share
from game.scenes.wardrobe.scene import open_wardrobe
from game.store.bests import Best
from game.store.links import read_link, write_link
from game.store.wardrobe import earned
from game.ui.focus import SCAN_TICKS
from tests import climbing
from tests.dressing import EVERY_FLAG, GOLDS, OUTFIT, dressed
from tests.driver import Driver
from tests.handmade import SAMPLES, WALK, stage_link
from tests.progress import HEARD, RELEASE_1_FLAGS
from tests.racing import SAMPLE, finish_with_run, race

THREE_LIT = [
    *(
        "opened",
        "joined:rabbit",
        "joined:sparrow",
        "joined:hedgehog",
        *(set(HEARD) - {"night-ended"}),
    ),
    *(f"{state}:orchard-{number}" for state in ("lit", "seen") for number in (1, 2, 3)),
]


def ids(flags=(), bests=None):
    return [thing.id for thing in earned(Progress(frozenset(flags)), bests or {})]


def wardrobe(flags=THREE_LIT, **options):
    game = Driver(flags=flags, draw_every=30, **options)
    open_wardrobe(game.ctx)
    game.tick()
    return game


def on_the_island(flags=THREE_LIT, **options):
    game = Driver(flags=flags, draw_every=30, **options)
    game.ctx.session.play()
    game.settle()
    return game


def test_what_is_earned_follows_from_the_save():
    assert ids() == []
    assert ids(EVERY_FLAG, GOLDS) == [thing.id for thing in WEARABLES]
    assert {"straw", "party", "rose"} <= {*ids(RELEASE_1_FLAGS)}
    assert ids(f"lit:storehouse-{number}" for number in range(15, 30)) == ["paper"]
    assert ids(f"lit:storehouse-{number}" for number in range(16, 31)) == ["band"]


def test_a_medal_counts_once_for_a_stage_and_never_for_a_nights_road():
    ways = ("keys", "thumb", "keys/assisted")
    four = {f"tower-{n}@2/{way}": Best(60, 4) for n in range(1, 5) for way in ways}
    roads = {f"night-2026-12-{day}/keys": Best(60, 4) for day in range(10, 20)}
    assert ids(bests=four | roads) == []
    assert ids(bests=four | {"loft-1@1/thumb/assisted": Best(60, 2)}) == ["ember"]


def test_the_game_has_as_many_fireflies_as_the_last_colour_needs():
    library = Library()
    fireflies = sum(len(library.stage(place).every(Firefly)) for place in library.stage_files)
    assert fireflies >= WEARABLES[-1].needs


def test_a_tap_wears_what_is_earned_and_gives_a_hint_for_what_is_not():
    game = wardrobe(size=(195, 422), touch=True)
    game.touch_button("2 Straw hat")
    game.touch_button("8 Crown")
    assert game.ctx.sprites.outfit == Outfit("straw")
    assert "Win 10 gold medals. (0/10)" in game.written()
    game.touch_button("1 As they came")
    game.touch_button("back")
    assert (game.top.name, game.ctx.sprites.worn) == ("title", "cast")


def test_keys_and_one_switch_reach_the_pegs():
    game = wardrobe(EVERY_FLAG)
    game.press("ArrowRight", "Enter", "ArrowDown", "Enter", "Escape")
    assert (game.top.name, game.ctx.sprites.outfit) == ("title", Outfit("straw", "firefly"))
    game = wardrobe(one_switch=True)
    game.tick(SCAN_TICKS)
    game.press("Space")
    assert game.ctx.sprites.outfit == Outfit("straw")


def test_a_choice_is_worn_only_by_a_game_that_has_earned_it():
    storage = MemoryStorage()
    storage.write("settings", (SAMPLES / "settings-1-outfit.json").read_text())
    assert Driver(storage=storage, flags=EVERY_FLAG).ctx.sprites.outfit == OUTFIT
    assert Driver(storage=storage, flags=THREE_LIT).ctx.sprites.outfit == Outfit()
    assert dressed(outfit=Outfit("fez", "ice")).ctx.sprites.outfit == Outfit("", "ice")


def test_the_choice_goes_with_an_export():
    other = Driver(draw_every=30)
    other.drop("save.json", export_text(dressed().ctx).encode())
    other.settle()
    assert other.ctx.sprites.outfit == OUTFIT


def test_a_new_thing_is_offered_once_when_the_parade_stands_still():
    game = on_the_island()
    for key in ["ArrowLeft", "ArrowRight"] * 4:
        game.press(key)
        game.tick(25)
        assert game.top.name != "present"
    game.until(lambda: game.top.name == "present", 60)
    game.rest()
    game.tap(1, 1)
    game.choose("Put it on")
    assert (len(game.ctx.stack), game.ctx.sprites.outfit) == (1, Outfit("straw"))
    again = on_the_island(storage=game.host.storage)
    again.tick(90)
    assert (len(again.ctx.stack), again.ctx.sprites.outfit) == (1, Outfit("straw"))


def test_an_old_save_is_told_of_all_its_things_at_once():
    storage = MemoryStorage()
    storage.write("told", (SAMPLES / "told-1-things.json").read_text())
    game = on_the_island(EVERY_FLAG, storage=storage)
    game.until(lambda: game.top.name == "present")
    assert "11 new things to wear!" in game.written()
    game.choose("Wardrobe")
    assert (game.top.name, game.ctx.sprites.outfit) == ("wardrobe", Outfit())


def test_the_ghost_of_a_link_wears_the_senders_outfit():
    sender, link = dressed(), read_link(SAMPLE)
    share(sender.ctx, link.course, link.run)
    assert link.outfit == Outfit()
    assert read_link(sender.host.copied[0]) == read_link((SAMPLES / "link-1-worn.txt").read_text())
    friend = race(Driver(draw_every=30), sender.host.copied[0])
    assert (friend.top.timing.rival.outfit, friend.ctx.sprites.outfit) == (OUTFIT, Outfit())


@pytest.mark.parametrize("text", [SAMPLE, climbing.SAMPLE], ids=["stage", "tower"])
def test_a_ghosts_hat_is_drawn(text):
    pictures = set()
    for outfit in (Outfit(), Outfit("party")):
        game = race(Driver(draw_every=30), write_link(read_link(text)._replace(outfit=outfit)))
        game.press("ArrowLeft")
        game.tick(20)
        game.draw()
        pictures.add(game.app.picture.get_buffer().raw)
    assert len(pictures) == 2


def test_a_stage_that_is_kept_keeps_its_ghosts_outfit():
    game = Driver(draw_every=30)
    race(game, write_link(read_link(stage_link(run=WALK))._replace(outfit=OUTFIT)))
    finish_with_run(game, WALK).finish_with("Keep it")
    play_work(game.ctx, game.ctx.works.all()[0], None)
    game.settle()
    assert game.top.timing.rival.outfit == OUTFIT


def test_what_this_version_does_not_know_is_left_off():
    link = read_link(SAMPLE)._replace(outfit=Outfit("../fez", "ice"))
    assert read_link(write_link(link)).outfit == Outfit("", "ice")
    assert [*map(read_outfit, ("", "crown", "crown+ice+cape", "ice+crown"))] == [
        *(Outfit(), Outfit("crown"), Outfit("crown", "ice"), Outfit())
    ]
