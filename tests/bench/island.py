"""The island: entering it, a frame of the whole parade on the run, and the longest search."""

import os
import statistics
import time

from game.rules.progress import FRIENDS, VILLAGERS
from tests.driver import Driver

RUNS = 7
PLACES = {"orchard": 5, "tower": 5, "harbour": 5, "storehouse": 3, "summit": 2}
LATE = [
    "opened",
    "summit-open",
    *(f"joined:{who}" for who in FRIENDS[1:] + VILLAGERS),
    *(f"lit:{region}-{n + 1}" for region, size in PLACES.items() for n in range(size)),
]


def milliseconds(action):
    start = time.thread_time()
    action()
    return 1000 * (time.thread_time() - start)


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
        times = [each[name] for each in runs]
        spread = f"{min(times):.2f} to {max(times):.2f}"
        print(f"island, {name}: {statistics.median(times):.2f} ms ({spread})")


if __name__ == "__main__":
    main()
