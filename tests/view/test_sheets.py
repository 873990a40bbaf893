import json

import pygame
import pytest

from assets.tools.sheets import from_source, sheet_names
from assets.tools.stamps import BUILT
from game.content.files import ContentError
from game.content.sprites import load_palette, load_sheet
from game.view.sprites import KEY


@pytest.mark.parametrize("name", sheet_names())
def test_a_built_sheet_matches_its_source_and_keeps_to_the_palette(name):
    fresh = from_source(name)
    built = pygame.image.tobytes(pygame.image.load(BUILT / f"{name}.png"), "RGB")
    assert built == pygame.image.tobytes(fresh.image, "RGB"), "stale: run `make assets`"
    assert json.loads((BUILT / f"{name}.json").read_text()) == fresh.frames
    colours = set(zip(built[::3], built[1::3], built[2::3], strict=True))
    assert colours <= {KEY, *load_palette().names.values()}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("kk", ":1: expected '= name'"),
        ("= a\nkk\nk", ":3: widths"),
        ("= a\nk?", ":2: '?' is not in the palette"),
        ("= a\nk\n= a\nk", ":3: there is already"),
        ("= a\nk kk", ":1: 'a' needs frames"),
    ],
)
def test_a_broken_sprite_names_its_line(tmp_path, text, message):
    (tmp_path / "a.txt").write_text(text)
    with pytest.raises(ContentError) as error:
        load_sheet(tmp_path, load_palette())
    assert f"a.txt{message}" in str(error.value)


def test_a_sprite_loads_however_it_was_saved(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"\xef\xbb\xbf= a \r\nk. .k  \r\n\r\nkk\r\n")
    assert load_sheet(tmp_path, load_palette()) == {"a": [("k.",), (".k",), ("kk",)]}
