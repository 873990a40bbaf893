"""Drives the built site in Chromium with real input events, and a frame clock that can be faked."""

import json
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from game.ui.presses import DOUBLE_TAP_TICKS
from web.serve import Handler, open_server

UPRIGHT = (390, 844)
SIDEWAYS = (844, 390)
DESKTOP = (1280, 720)

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"

CLOCK = Path(__file__).with_name("clock.js")
PATIENCE_MS = 60_000

_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]

# A site with no parts is whole from the start.
WHOLE = """!performance.getEntriesByName("first parts installed").length
  || performance.getEntriesByName("all parts installed").length"""

FIND_APP = """
import gc, json
from game.app import App
gc.unfreeze()  # Or work that is under way hides every object.
# One that missed a part as it was built has no director, and has been made again.
app = next(it for it in gc.get_objects() if isinstance(it, App) and hasattr(it, "director"))
ctx = app.ctx
"""


def launch(browser_type, *flags):
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    assert program, "Chromium is not on PATH; web/install-tools.sh installs it"
    return browser_type.launch(executable_path=program, args=[*_FLAGS, *flags])


@contextmanager
def chromium():
    with sync_playwright() as playwright, launch(playwright.chromium) as browser:
        yield browser


@contextmanager
def serving(folder, handler=Handler):
    """Serve a folder on loopback, and give its address."""
    with open_server(folder, 0, handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def new_profile(browser, size=SIDEWAYS, touch=None, ratio=1, **options):
    """A browser context with empty storage. Sizes under 1000 px are phones unless told not."""
    touch = max(size) < 1000 if touch is None else touch
    profile = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        has_touch=touch,
        is_mobile=touch,
        device_scale_factor=ratio,
        **{"service_workers": "block", "locale": "en-GB", **options},
    )
    profile.set_default_timeout(PATIENCE_MS)
    return profile


class Tab:
    """One page. Positions are in the picture's pixels, and a step is one display frame."""

    def __init__(self, profile, fake_clock=True, script=None):
        self.page = profile.new_page()
        self.frame = self.page.main_frame  # Where the game is, which may be in a frame.
        self.devtools = profile.new_cdp_session(self.page)
        self.fake_clock = fake_clock
        self.errors = []
        self.requests = []
        self._fingers = {}
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_message)
        self.page.on("request", lambda request: self.requests.append(request.url))
        if fake_clock:
            self.page.add_init_script(path=CLOCK)
        if script:
            self.page.add_init_script(script)

    def _note_message(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def open(self, url, whole=True):
        self.page.goto(url)
        return self.start(whole)

    def open_framed(self, url):
        """Open a page that has the game in its first frame."""
        self.page.goto(url)
        self.frame = self.page.main_frame.child_frames[0]
        return self.start()

    def reload(self):
        return self.open(self.page.url)

    def start(self, whole=True):
        """Wait for the game's first frame, and with `whole` for all its parts."""
        waiting = "clock.waiting()" if self.fake_clock else "false"
        self.wait_for(f"document.body && document.body.dataset.state != 'loading' || {waiting}")
        if self.fake_clock:
            # More than one frame goes by only if the page did not foresee a part.
            self.wait_for("clock.step(1), document.body.dataset.state != 'loading'")
        assert self.state() == "running", self.frame.inner_text("#details")
        if whole:
            self.wait_for(WHOLE)
        self.run(FIND_APP)
        if self.fake_clock:
            self.run("app.idle = lambda: False")  # A nap is in real time, and would lose steps.
        return self

    def wait_for(self, expression):
        """Wait in real time for a script's expression to hold."""
        self.frame.wait_for_function(expression, polling=20)

    def state(self):
        return self.frame.evaluate("document.body.dataset.state")

    def python(self, expression):
        """The value, through JSON, of an expression in the page's Python, with `app` and `ctx`."""
        code = f"json.dumps(({expression}), default=list)"
        return json.loads(self.frame.evaluate("code => pyodide.runPython(code)", code))

    def run(self, code):
        """Run statements in the page's Python."""
        self.frame.evaluate("code => void pyodide.runPython(code)", code)

    def status(self):
        """What `window.game.status()` gives, but with no need for `?debug`."""
        return self.python("app.status()")

    def step(self, frames=1, hertz=60):
        if self.fake_clock:
            self.frame.evaluate("([n, hertz]) => clock.step(n, hertz)", [frames, hertz])
        else:
            self.page.wait_for_timeout(frames * 1000 / hertz)

    def step_until(self, test, frames=600, stride=1):
        """Step until `test(status)` holds, and give that status."""
        for _ in range(0, frames + 1, stride):
            if test(status := self.status()):
                return status
            self.step(stride)
        raise AssertionError(f"not after {frames} frames: {status}; errors: {self.errors}")

    def settle(self):
        """Step past a wipe, so that the scene takes input."""
        return self.step_until(lambda status: not status["wiping"], stride=4)

    def hold(self, code):
        self.page.keyboard.down(code)

    def release(self, code):
        self.page.keyboard.up(code)

    def press(self, code, frames=1):
        self.hold(code)
        self.step(frames)
        self.release(code)
        self.step()

    def on_page(self, x, y):
        """A point of the picture in the page's CSS pixels."""
        box = self.frame.locator("#canvas").bounding_box()
        width, height = self.python("ctx.display.size")
        return {
            "x": box["x"] + x * box["width"] / width,
            "y": box["y"] + y * box["height"] / height,
        }

    def finger_down(self, x, y, finger=0):
        self._fingers[finger] = {**self.on_page(x, y), "id": finger}
        self._touch("touchStart", self._fingers.values())

    def finger_move(self, x, y, finger=0):
        self._fingers[finger] = {**self.on_page(x, y), "id": finger}
        self._touch("touchMove", self._fingers.values())

    def finger_up(self, finger=0):
        self._touch("touchEnd", [self._fingers.pop(finger)])

    def cancel_fingers(self):
        self._fingers.clear()
        self._touch("touchCancel", [])

    def _touch(self, kind, points):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*points]})

    def tap(self, x=None, y=None, frames=1):
        """By default, in the middle."""
        self.finger_down(*(self.middle() if x is None else (x, y)))
        self.step(frames)
        self.finger_up()
        self.step()

    def swipe(self, start, end):
        self.finger_down(*start)
        self.step()
        self.finger_move(*end)
        self.step()
        self.finger_up()
        self.step()

    def rest(self):
        """Wait until the buttons have settled, and the next tap is not the second of two."""
        self.step(DOUBLE_TAP_TICKS + 1)

    def touch(self, name):
        self.rest()
        self.tap(*self.python(f"next(b.rect.center for b in app.buttons() if b.name == {name!a})"))

    def choose(self, label):
        """Tap an item of the menu on top, after bringing it into view."""
        labels = self.python("[item.label for item in ctx.stack[-1].list.items]")
        self.run(f"menu = ctx.stack[-1].list; menu.focus = {labels.index(label)}; menu.reveal()")
        self.rest()
        self.tap(*self.python("menu.item_rect(menu.focus).center"))

    def middle(self):
        return [side / 2 for side in self.python("ctx.display.size")]

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.wait_for(f"innerWidth == {size[0]} && innerHeight == {size[1]}")
        self.page.wait_for_timeout(50)  # The resize event follows on the browser's own next frame.
        self.step(2)

    def shot(self, path):
        self.page.screenshot(path=path, scale="css", animations="disabled")

    def outside_requests(self):
        home = urlsplit(self.page.url).netloc
        return [url for url in self.requests if urlsplit(url).netloc not in (home, "")]
