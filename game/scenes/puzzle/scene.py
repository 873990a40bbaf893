"""A storehouse puzzle, or a level of the player's own, in play."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect

from game.content.puzzles import score
from game.input.controls import DIRECTIONS, Controls
from game.rules.commands import Command, Move, Redo, Restart, Undo
from game.rules.events import Event
from game.rules.intent import Intent
from game.rules.progress import parade
from game.rules.sokoban.board import LETTERS
from game.rules.sokoban.mode import PUZZLE_MODE
from game.rules.sokoban.routes import moves_for
from game.rules.sokoban.tree import finish
from game.rules.state import BOARD
from game.scenes.base import Preparation, Scene
from game.scenes.context import Context
from game.scenes.puzzle.adviser import Adviser
from game.scenes.puzzle.hud import Hud
from game.scenes.puzzle.lens import Lens
from game.scenes.puzzle.origin import find_origin
from game.scenes.puzzle.result import Result
from game.scenes.puzzle.scanner import Scanner
from game.scenes.puzzle.score import Count, best_of, counts
from game.scenes.puzzle.signs import advice_for, signs_for
from game.scenes.puzzle.steering import Steering
from game.scenes.work import Work
from game.ui.button import Button
from game.units import TILE
from game.view.storehouse.magnifier import MagnifiedPicture
from game.view.storehouse.picture import Signs

RESULT_AFTER = 80  # Ticks of celebration.
_UNDO_PACE = 5
_PAINTED_STRIPS = 3
_READING_TICKS = 240  # After which advice no longer covers any of the floor.
_TIP_AFTER = 45 * 60  # Ticks in a parade puzzle, whose tip gives its discovery away.
_COMMANDS: dict[str, Command] = {"undo": Undo(), "redo": Redo(), "restart": Restart()}


class PuzzleScene(Scene):
    @classmethod
    def prepare(cls, ctx: Context) -> Preparation:
        world, screen = ctx.session.world, Rect((0, 0), ctx.display.size)
        ctx.sprites.names("storehouse")
        yield None
        state = PUZZLE_MODE.state(world)
        picture = MagnifiedPicture(ctx.sprites, ctx.colours, state, parade(world.progress))
        yield partial(cls, ctx, picture)
        picture.place(screen, screen, [], TILE, ctx.settings)
        for strips in range(1, _PAINTED_STRIPS + 1):
            yield None
            picture.paint_ahead(screen.move_to(height=screen.height * strips // _PAINTED_STRIPS))
        yield None
        picture.draw(pygame.Surface(screen.size), 1, Signs())  # It keeps what it cuts.

    def __init__(self, ctx: Context, picture: MagnifiedPicture) -> None:
        super().__init__(ctx)
        self.state = PUZZLE_MODE.state(ctx.session.world)
        self.picture = picture
        self.hud = Hud(ctx)
        self.result: Result | None = None
        self._origin = find_origin(ctx, self.state.board)
        self.adviser = Adviser(ctx, self._origin.solution)
        self.scanner = Scanner()
        self._steering = Steering()
        self._lens = Lens(picture)
        # After a reload, a level's collection has to be read again to learn its name.
        own = ctx.session.world.place == BOARD
        self._reopening = Work(ctx.collections.reopen_last()) if own else None
        self._best_before = best_of(self.ctx, self.state)
        self._signs = Signs()
        self._spoken = ""
        self._advice_age = 0
        self._age = 0
        self._sized_for = (0, 0)
        self._drawn = False  # Since the search last had a slice.
        self.resize()
        ctx.announce(self._origin.title)

    def buttons(self) -> Sequence[Button]:
        if self.result:
            return [*self.result.list.buttons(), self._button("undo", Rect())]
        # With one switch, a touch anywhere is the switch.
        scanning = self.ctx.settings.one_switch and not self.state.won
        places = self.hud.places.items()
        return [self._button(action, Rect() if scanning else rect) for action, rect in places]

    def update(self, controls: Controls) -> Intent | None:
        if self._reopening and self._reopening.advance():
            self._reopening = None
            self.resize()
        if self.result:
            self.result.list.update(controls)
            return Intent()
        self._age += 1
        if self.adviser.rewinding:
            self.picture.motion.pace = _UNDO_PACE
            return Intent(command=None if self._age % _UNDO_PACE else Undo())
        if self.ctx.settings.one_switch and not self.state.won:
            self._scan(controls)
        # A late frame runs several ticks, and a slice for each would make the next one later.
        drawn, self._drawn = self._drawn, False
        if drawn and self.adviser.update():
            self._show_hint()
        return Intent(command=self._steer(controls))

    def observe(self, events: list[Event]) -> None:
        before, world = self.state, self.ctx.session.world
        if world.mode is not PUZZLE_MODE or PUZZLE_MODE.state(world).board is not before.board:
            return  # The world has moved on, and this scene is about to close.
        self.ctx.audio.music("storehouse")
        state = self.state = PUZZLE_MODE.state(world)
        self.picture.observe(state, events)
        if state is not before:
            self.adviser.moved(before, state)
            if state.won:
                self._steering.stop()
            else:
                self._best_before = best_of(self.ctx, self.state)
            if state.won != before.won or len(str(state.moves)) != len(str(before.moves)):
                self.resize()
        if (self.picture.won_for >= RESULT_AFTER) != bool(self.result):
            self._turn_result()
        self._advice_age += self.ctx.stack.top is self
        if (advice := self.advice()) != self._spoken:
            self._spoken, self._advice_age = advice, 0
            if advice:
                self.ctx.announce(advice)

    def resize(self) -> None:
        ctx, hud, board = self.ctx, self.hud, self.state.board
        self._origin = find_origin(ctx, board)
        actions, size = [*_COMMANDS, "hint"], (board.width * TILE, board.height * TILE)
        hud.lay_out(self._origin.title, self._counts(), actions, size)
        if not self._lens.choose(hud.area):
            hud.lay_out(self._origin.title, self._counts(), [*actions, "zoom"], size)
        area, covered = hud.area, [hud.sign, *hud.places.values()]
        screen = Rect((0, 0), ctx.display.size)
        # A win adds a line to the sign, which must not shrink the board as it celebrates.
        if not self.state.won or screen.size != self._sized_for:
            self.picture.choose_power(screen, area)
        self._sized_for = screen.size
        if self.result:
            self.result = self._result(self.result.list.focus)
            area, covered = self.result.area, [self.result.window]
        self.picture.place(screen, area, covered, self._lens.tile, ctx.settings)

    def arrange(self) -> None:
        picture, adviser = self.picture, self.adviser
        signs = signs_for(self.state.board, self._steering, adviser.hint, self.scanner.offered)
        self._signs = signs
        lit = "hint" if adviser.thinking else self.scanner.offered
        self.hud.show(self._counts(), self._ready(), lit)
        pointed = picture.cell_rect(signs.pointed) if signs.pointed >= 0 else Rect()
        read = self._advice_age > _READING_TICKS and not adviser.thinking
        spare = picture.floor_rect() if read else Rect()
        self.hud.advise(self.advice(), pointed, spare, adviser.progress)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._drawn = True
        self.picture.draw(screen, blend, self._signs)
        if self.ctx.stack.top is self:
            (self.result or self.hud).draw(screen)

    def advice(self) -> str:
        words = advice_for(
            self.ctx, self.state, self._steering, self.adviser, self._origin.teaching
        )
        if words or self.state.won or (self.state.pushes and not self.state.board.parade):
            return words
        if self.picture.scrolls and not self.state.line:
            return self._lens.tip(self.ctx)
        baffled = self._age >= _TIP_AFTER or self.state.abandoned
        return self._origin.tip if baffled or not self.state.board.parade else ""

    def _button(self, action: str, rect: Rect) -> Button:
        press, keys = partial(self._press, action), frozenset({action})
        repeats = action in ("undo", "redo")
        return Button(
            action,
            rect,
            press,
            keys,
            enabled=self._can(action),
            quick=repeats or action == "zoom",
            instant=True,
            repeats=repeats,
        )

    def _can(self, action: str) -> bool:
        state = self.state
        can = {
            "undo": state.path or state.abandoned,
            "redo": state.undone and not state.won,
            "restart": state.path,
            "hint": not state.won,
        }
        return bool(can.get(action, True))

    def _ready(self) -> list[str]:
        return [action for action in self.hud.places if self._can(action)]

    def _press(self, action: str) -> None:
        if action == "zoom":
            self._lens.cycle()
            self.resize()
            return
        self._steering.stop()
        if action == "hint":
            self.adviser.ask(self.state)
            return
        if action == "redo":
            self.ctx.audio.play("redo")
        self.picture.motion.pace = _UNDO_PACE
        self.ctx.session.send(_COMMANDS[action])

    def _steer(self, controls: Controls) -> Command | None:
        if self.state.won:
            return None
        steering, tile = self._steering, self._lens.tile
        if self._lens.update(controls) or self.ctx.settings.one_switch:
            held = controls.held - {*DIRECTIONS} if "dash" in controls.held else controls.held
            controls = Controls(held=held, pressed=controls.pressed & held)
        if self._lens.tile != tile:
            self.resize()
        for tap in controls.taps:
            cell = self.picture.cell_at(tap)
            if not steering.haul and (hinted := self.adviser.way_to(self.state, cell)):
                steering.follow(hinted)
                continue
            steering.tap(self.state, cell)
            if steering.haul and steering.destination < 0:
                self.ctx.audio.play("move")
        refused = steering.refused
        letter = steering.next_move(controls)
        if steering.refused not in (refused, -1):
            self.ctx.audio.play("blocked")
        self.picture.motion.pace = steering.pace
        return Move(letter) if letter else None

    def _scan(self, controls: Controls) -> None:
        state = self.state
        if self._steering.busy:
            self.scanner.rest()
            return
        choice = self.scanner.update(state, controls, self._ready())
        if not isinstance(choice, str) and state.board.parade:
            self._steering.follow(LETTERS[state.board.steps.index(choice[1] - choice[0])])
        elif not isinstance(choice, str):
            self._steering.follow(
                finish(moves_for(state.board, state.crates, state.cell, [choice]))
            )
        elif choice:
            self._press(choice)

    def _show_hint(self) -> None:
        self.ctx.audio.play("hint")
        hint = self.adviser.hint
        if hint and hint.kind in ("push", "walk"):
            self.picture.look_at(hint.crate)
            step = self.state.board.steps[LETTERS.index(hint.letter)]
            self.scanner.offer_first((hint.crate, hint.crate + step))

    def _counts(self) -> list[Count]:
        return counts(self.ctx, self.state, score(self.state.board, self._origin.solution))

    def _result(self, focus: int) -> Result:
        return Result(self.ctx, self.state, self._origin, self._best_before, focus)

    def _turn_result(self) -> None:
        self.result = None if self.result else self._result(0)
        self.menu = bool(self.result)
        if self.result:
            self.ctx.announce(self.result.title)
        self.resize()
