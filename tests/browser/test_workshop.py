"""The workshop in Chromium: a stage made, finished and sent by touch, and its late download."""

from itertools import groupby

from game.content.library import Library
from game.content.stage.compiler import compile_stage
from game.content.stage.text import parse_stage
from game.rules.intent import JUMP
from game.rules.routes.guide import Guide
from game.rules.routes.legs import Legs
from game.rules.routes.search import FOUND, search
from game.rules.stage import play
from tests.browser.harness import DESKTOP, UPRIGHT
from tests.browser.test_links import SHEET

COUNTING = "window.touches = 0; addEventListener('pointerdown', () => touches++, true);"
# Pictures that nobody sees would take most of the time.
SELDOM_DRAWN = "draw = app.draw; app.draw = lambda blend: app.ticks % 30 or draw(blend)"
TOUCHES_TO_MAKE = 14
NAME = "灯の道 <b>طريق"


def to_the_bench(tab):
    tab.step_until(lambda status: status["top"] == "workshop", 3000)
    assert tab.errors == []


def touch_words(tab, words):
    tab.step_until(
        lambda _: words in "".join(tab.python("[b.name for b in app.buttons()]")), stride=10
    )
    tab.touch(next(each for each in tab.python("[b.name for b in app.buttons()]") if words in each))


def stroke(tab, *cells):
    """Only cells that are in view can be touched."""
    tab.rest()
    places = [tab.python(f"ctx.stack.top.lens.rect_of({cell}).center") for cell in cells]
    assert all(tab.python(f"ctx.stack.top.lens.rect.collidepoint({at})") for at in places)
    tab.finger_down(*places[0])
    for place in places[1:]:
        tab.step()
        tab.finger_move(*place)
    tab.step()
    tab.finger_up()
    tab.step(2)


def look_along(tab, share):
    """By a tap on the little map."""
    tab.rest()
    left, top, width, height = tab.python("ctx.stack.top.margins.little_map")
    tab.tap(left + width * share, top + height / 2, frames=2)


def finish(tab, inputs):
    tab.step_until(lambda _: tab.python("ctx.stack.top.real_time"))
    tab.run("app.director.skip_wipe()")
    tab.step(30)
    # The lift keeps the stage's time, so the way is found from the state in the page.
    touching = False
    for buttons, ticks in inputs(tab.python("ctx.session.world.play.clock")):
        if touching != bool(buttons & JUMP):
            touching = not touching
            tab.finger_down(*tab.middle()) if touching else tab.finger_up()
        tab.step(ticks)
    if touching:
        tab.finger_up()
    tab.step_until(lambda _: tab.python("bool(ctx.stack.top.result)"), stride=5)


def test_a_stage_is_made_finished_and_sent_by_touch(visit, new_tab):
    tab = visit(size=UPRIGHT, script=SHEET + COUNTING)
    tab.step(30)
    tab.run(SELDOM_DRAWN)
    touch_words(tab, "Workshop")
    to_the_bench(tab)

    tab.touch("^")
    stroke(tab, (8, 10))
    look_along(tab, 0.42)
    tab.touch("erase")
    stroke(tab, (12, 11), (18, 11))
    tab.touch("bridge")
    stroke(tab, (13, 10))
    look_along(tab, 0.72)
    tab.touch("lift")
    stroke(tab, (24, 10))
    tab.touch("erase")
    stroke(tab, (24, 11), (26, 11))
    tab.touch("play")
    assert tab.page.evaluate("touches") == TOUCHES_TO_MAKE

    plan = parse_stage(tab.python("ctx.works.all()[0].text")).plan
    assert sorted(thing.kind for thing in plan.legend.values()) == ["bridge", "lift"]
    stage = compile_stage(plan, "made", Library().profile)

    def inputs(clock):
        legs = Legs(Guide(stage, thumb=True), fireflies=False)
        result = search(legs, play.start(stage)._replace(clock=clock))
        assert result.outcome == FOUND
        return [(buttons, len(list(ticks))) for buttons, ticks in groupby(result.inputs)]

    finish(tab, inputs)
    touch_words(tab, "Share")
    ((data, _),) = tab.page.evaluate("shared")
    link = data["text"].split()[-1]
    print(tab.page.evaluate("touches"), "touches in all;", len(link), "characters")

    theirs = new_tab(UPRIGHT).open(link)
    theirs.run(SELDOM_DRAWN)
    finish(theirs, inputs)
    assert theirs.python("ctx.outing.challenge.score.ticks") > 0
    assert theirs.errors == []


def test_a_name_is_typed_in_a_text_box_and_outlasts_a_reload_with_the_edits(visit):
    tab = visit("scene=workshop", size=UPRIGHT)
    to_the_bench(tab)
    stroke(tab, (5, 9))
    tab.touch("name")
    tab.page.locator("dialog[open] :is(input, textarea)").locator("visible=true").fill(NAME)
    tab.page.keyboard.press("Enter")
    tab.step_until(lambda status: status["top"] == "workshop")
    tab.reload()
    to_the_bench(tab)
    assert tab.python("ctx.stack.top.title()") == NAME
    assert tab.python("ctx.stack.top.value.panels[0].rows[9][5]") == "#"


def test_it_opens_offline_without_ever_having_been_opened(new_tab, address):
    tab = new_tab(service_workers="allow").open(address)
    tab.wait_for("navigator.serviceWorker.controller")
    tab.page.context.set_offline(True)
    to_the_bench(tab.open(f"{address}?scene=workshop"))


def test_it_opens_on_the_cdn_page(new_tab, cdn_address):
    to_the_bench(new_tab(fake_clock=False).open(f"{cdn_address}?scene=workshop"))


def test_the_usual_shortcuts_undo_and_redo(visit):
    tab = visit("scene=workshop", size=DESKTOP)
    to_the_bench(tab)
    tab.press("Space")
    edits = []
    for chord in ("Shift", "Control+z", "Control+y", "Meta+z", "Meta+Shift+Z"):
        tab.page.keyboard.press(chord)
        tab.step(3)
        edits.append(tab.python("len(ctx.stack.top.history.past)"))
    assert edits == [1, 0, 1, 0, 1]
