"""What the benchmarks share: this checkout and release 1, built and served side by side."""

import os
import shutil
import statistics
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.browser import harness
from web import build
from web.serve import Handler
from web.tools import ROOT, cached, run

RELEASE = "f29b0d8"
SIDES = ("now", "release")
QUICK = bool(os.environ.get("BENCH_QUICK"))  # Only enough to show that a benchmark runs.
SHAPES = {"upright": (harness.UPRIGHT, (195, 422)), "sideways": (harness.SIDEWAYS, (422, 195))}


class Isolated(Handler):
    """Only an isolated page is given a clock that is finer than a frame is long."""

    def end_headers(self):
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()


def _build_release(folder):
    tree = folder / "tree"
    tree.mkdir()
    run(["git", "archive", "--output", folder / "tree.tar", RELEASE], cwd=ROOT)
    run(["tar", "-xf", folder / "tree.tar"], cwd=tree)
    (folder / "tree.tar").unlink()
    shutil.copytree(ROOT / "assets/built/fonts", tree / "assets/built/fonts")
    run([sys.executable, "-m", "web.build", "--runtime", "bundled", "--out", folder / "site"], tree)


def tree_of(side):
    """The root of its sources. Release 1 is built the first time, with its own runtime."""
    return ROOT if side == "now" else cached(f"release-{RELEASE}", _build_release) / "tree"


def probe_of(side):
    """Release 1 has its own, with the same `play` and `send_on_next_tick`."""
    return (tree_of(side) / "tests/bench/_probe.py").read_text()


@contextmanager
def built(sides=SIDES):
    """Gives a folder that has a site for each side."""
    with tempfile.TemporaryDirectory() as name:
        build.build(build.choose_runtime("bundled"), Path(name, "now"))
        if "release" in sides:
            shutil.copytree(tree_of("release").with_name("site"), Path(name, "release"))
        yield Path(name)


@contextmanager
def sites(sides=SIDES, handler=Isolated):
    """Gives an address, under which each side is a folder."""
    with built(sides) as folder, harness.serving(folder, handler) as url:
        yield url


@contextmanager
def probed(browser, url, size, side="now", query="scene=island", touch=None, **options):
    """A tab with the probe loaded. The options are a `harness.Tab`'s."""
    with harness.new_profile(browser, size, touch) as profile:
        tab = harness.Tab(profile, **options).open(f"{url}{side}/?{query}")
        tab.run(probe_of(side))
        yield tab


@contextmanager
def opener():
    """Gives a function that opens this checkout in Chromium, with the arguments of `probed`."""
    with sites(["now"]) as url, harness.chromium() as browser:
        yield lambda *values, **options: probed(browser, url, *values, **options)


def in_turn(number, sides=SIDES):
    """Neither side always goes first."""
    return list(sides)[:: -1 if number % 2 else 1]


def spread(values, digits=2):
    low, middle, high = min(values), statistics.median(values), max(values)
    return f"{middle:.{digits}f} ({low:.{digits}f}-{high:.{digits}f})"


def row(*cells):
    """Of a table as docs/performance.md has it."""
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")
