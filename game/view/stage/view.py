"""A stage's whole picture: `step` after each tick of the rules, and `draw` for each frame."""

from collections.abc import Callable

import pygame

from game.rules import flags
from game.rules.events import Event
from game.rules.progress import Progress, parade
from game.rules.stage import tiles
from game.rules.stage.course import CELEBRATING, MISSED, StageState, centre
from game.rules.stage.events import StageEvent
from game.rules.stage.play import MISS_TICKS
from game.rules.stage.things.dark import Dark
from game.rules.stage.things.firefly import Firefly
from game.rules.stage.things.storm import Storm
from game.units import Cell
from game.view.camera import Camera
from game.view.chunks import Chunks
from game.view.stage.backdrop import Backdrop
from game.view.stage.canvas import Canvas
from game.view.stage.effects import Effects
from game.view.stage.fixtures import Fixtures
from game.view.stage.framing import Framing
from game.view.stage.garlands import Garlands
from game.view.stage.ghost import Ghost
from game.view.stage.kit import Kit
from game.view.stage.landmarks import Landmarks
from game.view.stage.lighting import CATCH_TICKS, Lighting
from game.view.stage.parade import Parade
from game.view.stage.props import Props
from game.view.stage.reactions import Reaction
from game.view.stage.terrain import Terrain
from game.view.stage.things.picture import Memory
from game.view.stage.weather import Weather

_CURTAIN_TICKS = 9
_LONG_AGO = -1000


