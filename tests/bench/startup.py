"""The wait for the first frame beside release 1's, in alternating pairs, and its bytes."""

import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.bench._sites import QUICK, SIDES, heading, in_turn, row, sites, spread
from tests.browser import harness, webkit
from tests.browser.engines import eventually
from tests.racing import SAMPLE
from web.serve import Handler

PAIRS, SLOW_PAIRS = (1, 1) if QUICK else (7, 3)
LINK = SAMPLE[SAMPLE.index("#") :]
SLOW_LINE = {
    "offline": False,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": -1,
    "latency": 20,
}
SLOW_PROCESSOR = {"rate": 4}

FIRST_FRAME = "performance.getEntriesByName('first frame')[0]?.startTime"
# Those that were asked for before the first frame. A file is listed only once it has all come.
BYTES = f"""["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .filter(({{ name, startTime }}) => name.startsWith("http") && startTime < {FIRST_FRAME})
  .map((file) => [file.name.split("#")[0].split("/").pop() || "page", file.encodedBodySize])"""
SETTLE_MS = 500


def visit(profile, url, slow=False):
    """A page at its first frame, and the milliseconds that that took."""
    page = profile.new_page()
    if slow:
        devtools = profile.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        devtools.send("Emulation.setCPUThrottlingRate", SLOW_PROCESSOR)
    page.goto(url, wait_until="commit")
    return page, page.wait_for_function(FIRST_FRAME, polling=100).json_value()


def first_visit(url, slow=False, then=lambda _, time: time):
    """In a new browser, as one keeps compiled code from profile to profile."""
    with harness.chromium() as browser:
        profile = harness.new_profile(browser, harness.DESKTOP)
        profile.new_page().wait_for_timeout(SETTLE_MS)  # Chromium's own start is not the page's.
        return then(*visit(profile, url, slow))


def bytes_by_file(page, _):
    page.wait_for_timeout(SETTLE_MS)
    return dict(page.evaluate(BYTES))


def in_webkit(url):
    with tempfile.TemporaryDirectory() as home, webkit.webkit(Path(home)) as tab:
        tab.browser.get(url)
        return eventually(lambda: tab.evaluate(f"return {FIRST_FRAME}"))


def compare(label, measure, pairs):
    times = {side: [] for side in SIDES}
    for number in range(pairs):
        for side in in_turn(number):
            times[side].append(measure(side))
    ratios = [now / then for now, then in zip(times["now"], times["release"], strict=True)]
    row(label, *(f"{statistics.median(times[side]):.0f}" for side in SIDES), spread(ratios))


def compare_bytes(url):
    """These first visits also let the server compress each file, which it then remembers."""
    title, link, release = (
        first_visit(url + place, then=bytes_by_file)
        for place in ("now/", f"now/{LINK}", "release/")
    )
    heading("Before the first frame, gzipped kB", "Title", "Race link", "Release 1's title")
    for name in sorted(link, key=link.get, reverse=True):
        row(
            name, f"{title[name] / 1e3:.0f}" if name in title else "", f"{link[name] / 1e3:.0f}", ""
        )
    row("All", *(f"{sum(files.values()) / 1e3:.0f}" for files in (title, link, release)))


def compare_return_visits(url):
    """With the service worker's copy alone, as a browser's own cache does not last."""
    with harness.chromium() as browser, ExitStack() as stack:
        profiles = {}
        for side in SIDES:
            profile = harness.new_profile(browser, harness.DESKTOP, service_workers="allow")
            profiles[side] = stack.enter_context(profile)
            page, _ = visit(profile, f"{url}{side}/")
            page.wait_for_function("navigator.serviceWorker.controller", polling=100)
            profile.new_cdp_session(page).send("Network.clearBrowserCache")
            page.close()

        def come_back(side):
            page, time = visit(profiles[side], f"{url}{side}/")
            page.close()
            return time

        compare("Return visit", come_back, PAIRS)


def main():
    with sites(handler=Handler) as url:
        compare_bytes(url)
        heading("To the first frame, ms", "Now", "Release 1", "Ratio, pair by pair")
        compare("Cold, on loopback", lambda side: first_visit(f"{url}{side}/"), PAIRS)
        slow = "Cold, at 10 Mbit/s with a 4x CPU throttle"
        compare(slow, lambda side: first_visit(f"{url}{side}/", slow=True), SLOW_PAIRS)
        compare_return_visits(url)
        compare("Cold, on loopback, in WebKit", lambda side: in_webkit(f"{url}{side}/"), SLOW_PAIRS)


if __name__ == "__main__":
    main()
