"""Draws what the rules see over what the player sees."""

from collections.abc import Sequence

import pygame

from game.rules.island import party, placing, walk
from game.rules.island.geography import free_cells
from game.rules.island.mode import ISLAND_MODE
from game.rules.stage import contact, tiles
from game.rules.stage.course import Stage, StageState, feet, grid_now, hurt_box
from game.rules.stage.mode import STAGE_MODE
from game.rules.stage.things.hazard import Hazard
from game.rules.state import World
from game.scenes.context import Context
from game.units import TILE
from game.view.font import Font

Offset = tuple[int, int]
RectLike = tuple[float, float, float, float]

_TILE_COLOURS = {
    tiles.SOLID: "sky",
    tiles.ONE_WAY: "leaf",
    tiles.FRAGILE: "amber",
    tiles.TURN_LEFT + tiles.TURN_RIGHT + tiles.REST: "mauve",
}
_PATH_TICKS = 120
_GRAPH_HEIGHT = 17  # A pixel for each millisecond of a 60 Hz frame.


class Overlay:
    def __init__(self, ctx: Context, font: Font) -> None:
        self._ctx = ctx
        self._colours = ctx.colours
        self._font = font

    def draw_world(
        self, screen: pygame.Surface, offset: Offset, past: Sequence[World]
    ) -> list[str]:
        """Draws boxes and paths, and returns the figures that go with them."""
        world = self._ctx.session.world
        if world.mode is STAGE_MODE:
            stage = self._ctx.session.library.stage(world.place)
            self._path(screen, offset, stage, world, past)
            return self._stage(screen, offset, stage, STAGE_MODE.state(world))
        if world.mode is ISLAND_MODE:
            return self._island(screen, offset, world)
        x, y, _ = world.mode.position(world)
        bookmark = world.mode.bookmark(self._ctx.session.library, world)
        return [f"cell {x // TILE:.0f},{y // TILE:.0f}", bookmark[-40:]]

    def draw_panel(
        self, screen: pygame.Surface, top: int, lines: list[str], times: Sequence[float]
    ) -> None:
        """One thing under another, on solid ink, so that none of the game's words show through."""
        safe, font = self._ctx.display.safe, self._font
        for line in font.wrap("\n".join(lines), safe.width - 4) if lines else ():
            screen.fill(self._colours["ink"], (safe.left, top, font.width(line) + 4, font.height))
            font.draw(screen, line, (safe.left + 2, top), "white")
            top += font.height
        if times:
            graph = pygame.Rect(safe.left, top, len(times), _GRAPH_HEIGHT)
            worst = f"{max(times):.0f} ms"
            screen.fill(
                self._colours["ink"], (*graph.topleft, graph.w + font.width(worst) + 6, graph.h)
            )
            for x, spent in enumerate(times, graph.left):
                height = max(1, min(_GRAPH_HEIGHT, round(spent)))
                colour = self._colours["red" if height == _GRAPH_HEIGHT else "leaf"]
                screen.fill(colour, (x, graph.bottom - height, 1, height))
            font.draw(screen, worst, (graph.right + 3, graph.bottom - font.height), "white")

    def _stage(
        self, screen: pygame.Surface, at: Offset, stage: Stage, state: StageState
    ) -> list[str]:
        grid = grid_now(stage, state)
        for x, y in _visible_cells(screen, at):
            kind = tiles.tile_at(grid, x, y)
            if kind in contact.TILE_BOXES:
                self._box(screen, at, "red", _shifted(contact.TILE_BOXES[kind], x, y))
            for kinds, colour in _TILE_COLOURS.items():
                if kind in kinds:
                    thin = kind in tiles.ONE_WAY + tiles.FRAGILE
                    self._box(screen, at, colour, (x, y, TILE, 3 if thin else TILE))
        for thing in stage.things:
            harmful = isinstance(thing, Hazard)
            box = thing.hurt if isinstance(thing, Hazard) else thing.box._replace(x=0, y=0)
            place = thing.position(state.clock, state.worn)
            self._box(screen, at, "red" if harmful else "yellow", _shifted(box, *place))
        body, profile = state.body, stage.profiles[state.who]
        self._box(screen, at, "white", (body.x, body.y, profile.width, profile.height))
        self._box(screen, at, "red", hurt_box(stage, state))
        across, down = feet(stage, state)
        self._line(screen, at, "lime", [(across, down), (across + 6 * body.vx, down + 6 * body.vy)])
        return [
            f"x {body.x:.2f} y {body.y:.2f} cell {across // TILE:.0f},{(down - 1) // TILE:.0f}",
            f"vx {body.vx:.2f} vy {body.vy:.2f}",
            f"{'ground' if body.grounded else 'air'} late {body.grace} early {body.early}",
        ]

    def _path(
        self, screen: pygame.Surface, at: Offset, stage: Stage, world: World, past: Sequence[World]
    ) -> None:
        recent = (past[-back] for back in range(1, min(len(past), _PATH_TICKS) + 1))
        points = [feet(stage, STAGE_MODE.state(old)) for old in recent if old.visit == world.visit]
        self._line(screen, at, "pink", points)

    def _island(self, screen: pygame.Surface, at: Offset, world: World) -> list[str]:
        free = free_cells(self._ctx.session.library.island(), world.progress)
        for x, y in _visible_cells(screen, at):
            if (x // TILE, y // TILE) not in free:
                self._box(screen, at, "sky", (x, y, TILE, TILE))
        state = world.island
        cells = [walk.leader_cell(state)]
        for way in state.route:
            cells.append(party.beside(cells[-1], way))
        self._line(screen, at, "pink", [(x * TILE + 8, y * TILE + 8) for x, y in cells])
        for (left, top), member in zip(walk.positions(state), state.party.members, strict=False):
            across, down = party.OFFSETS[member.heading]
            ahead = (left + 8 + 7 * across, top + 8 + 7 * down)
            self._box(screen, at, "white", (left + 7, top + 7, 3, 3))
            self._line(screen, at, "lime", [(left + 8, top + 8), ahead])
        return [f"party {placing.bookmark(state)}"]

    def _box(self, screen: pygame.Surface, at: Offset, colour: str, box: RectLike) -> None:
        pygame.draw.rect(screen, self._colours[colour], _shifted(box, -at[0], -at[1]), 1)

    def _line(
        self, screen: pygame.Surface, at: Offset, colour: str, points: Sequence[tuple[float, float]]
    ) -> None:
        if len(points) > 1:
            on_screen = [(x - at[0], y - at[1]) for x, y in points]
            pygame.draw.lines(screen, self._colours[colour], False, on_screen)


def _shifted(box: RectLike, x: float, y: float) -> RectLike:
    return box[0] + x, box[1] + y, box[2], box[3]


def _visible_cells(screen: pygame.Surface, at: Offset) -> list[tuple[int, int]]:
    """The top-left corner of each, in level pixels."""
    across = range(at[0] // TILE * TILE, at[0] + screen.width, TILE)
    return [
        (x, y) for y in range(at[1] // TILE * TILE, at[1] + screen.height, TILE) for x in across
    ]
