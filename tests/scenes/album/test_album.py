import json

import pytest

from assets.tools.fireflies import whereabouts
from game.content.library import Library
from game.rules.commands import SkipTalk
from game.rules.island.walk import leader_cell
from game.rules.medals import GOLD, LAMPLIGHTER, SILVER
from game.rules.progress import EVERYONE, Progress
from game.scenes.album.pages import PAGES
from game.scenes.album.stages import WHEREABOUTS
from game.store.album import Score, percent, scores, total
from game.ui.focus import SCAN_TICKS
from tests.driver import Driver
from tests.progress import EVERYTHING, RELEASE_1_FLAGS, golds, medal
from tests.sampling import sample
from tests.talking import open_talk

LIBRARY = Library()
RABBIT = next(find for find in LIBRARY.finds() if find.id == "rabbit")
FIRST = ["opened", "lit:orchard-1", "seen:orchard-1", "joined:rabbit", "firefly:orchard-1:x"]


def share(flags, bests):
    return percent(total(*scores(LIBRARY, Progress(frozenset(flags)), bests).values()))


def opened(flags=FIRST, **options):
    game = Driver("island", (195, 422), flags=flags, **options)
    game.press("Escape")
    game.top.list.choose([item.label for item in game.top.list.items].index("Album"))
    game.tick()
    return game


def test_only_everything_makes_100():
    assert (share([], {}), share(EVERYTHING, golds())) == (0, 100)
    for lacking in ("secret:well", "joined:mole", "lit:storehouse-40", "firefly:tower-2:y"):
        assert share(set(EVERYTHING) - {lacking}, golds()) == 99
    assert share(EVERYTHING, golds() | medal("loft-2", SILVER)) == 99


def test_an_assisted_gold_counts_and_the_fourth_medal_is_not_asked_for():
    helped = medal("loft-2", SILVER) | medal("loft-2", GOLD, assisted=True)
    for bests in (helped, medal("loft-2", LAMPLIGHTER)):
        assert scores(LIBRARY, Progress(), bests)["stage"]["loft-2"] == Score(3, 7)


def test_a_save_of_release_1_fills_its_pages_at_once():
    album = scores(LIBRARY, Progress(RELEASE_1_FLAGS), {})
    assert total(album["friend"]).whole
    assert set(album["friend"]) == set(EVERYONE)
    assert album["stage"]["orchard-1"].got >= 1


def test_every_entry_has_a_page_and_a_hint_while_it_is_missing():
    game = opened(["opened"])
    album, shown = scores(LIBRARY, Progress(), {}), 0
    for tab in range(-len(PAGES), 0):
        game.top.list.choose(tab)
        shown += len(game.top.list.entries)
        assert all(entry.caption.text and entry.sticker() for entry in game.top.list.entries)
    assert shown == sum(map(len, album.values()))


def test_a_friend_has_a_name_and_a_line_only_once_met():
    game = opened()
    game.press("ArrowRight")
    assert game.host.announced[-1].splitlines()[-2:] == ["Rabbit", RABBIT.line]
    game.press("ArrowRight")
    assert game.host.announced[-1] == "???\nA beehive in the orchard is boasting."


def test_a_tap_shows_a_stage_and_only_its_button_goes_there():
    game = opened(touch=True)
    game.touch_button("Medals")
    game.tick()
    assert "A firefly waits 40% of the way along." in game.host.announced[-1]
    game.touch_button("1 1")
    game.touch_button("1 1")
    assert game.top.name == "album"
    game.touch_button("act 1 1")
    game.settle()
    assert leader_cell(game.world.island) == LIBRARY.island().spots["orchard-2"].doorstep


def test_a_shut_door_cannot_be_gone_to():
    game = opened()
    game.press("ArrowUp", "ArrowRight", "ArrowDown", "ArrowDown", "Enter")
    assert game.top.name == "album"
    assert game.host.announced[-1].endswith("The way here opens as the story goes on.")


def test_a_night_door_names_its_price():
    game = opened()
    game.top.list.choose(1 - len(PAGES))
    night = game.top.list.entries[list(LIBRARY.stage_files).index("night-1")]
    assert night.caption.text == "It opens for 5 fireflies. You have 1."


def test_one_switch_reaches_a_puzzle_and_the_way_out():
    def picked(*focuses):
        game = opened(one_switch=True, draw_every=99)
        for focus in focuses:
            game.until(lambda wanted=focus: game.top.list.focus == wanted, 30 * SCAN_TICKS)
            game.press("Space")
        return game

    assert picked(0, -len(PAGES) - 1).top.name == "pause"
    assert picked(0, 2 - len(PAGES), 1).world.place == "storehouse-2"


def test_a_secret_is_announced_the_first_time():
    game = Driver("island", flags=FIRST)
    for expected in (1, 0):
        game.ctx.notices.texts.clear()
        open_talk(game, "secret-bottle")
        game.ctx.session.send(SkipTalk())
        game.tick(2)
        assert len([text for text in game.ctx.notices.texts if "album" in text]) == expected


@pytest.mark.parametrize("place", sample(LIBRARY.stage_files, 3))
def test_the_hints_say_where_the_fireflies_are(place):
    table = json.loads(WHEREABOUTS.read_bytes())
    assert list(table) == list(LIBRARY.stage_files), "run `make routes`"
    assert list(table[place].items()) == list(whereabouts(LIBRARY, place).items())
