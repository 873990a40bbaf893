"""Builds the site, plays a few steps in Chromium and takes screenshots.

    python -m tests.browser.look --scene orchard-1 --size 390x844 tap wait:40 shot:/tmp/a.png

Steps: wait:FRAMES, press:CODE[:FRAMES], hold:CODE, release:CODE, tap[:X,Y[:FRAMES]],
swipe:X,Y:X,Y, size:WxH, status, python:EXPRESSION, shot:FILE. Points are in the picture's pixels.
"""

import argparse
import tempfile
from pathlib import Path

from tests.browser import harness
from web import build


def numbers(text):
    return tuple(int(part) for part in text.replace("x", ",").split(","))


def perform(tab, step):
    name, _, rest = step.partition(":")
    first, _, second = rest.partition(":")
    actions = {
        "wait": lambda: tab.step(int(rest)),
        "press": lambda: tab.press(first, int(second or 1)),
        "hold": lambda: tab.hold(rest),
        "release": lambda: tab.release(rest),
        "tap": lambda: tab.tap(*(numbers(first) if first else ()), frames=int(second or 1)),
        "swipe": lambda: tab.swipe(numbers(first), numbers(second)),
        "size": lambda: tab.resize(numbers(rest)),
        "status": lambda: print(tab.status()),
        "python": lambda: print(tab.python(rest)),
        "shot": lambda: tab.shot(rest),
    }
    if name not in actions:
        raise SystemExit(f"unknown step {step!r}; the steps are {', '.join(actions)}")
    actions[name]()


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--scene", default="")
    parser.add_argument("--query", default="", help="more of the address, such as lang=ja&debug")
    parser.add_argument("--size", type=numbers, default=harness.SIDEWAYS, metavar="WxH")
    parser.add_argument("steps", nargs="+")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        build.build("bundled", Path(folder))
        with harness.serving(Path(folder)) as url, harness.chromium() as browser:
            tab = harness.Tab(harness.new_profile(browser, options.size))
            try:
                tab.open(f"{url}?scene={options.scene}&{options.query}").settle()
                tab.page.wait_for_load_state("networkidle")  # For a font that comes late.
                for step in options.steps:
                    perform(tab, step)
            finally:
                print(*tab.errors, sep="\n")


if __name__ == "__main__":
    main()
