"""What a player takes away and brings back, and the log that goes with a game."""

import json
from pathlib import Path

import pytest

from game.host.storage import MemoryStorage
from game.rules.commands import NextLine, SkipTalk
from game.rules.snapshot import Snapshot
from game.scenes.files import export_save
from game.store import export
from tests.driver import Driver

SAMPLES = Path(__file__).parents[1] / "samples"
LEVEL = b"#####\n#@$.#\n#####\n"


def sample(name):
    return (SAMPLES / name).read_bytes()


def exported(game):
    export_save(game.ctx)
    return game.host.offered["lantern-parade-save.json"].encode()


def with_levels(game, name, data):
    game.drop(name, data)
    game.until(lambda: game.top.name != "reading")
    return game


def after_the_opening(storage):
    game = Driver(storage=storage, draw_every=99)
    game.press("Enter")
    game.until(lambda: game.top.name == "message")
    game.ctx.session.send(SkipTalk())
    game.ctx.session.save()
    return game


def test_the_log_outlasts_a_reload_and_not_a_new_game():
    storage = MemoryStorage()
    said = [(line.speaker, line.text) for line in after_the_opening(storage).ctx.said]
    game = Driver(storage=storage)
    assert said and [(line.speaker, line.text) for line in game.ctx.said] == said
    game.ctx.session.start_over(Snapshot())
    assert not game.ctx.said and not Driver(storage=storage).ctx.said


def test_one_export_carries_game_log_collections_and_settings():
    first = after_the_opening(MemoryStorage())
    first.ctx.preferences.change(first.ctx.settings._replace(large_text=True, music_volume=1))
    with_levels(with_levels(first, "a.sok", LEVEL), "b.sok", LEVEL * 2)
    second = with_levels(Driver(music_volume=3), "c.sok", LEVEL + b"Title: Mine")
    second.drop("anything.txt", exported(first))
    store = second.ctx.collections.store
    files = [(entry.name, store.read(entry)) for entry in store.entries()]
    assert files == [("b.sok", LEVEL * 2), ("a.sok", LEVEL), ("c.sok", LEVEL + b"Title: Mine")]
    assert second.world.progress == first.world.progress
    assert second.ctx.said[0].text == first.ctx.said[0].text
    assert (second.ctx.settings.large_text, second.ctx.settings.music_volume) == (True, 3)


def test_the_sample_export_of_version_2_opens_whole():
    opened = export.read_export(sample("export-2.json").decode())
    assert [(entry.name, data) for entry, data in opened.collections] == [("a.sok", LEVEL)]
    assert (opened.settings, opened.save.snapshot.place) == ({"large_text": True}, "island")


def test_collections_that_unpack_past_the_limit_are_refused(monkeypatch):
    monkeypatch.setattr(export, "MAX_UNPACKED", len(LEVEL) - 1)
    game = Driver()
    game.drop("big.json", sample("export-2.json"))
    assert game.top.name == "refusal" and "past the limit" in game.host.logged[0]


REFORMATTED = json.dumps(json.loads(sample("save-1.json")), sort_keys=True, indent=2)


@pytest.mark.parametrize("data", [sample("save-1.json"), REFORMATTED.encode("utf-16")])
def test_a_save_is_known_by_its_content(data):
    game = Driver()
    game.drop("levels.sok", data)
    assert game.world.place == "orchard-2"


def test_settings_are_known_by_their_content():
    game = Driver(large_text=False)
    game.drop("save.json", sample("settings-1.json"))
    assert (game.ctx.settings.game_speed, game.ctx.session.begun) == (70, False)


def test_levels_open_even_where_a_save_was_asked_for():
    game = Driver()
    game.press("Escape")
    assert game.top.name == "settings"
    game.drop("notes.txt", b"milk, eggs")
    assert game.top.note().startswith("This is neither")
    game.press("Escape")
    assert with_levels(game, "save.json", LEVEL).ctx.collections.entries()


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (sample("release-1/windfall.txt")[:40], "This cannot be played"),
        (sample("replay-1.json"), "is a recording of play"),
        (sample("collections-1.json"), "one of the game's own parts"),
        (sample("release-1/profiles/fox.txt"), "one of the game's own parts"),
        (b"\x89PNG\r\n", "is a picture"),
        (sample("save-1.json")[:-9], "damaged or cut short"),
        (sample("save-1.json").replace(b"flags", b"flag"), "damaged or cut short"),
        (sample("save-2.json").replace(b'"version":2', b'"version":99'), "newer version"),
        (sample("save-1.json") + b" " * 20_000_000, "limit of 8 MB"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_any_other_file_is_named_in_a_players_words(data, said):
    game = Driver()
    game.drop("file.txt", data)
    english = game.top.note()
    assert said in english and not game.ctx.session.begun and not game.ctx.collections.entries()
    assert not any(term in english for term in ("JSON", "'flags'", "type"))


@pytest.mark.parametrize("heard", [1, 3])
def test_a_conversation_that_a_reload_cuts_short_is_in_the_log_once(heard):
    storage = MemoryStorage()
    for _ in range(3):
        game = Driver(storage=storage, draw_every=99)
        game.press("Enter")
        game.until(lambda: game.top.name == "message")  # noqa: B023
        for _ in range(heard - 1):
            game.ctx.session.send(NextLine())
            game.tick(2)
        assert len(game.ctx.said) == heard
        game.ctx.session.saves.write(game.ctx.session.as_save())
        assert len(Driver(storage=storage).ctx.said) == heard
