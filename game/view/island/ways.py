"""What the friends have opened: a ladder to see, a roof that lifts the parade, ice to glide on."""

import pygame

from game.rules.island.geography import Island, open_ways
from game.rules.progress import Progress
from game.units import TILE, Cell
from game.view.island.walkers import Figure
from game.view.sprites import Sprites

_ROOF_HEIGHT = 12


class Ways:
    def __init__(self, island: Island, sprites: Sprites) -> None:
        self._island, self._sprites = island, sprites
        self._kinds: dict[Cell, str] = {}
        self._areas: list[pygame.Rect] = []
        self._ladders: list[Cell] = []

    def show(self, progress: Progress) -> None:
        ways = open_ways(self._island, progress)
        self._kinds = {cell: way.kind for way in ways for cell in way.cells}
        self._areas = [pygame.Rect(x * TILE, y * TILE, TILE, TILE) for x, y in self._kinds]
        self._ladders = [cell for cell, kind in self._kinds.items() if kind == "ladder"]

    def draw(self, screen: pygame.Surface, view: pygame.Rect) -> None:
        for col, row in self._ladders:
            image = self._sprites.get("island/ladder")
            foot = col * TILE + TILE // 2 - view.x, (row + 1) * TILE - view.y
            screen.blit(image, image.get_rect(midbottom=foot))

    def carry(self, figures: list[Figure], view: pygame.Rect) -> list[Figure]:
        if view.collidelist(self._areas) < 0:
            return figures
        return [self._carried(each) for each in figures]

    def _carried(self, figure: Figure) -> Figure:
        row, past = divmod(figure.y, TILE)
        kind = None if figure.sprite else self._kinds.get(((figure.x + TILE // 2) // TILE, row))
        if kind == "roof":  # It falls away towards the ladder, which is to the south.
            return figure._replace(y=figure.y - _ROOF_HEIGHT * (TILE - past) // TILE)
        if kind == "ice" and figure.frame and not figure.pose:
            return figure._replace(frame=1)
        return figure
