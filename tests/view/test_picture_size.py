import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.host.base import Screen
from game.view.picture import fit


@pytest.mark.parametrize(
    ("screen", "picture"),
    [
        ((1280, 720), (320, 180)),
        ((1170, 2532), (195, 422)),
        ((320, 568), (160, 284)),
        ((3840, 2160), (320, 180)),
    ],
)
def test_common_screens(screen, picture):
    assert fit(Screen(*screen))[0] == picture


@given(st.integers(320, 4096), st.integers(320, 4096))
def test_the_picture_fills_any_screen_to_within_a_pixel(width, height):
    size, scale, _ = fit(Screen(width, height))
    assert min(size) >= 160
    assert 0 <= width - size[0] * scale < scale
    assert 0 <= height - size[1] * scale < scale


def test_a_notch_is_kept_clear():
    assert fit(Screen(1170, 2532, 3, (0, 141, 0, 102)))[2] == (0, 24, 195, 381)
