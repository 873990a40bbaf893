"""Clumsy fingers on the real page."""

from tests.browser.harness import SIDEWAYS, UPRIGHT


def test_a_resting_finger_a_double_tap_on_pause_and_a_turn_of_the_phone(visit):
    tab = visit("scene=orchard-1", size=UPRIGHT)
    tab.finger_down(20, 300, finger=1)
    tab.rest()
    tab.finger_down(150, 300)
    tab.step(4)
    assert not tab.status()["grounded"]
    tab.cancel_fingers()
    pause = tab.python("app.zones['pause'].center")
    for _ in range(2):
        tab.tap(*pause)
        tab.step(8)
    assert tab.status()["top"] == "pause"
    tab.choose("Resume")
    waiting = tab.status()["rules_tick"]
    tab.step(30)
    assert tab.status()["rules_tick"] == waiting
    tab.tap()
    assert tab.status()["rules_tick"] > waiting
    tab.resize(SIDEWAYS)
    assert tab.status()["top"] == "pause"


def test_a_phone_pastes_a_level_into_the_box_and_finds_it_after_a_reload(visit):
    tab = visit("scene=storehouse-4", size=UPRIGHT)
    tab.touch("pause")
    tab.choose("Puzzles")
    tab.touch("1 Paste a level")
    tab.page.get_by_role("textbox", name="Paste a level").fill("#####\n#@$.#\n#####")
    tab.page.get_by_role("button", name="Open", exact=True).click()
    tab.step_until(lambda status: status["top"] == "levels")
    assert tab.reload().python("[each.title for each in ctx.collections.entries()]") == ["Pasted 1"]
