"""Where each piece of scenery stands in pixels, and which of them are in an area."""

from collections.abc import Iterable
from typing import NamedTuple

import pygame

from game.rules import flags
from game.rules.island.geography import Island, Prop, present
from game.rules.progress import Progress, holds
from game.units import TILE
from game.view.autotile import scatter
from game.view.sprites import Sprites


class Piece(NamedTuple):
    sprite: str
    variant: int
    rect: pygame.Rect
    overhang: int  # How much of its top rises above its footprint, and so hides who is behind.
    image: pygame.Surface


class Pieces:
    """Kept from back to front."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.all = list(pieces)
        self._rects = [piece.rect for piece in self.all]

    def within(self, area: pygame.Rect) -> list[Piece]:
        return [self.all[index] for index in area.collidelistall(self._rects)]

    def draw(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        """Onto a surface that shows this area of the level."""
        left, top = area.topleft
        surface.fblits(
            [(image, (rect.x - left, rect.y - top)) for _, _, rect, _, image in self.within(area)]
        )


def place(prop: Prop, sprites: Sprites) -> Piece:
    """A sprite is centred on its footprint, and stands on that footprint's bottom edge."""
    name = f"island/{prop.sprite}"
    col, row = prop.cell
    variant = scatter(col, row, 1)
    image = sprites.get(name, variant)
    rect = image.get_rect(midbottom=(col * TILE + prop.width * TILE // 2, (row + 1) * TILE))
    return Piece(name, variant, rect, max(0, rect.height - max(prop.depth, 1) * TILE), image)


def scenery(island: Island, progress: Progress, sprites: Sprites) -> Pieces:
    """The props, and the signs and secrets. Gates and fixtures change, and are drawn apart."""
    nights = {flags.lit(door.id) for door in island.spots.values() if door.price}
    progress = Progress(progress.flags - nights)  # The village mends with the story's lanterns.
    conditions = {prop.condition for prop in island.props}
    met = {condition for condition in conditions if holds(progress, condition)}
    props = [prop for prop in island.props if prop.condition in met]
    props += [
        Prop(spot.sprite, spot.cell, 1, 1, ())
        for spot in present(island, progress)
        if spot.kind == "thing"
    ]
    props.sort(key=lambda prop: (prop.cell[1], prop.depth))
    return Pieces(place(prop, sprites) for prop in props)


def companions(pieces: Pieces, suffix: str, sprites: Sprites) -> Pieces:
    """The sprites named like a piece but for a suffix, such as `-lit`, each where its piece is."""
    names = set(sprites.names("island"))
    found = []
    for piece in pieces.all:
        if (name := piece.sprite + suffix) in names:
            image = sprites.get(name, piece.variant)
            rect = image.get_rect(midbottom=piece.rect.midbottom)
            found.append(Piece(name, piece.variant, rect, piece.overhang, image))
    return Pieces(found)
