"""`python -m tests.bench.heaviest [native] [KIND...]`: the heaviest stages that a link may hold.

Each kind of thing is timed natively, and the worst few in Chromium.
"""

import sys
from pathlib import Path
from time import process_time

from game.content.courses.course import Course
from game.rules.stage.things.kinds import KINDS
from game.store.links import Link, write_link
from tests.bench import _opener
from tests.bench._sites import SHAPES, opener
from tests.driver import Driver
from tests.heavy import heaviest, lines_for, plays

WORST = 3
RUNS = 3
STEPS = {"open_link": 1, "run_through": _opener.FRAMES, "judge_ghost": 1}


def measure(do, clock):
    """Milliseconds of processor time for each step, at its quickest."""

    def timed(step):
        began = clock()
        do(step)
        return 1000 * (clock() - began) / STEPS[step]

    return list(map(min, *([timed(step) for step in STEPS] for _ in range(RUNS))))


def natively(app, link):
    return measure(lambda step: getattr(_opener, step)(app, link), process_time)


def in_page(tab, link):
    def clock():
        metrics = tab.devtools.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "ThreadTime")

    return measure(lambda step: tab.run(f"{step}(app, {link!r})"), clock)


def show(head, figures, line):
    print("{:12}{:9.0f}{:10.1f}{:10.0f}  {}".format(head, *figures, line), flush=True)


def main():
    names, (screen, picture) = set(sys.argv[1:]) - {"native"}, SHAPES["upright"]
    app, links, figures = Driver(size=picture).app, {}, {}
    print("  near   far  open ms  frame ms  ghost ms")
    for kind in (kind for kind in KINDS if kind.kind in names or not names):
        for line in lines_for(kind):
            near, far, text = heaviest(line)
            if near and plays(text):
                links[line] = write_link(Link(Course("made-stage", text)))
                figures[line] = natively(app, links[line])
                show(f"{near:6}{far:6}", figures[line], line)
    if "native" in sys.argv[1:]:
        return
    worst = (sorted(figures, key=lambda line: -figures[line][n])[:WORST] for n in range(3))
    with opener() as open_tab, open_tab(screen) as tab:
        tab.devtools.send("Performance.enable")
        tab.run(Path(_opener.__file__).read_text())
        for line in dict.fromkeys(line for some in worst for line in some):
            show("Chromium", in_page(tab, links[line]), line)


if __name__ == "__main__":
    main()
