from itertools import pairwise

import pytest

from game.view.camera import Camera, between, whole


def chase(speed, frames_a_tick=2.4):
    """The scroll and the runner's place on screen in each frame, once the camera has settled."""
    camera = Camera((200, 200), (100_000, 200))
    camera.cut_to((500, 0))
    tick = 0
    for frame in range(900):
        now = frame / frames_a_tick
        while tick <= now:
            tick += 1
            camera.follow((500 + tick * speed, 0), (0.2, 0.2))
        runner = (500 + (tick - 1) * speed, 0), (500 + tick * speed, 0)
        scroll = camera.view(now % 1, runner)[0]
        if tick > 120:
            yield scroll, whole(between(*runner, now % 1)[0]) - scroll


@pytest.mark.parametrize("speed", [1.27, 1.51, 2.26, 2.93])
def test_a_steady_runner_stays_on_one_pixel_while_the_level_only_moves_one_way(speed):
    scrolls, places = zip(*chase(speed), strict=True)
    assert len(set(places)) == 1
    assert all(a <= b for a, b in pairwise(scrolls))


def test_a_still_camera_is_not_moved_by_its_subject():
    camera = Camera((200, 200), (1000, 1000))
    camera.cut_to((400.4, 400.6))
    views = {camera.view(0.5, ((x / 3, 0), (x / 3 + 0.3, 0))) for x in range(30)}
    assert views == {(300, 301)}


def test_the_view_stays_in_the_level_and_centres_a_small_one():
    camera = Camera((200, 100), (120, 400))
    camera.cut_to((0, 9999))
    assert camera.view(1) == (-40, 300)
    camera.overscan = (30, 20)
    camera.cut_to((0, 9999))
    assert camera.view(1) == (-40, 320)
    camera.cut_to((0, -9999))
    assert camera.view(1) == (-40, -30)


def test_a_shake_dies_away():
    camera = Camera((100, 100), (100, 100))
    camera.shake(4)
    assert camera.view(1) != (0, 0)
    for _ in range(20):
        camera.rest()
    assert camera.view(1) == (0, 0)
