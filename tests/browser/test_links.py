"""Race links in Chromium: from one phone to another and back, and every way of sharing one."""

import pytest

from game.content.courses.course import Score
from game.content.library import Library
from game.store.links import course_of, read_link
from tests.browser.harness import UPRIGHT
from tests.browser.playing import follow_thumb_route, restart
from tests.racing import SAMPLE, SAMPLE_TICKS

FRAGMENT = SAMPLE[SAMPLE.index("#") :]
THEIR_TICKS = "ctx.outing.challenge.score.ticks"

SHEET = """
window.shared = [];
navigator.share = async (data) => void shared.push([data, navigator.userActivation.isActive]);
"""
NO_SHEET = "navigator.share = undefined;"
REFUSING_SHEET = "navigator.share = async () => { throw new DOMException('', '%s'); };"
NO_CLIPBOARD = """
document.execCommand = () => false;
navigator.clipboard.writeText = async () => { throw new DOMException("", "NotAllowedError"); };
"""
LAPSED = "Object.defineProperty(navigator.userActivation, 'isActive', {get: () => !!window.on});"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def at_the_start(tab):
    """Step to the first tick of a link's stage."""
    tab.step_until(lambda _: tab.python("bool(ctx.outing) and ctx.stack.top.real_time"))
    return tab


def finish_and_touch(tab, label):
    # Pictures that nobody sees would take most of the time.
    tab.run("draw = app.draw; app.draw = lambda blend: app.ticks % 30 or draw(blend)")
    follow_thumb_route(tab, "orchard-1")
    tab.step_until(lambda _: tab.python("bool(ctx.stack.top.buttons())"), stride=10)
    tab.rest()
    tab.touch(next(each for each in tab.python("[b.name for b in app.buttons()]") if label in each))


def share_on_a_tap(tab):
    tab.run("from game.scenes.links.share import share; from game.store.links import read_link")
    tab.run(f"link = read_link({SAMPLE!r})")
    tab.run(
        "ctx.stack.top.update = lambda controls: controls.taps and share(ctx, *link[:2]) or None"
    )
    tab.tap()


def clipboard(tab):
    tab.step_until(lambda status: status["notices"] == ["Copied. Paste it to a friend!"])
    return tab.page.evaluate("navigator.clipboard.readText()")


def test_by_touch_a_run_goes_to_a_fresh_profile_and_one_comes_back(visit, new_tab, address):
    mine = visit("scene=orchard-1", size=UPRIGHT, script=SHEET)
    restart(mine)
    finish_and_touch(mine, "Share")
    ((data, in_gesture),) = mine.page.evaluate("shared")
    assert in_gesture
    words, url = data["text"].split("\n")
    assert words.startswith("Lantern Parade: The Last Flame in 0:")
    assert url.startswith(f"{address}#play=")
    assert len(url) <= 300
    ticks = mine.python("ctx.session.world.play.time")

    theirs = new_tab(UPRIGHT, script=NO_SHEET, permissions=CLIPBOARD).open(url)
    assert theirs.status()["top"] == "orchard-1", "on the first frame"
    restart(theirs)
    assert theirs.python(THEIR_TICKS) == ticks
    assert theirs.page.url == address, "so that a reload after the race is not another"
    finish_and_touch(theirs, "Send yours back")
    assert "A dead heat!" in theirs.python("ctx.stack.top.result.title")
    reply = clipboard(theirs)
    assert theirs.page.evaluate("Object.keys(localStorage).filter(key => /save/.test(key))") == []
    link = read_link(reply)
    assert course_of(Library(), link).score(link.run) == Score(ticks)

    theirs.touch("2 Start the adventure")
    theirs.step_until(lambda now: now["scene"] == "island" and now["talking"], stride=5)
    assert theirs.errors == []


def test_a_link_opens_in_a_running_tab_as_often_as_it_is_followed(visit, address):
    tab = visit("scene=island", size=UPRIGHT)
    tab.tap()
    for _ in range(2):
        tab.run("ctx.outing = None")
        tab.page.evaluate("fragment => { location.hash = fragment; }", FRAGMENT)
        assert at_the_start(tab).python(THEIR_TICKS) == SAMPLE_TICKS
        tab.wait_for("history.state?.lanternBacks == 1 && !location.hash")
        assert tab.settle()["top"] == "orchard-1", "it is no press of Back"
    tab.page.evaluate("history.back()")
    tab.step_until(lambda status: status["top"] == "pause")


def test_in_another_sites_frame_a_code_is_shared_and_entered(framed):
    tab = framed(size=UPRIGHT, script=NO_SHEET + NO_CLIPBOARD)
    share_on_a_tap(tab)
    tab.wait_for("document.querySelector('#show').open")
    text = tab.frame.evaluate("document.querySelector('#show-text').value")
    assert "“Enter a code”" in text
    assert "http" not in text
    selection = "(box => box.selectionEnd - box.selectionStart)(document.activeElement)"
    assert tab.frame.evaluate(selection) == len(text)
    tab.page.keyboard.press("Space")
    tab.wait_for("!document.querySelector('#show').open")

    tab.run("del ctx.stack.top.update")
    tab.choose("Enter a code")
    tab.choose("Paste a link or code")
    tab.frame.fill("#write-line", text)
    tab.frame.tap("#write .yes")
    assert at_the_start(tab).python(THEIR_TICKS) == SAMPLE_TICKS


@pytest.mark.parametrize("refusal", ["NotAllowedError", "AbortError"])
def test_a_refused_sheet_falls_back_to_the_clipboard_and_a_closed_one_does_not(
    visit, address, refusal
):
    tab = visit(script=REFUSING_SHEET % refusal, permissions=CLIPBOARD)
    share_on_a_tap(tab)
    if refusal == "AbortError":
        tab.step(10)
        assert tab.status()["notices"] == []
        assert tab.page.evaluate("document.querySelector('dialog[open]')") is None
    else:
        assert clipboard(tab) == address + FRAGMENT


def test_a_share_that_comes_after_the_gesture_is_offered_a_real_button(visit):
    tab = visit(script=SHEET + LAPSED)
    share_on_a_tap(tab)
    assert tab.page.evaluate("shared") == []
    tab.page.evaluate("window.on = true")
    tab.page.tap("#ask .yes")
    tab.wait_for("shared.length == 1")


def test_one_switch_leaves_the_box_for_a_code(visit):
    tab = visit("scene=code")
    tab.run("ctx.preferences.change(ctx.settings._replace(one_switch=True))")
    tab.press("Space")
    tab.wait_for("document.querySelector('#write').open")
    tab.press("Space")
    tab.step_until(lambda status: status["top"] == "code")


def test_a_link_that_is_markup_stays_text(visit):
    tab = visit("#play=<img src=x onerror=alert(1)>")
    tab.step_until(lambda status: status["top"] == "refusal")
    tab.step(2)
    assert "damaged" in tab.page.inner_text("#spoken")
    assert tab.page.locator("img[src=x]").count() == 0
