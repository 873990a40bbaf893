"""A sky full of paper lanterns, which rise from behind the hills and go round again."""

from math import sin

import pygame

from game.view.autotile import scatter
from game.view.light import shine
from game.view.sprites import Sprites

# Each distance's sprite, and its speed in pixels a tick.
_DISTANCES = (("far", 0.16), ("far", 0.21), ("middle", 0.28), ("middle", 0.34), ("near", 0.43))
_SWAYS = 7


def draw_near_lantern(screen: pygame.Surface, image: pygame.Surface, x: int, y: int) -> None:
    shine(screen, (x + 3, y + 5), 10)
    screen.blit(image, (x, y))


class SkyLanterns:
    def __init__(self, sprites: Sprites, size: tuple[int, int], count: int) -> None:
        self._span = size[1] + 20
        self._lanterns = []
        for number in range(count):
            distance, speed = _DISTANCES[number % len(_DISTANCES)]
            image = sprites.get(f"festival/sky-lantern-{distance}", number)
            x, lag = scatter(number, count) % size[0], scatter(number, count, 1) % self._span
            self._lanterns.append((image, speed, x, lag * 3 // 4, number % _SWAYS, distance))

    def draw(self, screen: pygame.Surface, ground: int, age: int) -> None:
        drift = age + 240 * age // (age + 120)  # They leave in a rush, and then slow down.
        sways = [int(3 * sin(age / 70 + phase)) for phase in range(_SWAYS)]
        distant = []
        for image, speed, x, lag, sway, distance in self._lanterns:
            risen = int(drift * speed) - lag
            y = ground - risen % self._span
            if risen <= 0 or y < -20:
                continue
            if distance == "near":
                draw_near_lantern(screen, image, x + sways[sway], y)
            else:
                distant.append((image, (x + sways[sway], y)))
        screen.fblits(distant)
