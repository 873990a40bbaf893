import pygame

from game.content.sprites import load_palette
from game.view.light import DUSK, Light
from game.view.particles import LIMIT, SPARK, Particles


def white_wall(light):
    screen = pygame.Surface((200, 100))
    screen.fill("white")
    light.apply(screen)
    return screen


def test_a_lamp_warms_what_is_near_and_leaves_the_rest_at_dusk():
    light = Light()
    light.begin((200, 100))
    light.add((30, 50), 30)
    wall = white_wall(light)
    assert wall.get_at((150, 50))[:3] == DUSK
    red, _, blue, _ = wall.get_at((30, 50))
    assert red == 255 > blue


def test_a_flood_brings_full_colour_inside_its_rim():
    light = Light()
    light.begin((200, 100))
    light.flood((0, 50), 100, DUSK)
    wall = white_wall(light)
    reds = [wall.get_at((x, 50)).r for x in range(200)]
    assert reds == sorted(reds, reverse=True)
    assert (reds[0], reds[-1]) == (255, DUSK[0])


def test_particles_are_limited_in_number_and_in_life():
    particles = Particles(load_palette().names)
    particles.burst(SPARK, 0, 0, 5 * LIMIT, 2)
    assert len(particles) == LIMIT
    for _ in range(2 * SPARK.life):
        particles.update()
    assert len(particles) == 0
