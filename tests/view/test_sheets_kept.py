import weakref

from game.content.stage.plan import REGIONS
from game.view.sprites import Sprites
from game.view.stage import tint
from tests.driver import Driver


def test_a_region_left_long_ago_is_let_go_with_its_tints_and_comes_back_the_same():
    Driver()
    sprites, first = Sprites(), f"{REGIONS[0]}/ground"
    hazed = weakref.ref(tint.hazed(sprites.get(first), (0, 0, 0), 0.5))
    pixel, fox = sprites.get(first).get_at((20, 20)), sprites.get("cast/fox-down")
    latest = [sprites.get(f"{region}/ground") for region in REGIONS][-1]
    sprites.let_go()
    assert hazed() is None
    assert sprites.get("cast/fox-down") is fox
    assert sprites.get(f"{REGIONS[-1]}/ground") is latest
    assert sprites.get(first).get_at((20, 20)) == pixel
