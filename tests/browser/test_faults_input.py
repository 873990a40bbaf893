"""Faults reported in other web games, 9 to 18, 23 and 24: keys, fingers, pads and screens."""

from functools import partial

import pytest

from tests.browser.harness import DESKTOP, SIDEWAYS, UPRIGHT
from tests.browser.playing import (
    STUB_GAMEPADS,
    buttons,
    follow_thumb_route,
    go,
    listen,
    open_conversation,
    record_signals,
    restart,
    set_pad,
    signals,
    use_pad,
)


@pytest.fixture
def embedded(framed):
    return framed("scene=orchard-1", size=DESKTOP)


def moves_right(tab):
    before = tab.status()["x"]
    tab.press("ArrowRight", 12)
    return tab.status()["x"] > before


def stands_still(tab):
    tab.step(30)
    before = tab.status()
    tab.step(10)
    return tab.status()["x"] == before["x"] and before["held"] == []


def test_09_a_click_on_the_game_wins_the_keyboard_back_from_its_host(embedded):
    embedded.page.mouse.click(1000, 600)
    assert not moves_right(embedded)
    embedded.page.mouse.click(400, 300)
    embedded.step(2)
    restart(embedded)
    assert moves_right(embedded)


def test_09_the_click_that_brings_the_focus_back_is_told_apart(embedded):
    record_signals(embedded)
    embedded.page.mouse.click(400, 300)
    embedded.page.mouse.click(1000, 600)
    embedded.step_until(lambda _: embedded.python("'blur' in [each.kind for each in polled]"))
    embedded.page.mouse.dblclick(400, 300)
    click = [["down", False], ["up", False]]
    back = [["blur", False], ["focus", False], ["down", True], ["up", False]]
    assert signals(embedded, "each.kind, each.refocuses") == [*click, *back, *click]

    # A window that is clicked from behind another has its focus before it hears of the click.
    embedded.frame.evaluate("""() => {
      const click = new PointerEvent("pointerdown");
      for (const type of ["blur", "focus"]) dispatchEvent(new Event(type));
      stage.dispatchEvent(click);
    }""")
    assert signals(embedded, "each.kind, each.refocuses") == back[:3]


def test_10_keys_play_the_game_at_once_and_never_scroll_its_host(embedded):
    assert moves_right(embedded)
    for code in ("Space", "ArrowDown", "PageDown"):
        embedded.hold(code)
        embedded.hold(code)  # The key's own repeat.
        embedded.release(code)
    embedded.page.wait_for_timeout(300)  # Scrolling is smooth, and so takes time to show.
    assert embedded.page.evaluate("scrollY") == 0


def test_11_nothing_stays_held_when_the_focus_goes(visit):
    tab = visit("scene=orchard-1")
    right = use_pad(tab)["right"]
    for hold in (lambda: tab.finger_down(*right), lambda: tab.hold("ArrowRight")):
        restart(tab)
        tab.rest()
        hold()
        tab.step(5)
        assert tab.status()["held"] == ["right"]
        tab.page.evaluate("dispatchEvent(new Event('blur'))")
        assert stands_still(tab)


def test_12_one_tap_is_one_jump_one_page_and_one_step(visit):
    tab = visit()
    tab.run("fed = []; feed = app.devices.feed")
    tab.run("app.devices.feed = lambda signal: (fed.append(signal[:2]), feed(signal))")
    open_conversation(tab)
    assert tab.python("fed") == [["down", "touch"], ["up", "touch"]]

    reading = "(ctx.session.world.talk, ctx.stack[-1].typewriter.page)"
    page = tab.python(reading)
    tab.tap()
    tab.step(10)
    assert tab.python(reading) == page, "the first tap only completes the page"
    assert not tab.python("ctx.stack[-1].typewriter.typing")
    tab.tap()
    tab.step(3)
    assert tab.python(reading) != page
    assert tab.python("ctx.stack[-1].typewriter.typing")

    go(tab, "orchard-1")
    tab.rest()
    tab.tap()  # This one only sets the fox running.
    tab.rest()
    listen(tab)
    tab.tap()
    tab.step(45)
    assert tab.python("heard.count('jump')") == 1

    go(tab, "storehouse-1")
    tab.rest()
    x, y = tab.middle()
    tab.swipe((x, y), (x + 24, y))
    tab.step(40)
    assert tab.python("ctx.session.world.play.moves") == 1


def test_13_quick_taps_and_pinches_never_zoom_the_page(visit):
    tab = visit("scene=orchard-1", size=UPRIGHT)
    for point in (tab.middle(), (0, 0), *use_pad(tab).values()):
        tab.page.touchscreen.tap(**tab.on_page(*point))
        tab.page.touchscreen.tap(**tab.on_page(*point))
    pinch = {"x": 195, "y": 300, "scaleFactor": 2, "relativeSpeed": 2000}
    tab.devtools.send("Input.synthesizePinchGesture", pinch)
    assert tab.page.evaluate("visualViewport.scale") == 1
    style = "getComputedStyle(document.documentElement)"
    assert tab.page.evaluate(f"[{style}.touchAction, {style}.userSelect]") == ["none", "none"]


