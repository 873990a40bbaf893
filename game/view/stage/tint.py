"""Recoloured and reshaped copies of sprites, made once and never in the course of a frame."""

from functools import lru_cache

import pygame

from game.content.sprites import Colour
from game.view.light import mix
from game.view.sprites import KEY, clear_surface, finish, kept_with_sheets

_BLACK = (0, 0, 0)
_MIST_BAND = 6
_MOONLIGHT = (100, 94, 142)
_RIMS = ((255, 255, 255), (255, 185, 64))
_FOLLOWER_HAZE = 0.24
_SIDES = ((0, 1), (2, 1), (1, 0), (1, 2))


def plain(image: pygame.Surface) -> pygame.Surface:
    """A copy that is not run-length encoded, to be read from or drawn on."""
    copy = clear_surface(image.size)
    copy.blit(image)
    return copy


def misted(image: pygame.Surface, air: Colour, top: float, foot: float) -> pygame.Surface:
    """The image mixed with `air`, by one share at its top and another at its foot, both under 1."""
    source, result = plain(image), clear_surface(image.size)
    step = image.height if top == foot else _MIST_BAND
    # The extra column is see-through, and shows what the mixing has made of the key.
    band, wash = pygame.Surface((image.width + 1, step)), pygame.Surface((image.width + 1, step))
    for y in range(0, image.height, step):
        share = top + (foot - top) * (y / image.height) ** 2
        band.fill(KEY)
        band.blit(source, (0, -y))
        wash.fill(mix((255, 255, 255), _BLACK, share))
        band.blit(wash, special_flags=pygame.BLEND_RGB_MULT)
        wash.fill(mix(_BLACK, air, share))
        band.blit(wash, special_flags=pygame.BLEND_RGB_ADD)
        band.set_colorkey(band.get_at((image.width, 0)))
        result.blit(band, (0, y))
    return result


@kept_with_sheets
def hazed(image: pygame.Surface, air: Colour, share: float) -> pygame.Surface:
    return finish(misted(image, air, share, share))


def toned(image: pygame.Surface, tone: Colour) -> pygame.Surface:
    """In shades of one colour, which a middling grey becomes."""
    source = plain(image)
    result, wash = pygame.transform.grayscale(source), pygame.Surface(image.size)
    result.set_colorkey(None)
    wash.fill(tone)
    wash.blit(result, special_flags=pygame.BLEND_RGB_MULT)
    result.blit(wash)
    result.blit(wash, special_flags=pygame.BLEND_RGB_ADD)
    pygame.mask.from_surface(source).to_surface(result, setcolor=None, unsetcolor=KEY)
    result.set_colorkey(KEY)
    return result


@lru_cache(maxsize=32)
def silhouette(image: pygame.Surface, colour: Colour) -> pygame.Surface:
    shape = pygame.mask.from_surface(plain(image))
    return finish(shape.to_surface(clear_surface(image.size), setcolor=colour, unsetcolor=None))


def swapped(image: pygame.Surface, old: Colour, new: Colour) -> pygame.Surface:
    source, result = plain(image), clear_surface(image.size)
    source.set_colorkey(old)
    result.fill(new)
    result.blit(source)
    return result


def only(image: pygame.Surface, colours: tuple[Colour, ...]) -> pygame.Surface:
    """Just the pixels of these colours."""
    source, result = plain(image), clear_surface(image.size)
    for colour in colours:
        found = pygame.mask.from_threshold(source, colour, (1, 1, 1, 255))
        found.to_surface(result, setcolor=colour, unsetcolor=None)
    return finish(result)


def patches(image: pygame.Surface) -> list[pygame.Rect]:
    """The box of each group of pixels that lie within a few of each other, the largest first."""
    spread = pygame.mask.from_surface(plain(image)).convolve(pygame.Mask((4, 4), fill=True))
    boxes = [
        pygame.Rect(x, y, wide - 3, high - 3) for x, y, wide, high in spread.get_bounding_rects()
    ]
    return sorted(boxes, key=lambda box: -box.width * box.height)


@kept_with_sheets
def outlined(image: pygame.Surface, colour: Colour) -> pygame.Surface:
    """The image with a line round it, which makes it a pixel larger on every side."""
    result = clear_surface((image.width + 2, image.height + 2))
    shape = silhouette(image, colour)
    result.fblits([(shape, at) for at in _SIDES])
    result.blit(image, (1, 1))
    return finish(result)


@lru_cache(maxsize=384)
def stretched(image: pygame.Surface, taller: int) -> pygame.Surface:
    """Taller by some pixels and as much narrower, or the other way round."""
    size = image.width - taller, image.height + taller
    return finish(pygame.transform.scale(plain(image), size))


@lru_cache(maxsize=256)
def follower(image: pygame.Surface) -> pygame.Surface:
    """A step into the dusk, with an edge of moonlight that parts brown fur from a dark wall."""
    return _rimmed(misted(image, _MOONLIGHT, _FOLLOWER_HAZE, _FOLLOWER_HAZE), _MOONLIGHT)


@lru_cache(maxsize=128)
def leader(image: pygame.Surface) -> pygame.Surface:
    """In a rim of white and amber, which is thicker and brighter than any other, even in grey."""
    return _rimmed(_rimmed(image, _RIMS[0]), _RIMS[1])


def _rimmed(image: pygame.Surface, colour: Colour) -> pygame.Surface:
    """Outlined but for its bottom row, so that it stands where the image does."""
    result = clear_surface((image.width + 2, image.height + 1))
    shape = silhouette(image, colour)
    result.fblits([*((shape, at) for at in _SIDES), (image, (1, 1))])
    return finish(result)
