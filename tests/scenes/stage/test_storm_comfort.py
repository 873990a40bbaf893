"""The limit on flashing, and reduced motion, from the storm's first blow until after the dawn."""

from itertools import chain

import pygame
import pytest

from game.rules.stage.things.bolt import Bolt
from game.rules.stage.things.storm import Storm
from game.rules.stage.things.whirl import Whirl
from game.units import TICKS_A_SECOND
from game.view.camera import whole
from game.view.stage.canvas import Canvas
from game.view.stage.things.picture import Memory
from game.view.stage.things.pictures import picture_of
from tests.conftest import SOAK
from tests.scenes.stage.test_stage_scene import follow_route, opened, scenery

UPRIGHT = (160, 284)  # The smallest picture, of which a blow takes the greatest share.
DAWN_TICKS = 240
PATCHES = (3, 6)
FLASH = 12  # Levels of 255, as in the acted scenes.
PATCH_FLASH = 0.1  # Of full luminance, which is WCAG's measure.


def whole_storm(game):
    """Yields after each tick of the route, and of the lantern's lighting."""
    yield from chain(follow_route(game), (game.app.tick() for _ in range(DAWN_TICKS)))
    assert game.world.won and not game.world.play.kept.misses


def luminance(colour):
    red, green, blue = ((part / 255) ** 2.2 for part in colour[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def most_flashes(levels, step, span):
    """The most times, in any `span` levels, that they rise by `step` and fall by it again."""
    low, high, falls = levels[0], None, []
    for at, level in enumerate(levels):
        if high is None:
            low = min(low, level)
            high = level if level - low >= step else None
        elif (high := max(high, level)) - level >= step:
            low, high = level, None
            falls.append(at)
    return max((sum(0 <= other - at < span for other in falls) for at in falls), default=0)


def test_a_strobe_is_counted_and_a_sunrise_is_not():
    assert most_flashes([0, 5, 20, 5] * 10, FLASH, 16) == 4
    assert most_flashes(list(range(100)), FLASH, 16) == 0


@pytest.mark.parametrize("calm", [False, True] if SOAK else [False])
def test_the_picture_flashes_at_most_once_a_second_and_no_patch_of_it_over_thrice(calm):
    game, every = opened("summit-4", UPRIGHT, reduced_motion=calm), 2 if SOAK else 6
    levels, patches = [], []
    for tick, _ in enumerate(whole_storm(game)):
        if tick % every == 0:
            small = pygame.transform.smoothscale(scenery(game), PATCHES)
            colours = [
                small.get_at((x, y)) for x in range(small.width) for y in range(small.height)
            ]
            levels.append(sum(pygame.transform.average_color(small)[:3]) / 3)
            patches.append([luminance(colour) for colour in colours])
    second = TICKS_A_SECOND // every
    assert most_flashes(levels, FLASH, second) <= 1
    assert max(most_flashes(each, PATCH_FLASH, second) for each in zip(*patches, strict=True)) <= 3


def storm_alone(view, pictures, tick):
    """The cloud, its fires and its whirlwinds, as they would be drawn on this tick."""
    screen = pygame.Surface(view.camera.size)
    canvas = Canvas(screen, view.camera.offset, tick)
    for kind, picture in pictures.items():
        picture.draw_far(canvas, view.state)
        for thing in view.kit.stage.every(kind):
            picture.draw(canvas, thing, view.state)
    screen.fblits(canvas.bright)
    return pygame.image.tobytes(screen, "RGB")


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_stops_every_shake_and_all_that_the_storm_does_by_itself(calm):
    game = opened("summit-4", UPRIGHT, reduced_motion=calm)
    view, camera, memory = game.top.view, game.top.camera, Memory()
    pictures = {kind: picture_of(kind)(view.kit, memory) for kind in (Storm, Bolt, Whirl)}
    shakes = stirs = False
    for tick, _ in enumerate(whole_storm(game)):
        shakes |= camera.view(1.0) != (whole(camera.x), whole(camera.y))
        for picture in pictures.values():
            list(picture.step(view.state, tick))
        if tick % 40 == 0:
            stirs |= storm_alone(view, pictures, tick + 40) != storm_alone(
                view, pictures, tick + 53
            )
        if shakes and stirs:
            break
    assert (shakes, stirs) == (not calm, not calm)
