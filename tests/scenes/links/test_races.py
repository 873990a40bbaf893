import random

import pytest

from game.content.courses.course import Score
from game.content.library import Library
from game.host.storage import MemoryStorage
from game.launch import Options, open_app
from game.rules.commands import Go
from game.rules.stage.run import Run
from game.scenes import work
from game.scenes.links.share import share
from game.store.links import LONGEST_LINK, course_of, read_link, write_link
from game.store.runs import MAX_TICKS
from tests.driver import Driver, ScriptedHost
from tests.racing import ADDRESS, SAMPLE, SAMPLE_TICKS, finish_with_run, race, slower

LINK = read_link(SAMPLE)


@pytest.fixture(autouse=True)
def all_at_once(monkeypatch):
    monkeypatch.setattr(work, "SLICE_SECONDS", 10.0)


def game(scene="title", **options):
    return Driver(scene, **{"draw_every": 10**6, **options})


def lines(driver):
    return [driver.top.result.title, *(line[:2] for line in driver.top.result.lines)]


def test_one_tap_sets_off_beside_the_ghost_with_no_story_in_the_way():
    driver = race(game(touch=True, draw_every=20))
    assert [scene.name for scene in driver.ctx.stack] == [""]
    assert "Time to beat 0:33.2" in driver.written()
    start = driver.app.status()["x"]
    driver.tap(100, 100)
    driver.tick(30)
    assert driver.app.status()["x"] > start
    assert driver.top.view.ghost is not None


@pytest.mark.parametrize(
    ("text", "top"),
    [
        (SAMPLE, "orchard-1"),
        (SAMPLE[:-1], "refusal"),
        (write_link(LINK._replace(run=Run(((10**5, 0),)))), "opening"),
    ],
    ids=["whole", "cut", "long"],
)
def test_a_game_that_a_link_opens_shows_the_start_line_on_its_first_frame(text, top):
    assert open_app(ScriptedHost((195, 422)), Options(link=text)).status()["top"] == top


def test_the_result_says_who_won_and_the_run_goes_back():
    slow = slower(LINK)
    ticks = course_of(Library(), slow).score(slow.run).ticks
    driver = race(game(), write_link(slow))
    driver.host.address = lambda: ADDRESS
    finish_with_run(driver, LINK.run)
    margin = ("Margin", f"{(ticks - SAMPLE_TICKS) / 60:.2f} s")
    assert lines(driver)[:2] + lines(driver)[3:] == ["You win!", ("You", "0:33.2"), margin]
    driver.finish_with("Send yours back")
    assert driver.host.copied == [write_link(LINK, ADDRESS)]
    assert driver.ctx.notices.texts == ["Copied. Paste it to a friend!"]

    race(driver, driver.host.copied[0])
    finish_with_run(driver, slow.run)
    assert lines(driver)[:2] == ["Your friend wins", ("Your friend", "0:33.2")]
    driver.finish_with("Retry")
    driver.settle()
    finish_with_run(driver, LINK.run)
    assert lines(driver) == ["A dead heat!", ("You", "0:33.2"), ("Your friend", "0:33.2")]


def test_a_newcomer_has_no_save_until_starting_the_adventure_by_one_switch():
    driver = game(one_switch=True)
    stored = dict(driver.host.storage.texts)
    finish_with_run(race(driver), LINK.run)
    driver.send("hide")
    driver.tick()
    driver.until(lambda: driver.top.list.items[driver.top.list.focus].label == "Resume")
    driver.press("Space")
    assert driver.host.storage.texts == stored
    card = driver.top.result_card
    driver.until(lambda: card.list.items[card.list.focus].label == "Start the adventure")
    driver.press("Space")
    driver.settle()
    assert (driver.world.place, driver.world.progress.is_lit("orchard-1")) == ("island", False)
    assert driver.world.talk is not None


