"""The island: entering it, a frame of the whole parade on the run, and the longest search."""

import os
import statistics

from game.rules.progress import FRIENDS, VILLAGERS
from tests.bench.title_and_festival import milliseconds, report
from tests.driver import Driver

RUNS = 7
PLACES = {"orchard": 5, "tower": 5, "harbour": 5, "storehouse": 3, "summit": 2}
LATE = [
    "opened",
    "summit-open",
    *(f"joined:{who}" for who in FRIENDS[1:] + VILLAGERS),
    *(f"lit:{region}-{n + 1}" for region, size in PLACES.items() for n in range(size)),
]


def run():
    game = Driver("island", (422, 195), flags=LATE)
    times = {"first frame": milliseconds(game.tick)}
    game.tick(60)
    times["coming back"] = milliseconds(lambda: (game.app.director.cut(), game.tick()))
    times["a tap out at sea"] = milliseconds(lambda: game.ctx.session.send(("walk", 69, 0)))
    frames = [milliseconds(game.tick) for _ in range(300)]
    times["running, median frame"] = statistics.median(frames)
    times["running, worst frame"] = max(frames)
    times["opening the map"] = milliseconds(lambda: game.press("KeyM"))
    return times


def main():
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    runs = [run() for _ in range(RUNS)]
    for name in runs[0]:
        report(f"island, {name}", [each[name] for each in runs])


if __name__ == "__main__":
    main()
