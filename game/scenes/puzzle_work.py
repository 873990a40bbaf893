"""Runs a long search or parse a slice at a time, so that frames keep coming."""

from time import perf_counter
from typing import Generic, TypeVar

from game.rules.sokoban.tree import Task

_Result = TypeVar("_Result")

# Short enough that a slow frame, which runs several ticks, can still catch up.
SLICE_SECONDS = 0.005


class Work(Generic[_Result]):
    """To cancel it, drop it."""

    result: _Result  # Once it is done.

    def __init__(self, task: Task[_Result]) -> None:
        self.done = False
        self._task = task

    def advance(self) -> bool:
        """Do one tick's share. Returns whether the work is done."""
        deadline = perf_counter() + SLICE_SECONDS
        try:
            while not self.done and perf_counter() < deadline:
                next(self._task)
        except StopIteration as end:
            self.result, self.done = end.value, True
        return self.done
