"""Things that move or change, and so are drawn with the walkers; and the glint on a secret."""

import pygame

from game.rules.island.geography import Island, Spot, is_unfound, present
from game.rules.progress import Progress
from game.units import TILE
from game.view.island.lamps import LAMPLIGHT, Glow
from game.view.island.walkers import RISE, Figure
from game.view.sprites import Sprites

FRAME_TICKS = 22

_GLINT = (1, 2, 1, 0, *[None] * 14)  # It rests on the first when nothing may move.
_GLINT_TICKS = 7
_GLOW = 34


def figure_of(spot: Spot, frame: int = 0) -> Figure:
    x, y = spot.cell[0] * TILE, spot.cell[1] * TILE + RISE
    sprite = f"island/{spot.sprite}"
    return Figure(spot.id, x, y, frame=frame, lift=spot.rise, carrying=False, sprite=sprite)


def in_view(spots: list[Spot], view: pygame.Rect) -> list[Spot]:
    near = view.inflate(6 * TILE, 6 * TILE)
    return [spot for spot in spots if near.collidepoint(spot.cell[0] * TILE, spot.cell[1] * TILE)]


class Fixtures:
    def __init__(self, island: Island, sprites: Sprites) -> None:
        self._island, self._sprites = island, sprites
        self._present: list[Spot] = []
        self._glinting: list[Spot] = []

    def show(self, progress: Progress) -> None:
        spots = present(self._island, progress)
        sites = {errand.site for errand in self._island.errands}  # They have a bubble instead.
        self._present = [spot for spot in spots if spot.kind == "fixture"]
        self._glinting = [s for s in spots if is_unfound(s, progress) and s.id not in sites]

    def figures(self, view: pygame.Rect, tick: int) -> list[Figure]:
        return [figure_of(spot, tick // FRAME_TICKS) for spot in in_view(self._present, view)]

    def glows(self, figures: list[Figure]) -> list[Glow]:
        lit = (each for each in figures if each.sprite.endswith("-lit"))
        return [((each.x + TILE // 2, each.y + 2 - each.lift), _GLOW, LAMPLIGHT) for each in lit]

    def draw_glints(self, screen: pygame.Surface, view: pygame.Rect, tick: int) -> None:
        for spot in in_view(self._glinting, view):
            col, row = spot.cell
            frame = _GLINT[(tick // _GLINT_TICKS + (col if tick else 0)) % len(_GLINT)]
            if frame is not None:
                at = col * TILE + 9 - view.x, row * TILE - 3 - spot.rise - view.y
                screen.blit(self._sprites.get("island/glint", frame), at)
