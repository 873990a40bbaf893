"""The editor of Sokoban and parade puzzles. A board is the second kind once it has a friend."""

from collections.abc import Callable
from functools import partial

import pygame

from game.content.courses.boards import fault_in, read_board
from game.content.names import MAX_NAME, plain_name
from game.content.puzzles import Sketch, score, write_sketch
from game.content.workshop import boards
from game.host.base import TextRequest
from game.input.controls import Controls
from game.rules.intent import Intent
from game.rules.sokoban import play, solver
from game.rules.sokoban.board import VECTORS, Board
from game.rules.sokoban.parade import search, symbols
from game.rules.sokoban.tree import Task
from game.scenes.base import Scene
from game.scenes.context import Context
from game.scenes.gallery.playing import play_work
from game.scenes.gallery.scene import GalleryScene
from game.scenes.gallery.sharing import save_as_file, share_work
from game.scenes.menus.text import ask_text
from game.scenes.work import Work as Slices
from game.scenes.workshop.bars import Swatch
from game.scenes.workshop.bench import BenchScene
from game.scenes.workshop.hand import Stroke
from game.scenes.workshop.puzzle_palette import swatches
from game.store.works import Work
from game.ui.menu import Item
from game.units import Cell, Point
from game.view.workshop.board import BoardPicture

_BUDGET = solver.Budget(40_000, 40_000)
_PARADE_BUDGET = 60_000
_TRAIL_TICKS = 8  # For each step of a solution, as it is drawn.


