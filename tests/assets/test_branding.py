import pygame

from assets.tools import branding
from assets.tools.stamps import BUILT, is_fresh


def test_the_pictures_are_built_from_todays_sources():
    assert is_fresh("branding", branding.sources()), "run: python -m assets.tools.branding"


def test_the_pictures_have_the_shapes_that_the_page_expects():
    icon, logo, preview = (
        pygame.image.load(BUILT / f"{name}.png") for name in ("icon", "logo", "preview")
    )
    assert icon.size == (32, 32)
    assert preview.size == (1200, 630)
    assert logo.width <= 160
    assert logo.get_at((logo.width - 1, 0)).a == 0
