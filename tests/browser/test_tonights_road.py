"""Tonight's Road in Chromium: the page's own date, and the same road and time as natively."""

from datetime import date

from game.content.nights.road import road_for
from game.rules.intent import JUMP
from tests.browser.harness import UPRIGHT
from tests.pacing import pace_of

# Late on New Year's Eve where the player is, whatever the date is elsewhere.
LOCAL_DATE = """
Date.prototype.getFullYear = () => 2026;
Date.prototype.getMonth = () => 11;
Date.prototype.getDate = () => 31;
"""


def test_the_local_night_is_run_by_touch_in_the_native_time_and_kept(visit):
    road = road_for(date(2026, 12, 31))
    pace = pace_of(road)
    tab = visit("debug=status", size=UPRIGHT, script=LOCAL_DATE)
    tab.run("import sys")
    assert not tab.python("[name for name in sys.modules if 'nights' in name or 'daily' in name]")

    def press(words):
        tab.rest()
        tab.tap(*tab.python(f"next(b.rect.center for b in app.buttons() if {words!r} in b.name)"))

    press("Tonight")
    tab.step(2)
    assert "Thu, Dec 31" in tab.page.inner_text("#spoken")
    assert tab.python("ctx.stack.top.contest.medals(True)[-1].ticks") == pace.medal_times()[-1]
    press("Play")
    tab.step_until(lambda now: now["scene"] == road.place and not now["wiping"])
    tab.step(-tab.python("ctx.session.world.play.clock") % pace.miss_ticks or pace.miss_ticks)
    for ticks, held in pace.clean.spans:
        tab.finger_down(*tab.middle()) if held & JUMP else tab.finger_up()
        tab.step(ticks)
    assert tab.reload().python(f"ctx.session.bests['{road.place}/thumb'][:2]") == [pace.ticks, 4]
