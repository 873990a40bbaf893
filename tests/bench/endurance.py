"""In Chromium: memory over a 100% run, the cost of standing still, and a slow processor."""

import statistics
from itertools import pairwise

from game.store.replay import state_hash
from tests.bench._scenes import route
from tests.bench._sites import QUICK, SHAPES, heading, opener, row
from tests.browser.harness import UPRIGHT
from tests.browser.playing import SPY_ON_AUDIO
from tests.completionist import Completionist, play_everything
from tests.driver import Driver
from tests.progress import EVERYONE

SECONDS = 1 if QUICK else 4
MINUTE = 3600  # Ticks.
MINUTES_A_ROW = 10
DRAWN_EVERY = 20  # And every frame of a wipe.

GAPS = """seconds => new Promise((done) => {
  const times = [];
  const note = (now) => {
    times.push(now);
    if (now - times[0] < seconds * 1000) requestAnimationFrame(note);
    else done(times.slice(1).map((time, n) => time - times[n]));
  };
  requestAnimationFrame(note);
})"""

RUN_UNAWAITED = """code => {
  window.echoed = new Promise((go) => setTimeout(go)).then(() => pyodide.runPython(code));
}"""


def _state(driver):
    return [state_hash(driver.world), driver.top.name]


class Echo:
    """Gives a page each minute's signals of a native game, to play while that one goes on."""

    def __init__(self, driver, tab):
        self._driver, self._tab = driver, tab
        self._signals, self._frames, self._ticks = {}, 0, 0
        self._poll, driver.host.poll = driver.host.poll, self._listen
        self._sent = None  # What the page should come to.
        tab.run("from game.store.replay import state_hash")
        tab.run(f"app.ctx.host.today = lambda: {driver.host.date}")

    def _listen(self):
        if self._frames == MINUTE:
            self._send()
        if signals := self._poll():
            self._signals[self._frames] = [tuple(signal) for signal in signals]
        self._frames += 1
        return signals

    def _send(self):
        self._check()
        if self._ticks and self._ticks % (MINUTES_A_ROW * MINUTE) == 0:
            self._report()
        code = f"echo(app, {self._signals!r}, {self._frames}, {DRAWN_EVERY})"
        self._tab.page.evaluate(RUN_UNAWAITED, code)
        self._sent, self._ticks = _state(self._driver), self._ticks + self._frames
        self._signals, self._frames = {}, 0

    def _check(self):
        if self._sent:
            self._tab.page.evaluate("echoed")
            reached = self._tab.python("[state_hash(ctx.session.world), ctx.stack.top.name]")
            assert reached == self._sent, f"the page has strayed: {self._tab.status()}"

    def _report(self):
        heap = self._tab.page.evaluate("pyodide.heap()")
        sizes = (f"{heap[part] / 1e6:.1f}" for part in ("size", "used"))
        row(round(self._ticks / MINUTE), f"`{self._tab.status()['scene']}`", *sizes)

    def finish(self):
        self._send()
        self._check()
        self._report()


def memory(open_tab):
    heading("Minutes played", "Place", "Heap, MB", "In use, MB")
    driver = Driver(size=SHAPES["upright"][1], draw_every=10**9)
    with open_tab(UPRIGHT, query="", touch=False) as tab:
        echo = Echo(driver, tab)
        if QUICK:
            player = Completionist(driver)
            player.play_until(lambda: player.has("lit:orchard-1"))
            player.open_album(1)
        else:
            play_everything(driver)
        echo.finish()


def busy_share(tab):
    """The share of real time that the page's main thread spends on the processor."""

    def now():
        metrics = tab.devtools.send("Performance.getMetrics")["metrics"]
        return {metric["name"]: metric["value"] for metric in metrics}

    before = now()
    tab.page.wait_for_timeout(SECONDS * 1000)
    after = now()
    return (after["ThreadTime"] - before["ThreadTime"]) / (after["Timestamp"] - before["Timestamp"])


def in_real_time(open_tab):
    heading("In `summit-3`, with the music playing", "Figure")
    with open_tab(UPRIGHT, fake_clock=False, script=SPY_ON_AUDIO) as tab:
        tab.devtools.send("Performance.enable")
        tab.press("KeyQ", 4)  # A gesture, so that the music plays.
        tab.wait_for("sound.context?.state == 'running' && pyodide.runPython('app.ahead.done')")
        tab.run(f"play(app, 'summit-3', {EVERYONE!r}, {route('summit-3')!r}, 1)")
        row("Share of a core, playing", f"{busy_share(tab):.2f}")

        tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        tab.page.evaluate("sound.calls = []")
        gaps = tab.page.evaluate(GAPS, 2 * SECONDS)
        calls, buffer = tab.page.evaluate("[sound.calls, sound.bufferMs]")
        tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

        tab.press("Escape", 60)
        row("Share of a core, paused", f"{busy_share(tab):.2f}")
    late = sum(gap > 25 for gap in gaps) / len(gaps)
    row("Frames a second under a 4x CPU throttle", f"{1000 / statistics.mean(gaps):.1f}")
    row("Of those, over 25 ms apart", f"{late:.1%}")
    # The browser holds two buffers, so only a longer wait than both is heard.
    dropouts = sum(later - earlier > 2 * buffer for earlier, later in pairwise(calls))
    row("Gaps in the sound, under that throttle", f"{dropouts} in {len(calls)} buffers")


def main():
    with opener() as open_tab:
        in_real_time(open_tab)
        memory(open_tab)


if __name__ == "__main__":
    main()