class StageView:
    def __init__(
        self,
        kit: Kit,
        size: tuple[int, int],
        state: StageState,
        progress: Progress,
        backdrop: Backdrop | None = None,
    ) -> None:
        stage = kit.stage
        self.kit = kit
        self.state = state
        self.tick = 0
        self.ghost: Ghost | None = None
        self.inscribe: Callable[[Canvas], None] | None = None  # Undimmed, and under all that moves.
        self.footfall = False  # The leader put a foot down on this tick.
        self.noticed: list[Event] = []  # On this tick, by the pictures and not by the rules.
        letters = [firefly.letter for firefly in stage.every(Firefly)]
        self.known = frozenset(
            each for each in letters if progress.has(flags.firefly(stage.id, each))
        )
        self._memory = Memory(self.known)
        self.parade = Parade(kit, parade(progress), state, self._memory)
        self._effects = Effects(kit)
        self.particles = self._effects.particles
        self._fixtures = Fixtures(kit)
        self._props = Props(kit, self._memory)
        self._garlands = Garlands(kit)
        # A storm darkens even a stage that is lit, and its weather ends with it.
        self._stormy = bool(stage.every(Storm))
        self._darks = stage.every(Dark)
        lit = progress.is_lit(stage.id) and not (self._stormy or self._darks)
        self._lighting = Lighting(kit, lit)
        self._respawned = _LONG_AGO
        self._kindle(state.kept.checkpoint, _LONG_AGO)
        self.fit(size, backdrop)

    @property
    def camera(self) -> Camera:
        return self._framing.camera

    def fit(self, size: tuple[int, int], backdrop: Backdrop | None = None) -> None:
        """Paint everything anew, for this size and for the kit's settings and sprites."""
        self.kit.forget()
        self.parade.forget()
        terrain = Terrain(self.kit)
        self._ground, self._veil = Chunks(*terrain.layers), Chunks(terrain.paint_veil)
        self._clockwork = terrain.clockwork
        self._landmarks = Landmarks(self.kit, terrain.paint_front)
        self._ledges = Chunks(terrain.paint_ledges)
        self._backdrop = backdrop or Backdrop(self.kit, size)
        self._weather = Weather(self.kit, size)
        self._framing = Framing(self.kit, size, self.state)

    def paint_ahead(self, share: float) -> None:
        """Paint this share of the ground in view, from the top, before it is drawn."""
        width, height = self.camera.size
        self._ground.paint(pygame.Rect(self.camera.offset, (width, int(height * share))))

    def cut(self, state: StageState) -> None:
        """Show a state that does not follow from the last."""
        self.state = state
        self.parade.gather(state)
        self._framing.cut(state)

    def step(self, state: StageState, events: list[Event]) -> None:
        self.tick += 1
        self.state = state
        stride = self.parade.walker
        cues = self.parade.step(state, pygame.Rect(self.camera.x, self.camera.y, *self.camera.size))
        self._framing.follow(state)
        self._effects.step(state, self.tick)
        self._effects.trail(self.parade.figures.values(), self.tick)
        for event in events:
            self._answer(event, state)
        self.noticed = cues + self._props.step(state, self.tick)
        for event in self.noticed:
            self._answer(event, state)
        walker = self.parade.walker
        self.footfall = walker.action == "run" and walker.frame % 2 < stride.frame % 2
        if self.footfall:
            self._effects.footfall(state)
        if state.phase == CELEBRATING and state.timer == CATCH_TICKS:
            self._ignite()

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        state, tick, lighting = self.state, self.tick, self._lighting
        offset = self.camera.view(blend, self.parade.leader)
        climb = self._framing.climb
        dark = max((each.depth(state.body.x) for each in self._darks), default=0.0)
        canvas = Canvas(screen, offset, tick, blend, self.kit.region.snowy, dark)

        self._backdrop.draw(screen, offset[0], climb, tick, lighting.warmth(tick))
        if (ticks_lit := lighting.ticks_lit(tick)) is not None:
            self._weather.draw_lanterns(screen, offset[0], ticks_lit)
        self._props.draw_far(canvas, state)
        self._draw_weather(canvas, near=False)
        self._ground.draw(screen, offset)
        self._clockwork.draw(canvas)
        self._landmarks.draw(canvas, self.parade.leader[1], lighting.warmth(tick) > 0)
        self._garlands.draw(canvas)
        self._props.draw(canvas, state)
        self._fixtures.draw(canvas, state)
        self.parade.draw(canvas, state, blend)
        screen.fblits(canvas.dim)
        self._draw_weather(canvas, near=True)

        celebrated = state.timer if state.phase == CELEBRATING else 0
        if not dark:
            lighting.apply(canvas, celebrated)
        if self._shows(tiles.ONE_WAY, canvas):
            self._ledges.draw(screen, offset)
        if dark:
            screen.fblits(canvas.bright)
            lighting.apply(canvas, celebrated)
        screen.fblits(canvas.halos, pygame.BLEND_RGB_ADD)
        lighting.draw_burst(canvas)
        # A veil hides what is behind it only until the leader goes in.
        veiled = self._shows(tiles.VEIL, canvas)
        inside = tiles.tile_at(self.kit.stage.grid, *centre(self.kit.stage, state)) == tiles.VEIL
        if inside:
            self._veil.draw(screen, offset)
        if self.ghost:
            self.ghost.draw(canvas, self.kit)
        if self.inscribe:
            self.inscribe(canvas)
        screen.fblits(canvas.shining)
        screen.fblits(canvas.cargo)
        screen.fblits(canvas.followers[::-1])
        self._effects.particles.draw(screen, offset)
        if veiled and not inside:
            self._veil.draw(screen, offset)
        screen.fblits(canvas.leader)
        self._backdrop.draw_fringes(screen, offset[0], climb)
        self._draw_curtain(screen, blend)

    def _draw_weather(self, canvas: Canvas, near: bool) -> None:
        if not (self._stormy and self._lighting.warmth(canvas.tick)):
            self._weather.draw(canvas.screen, (canvas.left, canvas.top), canvas.tick, near)

    def _shows(self, tile: str, canvas: Canvas) -> bool:
        return bool(self.kit.layout.cells(tile).in_view(canvas.area))

    def _answer(self, event: Event, state: StageState) -> None:
        kind = event.kind
        burst, shape, shake = self._props.reactions.get(kind, Reaction())
        self._effects.answer(event, burst, state)
        self._props.observe(event, self.tick)
        if shape:
            self.parade.reshape(shape)
        self._shake(shake)
        if kind is StageEvent.RESPAWN:
            self._respawned = self.tick
            self.cut(state)
        elif kind is StageEvent.FIREFLY:
            self.parade.cheer()
        elif kind is StageEvent.SPRING:
            self._fixtures.spring(event.x, event.y, self.tick)
        elif kind is StageEvent.CHECKPOINT:
            self._kindle(state.kept.checkpoint, self.tick)

    def _ignite(self) -> None:
        self._kindle(self.kit.stage.goal.cell, self.tick)
        self._lighting.ignite(self.tick)
        self._effects.blaze()
        self._shake(4.0)

    def _shake(self, pixels: float) -> None:
        if self.kit.settings.shake and not self.kit.settings.reduced_motion:
            self.camera.shake(pixels)

    def _kindle(self, cell: Cell, tick: int) -> None:
        self._memory.burning.add(cell)
        self._garlands.lit_at.setdefault(cell, tick)

    def _draw_curtain(self, screen: pygame.Surface, blend: float) -> None:
        """A slanted band that sweeps across, and hides the cut back to the checkpoint."""
        closing = self.state.phase == MISSED
        ticks = self.state.timer - MISS_TICKS + 1 if closing else self.tick - self._respawned
        along = (ticks + blend - (not closing)) / _CURTAIN_TICKS
        if abs(along) >= 1 or self.kit.settings.reduced_motion:
            return
        width, height = screen.size
        slant = height // 4
        left = (width + slant) * along
        corners = [
            (left, 0),
            (left + width + slant, 0),
            (left + width, height),
            (left - slant, height),
        ]
        pygame.draw.polygon(screen, self.kit.colours["ink"], corners)
