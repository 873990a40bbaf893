"""A stage: entering it, and the frames of its one-thumb route with the whole parade behind."""

import os
import statistics

from game.content.files import ASSETS
from game.rules.progress import FRIENDS, VILLAGERS
from game.store.replay import read_replay
from tests.bench.island import milliseconds
from tests.driver import Driver

RUNS = 3
EVERYONE = [f"joined:{who}" for who in FRIENDS[1:] + VILLAGERS]


def run(name):
    game = Driver("island", (195, 422), flags=EVERYONE)
    game.ctx.session.send(("go", name))
    times = {"entering": milliseconds(lambda: (game.app.director.cut(), game.app.draw(1.0)))}
    frames = []
    for intent in read_replay((ASSETS / "routes" / name / "thumb-0.json").read_text()).intents():
        game.app.choose_intent = lambda controls, intent=intent: intent
        frames.append(milliseconds(game.tick))
    times["median frame"] = statistics.median(frames)
    times["worst frame"] = max(frames)
    times["lighting, median frame"] = statistics.median(milliseconds(game.tick) for _ in range(130))
    return times


def main():
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    for name in ("orchard-5", "tower-5", "harbour-5", "summit-3"):
        runs = [run(name) for _ in range(RUNS)]
        for measure in runs[0]:
            times = [each[measure] for each in runs]
            spread = f"{min(times):.2f} to {max(times):.2f}"
            print(f"{name}, {measure}: {statistics.median(times):.2f} ms ({spread})")


if __name__ == "__main__":
    main()
