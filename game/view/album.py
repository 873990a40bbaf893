"""The album's stickers. What is still missing is printed faintly on the paper."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Rect

from game.content.sprites import Colour
from game.view.sprites import Sprites, clear_surface, finish
from game.view.stage.tint import silhouette
from game.view.storehouse.thumbnail import thumbnail

PHOTO_SIZE = (38, 38)
MEDAL_SIZE = (27, 44)
BOARD_SIZE = (32, 32)
_GROUNDS = ("blue", "teal", "sky", "forest", "mauve")  # Neighbours differ, in rows of 3 or 4.

Colours = Mapping[str, Colour]


def photo(sprites: Sprites, colours: Colours, name: str, got: bool, number: int) -> pygame.Surface:
    image, inside = _mount(colours, PHOTO_SIZE, got, _GROUNDS[number % len(_GROUNDS)])
    picture = sprites.get(name) if got else silhouette(sprites.get(name), colours["sand"])
    if max(picture.size) * 2 <= inside.width:
        picture = pygame.transform.scale_by(picture, 2)
    image.set_clip(inside)
    place = picture.get_rect(center=inside.center)
    # A portrait is cut off at the shoulders, so it must stand on the edge.
    image.blit(picture, place.move_to(bottom=inside.bottom) if "portraits/" in name else place)
    image.set_clip(None)
    return finish(image)


def medal(
    sprites: Sprites, colours: Colours, number: str, lit: bool, rank: int, caught: Sequence[bool]
) -> pygame.Surface:
    image = clear_surface(MEDAL_SIZE)
    won = sprites.get("medals/large", rank)
    image.blit(won if lit else silhouette(won, colours["sand"]), (1, 0))
    if not rank:
        mark = sprites.get("album/digits", int(number))
        mark = sprites.get("island/lantern-lit") if lit else mark
        image.blit(mark, mark.get_rect(center=(image.width // 2, 21)))
    jar = Rect(0, 35, image.width, 9)
    pygame.draw.rect(image, colours["night" if lit else "sand"], jar, border_radius=4)
    for index, got in enumerate(caught if lit else ()):
        image.blit(sprites.get("island/firefly", got), (2 + 8 * index, jar.top + 1))
    return finish(image)


def board(
    sprites: Sprites, colours: Colours, rows: tuple[str, ...], solved: bool, starred: bool
) -> pygame.Surface:
    image, inside = _mount(colours, BOARD_SIZE, solved, "night")
    faint = {name: colours["sand" if name == "wine" else "hazel"] for name in colours}
    inks = colours if solved else {**faint, "night": colours["cream"]}
    picture = thumbnail(rows, inside.width, inks)
    image.blit(picture, picture.get_rect(center=inside.center))
    if starred:
        star = sprites.get("storehouse/badge", 2)
        image.blit(star, star.get_rect(bottomright=image.size))
    return finish(image)


def _mount(
    colours: Colours, size: tuple[int, int], got: bool, ground: str
) -> tuple[pygame.Surface, Rect]:
    """A print with a white edge and a shadow, or the dashed place for one; and its inside."""
    image = clear_surface(size)
    edge = Rect(0, 0, size[0] - 1, size[1] - 1)
    inside = Rect(2, 2, size[0] - 5, size[1] - 5)
    if got:
        image.fill(colours["sand"], edge.move(1, 1))
        image.fill(colours["white"], edge)
        image.fill(colours[ground], inside)
        return image, inside
    pygame.draw.rect(image, colours["sand"], edge, 1)
    for gap in range(3, size[0] - 3, 4):
        image.fill(colours["cream"], (gap, 0, 2, size[1]))
        image.fill(colours["cream"], (0, gap, size[0], 2))
    return image, inside
