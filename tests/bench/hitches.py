"""The longest frame of each first entrance, in Chromium in real time, with the music changing."""

from tests.bench.frames import RUNS, opener, spread
from tests.browser.harness import UPRIGHT

OPENING = "the title's first seconds, in which the sound opens"
# Those frames come before the probe can be loaded, so the page times them.
LONG_FRAMES = """
window.frameTimes = [];
const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => request((now) => {
  const began = performance.now();
  callback(now);
  frameTimes.push(performance.now() - began);
});
"""

# What is done, in this order on one page: a key, or a command to the rules.
STEPS = [
    ("the island and the storm", "Enter"),
    ("closing a conversation", "ShiftLeft"),
    ("the map", "KeyM"),
    ("closing the map", "Escape"),
    ("the pause menu", "Escape"),
    ("resuming", "Escape"),
    ("a tap out at sea", ("walk", 69, 0)),
    *((place, ("go", place)) for place in ("orchard-1", "tower-5", "harbour-5", "summit-3")),
    ("back to the island", ("go", "island")),
    ("storehouse-20", ("go", "storehouse-20")),
    ("a push off the known way", "ArrowLeft"),
    ("a hint", "KeyH"),
    ("festival", ("go", "festival")),
]


def main():
    worst = {OPENING: [], **{name: [] for name, _ in STEPS}}
    with opener() as open_tab:
        for _ in range(RUNS):
            with open_tab(UPRIGHT, fake_clock=False, query="", script=LONG_FRAMES) as tab:
                tab.run("times = watch(app)")
                tab.step(90)
                worst[OPENING].append(tab.page.evaluate("Math.max(...frameTimes)"))
                for name, action in STEPS:
                    tab.run("times.clear()")
                    if isinstance(action, str):
                        tab.press(action, 3)
                    else:
                        tab.run(f"send_on_next_tick(app, {action!r})")
                    tab.step(120)
                    worst[name].append(tab.python("max(times)"))
    print(f"longest frame in ms: median (range) of {RUNS} pages")
    for name, times in worst.items():
        print(f"{name}: {spread(times, 0)}")
