"""Slides the bear and the crates from where they were drawn to where the rules have put them."""

from math import dist

from game.rules.sokoban.play import PuzzleState
from game.units import Point
from game.view.camera import between

PACE = 8  # Ticks for one step.
_STRAIN = 14  # How long the bear stays leaning after a push, ready for the next.
_BUMP = (0.0, 0.12, 0.18, 0.12, 0.06)  # Of a cell, on each tick of walking into something.


class Slide:
    """Positions are in cells."""

    def __init__(self, source: Point, target: Point, ticks: int = 1, age: int = 1) -> None:
        self.source, self.target = source, target
        self.ticks, self.age = ticks, age

    @property
    def over(self) -> bool:
        return self.age >= self.ticks

    def at(self, blend: float) -> Point:
        return between(self.source, self.target, min(1.0, (self.age + blend) / self.ticks))


class Motion:
    def __init__(self, state: PuzzleState) -> None:
        self.pace = PACE
        self.bear = Slide(state.player, state.player)
        self.crates: dict[int, Slide] = {}  # Those on their way, by the cell where they will stop.
        self.facing = "d"
        self.leaning = 0
        self.strides = 0
        self._state = state
        self._bumped = len(_BUMP)

    def update(self) -> list[int]:
        """Gives the cells at which a crate has just come to rest."""
        self.leaning = max(0, self.leaning - 1)
        self._bumped += 1
        for slide in (self.bear, *self.crates.values()):
            slide.age += 1
        landed = [cell for cell, slide in self.crates.items() if slide.over]
        for cell in landed:
            del self.crates[cell]
        return landed

    def bump(self, letter: str) -> None:
        self.facing, self._bumped = letter, 0

    def follow(self, state: PuzzleState, letter: str) -> None:
        """`letter` is the move that was made or taken back, or "" for a jump such as a restart."""
        before, self._state = self._state, state
        if not letter:
            self.bear = Slide(state.player, state.player)
            self.crates.clear()
            self.facing, self.leaning = "d", 0
            return
        self.facing, self.leaning = letter, 0
        self.strides += 1
        self.bear = Slide(self.bear.at(0), state.player, self.pace, 0)
        if state.pushes != before.pushes:
            self.leaning = self.pace + _STRAIN
        if state.crates is not before.crates:
            position, emptied = state.board.position, before.crates - state.crates
            for taken in state.crates - before.crates:
                # The goat may pull one crate while the bear pushes another.
                left = min(emptied, key=lambda cell: dist(position(cell), position(taken)))
                emptied -= {left}
                source = self.crates.pop(left).at(0) if left in self.crates else position(left)
                self.crates[taken] = Slide(source, position(taken), self.pace, 0)

    def nudge(self) -> float:
        """How far the bear has been carried into what it bumped."""
        return _BUMP[self._bumped] if self._bumped < len(_BUMP) else 0.0

    def pose(self) -> tuple[str, int, bool]:
        """The bear's sprite, its frame, and whether it is mirrored."""
        side = {"u": "up", "d": "down"}.get(self.facing, "side")
        flip = self.facing == "l"
        early = 2 * self.bear.age < self.bear.ticks
        if self.leaning:
            return f"bear-push-{side}", int(early), flip
        return f"bear-{side}", 1 + self.strides % 2 if early else 0, flip
