"""The Endless Tower's frames and memory, low down and far up, natively and in Chromium."""

import inspect
import statistics
import time

from tests import climbing
from tests.bench import _probe
from tests.bench._sites import SHAPES, opener
from tests.driver import Driver

# The same band, with the whole parade along, from 950 m to 450,000 km.
STOREYS = (19, 19 + 9 * 100, 19 + 9 * 10**6)
RUNS = 3
FRAMES = 120

# Its source is run in the page too. It leaps to a landing, and runs to and fro there.
VISIT = """
def visit(app, number, frames):
    import gc

    session = app.ctx.session
    if not session.away:
        set_out(app.ctx, tower_course(TowerName(5)))
        app.director.cut()
    steer(app, [[40, 1], [40, 2]])
    climb = on_landing(session.library.tower(session.world.place), number)
    climb = climb._replace(storm=climb.storm._replace(lull=999))
    session.world = session.world._replace(play=climb)
    times = [frame(app) for _ in range(frames + 40)][40:]
    gc.collect()
    return times, len(gc.get_objects())
"""


def landing_source():
    """`on_landing` and what it imports, without the routes that the page lacks."""
    imports = """
from game.rules.endless.climb import STOREY, Climb
from game.rules.endless.storm import GRAIN, Storm
from game.rules.stage import play as play_rules
from game.units import TILE
"""
    return imports + inspect.getsource(climbing.on_landing).replace("play.", "play_rules.")


def on_processor(app):
    """As the probe's `frame`, but for the time that other processes take."""
    began = time.process_time()
    _probe.frame(app)
    return (time.process_time() - began) * 1000


def report(where, average, visit):
    """The heights take turns, so that a busy machine weighs on each alike."""
    for number in range(1, 19):  # So that every band's sprites are already held.
        visit(number, 1)
    rounds = [[visit(number, FRAMES) for number in STOREYS] for _ in range(RUNS)]
    for number, visits in zip(STOREYS, zip(*rounds, strict=True), strict=True):
        times = [each for times, _ in visits for each in times]
        cost, objects = average(times), visits[-1][1]
        print(f"{where:9}{number * 50:>12,} m  {average.__name__} {cost:.2f} ms  {objects} objects")


def main():
    source, (screen, picture) = landing_source() + VISIT, SHAPES["upright"]
    scope, app = vars(_probe) | {"frame": on_processor}, Driver("title", picture).app
    exec(source, scope)
    report("native", statistics.median, lambda number, frames: scope["visit"](app, number, frames))
    with opener() as open_tab, open_tab(screen) as tab:
        tab.run(source)
        # A page has no processor time, and its quickest frame is the least disturbed.
        report(
            "Chromium", min, lambda number, frames: tab.python(f"visit(app, {number}, {frames})")
        )
