"""The friends on a parade puzzle's board, and the cord of lanterns that joins those in line."""

from collections.abc import Callable
from itertools import pairwise

import pygame

from game.rules.sokoban.parade.moves import ANYONE, Parade
from game.rules.sokoban.play import PuzzleState
from game.units import TILE, Point
from game.view.autotile import Blit
from game.view.sprites import Sprites
from game.view.storehouse.fittings import Fittings
from game.view.storehouse.motion import Motion, Slide
from game.view.storehouse.onlookers import cheer

_GLIDE = 4  # Ticks for each cell of the penguin's slide.
_CORD = (255, 185, 64)
_EDGE = (20, 16, 31)

Locate = Callable[[Point], tuple[int, int]]  # From cells to the screen.


class Followers:
    def __init__(self, sprites: Sprites, state: PuzzleState, parade: Parade) -> None:
        self._sprites = sprites
        self._state = state
        self._parade = parade
        self._fittings = Fittings(sprites, state, parade)
        self._slides = [Slide(at, at) for at in map(state.board.position, state.friends)]

    def update(self, state: PuzzleState, motion: Motion) -> None:
        """Call once a tick, after the bear has been set going."""
        before, self._state = self._state, state
        for who, cell in enumerate(state.friends):
            slide, target = self._slides[who], state.board.position(cell)
            slide.age += 1
            if motion.bear.source == motion.bear.target:  # The bear has jumped, as at a restart.
                self._slides[who] = Slide(target, target)
            elif cell != before.friends[who]:
                far = abs(target[0] - slide.target[0]) + abs(target[1] - slide.target[1])
                ticks = max(motion.pace, int(far) * _GLIDE) if far > 1 else motion.pace
                self._slides[who] = Slide(slide.at(0), target, ticks, 0)
        crossing: set[int] = set()
        for slide in self._slides:
            if not slide.over:
                (x, y), (to_x, to_y) = map(round, slide.at(0)), map(round, slide.target)
                crossing |= {
                    state.board.cell(column, row)
                    for column in range(min(x, to_x), max(x, to_x) + 1)
                    for row in range(min(y, to_y), max(y, to_y) + 1)
                }
        self._fittings.update(state, crossing)

    def draw_floor(self, screen: pygame.Surface, locate: Locate, tile: int) -> None:
        position, images = self._state.board.position, self._fittings.images(self._state)
        screen.fblits([(_sized(image, tile), locate(position(cell))) for image, cell in images])

    def draw(
        self,
        screen: pygame.Surface,
        locate: Locate,
        tile: int,
        motion: Motion,
        blend: float,
        sway: int,
        cheering: bool,
    ) -> None:
        """With `sway` held at 0, nobody fidgets."""
        places = [locate(slide.at(blend)) for slide in self._slides]
        for start, end in pairwise(self._knots(locate, tile, motion, blend)):
            pygame.draw.line(screen, _EDGE, start, end, 3)
            pygame.draw.line(screen, _CORD, start, end)
        for who in sorted(range(len(places)), key=lambda who: places[who][1]):
            image, lift = self._look(who, motion, sway, cheering)
            image, (x, y) = _sized(image, tile), places[who]
            screen.blit(image, (x, y + tile - image.height - 1 - lift))

    def draw_tokens(
        self,
        screen: pygame.Surface,
        locate: Locate,
        tile: int,
        motion: Motion,
        blend: float,
        sway: int,
    ) -> None:
        """Over everyone: who is joined to whom, who dozes, who is home, and whose seat is taken."""
        get, state, blits = self._sprites.get, self._state, list[Blit]()
        for (x, y), (next_x, next_y) in pairwise(self._knots(locate, tile, motion, blend)):
            blits.append(
                (get("storehouse/lampion"), ((x + next_x) // 2 - 2, (y + next_y) // 2 - 2))
            )
        seated = self._parade.seated(state.friends)
        covered = {state.cell, *state.crates, *state.friends}.difference(seated)
        for cell, owner in self._parade.cushions:
            if owner != ANYONE and cell in covered:
                x, y = locate(state.board.position(cell))
                token = get(f"storehouse/owner-{self._parade.names[owner]}")
                blits.append((token, (x - 1, y + tile - token.height)))
        for who, slide in enumerate(self._slides):
            x, y = locate(slide.at(blend))
            if slide.over and state.friends[who] in seated:
                blits.append((get("storehouse/seated"), (x + tile - 6, y - 3 - sway // 20 % 2)))
            elif slide.over and who not in state.line:
                blits.append((get("storehouse/doze", sway // 40 + who), (x + tile - 5, y - 4)))
        screen.fblits(blits)

    def _knots(
        self, locate: Locate, tile: int, motion: Motion, blend: float
    ) -> list[tuple[int, int]]:
        """The cord's corners: the bear, the line, and a crate that the goat is pulling."""
        line = self._state.line
        slides = [motion.bear, *(self._slides[who] for who in line)]
        if line and line[-1] == self._parade.goat:
            left = tuple(map(round, slides[-1].source))
            slides += [each for each in motion.crates.values() if each.target == left]
        corners = (locate(slide.at(blend)) for slide in slides)
        return [(x + tile // 2, y + tile * 5 // 8) for x, y in corners]

    def _look(
        self, who: int, motion: Motion, sway: int, cheering: bool
    ) -> tuple[pygame.Surface, int]:
        """A friend's picture, and how far it is off the ground."""
        get, name, slide = self._sprites.get, self._parade.names[who], self._slides[who]
        line, worn = self._state.line, self._sprites.worn
        if cheering:
            sprite, frame, lift = cheer(name, sway + who * 7 if sway else 0)
            return get(f"{worn}/{sprite}", frame), lift
        if who not in line and slide.over:  # Hats are for those who are awake.
            return get(f"cast/{name}-down"), 0
        start, end = slide.source, slide.target
        if who in line and slide.over:  # Looking at whoever is ahead.
            ahead = line.index(who) - 1
            start, end = end, (self._slides[line[ahead]] if ahead >= 0 else motion.bear).target
        dx, dy = end[0] - start[0], end[1] - start[1]
        side = "side" if abs(dx) > abs(dy) else "up" if dy < 0 else "down"
        if who == self._parade.penguin and who not in line and side == "side":
            return get("cast/penguin-skid", 0, dx < 0), 0
        striding = who in line and 2 * slide.age < slide.ticks
        frame = 1 + (motion.strides + who) % 2 if striding else 0
        return get(f"{worn}/{name}-{side}", frame, side == "side" and dx < 0), 0


def _sized(image: pygame.Surface, tile: int) -> pygame.Surface:
    """A parade puzzle is shown smaller only in a window too small for ten cells."""
    return image if tile == TILE else pygame.transform.scale_by(image, tile / TILE)