def test_a_link_that_comes_in_mid_stage_leaves_the_game_and_its_save_as_they_were():
    storage = MemoryStorage()
    driver = game(flags=["opened"], storage=storage)
    driver.ctx.session.send(Go("orchard-2"))
    driver.settle()
    driver.hold("ArrowRight")
    driver.tick(20)
    driver.release("ArrowRight")
    driver.tick()
    before = driver.world
    race(driver)
    stored = dict(storage.texts)
    finish_with_run(driver, LINK.run)
    driver.finish_with("Back to the adventure")
    assert (driver.world, storage.texts) == (before, stored)
    driver.settle()
    assert driver.top.view.kit.stage.id == "orchard-2"


def test_a_link_that_comes_during_a_wipe_is_not_lost():
    driver = game()
    driver.press("Enter")
    assert driver.app.director.busy
    assert race(driver).ctx.outing.challenge.score == Score(SAMPLE_TICKS)


def test_a_code_can_be_typed_on_the_title():
    driver = game()
    driver.choose("Enter a code")
    driver.choose("Paste a link or code")
    driver.send("typed", f" {SAMPLE.partition('=')[2]}. ")
    driver.send("edit", "Enter")
    driver.until(lambda: driver.ctx.session.away)


def test_one_switch_is_not_trapped_in_the_box_for_a_code():
    driver = game("code", one_switch=True)
    driver.tick()
    driver.press("Space")
    assert driver.top.name == "text"
    driver.send("typed", " ")
    driver.tick()
    assert driver.top.name == "code"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (SAMPLE[:-5], "cut short"),
        (SAMPLE[:-5] + "00000", "damaged"),
        (write_link(LINK._replace(run=Run(LINK.run.spans[:5]))), "damaged"),
        (write_link(LINK._replace(course=LINK.course._replace(kind="maze"))), "newer version"),
    ],
    ids=range(4),
)
def test_a_bad_link_says_which_way_it_is_bad_and_changes_nothing(text, says):
    driver = game()
    driver.drop("pasted.txt", text.encode())
    driver.until(lambda: driver.top.name == "refusal")
    assert says in driver.top.note()
    driver.choose("Back")
    assert (driver.top.name, driver.ctx.session.begun) == ("title", False)


def test_puzzles_that_begin_like_a_code_are_still_puzzles():
    driver = game()
    driver.drop("set.txt", b"LP's levels\n\n#####\n#@$.#\n#####\n")
    driver.until(lambda: driver.top.name == "levels")


def test_words_go_with_a_link_and_a_bare_code_says_where_it_goes():
    driver = game()
    share(driver.ctx, *LINK[:2], "Tonight\n0:33.2")
    first, second, how, code = driver.host.copied[0].split("\n")
    assert (first, second, "Enter a code" in how, code) == (
        "Tonight",
        "0:33.2",
        True,
        write_link(LINK),
    )


def test_a_long_run_goes_as_a_file_that_opens_again():
    luck = random.Random(1)
    fidgeting = tuple((1, luck.choice((0, 4, 8, 12, 32, 36, 40, 44))) for _ in range(6000))
    long = LINK._replace(run=Run(LINK.run.spans + fidgeting))
    driver = game()
    share(driver.ctx, *long[:2])
    driver.tick()
    driver.choose("Download")
    (name, text), *_ = driver.host.offered.items()
    assert (driver.host.copied, len(text) > LONGEST_LINK) == ([], True)
    driver.drop(name, text.encode())
    driver.until(lambda: driver.ctx.session.away)
    assert driver.ctx.outing.challenge[:2] == (long.run, Score(SAMPLE_TICKS))


def test_a_run_past_the_limit_is_not_sent():
    driver = game()
    share(driver.ctx, LINK.course, Run(((MAX_TICKS + 1, 0),)))
    assert (driver.host.copied, driver.host.offered) == ([], {})
    assert "30 minutes" in driver.ctx.notices.texts[0]
