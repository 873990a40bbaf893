"""A stage in the game's own art, by daylight and with nobody playing, seen through a lens."""

from collections.abc import Iterator, Mapping, Sequence

import pygame
from pygame import Rect

from game.rules.stage import play, tiles
from game.rules.stage.things.landmark import Landmark
from game.units import TILE, Cell
from game.view.autotile import Autotiler, Blit
from game.view.chunks import CHUNK, Chunks, covering
from game.view.sprites import clear_surface, finish
from game.view.stage.backdrop import HORIZON, Backdrop
from game.view.stage.canvas import Canvas
from game.view.stage.fixtures import Fixtures
from game.view.stage.kit import Kit
from game.view.stage.landmarks import Landmarks
from game.view.stage.props import Props
from game.view.stage.terrain import Terrain
from game.view.stage.things.picture import Memory, foot_of
from game.view.stage.weather import Weather
from game.view.workshop.lens import Lens

_JOINED = {tiles.GROUND: "ground", tiles.BLOCK: "block"}
_NOWHERE = -9999.0, -9999.0
_GROUND_STEPS = 5  # In which the ground in view is painted.


class _Scenery:
    """All of the picture that is made anew for each edit."""

    def __init__(self, kit: Kit, terrain: Terrain) -> None:
        self.kit, self._terrain = kit, terrain
        self.ground = Chunks(self._paint)
        self._veil = Chunks(terrain.paint_veil)
        self._veiled = any(tiles.VEIL in row for row in kit.stage.grid.rows)
        self._landmarks: Landmarks | None = None
        self._sites = [
            Rect(foot_of(each), (1, 1)).inflate(20 * TILE, 32 * TILE)
            for each in kit.stage.every(Landmark)
        ]
        self._fixtures, self._props = Fixtures(kit), Props(kit, Memory())
        self._state = play.start(kit.stage)

    def draw(self, canvas: Canvas) -> None:
        screen, offset = canvas.screen, canvas.area.topleft
        state = self._state._replace(clock=canvas.tick)
        self.ground.draw(screen, offset)
        self._terrain.clockwork.draw(canvas)
        if canvas.area.collidelist(self._sites) >= 0:
            self._landmarks = self._landmarks or Landmarks(self.kit, self._paint_front)
            self._landmarks.draw(canvas, _NOWHERE, lit=True)
        if self._veiled:
            self._veil.draw(screen, offset)
        self._props.draw(canvas, state)
        self._fixtures.draw(canvas, state)
        for layer in (canvas.dim, canvas.bright, canvas.cargo):
            screen.fblits(layer)

    def _paint(self, chunk: pygame.Surface, area: Rect) -> None:
        self._terrain.paint(chunk, area)
        self._terrain.paint_ledges(chunk, area)

    def _paint_front(self, chunk: pygame.Surface, area: Rect) -> None:
        self._terrain.paint_front(chunk, area)
        self._terrain.paint_ledges(chunk, area)


