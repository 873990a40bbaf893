"""Builds the icon, the logo and the link preview: `python -m assets.tools.branding`."""

import os
from pathlib import Path

import pygame

from assets.tools.sheets import from_source
from assets.tools.stamps import BUILT, stamp
from game.content.sprites import ART, PALETTE, load_palette
from game.view import light, procession, reflection, sky, title
from game.view.sprites import Sprites

PREVIEW_SIZE = (1200, 630)
_PREVIEW_SCALE = 5
_SKY_CUT = 44  # The darkest of the sky is cut off, so that the peak stands against colour.
_SHEETS = ("title", "cast")


def sources() -> list[Path]:
    """The art, and the code that arranges it."""
    grids = [path for sheet in _SHEETS for path in (ART / sheet).glob("*.txt")]
    code = [Path(str(module.__file__)) for module in (light, procession, reflection, sky, title)]
    return [PALETTE, Path(__file__), *grids, *code]


def preview(sprites: Sprites) -> pygame.Surface:
    width, height = (side // _PREVIEW_SCALE for side in PREVIEW_SIZE)
    image = pygame.Surface((width, height + _SKY_CUT))
    picture = title.TitlePicture(sprites, load_palette().names, image.size, image.height - 8, 188)
    picture.draw(image, tick=48)
    picture.draw_logo(image, (79, _SKY_CUT + 7), tick=0)
    return pygame.transform.scale(image.subsurface(0, _SKY_CUT, width, height), PREVIEW_SIZE)


def build() -> None:
    # Sprites are converted to the display's format, so there has to be one, though unseen.
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.set_mode((1, 1))
    sprites = Sprites()
    for sheet in _SHEETS:
        sprites.replace(sheet, from_source(sheet))
    for name in ("icon", "logo"):
        pygame.image.save(sprites.get(f"title/{name}").convert_alpha(), BUILT / f"{name}.png")
    pygame.image.save(preview(sprites), BUILT / "preview.png")
    stamp("branding", sources())


if __name__ == "__main__":
    build()
