"""Each first screen needs only its first parts, and whatever misses a part waits for it."""

import io
from pathlib import Path

import pygame
import pytest

from game.host.parts import LAST
from game.host.storage import MemoryStorage
from game.rules.progress import VISITOR
from game.rules.snapshot import Snapshot
from game.scenes.title.doors import DOORS
from game.store.replay import read_replay, write_replay
from game.store.saves import MAIN, Save, read_save, write_save
from game.view.stage.things.picture import Picture
from game.view.stage.things.pictures import RARE, picture_of
from tests.downloading import Visit, built, collected, second_copy, unpack
from tests.racing import SAMPLE, SAMPLE_TICKS
from web import split

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    built()
    return tmp_path_factory.mktemp("parts")


@pytest.fixture
def root(folder):
    with second_copy(folder) as root:
        yield root


def pixels(png):
    return pygame.image.tobytes(pygame.image.load(io.BytesIO(png)), "RGBA")


def saved_in(place):
    storage = MemoryStorage()
    storage.write(MAIN, write_save(Save(Snapshot(VISITOR, place))))
    return storage


def test_the_parts_hold_the_whole_game_and_the_last_waits_for_the_others():
    plan, packed = built()
    files = {name: data for part in packed.values() for name, data in unpack(part)}
    for name, data in collected().packed.items():
        read = pixels if name.endswith(".png") else bytes
        assert read(files[name]) == read(data), name
    assert {*split.with_needs(plan.parts, [LAST])} == {*packed}


def test_each_rare_picture_is_where_its_name_says():
    assert all(issubclass(picture_of(kind), Picture) for kind in RARE)


def test_the_title_needs_only_its_own_part(root):
    game = Visit(root)
    game.tick(30)
    assert (game.top.name, game.host.here, game.host.asked) == ("title", {"title"}, [])
    game.app.recover(ValueError("early"))
    game.choose("Download a report")
    assert "early" in game.host.offered["lantern-parade-report.json"]


def test_the_title_can_dress_the_parade_with_its_own_part(root):
    sprites = Visit(root).ctx.sprites
    sprites.wear(sprites.outfit._replace(hat="crown"))
    assert sprites.get(f"{sprites.worn}/fox-down").height > sprites.get("cast/fox-down").height


def test_each_place_starts_on_the_parts_that_are_listed_for_it(folder, soak):
    screens = built()[0].screens
    # Of those that need the same parts, one stands for all.
    unlike = {tuple(parts): name for name, parts in screens.items()}.values()
    # A door's sheets depend on the night, the tower or the player's stage, so it may ask for them.
    places = [name for name in unlike if name not in DOORS and ":" not in name]
    sample = ["island", "storehouse-1", "festival", "orchard-6", "summit-4"]
    for place in places if soak else sample:
        with second_copy(folder) as root:
            game = Visit(root, [place], scene=place)
            game.tick(20)
            game.press("Space")
            game.tick(20)
            assert game.host.asked == [], place


def test_a_link_is_raced_to_its_result_on_its_first_parts(root):
    game = Visit(root, ["link:stage", "orchard-1"], link=SAMPLE)
    game.tick()
    challenge = game.ctx.outing.challenge
    assert challenge.score.ticks == SAMPLE_TICKS
    from game.rules.intent import Intent  # The second copy's.

    for buttons, _ in challenge.run.inputs():
        game.ctx.session.step(Intent(buttons))
    game.until(lambda: game.top.result_card)
    game.tick(30)
    assert game.host.asked == []


@pytest.mark.parametrize(
    ("sample", "in_address"),
    [("link-1", False), ("link-tower-1", True), ("link-stage-1", True), ("link-puzzle-1", False)],
)
def test_a_link_that_was_not_foreseen_opens_all_the_same(root, sample, in_address):
    link = (SAMPLES / f"{sample}.txt").read_text()
    game = Visit(root, link=link * in_address)
    if not in_address:
        game.send("link", link)
    game.until(lambda: game.ctx.outing and game.app.director.mode)
    game.arrive()
    assert game.ctx.session.away
    assert game.host.asked


def test_a_player_who_outruns_every_download_plays_the_same_game(root):
    game = Visit(root)
    game.press("Space")
    game.arrive()
    assert game.app.status()["scene"] == "island"
    from game.rules.commands import Go  # The second copy's.
    from game.rules.intent import Intent

    for place in ("tower-1", "storehouse-1"):
        game.top.update = lambda _, go=[Intent(command=Go(place))]: go.pop() if go else None  # noqa: B008
        game.arrive()
        game.arrive()
        assert game.world.place == place
    game.press("Escape")
    game.arrive()
    assert game.top.name == "pause"
    assert {"island", "stage", "art-tower", "puzzle"} <= game.host.here

    recorded = read_replay(write_replay(game.ctx.session.recording()))
    assert sum(1 for _ in recorded.intents()) == game.world.tick


def test_a_failed_download_is_told_and_the_save_goes_on_from_where_it_was(root):
    storage = saved_in("harbour-2")
    game = Visit(root, storage=storage)  # Even the title has to ask for the stage.
    game.host.online = False
    game.choose("Continue")
    game.until(lambda: game.top.name == "fetching" and game.top.failed)
    game.tick(2)
    assert "could not be downloaded" in game.host.announced[-1]
    game.choose("Cancel")
    game.arrive()
    assert game.top.name == "title"
    assert read_save(storage.read(MAIN)).snapshot.place == "harbour-2"

    game.choose("Continue")
    game.until(lambda: game.top.name == "fetching")
    game.host.online = True
    game.arrive()
    assert game.app.status()["top"] == "harbour-2"


def test_eager_presses_do_not_cancel_a_slow_download(root):
    game = Visit(root)
    game.host.online, game.host.asset_failed = False, lambda _: False
    for _ in range(40):
        game.press("Space")
        game.tap(*game.app.picture.get_rect().center)
    assert game.top.name == "fetching"
    assert game.written() == ["Fetching more of the island…"]
    game.until(lambda: game.app.buttons())
    game.choose("Cancel")
    game.arrive()
    assert game.top.name == "title"


def test_an_imported_save_waits_and_is_not_lost(root):
    game = Visit(root)
    game.host.online = False
    game.drop("save.json", saved_in("tower-3").read(MAIN).encode())
    game.tick(5)
    assert game.top.failed
    game.host.online = True
    game.arrive()
    assert read_save(game.host.storage.read(MAIN)).snapshot.place == "tower-3"


def test_every_choice_on_the_title_opens_after_its_wait(root):
    game = Visit(root)
    for label, opens in [("Settings", "settings"), ("Tonight's Road", "daily")]:
        game.choose(label)
        game.arrive()
        game.tick(5)
        game.arrive()
        assert [scene.name for scene in game.ctx.stack] == ["title", opens]
        game.top.close()
        game.tick()


def test_a_language_waits_for_its_words(root):
    game = Visit(root, language="ja")
    game.tick(2)
    assert game.ctx.tr("Settings") == "Settings"
    game.host.install(["words-ja"])
    game.tick()
    from game.view.font import can_show  # The second copy's.

    assert (game.ctx.tr("Settings") != "Settings") == can_show("ja")