class MapPicture:
    """To `show` a stage is slow, so a stroke is `stamp`ed over it until a new one is ready."""

    def __init__(self, kit: Kit, dots: bool = True) -> None:
        self._dotted = dots
        self._setting: object = None
        self._sky_at: object = None
        self._tilers: dict[str, Autotiler] = {}
        self._seen = Rect()  # The part of the stage that was last drawn.
        self.show(kit)

    @property
    def kit(self) -> Kit:
        return self._scenery.kit

    def show(self, kit: Kit) -> None:
        self._swap(_Scenery(kit, Terrain(kit)))

    def showing(self, kit: Kit) -> Iterator[None]:
        """As `show`, in short steps. The old picture and its stamps stay until the last."""
        yield
        terrain = Terrain(kit)
        yield
        _ = terrain.decor
        yield
        scenery, chunks = _Scenery(kit, terrain), covering(self._seen)
        yield
        for step in reversed(range(_GROUND_STEPS)):  # The first has the fewest.
            for column, row in chunks[step::_GROUND_STEPS]:
                scenery.ground.paint(Rect(column * CHUNK, row * CHUNK, CHUNK, CHUNK))
            yield
        self._swap(scenery)

    def _swap(self, scenery: _Scenery) -> None:
        self._scenery = scenery
        self._stamped: list[Rect] = []
        self._stamps: list[Blit] = []

    def stamp(
        self, rows: Sequence[str], cells: Sequence[Cell], images: Mapping[str, pygame.Surface]
    ) -> None:
        """Show these cells as they are in `rows`. `images` has one for each tile."""

        def solid(column: int, row: int) -> bool:
            inside = 0 <= row < len(rows) and 0 <= column < len(rows[0])
            return not inside or rows[row][column] in tiles.SOLID

        self._stamped = [Rect(column * TILE, row * TILE, TILE, TILE) for column, row in cells]
        self._stamps = []
        for (column, row), place in zip(cells, self._stamped, strict=True):
            if (tile := rows[row][column]) in _JOINED:
                self._stamps += self._tiler(tile).blits(solid, column, row, place.topleft)
            elif image := images.get(tile):
                self._stamps.append((image, image.get_rect(center=place.center).topleft))

    def draw(self, screen: pygame.Surface, lens: Lens, tick: int) -> None:
        shrink, (left, top) = TILE // lens.tile, lens.origin
        self._fit(lens.rect.size, shrink)
        offset = (lens.rect.x - left) * shrink, (lens.rect.y - top) * shrink
        self._draw_sky(offset, shrink)
        self._draw_stage(Canvas(self._surface, offset, tick, snowy=self.kit.region.snowy), shrink)
        small = self._surface
        if shrink > 1:
            small = pygame.transform.smoothscale(self._surface, lens.rect.size)
        screen.blit(small, lens.rect)

    def _draw_stage(self, canvas: Canvas, shrink: int) -> None:
        screen, offset, tick = canvas.screen, canvas.area.topleft, canvas.tick
        self._seen = canvas.area
        screen.blit(self._sky, (0, 0))
        self._scenery.draw(canvas)
        for place in self._stamped:
            screen.blit(self._sky, at := canvas.at(*place.topleft), (at, place.size))
        screen.fblits([(image, canvas.at(*at)) for image, at in self._stamps])
        screen.fblits(canvas.halos, pygame.BLEND_RGB_ADD)
        stage = self.kit.stage
        if stage.start.cell[0] >= 0:
            leader = self.kit.frame(f"cast/{stage.leader}-idle", tick // 30, stage.start.facing < 0)
            screen.blit(*canvas.standing(leader, *foot_of(stage.start)))
        if shrink == 1:
            self._weather.draw(screen, offset, tick, near=False)

    def _tiler(self, tile: str) -> Autotiler:
        name = f"{self.kit.stage.region}/{_JOINED[tile]}"
        if name not in self._tilers:
            self._tilers[name] = Autotiler(self.kit.sprites, name)
        return self._tilers[name]

    def _fit(self, size: tuple[int, int], shrink: int) -> None:
        kit, stage = self.kit, self.kit.stage
        far = [each for each in stage.every(Landmark) if each.distance]
        setting = size, shrink, stage.region, stage.hour, stage.weather, far, kit.settings
        if setting == self._setting:
            return
        self._setting, self._sky_at = setting, None
        self._backdrop, self._weather = Backdrop(kit, size), Weather(kit, size)
        self._surface = pygame.Surface((size[0] * shrink, size[1] * shrink))
        self._sky, self._far = self._surface.copy(), pygame.Surface(size)
        self._dots = clear_surface((size[0] + TILE, size[1] + TILE))
        for x in range(0, self._dots.width, TILE // shrink):
            for y in range(0, self._dots.height, TILE // shrink):
                self._dots.set_at((x, y), kit.colours["silver" if shrink == 1 else "stone"])
        finish(self._dots)

    def _draw_sky(self, offset: tuple[int, int], shrink: int) -> None:
        """With a dot at each cell's corner. It is kept until the view moves."""
        if offset == self._sky_at:
            return
        self._sky_at, (x, y) = offset, offset
        climb = foot_of(self.kit.stage.start)[1] - y - self._sky.height * HORIZON
        self._backdrop.draw(self._far, x, climb / shrink, 0, 0.0)
        if self._dotted:
            self._far.blit(self._dots, (-(x % TILE) // shrink, -(y % TILE) // shrink))
        pygame.transform.scale(self._far, self._sky.size, self._sky)
