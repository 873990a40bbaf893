"""The worst tick while the mixer opens and the banks load, and while the music changes."""

import os
import statistics
import time

import pygame

from game.content.files import ASSETS
from game.view.audio import FADE_TICKS, Audio


def worst_tick(audio, tune, voices):
    audio.music(tune, voices)
    worst = 0.0
    for _ in range(3 * FADE_TICKS):
        start = time.thread_time()
        audio.update()
        worst = max(worst, time.thread_time() - start)
    return worst * 1000


def main():
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    changes = {"starting": ("title", 4), "new tune": ("island", 1), "new voice": ("island", 2)}
    times = {name: [] for name in changes}
    for _ in range(9):
        audio = Audio(lambda name: ASSETS / name)
        for name, change in changes.items():
            times[name].append(worst_tick(audio, *change))
            time.sleep(0.05)  # Let the tune get under way, so that the next voice has to seek.
        pygame.mixer.quit()
    for name, runs in times.items():
        spread = f"{min(runs):.2f} to {max(runs):.2f}"
        print(f"audio, worst tick, {name}: {statistics.median(runs):.2f} ms ({spread})")


if __name__ == "__main__":
    main()
