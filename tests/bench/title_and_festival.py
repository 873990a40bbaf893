"""Processor time to draw a frame of the title and of the festival, and to enter each."""

import os
import statistics
import time

from game.scenes.festival import Act
from tests.driver import Driver


def milliseconds(work):
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def report(name, samples):
    low, median, high = statistics.quantiles(samples)
    print(f"{name}: {median:.2f} ms (quartiles {low:.2f} to {high:.2f})")


def drawing(driver):
    for _ in range(200):
        driver.app.tick()
        yield milliseconds(lambda: driver.app.draw(1.0))


def entering(scene, size):
    """Building the scene and drawing it once, with none of its sprites loaded."""
    for _ in range(5):
        driver = Driver(scene, size)
        driver.ctx.sprites = type(driver.ctx.sprites)()
        yield milliseconds(driver.app.director.cut) + milliseconds(driver.tick)


def main():
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    for size in ((320, 180), (195, 422)):
        shape = f"{size[0]}x{size[1]}"
        for scene in ("title", "festival"):
            report(f"enter {scene} {shape}", list(entering(scene, size)))
        report(f"draw title {shape}", list(drawing(Driver("title", size))))
        driver = Driver("festival", size)
        driver.ctx.session.send(("skip",))
        while driver.ctx.stack[0].act is not Act.TALLY:
            driver.app.tick()
        report(f"draw festival {shape}", list(drawing(driver)))


if __name__ == "__main__":
    main()
