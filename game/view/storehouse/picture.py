"""Draws a puzzle in play, and knows which cell lies under a point of the screen."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from game.content.sprites import Colour
from game.rules.events import Event
from game.rules.sokoban.board import LETTERS, VECTORS
from game.rules.sokoban.play import PuzzleEvent, PuzzleState
from game.settings import Settings
from game.units import TILE, Point
from game.view.autotile import Blit
from game.view.camera import Camera, whole
from game.view.particles import CONFETTI, DUST, FLAME, SPARK, Kind, Particles
from game.view.sprites import Sprites
from game.view.storehouse.followers import Followers
from game.view.storehouse.lamps import Lamps
from game.view.storehouse.motion import Motion
from game.view.storehouse.onlookers import Onlookers
from game.view.storehouse.room import Room, sprite_name

ZOOMS = (TILE, 12, 8, 4)
_LIFE_SIZE = 12  # From this zoom up, the bear and the parade are their usual sprites.
_MOTE = Kind(("stone", "sand", "sand", "stone"), life=200, drag=1.0)
_HEADINGS = {"u": 0.0, "r": 0.25, "d": 0.5, "l": 0.75}
_CATCH_AFTER = 10  # Ticks from the last push to the lantern catching.


class Signs(NamedTuple):
    """What is drawn over the board to guide the player. A cell of -1 is none."""

    chosen: int = -1
    reachable: Container[int] = ()
    pointed: int = -1  # A crate, with an arrow the way that `letter` goes.
    letter: str = ""
    destination: int = -1
    refused: int = -1
    trail: tuple[int, ...] = ()  # Cells for the bear to walk through.


def _share_placed(state: PuzzleState) -> float:
    return len(state.crates & state.board.marks) / max(1, len(state.crates))


class StorehousePicture:
    def __init__(
        self,
        sprites: Sprites,
        colours: Mapping[str, Colour],
        state: PuzzleState,
        parade: Sequence[str],
    ) -> None:
        self.tile = 0
        self.motion = Motion(state)
        self.won_for = 0  # Ticks.
        self._sprites = sprites
        self._state = state
        self._done = _share_placed(state)
        self._particles = Particles(colours)
        playing = state.board.parade
        self._followers = Followers(sprites, state, playing) if playing else None
        watching = [who for who in parade if not playing or who not in playing.names]
        self._onlookers = Onlookers(sprites, watching)
        self._settings = Settings()
        self._area = Rect()
        self._looking_at: Point | None = None  # In cells, while the player has scrolled away.
        self._ticks = 0
        self._resting: tuple[object, list[tuple[int, int, int]]] = (None, [])

    def fits(self, tile: int, area: Rect) -> bool:
        board = self._state.board
        return board.width * tile <= area.width and board.height * tile <= area.height

    @property
    def scrolls(self) -> bool:
        return not self.fits(self.tile, self._area)

    def place(
        self, screen: Rect, area: Rect, covered: Sequence[Rect], tile: int, settings: Settings
    ) -> None:
        """Show the board within `area`. Panels and buttons lie over the `covered` parts."""
        rebuilt = (tile, settings.high_contrast) != (self.tile, self._settings.high_contrast)
        if rebuilt:
            self._room = Room(self._sprites, self._state.board, tile, settings.high_contrast)
            self._lamps = Lamps(self._sprites, self._room)
        glide = not rebuilt and not settings.reduced_motion and self.won_for > 0
        was = self._origin(1.0) if glide else None
        self.tile, self._area, self._settings = tile, area, settings
        self._camera = Camera(area.size, self._room.rect.size)
        self._camera.cut_to(self._focus())
        x, y = self._offset = self._origin(1.0)
        if not self._state.won or rebuilt:
            hidden = [rect.move(x, y) for rect in covered]
            view = screen.move(x, y).inflate(0, 4) if tile >= _LIFE_SIZE else Rect()
            self._onlookers.arrange(self._room.rect, self._lamps.flame[0], view, hidden)
        if was:
            self._camera.x, self._camera.y = was[0] + area.x, was[1] + area.y
            self._camera.follow(self._focus(), (0, 0))

    def paint_ahead(self, part: Rect) -> None:
        """Paint the room in this part of the screen, before it is drawn."""
        self._room.chunks.paint(part.move(self._offset))

    def cell_at(self, point: Point) -> int:
        column, row = (int((point[axis] + self._offset[axis]) // self.tile) for axis in (0, 1))
        return self._state.board.cell(column, row)

    def cell_rect(self, cell: int) -> Rect:
        """Where a cell is on the screen."""
        return self._square(cell)

    def floor_rect(self) -> Rect:
        """The board inside its outer walls, on the screen."""
        inside = self._room.rect.inflate(-2 * self.tile, -2 * self.tile)
        return inside.move(-self._offset[0], -self._offset[1])

    def scroll(self, dx: float, dy: float) -> None:
        """Look away from the bear until its next move."""
        camera = self._camera
        centre = (camera.x + camera.size[0] / 2 + dx, camera.y + camera.size[1] / 2 + dy)
        camera.cut_to(centre)
        self._looking_at = (centre[0] / self.tile, centre[1] / self.tile)

    def look_at(self, cell: int) -> None:
        self._looking_at = self._state.board.position(cell)

    def observe(self, state: PuzzleState, events: list[Event]) -> None:
        """Call once a tick."""
        self._ticks += 1
        for cell in self.motion.update():
            if cell in state.board.marks:
                self._burst(SPARK, state.board.position(cell), 12, 1.5)
        if state.crates is not self._state.crates:
            self._done = _share_placed(state)
        self._state = state
        for event in events:
            self._react(event)
        if self._followers:
            self._followers.update(state, self.motion)
        self.won_for = self.won_for + 1 if state.won else 0
        self._celebrate()
        self._particles.update()
        ease = 1.0 if self._settings.reduced_motion else 0.14
        self._camera.follow(self._focus(), (ease, ease))

    def draw(self, screen: pygame.Surface, blend: float, signs: Signs) -> None:
        offset = self._offset = self._origin(blend)
        sway = 0 if self._settings.reduced_motion else self._ticks
        self._room.chunks.draw(screen, offset)
        crates = self._crates(screen.get_rect(), blend)
        if self._room.furnished:
            self._lamps.draw_fixtures(screen, offset, sway)
            self._onlookers.draw(screen, offset, sway, self._lamps.burning > 0)
            lit, half = self._sprites.get(sprite_name("crate", self.tile), 1), self.tile // 2
            glows = ((x + half, y + half) for image, (x, y) in crates if image is lit)
            self._lamps.apply(screen, offset, self._done, glows)
            self._lamps.draw_flames(screen, offset, sway)
        followers, burning = self._followers, self._lamps.burning > 0
        if followers:
            followers.draw_floor(screen, self._on_screen, self.tile)
        screen.fblits(crates)
        if followers:
            followers.draw(screen, self._on_screen, self.tile, self.motion, blend, sway, burning)
        screen.blit(*self._bear(blend, sway))
        if followers and not burning:
            followers.draw_tokens(screen, self._on_screen, self.tile, self.motion, blend, sway)
        self._draw_hidden_mark(screen, blend)
        self._particles.draw(screen, offset)
        self._draw_signs(screen, signs, sway)

    def _origin(self, blend: float) -> tuple[int, int]:
        x, y = self._camera.view(blend)
        return x - self._area.x, y - self._area.y

    def _focus(self) -> Point:
        if self._looking_at:
            return self._looking_at[0] * self.tile, self._looking_at[1] * self.tile
        column, row = self.motion.bear.at(0)
        return (column + 0.5) * self.tile, (row + 0.5) * self.tile

    def _on_screen(self, position: Point) -> tuple[int, int]:
        x, y = self._offset
        return whole(position[0] * self.tile) - x, whole(position[1] * self.tile) - y

    def _square(self, cell: int) -> Rect:
        return Rect(self._on_screen(self._state.board.position(cell)), (self.tile, self.tile))

    def _react(self, event: Event) -> None:
        state = self._state
        if event.kind is PuzzleEvent.BUMP:
            self.motion.bump(event.name)
        elif event.kind in (
            PuzzleEvent.WALK,
            PuzzleEvent.PUSH,
            PuzzleEvent.UNDO,
            PuzzleEvent.RESTART,
        ):
            self._looking_at = None
            self.motion.follow(state, event.name)
            if not event.name:
                self._burst(DUST, state.player, 10, 1.2)
            elif event.kind is PuzzleEvent.PUSH and state.path[-1].isupper():
                dx, dy = VECTORS[event.name]
                behind = (state.player[0] + dx * 0.2, state.player[1] + dy * 0.2 + 0.35)
                self._burst(DUST, behind, 5, 0.9, _HEADINGS[event.name] + 0.5, 0.5)
        elif event.kind in (PuzzleEvent.JOINED, PuzzleEvent.PARTED):
            kind = SPARK if event.kind is PuzzleEvent.JOINED else DUST
            self._burst(kind, (event.x / TILE - 0.5, event.y / TILE - 0.5), 10, 1.3)
        elif (
            event.kind is PuzzleEvent.STUCK
            and self._settings.shake
            and not self._settings.reduced_motion
        ):
            self._camera.shake(2)

    def _burst(self, kind: Kind, position: Point, count: int, speed: float, *aim: float) -> None:
        if self.tile > ZOOMS[-1] and not self._settings.reduced_motion:
            x, y = (position[0] + 0.5) * self.tile, (position[1] + 0.5) * self.tile
            self._particles.burst(kind, x, y, count, speed, *aim)

    def _celebrate(self) -> None:
        burning = self._lamps.burning = max(0, self.won_for - _CATCH_AFTER)
        if self._settings.reduced_motion or not self._room.furnished:
            return
        particles, (x, y) = self._particles, self._lamps.flame
        if burning == 1:
            particles.burst(SPARK, x, y, 28, 2.6)
            for kind in CONFETTI:
                particles.burst(kind, x, y, 12, 3.4, 0.0, 0.8)
        elif burning and burning % 14 == 0:
            particles.burst(FLAME, x, y - 9, 1, 0.5, 0.0, 0.2)
        if self._ticks % 20 == 0:
            luck = particles.random.uniform
            x = self._offset[0] + int(luck(self._area.left, self._area.right))
            y = self._offset[1] + int(luck(self._area.top, self._area.bottom))
            particles.add(_MOTE, x, y, luck(-0.06, 0.06), luck(-0.05, 0.02))

    def _crates(self, screen: Rect, blend: float) -> list[Blit]:
        tile, (left, top) = self.tile, self._offset
        images = [self._sprites.get(sprite_name("crate", tile), look) for look in range(3)]
        blits = [(images[look], (x - left, y - top)) for look, x, y in self._at_rest(screen)]
        sliding = self.motion.crates.values()
        return blits + [(images[0], self._on_screen(slide.at(blend))) for slide in sliding]

    def _at_rest(self, screen: Rect) -> list[tuple[int, int, int]]:
        """The look and position of each still crate in view. Most frames reuse the last list."""
        state, tile, sliding = self._state, self.tile, self.motion.crates
        cells = self._cells_in(screen)
        key = (state.crates, tuple(sliding), cells, tile)
        if key != self._resting[0]:
            board, found = state.board, []
            for row in range(cells.top, cells.bottom):
                first = row * board.stride
                for cell in state.crates.intersection(
                    range(first + cells.left, first + cells.right)
                ).difference(sliding):
                    look = 1 if cell in board.marks else 2 if cell in state.stuck else 0
                    found.append((look, (cell - first) * tile, row * tile))
            self._resting = (key, found)
        return self._resting[1]

    def _cells_in(self, screen: Rect) -> Rect:
        tile, board, (x, y) = self.tile, self._state.board, self._offset
        cells = Rect(x // tile, y // tile, screen.width // tile + 2, screen.height // tile + 2)
        return cells.clip(0, 0, board.width, board.height)

    def _bear(self, blend: float, sway: int) -> Blit:
        motion = self.motion
        (column, row), (dx, dy) = motion.bear.at(blend), VECTORS[motion.facing]
        x, y = self._on_screen((column + dx * motion.nudge(), row + dy * motion.nudge()))
        if self.tile < _LIFE_SIZE:
            return self._sprites.get(sprite_name("bear", self.tile)), (x, y)
        x, y = x - (TILE - self.tile) // 2, y - (TILE - self.tile) * 3 // 4
        if self._lamps.burning:
            pose, frame, flip = "bear-cheer", sway // 16 % 2, False
            y += 2 * frame - 3
        else:
            (pose, frame, flip), reach = motion.pose(), 2 if motion.leaning else 0
            x, y = x + dx * reach, y - 1 + dy * reach
        image = self._sprites.get(f"{self._sprites.worn}/{pose}", frame, flip)
        return image, (x, y + TILE - image.height)

    def _draw_hidden_mark(self, screen: pygame.Surface, blend: float) -> None:
        """The bear covers a whole cell, so a mark underfoot shows again, smaller, over its feet."""
        state = self._state
        arrived = self.motion.bear.at(blend) == state.player
        if not arrived or self.tile == ZOOMS[-1]:
            return
        for cell in state.board.marks.intersection((state.cell, *state.friends)):
            smaller = ZOOMS[ZOOMS.index(self.tile) + 1]
            image = self._sprites.get(sprite_name("mark", smaller))
            x, y = self._square(cell).midbottom
            screen.blit(image, image.get_rect(center=(x, y - 1)))

    def _draw_signs(self, screen: pygame.Surface, signs: Signs, sway: int) -> None:
        def put(name: str, cell: int, frame: int = 0, shift: tuple[int, int] = (0, 0)) -> None:
            if cell >= 0:
                image = self._sprites.get(f"storehouse/{name}", frame)
                screen.blit(image, image.get_rect(center=self._square(cell).center).move(shift))

        if signs.chosen >= 0 and self.tile > ZOOMS[-1]:
            cells, stride = self._cells_in(screen.get_rect()), self._state.board.stride
            for row in range(cells.top, cells.bottom):
                for cell in range(row * stride + cells.left, row * stride + cells.right):
                    if cell in signs.reachable:
                        put("dot", cell)
        for cell in signs.trail[1:]:
            put("dot", cell)
        put("chosen", signs.chosen)
        put("dot", signs.destination)
        put("cross", signs.refused)
        if signs.pointed >= 0:
            dx, dy = VECTORS[signs.letter]
            reach = self.tile * 3 // 4 + (0, 1, 2, 1)[sway // 9 % 4]
            put("chosen", signs.pointed)
            put("arrow", signs.pointed, LETTERS.index(signs.letter), (dx * reach, dy * reach))
