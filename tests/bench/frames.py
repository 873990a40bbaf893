"""What a frame costs in each scene: in Chromium beside release 1, and in WebKit.

`python -m tests.bench.frames [SCENE...]` measures only those.
"""

import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.bench._scenes import scenes
from tests.bench._sites import (
    QUICK,
    SIDES,
    Isolated,
    built,
    heading,
    in_turn,
    probe_of,
    probed,
    row,
    spread,
)
from tests.browser import harness, webkit

TURNS = 2 if QUICK else 6
PLAYED = 5 if QUICK else 60  # Frames of each turn that wait for the display.
PLAYED_IN_WEBKIT = PLAYED // 2
WARM_UP = 10 if QUICK else 120  # Frames in real time, in which the sounds come and are decoded.


class Pass:
    """Once through a scene, in turns: some frames as they are played, and the rest back to back."""

    def __init__(self, tab, timed, scene, played=PLAYED):
        """`timed` is the page's `clock.time`."""
        self.played, self.unpaced = [], []  # A list of milliseconds for each turn.
        self._tab, self._timed = tab, timed
        self._counts = played, 20 if QUICK else scene.frames // TURNS - played
        tab.run(scene.start)

    def take_turn(self):
        before = self._tab.python("app.ticks")
        self.played.append(self._timed(self._counts[0], True))
        self.unpaced.append(self._timed(self._counts[1], False))
        ticks, top = self._tab.python("[app.ticks, app.status()['top']]")
        assert abs(ticks - before - sum(self._counts)) <= 1, "a frame is to be one tick"
        assert top not in ("crash", "pause"), top


def warm_up(tab, timed):
    """Get past the first seconds, which the hitches benchmark times."""
    timed(WARM_UP, True)
    tab.run("while hasattr(app, 'ahead') and not app.ahead.done: app.ahead.advance(False)")


def mean(turns):
    return statistics.mean(each for turn in turns for each in turn)


def figures(turns):
    """The mean, and the 99th percentile as a multiple of it."""
    tail = statistics.quantiles([each for turn in turns for each in turn], n=100)[98]
    return f"{mean(turns):.2f}", f"{tail / mean(turns):.1f}x"


def against(turns, released):
    pairs = [mean([now]) / mean([then]) for now, then in zip(turns, released, strict=True)]
    return f"{mean(turns) / mean(released):.2f} {spread(pairs).partition(' ')[2]}"


def timer(tab):
    return lambda *values: tab.page.evaluate("values => clock.time(...values)", values)


def in_chromium(url, chosen):
    heading(
        *("Scene", "As played, ms", "99th", "Of release 1"),
        *("Back to back, ms", "99th", "Of release 1", "Sideways, ms", "99th"),
    )
    with harness.chromium() as browser, ExitStack() as stack:
        tabs = {s: stack.enter_context(probed(browser, url, harness.UPRIGHT, s)) for s in SIDES}
        turned = stack.enter_context(probed(browser, url, harness.SIDEWAYS))
        for tab in (*tabs.values(), turned):
            warm_up(tab, timer(tab))
        released = scenes("release")
        for name, scene in chosen.items():
            both = {"now": scene} | ({"release": released[name]} if name in released else {})
            passes = {side: Pass(tabs[side], timer(tabs[side]), both[side]) for side in both}
            sideways = Pass(turned, timer(turned), scene, played=0)
            for number in range(TURNS):
                for side in in_turn(number, passes):
                    passes[side].take_turn()
                sideways.take_turn()
            now, then = passes["now"], passes.get("release")
            row(
                f"`{name}`",
                *(*figures(now.played), against(now.played, then.played) if then else ""),
                *(*figures(now.unpaced), against(now.unpaced, then.unpaced) if then else ""),
                *figures(sideways.unpaced),
            )


def in_webkit(url, chosen):
    with tempfile.TemporaryDirectory() as home, webkit.webkit(Path(home)) as tab:

        def timed(*values):
            script = "clock.time(arguments[0], arguments[1]).then(arguments[2])"
            return tab.browser.execute_async_script(script, *values)

        tab.open(f"{url}webkit/?scene=island")
        webkit.eventually(lambda: tab.evaluate(f"return {harness.WHOLE}"))
        tab.run(probe_of("now"))
        warm_up(tab, timed)
        size = "{}x{}".format(*tab.python("ctx.display.size"))
        heading(f"In WebKit, at {size}", "As played, ms", "99th", "Back to back, ms", "99th")
        for name, scene in chosen.items():
            once = Pass(tab, timed, scene, PLAYED_IN_WEBKIT)
            for _ in range(TURNS):
                once.take_turn()
            row(f"`{name}`", *figures(once.played), *figures(once.unpaced))


def main():
    every = scenes("now")
    if unknown := set(sys.argv[1:]) - set(every):
        sys.exit(f"no scene named {min(unknown)}; choose from {', '.join(every)}")
    chosen = {name: every[name] for name in sys.argv[1:] or every}
    with built() as folder, harness.serving(folder, Isolated) as url:
        webkit.write_site(folder / "now", folder / "webkit")
        in_chromium(url, chosen)
        in_webkit(url, chosen)


if __name__ == "__main__":
    main()