class PuzzleEditor(BenchScene[Sketch]):
    name = "puzzle-editor"
    tools = ("move", "paint", "erase", "fill")
    zooms = (32, 24, 16, 8, 4)

    def __init__(self, ctx: Context, work: Work) -> None:
        self.work = work
        self.verdict: tuple[str, str] | None = None  # Words and their colour, until an edit.
        self._picture = BoardPicture(ctx.sprites, ctx.colours)
        self._solving: Slices[tuple[str, str]] | None = None
        self._trail: list[Cell] = []
        self._fitted: object = None
        sketch = read_board(work.text)
        super().__init__(ctx, sketch._replace(rows=boards.squared(sketch.rows)))

    def extent(self) -> tuple[int, int]:
        return len(self.value.rows[0]), len(self.value.rows)

    def title(self) -> str:
        return self.value.title or self.ctx.tr("Untitled")

    def swatches(self) -> list[Swatch]:
        return swatches(self.ctx, self._picture)

    def grab(self, at: Point) -> Callable[[Stroke], Sketch] | None:
        sketch, tool, symbol = self.value, self.tool, self.strip.chosen
        rows = sketch.rows
        if tool == "move" and not boards.movable(rows, self.lens.cell_at(at)):
            return None

        def edit(stroke: Stroke) -> Sketch:
            if tool == "move":
                return sketch._replace(rows=boards.moved(rows, stroke.first, stroke.last))
            cells, box = stroke.cells, stroke.box
            if tool == "fill":
                xs, ys = range(box.left, box.right), range(box.top, box.bottom)
                boxed = [(x, y) for y in ys for x in xs]
                cells = tuple(boxed if len(cells) > 1 else boards.hollow(rows, stroke.first))
            return sketch._replace(
                rows=boards.painted(rows, cells, " " if tool == "erase" else symbol)
            )

        return edit

    def changed(self) -> None:
        self.verdict, self._solving, self._trail = None, None, []
        self.work = self.ctx.works.save(self.work, write_sketch(self.value))
        self._fit()

    def caption(self) -> tuple[str, str]:
        said, tr = super().caption(), self.ctx.tr
        if self._solving:
            return tr("Looking for a way… Tap the check again to stop."), "cream"
        if not (self.verdict or said[0]) and (fault := fault_in(self.value.rows)):
            return tr("This cannot be played: {cause}.", cause=fault), "pink"
        return self.verdict or said

    def say(self, text: str) -> None:
        self.verdict = None
        super().say(text)

    def use(self, tool: str) -> None:
        super().use(tool)
        if tool == "move":
            self.say(self.ctx.tr("Drag the board, or anything on it."))

    def play(self) -> None:
        if self._playable():
            play_work(self.ctx, self._saved(), self._return)

    def check(self) -> None:
        if self._solving:
            self._solving = None
        elif self._playable():
            self._solving = Slices(self._solve(symbols.any_board(self.value.rows)))

    def rename(self) -> None:
        def named(name: str) -> None:
            self.do(self.value._replace(title=plain_name(name)))

        tr = self.ctx.tr
        request = TextRequest(tr("Rename"), tr("Done"), tr("Cancel"), self.value.title)
        ask_text(self.ctx, request, MAX_NAME, named)

    def items(self) -> list[Item]:
        ctx, tr, (width, height) = self.ctx, self.ctx.tr, self.extent()
        sizes = [str(side) for side in range(boards.LEAST_SIDE, boards.MOST_SIDE + 1)]
        wider, taller = partial(self._grow, 1, 0), partial(self._grow, 0, 1)
        return [
            Item(tr("Share"), self._share),
            Item(tr("Width"), partial(wider, 1), str(width), wider, sizes),
            Item(tr("Height"), partial(taller, 1), str(height), taller, sizes),
            Item(tr("Save as a file"), lambda: save_as_file(ctx, self._saved())),
            Item(tr("My stages"), self._open_gallery),
        ]

    def update(self, controls: Controls) -> Intent | None:
        if self._solving and self._solving.advance():
            self.verdict, self._solving = self._solving.result, None
            self.ctx.audio.play("hint" if self._trail else "blocked")
            self.ctx.announce(self.verdict[0])
        return super().update(controls)

    def resize(self) -> None:
        super().resize()
        self._fit()

    def draw_map(self, screen: pygame.Surface) -> None:
        self._picture.draw(screen, self.lens, self.shown_value.rows)
        if self._trail:
            step = -1 if self.ctx.settings.reduced_motion else self.tick // _TRAIL_TICKS
            self._picture.draw_trail(screen, self.lens, self._trail, step % len(self._trail))

    def _fit(self) -> None:
        """Show the whole board, whenever it or the screen changes size."""
        lens, (width, height) = self.lens, self.extent()
        if self._fitted != (facts := (width, height, lens.rect.size)):
            self._fitted = facts
            most = min(lens.rect.width // width, lens.rect.height // height)
            lens.tile = next((tile for tile in self.zooms if tile <= most), self.zooms[-1])
            lens.look_at(width / 2, height / 2)

    def _grow(self, across: int, down: int, by: int) -> None:
        self.do(self.value._replace(rows=boards.resized(self.value.rows, across * by, down * by)))

    def _saved(self) -> Work:
        """Even a board that has not been touched is kept once it is played."""
        self.work = self.ctx.works.save(self.work, write_sketch(self.value))
        return self.work

    def _playable(self) -> bool:
        if fault := fault_in(self.value.rows):
            self.verdict = self.ctx.tr("This cannot be played: {cause}.", cause=fault), "pink"
            self.ctx.audio.play("blocked")
            self.ctx.announce(self.verdict[0])
        return not fault

    def _share(self) -> None:
        if self._playable():
            share_work(self.ctx, self._saved(), self._return)

    def _return(self, ctx: Context) -> Scene:
        return self

    def _open_gallery(self) -> None:
        stack = self.ctx.stack
        stack[:] = [each for each in stack if not isinstance(each, GalleryScene | BenchScene)]
        stack.push(GalleryScene(self.ctx))

    def _solve(self, board: Board) -> Task[tuple[str, str]]:
        tr = self.ctx.tr
        if board.parade:
            outcome = yield from search.solve(play.start(board), _PARADE_BUDGET)
        else:
            outcome = yield from solver.solve(board, board.crates, board.player, _BUDGET)
        if outcome.verdict == "impossible":
            return tr("It cannot be solved as it is."), "pink"
        if not outcome.found:
            return tr("It is too hard for the solver. Solve it yourself to be sure."), "amber"
        self._trail = [board.position(board.player)]
        for letter in outcome.moves.lower():
            (x, y), (dx, dy) = self._trail[-1], VECTORS[letter]
            self._trail.append((x + dx, y + dy))
        count = score(board, outcome.moves)
        if board.parade:
            return tr("It can be solved! Moves: {count}", count=count), "lime"
        return tr("It can be solved! Pushes: {count}", count=count), "lime"
