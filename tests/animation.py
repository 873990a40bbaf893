"""Cuts the README's animation from the story as it is played: `python -m tests.animation OUT`."""

import sys

import pygame
from PIL import Image

from tests.driver import Driver
from tests.player import Player

EVERY = 4  # Ticks to a frame.
SCALE = 2
# A place, the lantern that must be lit by then, and the first tick and length of its cut.
CUTS = [
    ("tower-3", "", 500, 110),
    ("harbour-4", "", 420, 110),
    ("island", "lit:harbour-5", 260, 100),
    ("storehouse-3", "", 10, 50),
    ("summit-1", "", -260, 240),
]


def film():
    driver = Driver(draw_every=10**9)
    reels = [[] for _ in CUTS]
    tick, opening = driver.tick, []

    def filmed_tick(count=1):
        for _ in range(count):
            tick()
            world, shooting = driver.world, driver.app.ticks % EVERY == 0
            for (place, flag, *_), reel in zip(CUTS, reels, strict=True):
                if shooting and world.place == place and flag in {"", *world.progress.flags}:
                    reel.append(still(driver))

    for _ in range(70 // EVERY):
        tick(EVERY)
        opening.append(still(driver))
    driver.tick = filmed_tick
    player = Player(driver, "keys")
    player.play_until(lambda: player.has("lit:summit-1"))
    for (*_, first, length), reel in zip(CUTS, reels, strict=True):
        opening += reel[first // EVERY :][: length // EVERY]
    return opening


def still(driver):
    driver.draw()
    picture = driver.app.picture
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


if __name__ == "__main__":
    frames = [
        frame.quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).resize(
            (frame.width * SCALE, frame.height * SCALE), Image.Resampling.NEAREST
        )
        for frame in film()
    ]
    frames[0].save(sys.argv[1], save_all=True, append_images=frames[1:], duration=70, loop=0)
