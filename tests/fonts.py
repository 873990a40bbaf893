"""For tests that need the Japanese and Chinese pixel fonts, which a build fetches from npm."""

import os

import pytest

from game.content.text import languages
from game.view.faces import SYSTEM_FONTS, has_pixel_font

each_language = pytest.mark.parametrize("lang", languages())
each_text_size = pytest.mark.parametrize("large", [False, True], ids=["normal", "large"])


def need_font(lang):
    if lang in SYSTEM_FONTS and not has_pixel_font(lang):
        stop = pytest.fail if os.environ.get("REQUIRE_FONTS") == "1" else pytest.skip
        stop("the pixel fonts are not built: run `python -m assets.tools.fonts`")
