"""The longest frame of each first entrance, in Chromium in real time, beside release 1's."""

from tests.bench._sites import QUICK, SIDES, heading, in_turn, probed, row, sites, spread
from tests.browser import harness

PAIRS = 1 if QUICK else 3
FRAMES = 40  # After each step: enough for a wipe, and for the music to change.
TITLE_FRAMES = 90

TIME_FRAMES = """
window.frameTimes = [];
const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => request((now) => {
  const began = performance.now();
  callback(now);
  frameTimes.push(performance.now() - began);
});
"""


def key(code):
    return lambda tab: tab.press(code, 3)


def command(*words):
    return lambda tab: tab.run(f"send_on_next_tick(app, {words!r})")


def go(*places):
    return [command("go", place) for place in places]


def call(code):
    return lambda tab: tab.run(f"call_on_next_tick(app, lambda: {code})")


def door(name):
    return [call("ctx.session.to_title()"), call(f"open_door(ctx, {name!r})")]


# What is done, in this order, on one page.
SHARED = {
    "The title, as the sound opens": [lambda tab: tab.step(TITLE_FRAMES - FRAMES)],
    "The island, with the storm": [key("Enter"), key("ShiftLeft")],
    "The map": [key("KeyM"), key("Escape")],
    "The pause menu": [key("Escape"), key("Escape")],
    "A tap far out at sea": [command("walk", 69, 0)],
    "The first stage": go("orchard-1"),
    "Other regions' stages": go("tower-5", "harbour-5", "summit-3"),
    "Back to the island": go("island"),
    "A puzzle, and a hint": [*go("storehouse-20"), key("ArrowLeft"), key("KeyH")],
    "The festival": go("festival"),
}
NEW = {
    "A set piece, and a night stage": go("summit-4", "night-1"),
    "The Endless Tower": door("endless"),
    "Tonight's Road": [*door("daily"), key("Escape")],
    "The workshop": door("workshop")[1:],
}


def longest_frames(url, side):
    """In a new browser, as one keeps its sound service and its compiled code."""
    options = {"side": side, "query": "", "fake_clock": False, "script": TIME_FRAMES}
    with (
        harness.chromium() as browser,
        probed(browser, url, harness.UPRIGHT, **options) as tab,
    ):
        longest = {}
        for name, steps in (SHARED | NEW if side == "now" else SHARED).items():
            for step in steps:
                step(tab)
                tab.step(FRAMES)
                tab.wait_for("!pyodide.runPython('bool(app.director.wipe)')")
            longest[name] = tab.page.evaluate("Math.max(...frameTimes.splice(0))")
            assert tab.status()["top"] != "crash", name
    return longest | {"**The longest of all**": max(longest.values())}


def main():
    visits = {side: [] for side in SIDES}
    with sites() as url:
        for number in range(PAIRS):
            for side in in_turn(number):
                visits[side].append(longest_frames(url, side))
    heading("Longest frame, ms", "Now", "Release 1")
    for name in visits["now"][0]:
        times = ([visit[name] for visit in visits[side] if name in visit] for side in SIDES)
        row(name, *(spread(each, 0) if each else "" for each in times))
    pairs = zip(*visits.values(), strict=True)
    row("Pair by pair", spread([max(now.values()) / max(then.values()) for now, then in pairs]), 1)


if __name__ == "__main__":
    main()
