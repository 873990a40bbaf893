"""Asks for a hint in the background, and puts the answer into words."""

from typing import TYPE_CHECKING

from game.rules.sokoban.play import PuzzleState
from game.scenes.context import Context
from game.scenes.work import Work

if TYPE_CHECKING:
    from game.rules.sokoban.hints import Hint

_HALF_WAY = 40_000  # Steps. A search that runs out takes about four times as many.


class Adviser:
    def __init__(self, ctx: Context, solution: str) -> None:
        self.hint: Hint | None = None
        self.rewinding = False  # Moves are being taken back, as the hint said.
        self._parade = False
        self._ctx = ctx
        self._plan = solution
        self._search: Work[Hint] | None = None

    @property
    def thinking(self) -> bool:
        return self._search is not None

    @property
    def progress(self) -> float | None:
        """From 0 towards 1 while it thinks. Nobody knows how long a search is until it ends."""
        if self._search is None:
            return None
        return self._search.steps / (self._search.steps + _HALF_WAY)

    def ask(self, state: PuzzleState) -> None:
        """Asking again while it thinks cancels the search.

        In a parade puzzle one tap can be many moves, so there, asking again also takes them back.
        """
        from game.rules.sokoban.hints import find_hint
        from game.rules.sokoban.parade.hints import find_hint as find_parade_hint

        self._parade = bool(state.board.parade)
        if self._parade and self.hint and self.hint.kind == "take back":
            self.rewinding = True
            return
        find = find_parade_hint if self._parade else find_hint
        self._search = None if self._search else Work(find(state, self._plan))
        self.hint = None

    def update(self) -> bool:
        """Returns whether an answer has just come."""
        if not (self._search and self._search.advance()):
            return False
        self.hint, self._search = self._search.result, None
        self._plan = self.hint.plan or self._plan
        return True

    def moved(self, before: PuzzleState, after: PuzzleState) -> None:
        """Advice outlasts a walk up to the crate, and counts down as moves are taken back."""
        self._search = None
        hint = self.hint
        if hint and hint.kind == "take back":
            stepped = after.moves - before.moves
            left = hint.moves + stepped
            self.hint = hint._replace(moves=left) if left > 0 and abs(stepped) == 1 else None
            self.rewinding &= self.hint is not None and stepped < 0
        elif hint and hint.kind == "walk":
            kept = after.moves == before.moves + 1 and hint.plan.startswith(after.path)
            letter, trail = hint.plan[after.moves : after.moves + 1].lower(), hint.trail[1:]
            onward = hint._replace(crate=after.cell, letter=letter, trail=trail)
            self.hint = onward if kept and trail else None
        elif after.crates != before.crates:
            self.hint = None

    def way_to(self, state: PuzzleState, cell: int) -> str:
        """The hinted moves as far as a cell of its trail, or "" for any other cell."""
        if not self.hint or cell not in self.hint.trail:
            return ""
        return self.hint.plan[state.moves :][: self.hint.trail.index(cell) + 1]

    def words(self) -> str:
        tr, hint = self._ctx.tr, self.hint
        if self._search:
            return tr("Thinking… Ask again to stop.")
        if hint is None:
            return ""
        if hint.kind == "push":
            return {
                "l": tr("Push this crate left."),
                "u": tr("Push this crate up."),
                "r": tr("Push this crate right."),
                "d": tr("Push this crate down."),
            }[hint.letter]
        if hint.kind == "walk":
            return tr("Lead the way along here.")
        if hint.kind == "take back" and self._parade:
            return tr("No way on from here. Ask again to take back {count}.", count=hint.moves)
        if hint.kind == "take back":
            return tr("No way on from here. Moves to take back: {count}", count=hint.moves)
        if hint.kind == "impossible":
            return tr("This level has no solution.")
        return tr("The search ran out before it found a way.")
