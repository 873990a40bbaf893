"""Things that move or change, and so are drawn with the walkers; and the glint on a secret."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import pygame

from game.content.sprites import Colour
from game.rules.island.geography import Island, Spot, is_unfound, present
from game.rules.progress import Progress
from game.units import TILE
from game.view.island.lamps import LAMPLIGHT, Glow
from game.view.island.walkers import RISE, Figure, image_of
from game.view.sprites import Sprites, clear_surface, finish

FRAME_TICKS = 22

_GLINT = (1, 2, 1, 0, *[None] * 14)  # It rests on the first when nothing may move.
_GLINT_TICKS = 7
_GLOW = 34
_FLAMES = ("yellow", "lime")  # In a fixture named NAME-lit, these colours shine through the dusk.


def figure_of(spot: Spot, frame: int = 0) -> Figure:
    x, y = spot.cell[0] * TILE, spot.cell[1] * TILE + RISE
    sprite = f"island/{spot.sprite}"
    return Figure(spot.id, x, y, frame=frame, lift=spot.rise, carrying=False, sprite=sprite)


class Spots:
    def __init__(self, spots: Iterable[Spot] = ()) -> None:
        self.all = list(spots)
        cells = (
            pygame.Rect(col * TILE, row * TILE, TILE, TILE) for _, _, (col, row), *_ in self.all
        )
        self._areas = [
            cell.inflate(4 * TILE, 6 * TILE) for cell in cells
        ]  # With room for a sprite.

    def within(self, view: pygame.Rect) -> list[Spot]:
        return [self.all[index] for index in view.collidelistall(self._areas)]


class Fixtures:
    def __init__(self, island: Island, sprites: Sprites, colours: Mapping[str, Colour]) -> None:
        self._flames = tuple(colours[name] for name in _FLAMES)
        self._island, self._sprites = island, sprites
        self._present = self._glinting = Spots()

    def show(self, progress: Progress) -> None:
        spots = present(self._island, progress)
        sites = {errand.site for errand in self._island.errands}  # They have a bubble instead.
        self._present = Spots(spot for spot in spots if spot.kind == "fixture")
        self._glinting = Spots(s for s in spots if is_unfound(s, progress) and s.id not in sites)

    def figures(self, view: pygame.Rect, tick: int) -> list[Figure]:
        return [figure_of(spot, tick // FRAME_TICKS) for spot in self._present.within(view)]

    def glows(self, figures: list[Figure]) -> list[Glow]:
        lit = (each for each in figures if each.sprite.endswith("-lit"))
        return [((each.x + TILE // 2, each.y + 2 - each.lift), _GLOW, LAMPLIGHT) for each in lit]

    def draw_flames(self, screen: pygame.Surface, view: pygame.Rect, figures: list[Figure]) -> None:
        for each in figures:
            if each.sprite.endswith("-lit"):
                image = _only(image_of(each, self._sprites), self._flames)
                x, y = each.x + (TILE - image.width) // 2, each.y + TILE - RISE - each.lift
                screen.blit(image, (x - view.x, y - image.height - view.y))

    def draw_glints(self, screen: pygame.Surface, view: pygame.Rect, tick: int) -> None:
        for spot in self._glinting.within(view):
            col = spot.cell[0]
            frame = _GLINT[(tick // _GLINT_TICKS + (col if tick else 0)) % len(_GLINT)]
            if frame is not None:
                at = self._glint_place(spot).move(-view.x, -view.y)
                screen.blit(self._sprites.get("island/glint", frame), at)

    def glints(self) -> list[tuple[str, pygame.Rect]]:
        return [(spot.id, self._glint_place(spot)) for spot in self._glinting.all]

    def _glint_place(self, spot: Spot) -> pygame.Rect:
        at = spot.cell[0] * TILE + 9, spot.cell[1] * TILE - 3 - spot.rise
        return self._sprites.get("island/glint").get_rect(topleft=at)


@lru_cache(maxsize=32)
def _only(image: pygame.Surface, colours: tuple[Colour, ...]) -> pygame.Surface:
    kept = clear_surface(image.size)
    for colour in colours:
        found = pygame.mask.from_threshold(image, colour, (1, 1, 1, 255))
        found.to_surface(kept, setcolor=colour, unsetcolor=None)
    return finish(kept)
