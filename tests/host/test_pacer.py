import random
from itertools import pairwise

import pytest

from game.host.pacer import Pacer


def run(hertz, seconds=20, jitter=0.0, speed=1.0):
    pacer, noise = Pacer(), random.Random(1)
    times = (n / hertz + noise.uniform(-jitter, jitter) for n in range(round(seconds * hertz)))
    return [(pacer.ticks(now, speed), pacer.blend) for now in times]


@pytest.mark.parametrize("hertz", [24, 30, 50, 59.94, 60, 61, 75, 90, 120, 144, 240])
@pytest.mark.parametrize("speed", [1.0, 0.5])
def test_the_game_runs_at_one_speed_on_every_display(hertz, speed):
    total = sum(ticks for ticks, _ in run(hertz, jitter=0.001, speed=speed))
    assert total == pytest.approx(1200 * speed, abs=3)


@pytest.mark.parametrize(("hertz", "each"), [(60, 1), (30, 2)])
def test_timer_jitter_leaves_every_frame_the_same(hertz, each):
    assert {ticks for ticks, _ in run(hertz, jitter=0.004)[120:]} == {each}


@pytest.mark.parametrize("hertz", [59.94, 60.1])
def test_a_display_slightly_off_never_stalls_and_then_doubles(hertz):
    counts = [ticks for ticks, _ in run(hertz, seconds=120, jitter=0.002)]
    assert not {(0, 2), (2, 0)} & set(pairwise(counts))


@pytest.mark.parametrize("hertz", [90, 120, 144])
def test_motion_is_even_between_ticks(hertz):
    shown, total = [], 0
    for ticks, blend in run(hertz, seconds=5):
        total += ticks
        shown.append(total + blend)
    assert [b - a for a, b in pairwise(shown[100:])] == pytest.approx(
        [60 / hertz] * (len(shown) - 101)
    )


def test_a_breakpoint_or_hidden_tab_is_not_made_up():
    pacer = Pacer()
    assert [pacer.ticks(now) for now in (0, 1 / 60, 30, 30 + 1 / 60)] == [1, 1, 1, 1]


@pytest.mark.parametrize(("catch_up", "ticks"), [(True, 3), (False, 1)])
def test_a_long_frame_is_made_up_only_if_that_is_wanted(catch_up, ticks):
    pacer = Pacer()
    counts = [pacer.ticks(frame / 60, catch_up=catch_up) for frame in (0, 1, 4, 5)]
    assert counts == [1, 1, ticks, 1]
