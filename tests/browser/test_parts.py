"""The page fetches the first screen's parts, then the rest, and rides out a failed download."""

import re
from pathlib import Path

import pytest

from game.rules.progress import VISITOR
from game.rules.snapshot import Snapshot
from game.store.saves import Save, write_save
from tests.browser.harness import UPRIGHT

SAMPLES = Path(__file__).parents[1] / "samples"


def parts_asked(tab):
    found = (re.search(r"/parts/([\w-]+)-\w+\.bin", url) for url in tab.requests)
    return [each[1] for each in found if each]


def fragment(sample):
    return "#" + (SAMPLES / f"{sample}.txt").read_text().strip().partition("#")[2]


def saved_in(place):
    return f"localStorage['lantern-parade:save'] ??= {write_save(Save(Snapshot(VISITOR, place)))!a}"


@pytest.mark.parametrize(
    ("ending", "script", "top", "expected"),
    [
        ("", None, "title", {"title"}),
        ("?lang=ja", saved_in("island"), "title", {"title", "words-ja"}),
        ("", saved_in("storehouse-2"), "title", {"title", "talk", "puzzle"}),
        (
            fragment("link-1"),
            None,
            "orchard-1",
            {"title", "stage", "links", "stages-orchard", "art-orchard", "art-orchard-landmarks"},
        ),
    ],
    ids=["title", "japanese", "save", "link"],
)
def test_only_the_first_screens_parts_come_before_it(
    new_tab, address, ending, script, top, expected
):
    tab = new_tab(script=script)
    tab.page.goto(address + ending)
    tab.wait_for("clock.waiting()")
    assert set(parts_asked(tab)) == expected
    tab.step()
    assert tab.state() == "running"
    assert tab.start().status()["top"] == top
    asked = parts_asked(tab)
    assert len(asked) == len(set(asked)), "each comes once"
    assert (asked[-1], tab.errors) == ("rest", [])


@pytest.mark.parametrize("sample", ["link-tower-1", "link-stage-1", "link-puzzle-1"])
def test_every_kind_of_link_opens_on_a_first_visit(new_tab, address, sample):
    tab = new_tab().open(address + fragment(sample), whole=False)
    tab.step_until(lambda _: tab.python("bool(ctx.outing and app.director.mode)"), 3000)
    assert tab.errors == []


@pytest.mark.parametrize(
    "refuse",
    [lambda route: route.abort(), lambda route: route.fulfill(body="<p>Please log in")],
    ids=["no line", "a wrong file"],
)
def test_a_failed_part_is_told_and_tried_again(new_tab, address, refuse):
    tab = new_tab(size=UPRIGHT, script=saved_in("island"))
    tab.page.route("**/parts/art-island-*", refuse)
    tab.open(address, whole=False)
    tab.choose("Continue")
    tab.step_until(lambda _: tab.python("getattr(ctx.stack.top, 'failed', False)"), 3000)
    tab.step(2)
    assert "could not be downloaded" in tab.page.inner_text("#spoken")
    tab.choose("Try again")
    tab.step_until(lambda _: tab.python("ctx.stack.top.failed"), 3000)

    tab.page.unroute("**/parts/art-island-*")  # The page tries again by itself.
    tab.wait_for("clock.step(1), performance.getEntriesByName('all parts installed').length")
    status = tab.step_until(lambda status: status["top"] != "fetching")
    assert (status["scene"], status["flags"]) == ("island", sorted(VISITOR.flags))


def test_a_download_that_goes_silent_is_begun_again(new_tab, address):
    hurry = "const wait = setTimeout; setTimeout = (call, ms) => wait(call, ms > 15000 ? 3000 : ms)"
    tab = new_tab(script=hurry)
    tab.page.route("**/parts/talk-*", lambda route: None, times=1)
    tab.open(address)
    assert parts_asked(tab).count("talk") > 1
