"""The page's pictures, cut from the game's own sprites."""

import base64
import io
import os
from functools import cache

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.content.files import ASSETS
from game.content.sprites import load_palette
from game.rules.progress import FRIENDS
from game.view.autotile import scatter
from game.view.font import Font, can_show
from game.view.sprites import Sprites

_STARS = (160, 120)
_STAR_COUNT = 28


@cache
def _sprites() -> Sprites:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((1, 1), pygame.HIDDEN)  # Sprites take the display's format.
    return Sprites()


def _strip(name: str) -> pygame.Surface:
    """A sprite's frames side by side, on nothing."""
    frames = [_sprites().get(name, number) for number in range(_sprites().count(name))]
    width, height = frames[0].size
    strip = pygame.Surface((width * len(frames), height), pygame.SRCALPHA)
    strip.fblits((frame, (number * width, 0)) for number, frame in enumerate(frames))
    return strip


def _stars() -> pygame.Surface:
    colours = load_palette().names
    sky = pygame.Surface(_STARS, pygame.SRCALPHA)
    for star in range(_STAR_COUNT):
        place = scatter(star, 0, 1) % sky.width, scatter(star, 1, 2) % sky.height
        sky.set_at(place, colours["slate" if star % 4 else "silver"])
    return sky


def _png(picture: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def data_uri(png: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"


def icon(side: int) -> bytes:
    return _png(pygame.transform.scale(_strip("title/icon"), (side, side)))


def logo() -> bytes:
    return _png(_strip("title/logo"))


def preview() -> bytes:
    return (ASSETS / "built" / "preview.png").read_bytes()


def walkers() -> list[str]:
    return [data_uri(_png(_strip(f"cast/{who}-run"))) for who in FRIENDS]


def lettering(text: str, language: str) -> str | None:
    """A line in the game's own font, if it has one for that language."""
    if not can_show(language):
        return None
    _sprites()  # Fonts need the display too.
    font = Font(language)
    line = pygame.Surface((font.width(text) + 2, font.height + 2), pygame.SRCALPHA)
    font.draw(line, text, (1, 1), outline=True)
    return data_uri(_png(line))


def css_variables() -> dict[str, str]:
    """Each picture that the style sheet draws, with its size in the art's pixels."""
    pictures = {
        "stars": _stars(),
        "island": _strip("title/island"),
        "bridge": _strip("title/bridge"),
        "lanterns": _strip("title/floating-lantern"),
    }
    variables = {"logo-width": str(_strip("title/logo").width)}
    for name, picture in pictures.items():
        variables[name] = f"url({data_uri(_png(picture))})"
        variables[f"{name}-width"], variables[f"{name}-height"] = map(str, picture.size)
    return variables