def test_14_the_picture_fits_the_screen_after_each_rotation(visit):
    tab = visit("scene=orchard-1", size=SIDEWAYS, ratio=3)
    for size in (UPRIGHT, SIDEWAYS):
        tab.resize(size)
        box = tab.page.locator("#canvas").bounding_box()
        width, height = tab.page.evaluate("[canvas.width, canvas.height]")
        assert (box["width"], box["height"]) == pytest.approx(size, abs=2)
        assert box["width"] / width == pytest.approx(box["height"] / height, abs=0.001)
        assert tab.page.evaluate("(scrollTo(50, 50), [scrollX, scrollY])") == [0, 0]


def test_15_each_button_acts_where_it_is_drawn_at_every_size(visit):
    tab = visit("scene=orchard-1", ratio=2)
    use_pad(tab)
    for size in (UPRIGHT, (568, 320), (1023, 769)):
        tab.resize(size)
        if tab.status()["top"] == "pause":  # The screen has turned.
            tab.choose("Resume")
        tab.rest()
        places = buttons(tab)
        assert places.keys() == {"left", "right", "dash", "jump", "pause"}
        for action in ("left", "right", "dash", "jump"):
            tab.finger_down(*places[action])
            tab.step(2)
            assert tab.status()["held"] == [action], size
            tab.finger_up()
        tab.tap(*places["pause"])
        assert tab.status()["top"] == "pause"
        tab.choose("Resume")


def test_16_a_second_finger_leaves_the_first_ones_button_held(visit):
    tab = visit("scene=orchard-1")
    pad = use_pad(tab)
    x, y = pad["jump"]
    tab.finger_down(*pad["right"], finger=0)
    tab.finger_down(x, y, finger=1)
    tab.step(3)
    tab.finger_move(x + 5, y - 5, finger=1)
    tab.step(3)
    assert tab.status()["held"] == ["jump", "right"]
    tab.finger_up(finger=1)
    tab.step(3)
    before = tab.status()
    tab.step(3)
    assert before["held"] == ["right"]
    assert tab.status()["x"] > before["x"]


def test_17_a_finger_that_slides_away_or_is_cancelled_lets_go(visit):
    tab = visit("scene=orchard-1")
    x, y = use_pad(tab)["left"]
    for end in (tab.finger_up, tab.cancel_fingers):
        tab.finger_down(x, y)
        tab.step(2)
        assert tab.status()["held"] == ["left"]
        tab.finger_move(-20, y + 60)
        end()
        assert stands_still(tab)


def test_18_a_phone_locked_upright_finishes_a_stage_and_has_room_for_fingers(visit):
    tab = visit("scene=orchard-1", size=(360, 640), ratio=2)
    restart(tab)
    follow_thumb_route(tab, "orchard-1")
    assert "lit:orchard-1" in tab.status()["flags"]

    restart(tab)
    use_pad(tab)
    zones = tab.status()["zones"]
    assert len(zones) == 5
    for name, (x, y, width, height) in zones.items():
        near, far = tab.on_page(x, y), tab.on_page(x + width, y + height)
        assert min(far["x"] - near["x"], far["y"] - near["y"]) >= 43.99, name
        assert 0 <= near["x"] < far["x"] <= 360.01, name
        assert 0 <= near["y"] < far["y"] <= 640.01, name


def test_23_keys_go_by_their_place_on_an_azerty_keyboard(visit):
    tab = visit("scene=storehouse-1", size=DESKTOP)
    key = {"code": "KeyW", "key": "z", "windowsVirtualKeyCode": 90}
    tab.devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": "z", **key})
    tab.step()
    assert "up" in tab.status()["held"]
    assert "undo" not in tab.status()["held"]
    tab.devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})
    tab.step(2)
    assert tab.status()["held"] == []


def test_24_every_kind_of_gamepad_steers_and_unplugging_lets_go(visit):
    tab = visit("scene=orchard-1", size=DESKTOP, script=STUB_GAMEPADS)

    held = partial(set_pad, tab)
    for button, action in enumerate(("up", "down", "left", "right"), 12):
        assert held([button]) == [action]
    assert held(axes=[-0.9, 0.1]) == ["left"]
    assert held(axes=[0.1, 0.1]) == []
    assert held(axes=[0] * 8, count=11) == []
    assert held(axes=[0, 0, 0, 0, 0, 0, 1, 0], count=11) == ["right"]
    assert held(axes=[0], count=2) == []
    assert {"jump", "right"} <= set(held([0], [1.0], count=2))
    tab.page.evaluate("pads = [null, null]")
    assert stands_still(tab)
