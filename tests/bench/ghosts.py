"""What a ghost, with its clock and splits, adds to a frame: in Chromium and natively."""

import sys

from game.content.library import Library
from game.rules.flags import best_time
from tests.bench import _probe
from tests.bench._scenes import route
from tests.bench._sites import SHAPES, opener
from tests.driver import Driver
from tests.progress import EVERYONE

RUNS = 4
FRAMES = 400
STAGES = ["orchard-1", "tower-5"]


def added(play, place):
    """A first visit and a later one take turns. Each frame counts at its quickest of all runs."""
    later = {best_time(place, layout=Library().heading(place).layout): 10**6}
    scene, runs = (place, EVERYONE, route(place), FRAMES), ([], [])
    for _ in range(RUNS):
        for times, records in zip(runs, ({}, later), strict=True):
            frames, ghost = play(*scene, records)
            assert ghost == bool(records), f"{place} has no medals"
            times.append(frames)
    alone, raced = (sum(map(min, zip(*times, strict=True))) / FRAMES for times in runs)
    return f"{alone:.2f} | {raced:.2f} | {raced / alone - 1:+.1%}"


def main():
    print("stage | ms alone | ms with a ghost | added")
    places = sys.argv[1:] or STAGES
    with opener() as open_tab:
        for shape, (screen, picture) in SHAPES.items():
            app = Driver("island", picture).app
            with open_tab(screen) as tab:
                tab.step(30)
                ways = {
                    "Chromium": lambda *scene: tab.python(f"race(app, *{scene!r})"),
                    "native": lambda *scene, app=app: _probe.race(app, *scene),
                }
                for place in places:
                    for name, play in ways.items():
                        print(
                            f"{place}, {shape}, {name}", added(play, place), sep=" | ", flush=True
                        )


if __name__ == "__main__":
    main()
