"""The page around the game: loading, screens, languages, files, and being hidden."""

import gzip
import json

import pytest
from PIL import Image, ImageChops

from tests.browser import harness
from tests.browser.harness import DESKTOP, SIDEWAYS, UPRIGHT
from tests.browser.playing import SET_HIDDEN, open_conversation, picture
from tests.racing import SAMPLE

BOARD = "#####\n#@$.#\n#####\n"

# Safari's rule: these work only while a real event is being handled.
ONLY_IN_A_GESTURE = """
const show = HTMLInputElement.prototype.showPicker;
HTMLInputElement.prototype.showPicker = function () {
  if (window.event?.type !== "click") throw new DOMException("No gesture", "NotAllowedError");
  return show.call(this);
};
"""

TRANSFER = """([type, text, asFile]) => {
  const data = new DataTransfer();
  if (asFile) data.items.add(new File([text], "箱.xsb"));
  else data.setData("text/plain", text);
  const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
  return !canvas.dispatchEvent(new (type == "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""


def open_settings(tab, *path):
    tab.press("Escape")
    for label in path:
        tab.choose(label)


def test_loading_shows_progress_in_the_players_language_and_notices_a_stall(new_tab, address):
    hurry = "const wait = setTimeout; setTimeout = (call, ms) => wait(call, ms / 20)"
    tab = new_tab(script=hurry, locale="ja-JP")
    held = []
    tab.page.route("**/parts/title-*", lambda route: held.append(route))
    tab.page.goto(address)
    tab.page.locator("#retry").wait_for()
    assert tab.state() == "loading"
    assert tab.page.get_attribute("html", "lang") == "ja"
    assert not tab.page.inner_text("#note").isascii()
    tab.wait_for("lanterns.ariaValueNow > 50")
    assert 0 < tab.page.locator("#lanterns .lit").count() < tab.page.locator("#lanterns i").count()

    held[0].continue_()
    assert tab.start().status()["scene"] == "title"


def test_a_wrong_file_under_the_right_name_is_a_failed_download(new_tab, address):
    tab = new_tab()
    tab.page.route("**/*.wasm", lambda route: route.fulfill(body="<p>Please log in"))
    tab.page.goto(address)
    tab.page.locator("#details").wait_for()
    assert "could not be downloaded" in tab.page.inner_text("#note")


def test_music_comes_after_the_first_frame_and_a_font_only_for_its_language(visit):
    tab = visit("lang=zh")
    tab.step_until(lambda status: status["language"] == "zh", frames=3000)
    tab.step_until(lambda _: tab.python("ctx.audio.playing"), frames=3000, stride=5)
    assert tab.page.get_attribute("html", "lang") == "zh"
    fonts = [url.rpartition("/")[2] for url in tab.requests if "/fonts/" in url]
    assert {name[:3] for name in fonts} == {"zh-"}
    assert tab.page.evaluate("""() => {
      const [first] = performance.getEntriesByName("first frame");
      const music = performance.getEntriesByType("resource").filter((f) => /music/.test(f.name));
      return music.length == 1 && music[0].startTime > first.startTime;
    }""")


@pytest.mark.parametrize("ending", ["", SAMPLE[SAMPLE.index("#") :]], ids=["title", "link"])
def test_the_first_frame_needs_no_more_than_its_budget_of_bytes(new_tab, address, site, ending):
    tab = new_tab()
    tab.page.goto(address + ending)
    tab.wait_for("clock.waiting()")
    names = {url.removeprefix(address) or "index.html" for url in tab.requests if address in url}
    assert sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in names) <= 3_000_000
    tab.step()
    assert tab.state() == "running", "those were enough"


def test_debug_gives_the_status_and_a_scene_opened_directly_stores_nothing(visit):
    tab = visit("scene=harbour-1&debug&utm_source=a", size=DESKTOP)
    before = tab.page.evaluate("game.status()")
    tab.press("Space", 5)
    after = tab.page.evaluate("game.status()")
    assert (before["scene"], before["grounded"], after["grounded"]) == ("harbour-1", True, False)
    assert (after["tick"], after["x"]) == (before["tick"] + 6, before["x"])
    assert after["y"] < before["y"]
    tab.step(60)
    tab.page.evaluate(SET_HIDDEN, True)
    tab.step()
    assert tab.page.evaluate("localStorage.length") == 0


@pytest.mark.parametrize(
    ("sizes", "ratio"), [([(320, 568), (915, 412)], 2.625), ([DESKTOP, (3840, 2160)], 1)]
)
def test_pixels_are_crisp_and_there_are_no_bars(browser, address, sizes, ratio):
    # An emulated ratio lays the page out in whole CSS pixels, which a real screen does not.
    with harness.launch(browser.browser_type, f"--force-device-scale-factor={ratio}") as real:
        tab = harness.Tab(harness.new_profile(real, sizes[0], ratio=ratio)).open(address)
        for size in sizes:
            tab.resize(size)
            assert_crisp(tab, ratio)


def assert_crisp(tab, ratio):
    (width, height), scale = tab.python("ctx.display.size, ctx.display.scale")
    shown = picture(tab)
    spare = shown.width - width * scale, shown.height - height * scale
    assert all(0 <= pixels <= scale for pixels in spare)

    box = tab.page.locator("#canvas").bounding_box()
    left, top = round(box["x"] * ratio), round(box["y"] * ratio)
    shown = shown.crop((left, top, left + width * scale, top + height * scale))
    small = shown.resize((width, height), Image.Resampling.NEAREST)
    blocks = small.resize(shown.size, Image.Resampling.NEAREST)
    assert ImageChops.difference(shown, blocks).getbbox() is None


def test_buttons_keep_clear_of_notches(visit):
    tab = visit("scene=orchard-1", size=SIDEWAYS)
    insets = {"left": 47, "right": 47, "bottom": 21}
    tab.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    status = tab.step_until(lambda _: tab.python("ctx.display.safe.left") > 0)
    tab.step(2)
    x, y, width, _ = tab.status()["zones"]["pause"]
    assert tab.on_page(x + width, y)["x"] == pytest.approx(SIDEWAYS[0] - 47, abs=2)
    assert status["size"] == [422, 195], "the picture itself still runs under them"


def test_a_hidden_tab_saves_without_python_and_comes_back_paused(visit):
    tab = visit(size=UPRIGHT)
    open_conversation(tab)
    tab.press("Backspace")
    tab.press("ArrowDown", 12)
    tab.step(60)
    there = tab.status()
    tab.page.evaluate(SET_HIDDEN, True)

    # No frame has run in the hidden tab, as none does before a phone discards it.
    other = visit(beside=tab)
    other.choose("Continue")
    assert (other.status()["x"], other.status()["y"]) == (there["x"], there["y"])
    assert all(
        key.startswith("lantern-parade:")
        for key in other.page.evaluate("Object.keys(localStorage)")
    )

    tab.page.evaluate(SET_HIDDEN, False)
    tab.step()
    assert tab.status()["top"] == "pause"


def test_a_save_moves_to_another_browser_as_a_file_even_under_safaris_rules(visit, tmp_path):
    tab = visit()
    open_conversation(tab)
    tab.press("Backspace")
    with tab.page.expect_download() as download:
        open_settings(tab, "Settings", "Saved game", "Export to a file")
    download.value.save_as(tmp_path / "save.json")
    assert json.loads((tmp_path / "save.json").read_text())["flags"] == ["opened"]

    other = visit(script=ONLY_IN_A_GESTURE)
    open_settings(other, "Saved game", "Import from a file")
    with other.page.expect_file_chooser() as chooser:
        other.page.get_by_role("button", name="Choose a file").tap()
    chooser.value.set_files(tmp_path / "save.json")
    other.step_until(lambda status: status["flags"] == ["opened"])


def test_drop_paste_copy_and_fullscreen(visit):
    tab = visit(size=DESKTOP, permissions=["clipboard-read"])
    tab.run("got = []; feed = app.devices.feed")
    tab.run(
        "app.devices.feed = lambda s: got.append((s.name, s.data.decode())) if s.data else feed(s)"
    )
    assert tab.page.evaluate(TRANSFER, ["drop", f"; 倉庫\n{BOARD}", True])
    tab.step_until(lambda _: tab.python("got") == [["箱.xsb", f"; 倉庫\n{BOARD}"]])

    tab.run(f"got.clear(); ctx.host.copy({BOARD!r})")
    assert tab.page.evaluate("navigator.clipboard.readText()") == BOARD
    tab.page.keyboard.press("Control+KeyV")
    tab.step_until(lambda _: tab.python("got") == [["pasted.txt", BOARD]])

    open_settings(tab, "Picture and text", "Full screen")
    tab.wait_for("document.fullscreenElement")
    tab.choose("Full screen")
    tab.wait_for("!document.fullscreenElement")


def test_the_focused_item_is_spoken_as_plain_text(visit):
    tab = visit(size=DESKTOP)
    assert tab.page.title() == "Lantern Parade"
    tab.press("Escape")
    tab.press("ArrowDown")
    assert "Music" in tab.page.inner_text("[aria-live]")
    tab.run("ctx.host.announce('<img src=x> 灯')")
    assert tab.page.inner_text("#spoken") == "<img src=x> 灯"


def test_a_still_menu_asks_for_no_frames_and_a_key_wakes_it(visit):
    # With naps that never end by themselves, only the key can bring the next frame.
    endless = "{ const set = setTimeout; setTimeout = (f, ms) => ms == 300 || set(f, ms) }"
    tab = visit("scene=orchard-1", fake_clock=False, script=endless)
    tab.press("Escape")
    tab.step_until(lambda _: tab.python("app.idle()"), stride=10)
    asleep = tab.status()
    tab.step(20)
    assert (tab.status()["tick"], asleep["top"]) == (asleep["tick"], "pause")
    tab.press("Escape")
    tab.step_until(lambda status: status["rules_tick"] > asleep["rules_tick"] + 30)


def test_the_penguins_wider_picture_fills_an_upright_phone_and_takes_taps(visit):
    tab = visit("scene=orchard-1", size=(390, 844), ratio=3)
    tab.run("from game.rules.commands import Go; ctx.session.send(Go('harbour-1'))")
    tab.step(60)
    assert tab.page.evaluate("[canvas.width, canvas.height]") == [234, 506]
    box = tab.page.locator("#canvas").bounding_box()
    assert (box["width"], box["height"]) == pytest.approx((390, 844), abs=2)
    tab.tap(222, 12)
    tab.step(5)
    assert tab.status()["top"] == "pause"
