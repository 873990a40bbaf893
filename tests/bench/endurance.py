"""In Chromium: memory over a long game, the cost of standing still, and a slow processor."""

import statistics
from itertools import pairwise

from game.store.replay import write_replay
from tests.bench.frames import RUNS, opener, route, spread
from tests.browser.harness import UPRIGHT
from tests.browser.playing import SPY_ON_AUDIO
from tests.driver import Driver
from tests.player import Player
from tests.progress import EVERYONE

HALF_AN_HOUR = 30 * 60 * 60
SECONDS = 4

GAPS = """seconds => new Promise((done) => {
  const times = [];
  const note = (now) => {
    times.push(now);
    if (now - times[0] < seconds * 1000) requestAnimationFrame(note);
    else done(times.slice(1).map((time, n) => time - times[n]));
  };
  requestAnimationFrame(note);
})"""

# The eighth field of C's `struct mallinfo` is the bytes allocated.
IN_USE = """() => {
  const c = pyodide._module;
  const top = c.stackSave();
  const info = c.stackAlloc(40);
  c._mallinfo(info);
  const bytes = c.HEAPU32[info / 4 + 7];
  c.stackRestore(top);
  return bytes;
}"""


def memory(open_tab):
    driver = Driver(draw_every=10**9)
    player = Player(driver, "keys")
    player.play_until(lambda: player.seen_credits)
    story = write_replay(driver.ctx.session.recording())
    with open_tab(UPRIGHT) as tab:
        # The first time through fills the caches, and the half hour begins after it.
        for lap in range(1 - (-HALF_AN_HOUR // driver.world.tick)):
            tab.run(f"replay(app, {story!r})")
            heap = tab.page.evaluate("pyodide._module.HEAP8.length")
            used = tab.page.evaluate(IN_USE)
            tab.run("app.ctx.session.replay = None")
            recording = used - tab.page.evaluate(IN_USE)
            minutes = (lap + 1) * driver.world.tick / 3600
            print(
                f"after {minutes:.0f} min: heap {heap / 1e6:.1f} MB, {used / 1e6:.2f} MB in use,",
                f"of which this lap's recording is {recording / 1e6:.2f} MB",
                flush=True,
            )


def start_playing(tab):
    tab.python(f"play(app, 'summit-3', {EVERYONE!r}, {route('summit-3')!r}, 1)")


def busy_share(tab):
    """The share of real time that the page's main thread spends on the processor."""

    def now():
        metrics = tab.devtools.send("Performance.getMetrics")["metrics"]
        return {metric["name"]: metric["value"] for metric in metrics}

    before = now()
    tab.page.wait_for_timeout(SECONDS * 1000)
    after = now()
    return (after["ThreadTime"] - before["ThreadTime"]) / (after["Timestamp"] - before["Timestamp"])


def stillness(open_tab):
    rows = []
    for _ in range(RUNS):
        with open_tab(UPRIGHT, fake_clock=False) as tab:
            tab.devtools.send("Performance.enable")
            tab.press("KeyQ", 4)  # A gesture, so that the music plays.
            start_playing(tab)
            playing = busy_share(tab)
            tab.press("Escape", 60)
            paused = busy_share(tab)
            rows.append((playing, paused, paused / playing))
    playing, paused, ratio = map(spread, zip(*rows, strict=True))
    print(f"share of a core: playing {playing}, paused {paused}, ratio {ratio}")


def throttled(open_tab):
    rows = []
    for _ in range(RUNS):
        with open_tab(UPRIGHT, fake_clock=False, script=SPY_ON_AUDIO) as tab:
            tab.press("KeyQ", 4)
            start_playing(tab)
            tab.wait_for("sound.context.state == 'running'")
            tab.step(120)
            tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            tab.page.evaluate("sound.calls = []")
            gaps = tab.page.evaluate(GAPS, 2 * SECONDS)
            calls, buffer = tab.page.evaluate("[sound.calls, sound.bufferMs]")
            # The browser holds two buffers, so only a longer wait than both is heard.
            dropouts = sum(later - earlier > 2 * buffer for earlier, later in pairwise(calls))
            late = 100 * sum(gap > 25 for gap in gaps) / len(gaps)
            rows.append((1000 / statistics.mean(gaps), late, dropouts, len(calls)))
    rate, late, dropouts, buffers = (spread(column, 1) for column in zip(*rows, strict=True))
    print(f"4x throttle: {rate} frames a second, {late}% of them late")
    print(f"4x throttle: {dropouts} gaps in {buffers} buffers of sound")


def main():
    with opener() as open_tab:
        stillness(open_tab)
        throttled(open_tab)
        memory(open_tab)
