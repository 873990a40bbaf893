"""Imports modules a slice of time at a go, so that frames keep coming."""

import sys
from collections.abc import Iterable
from importlib import import_module
from time import perf_counter

from game.host.parts import NotHere


class _OutOfTime(Exception):
    pass


class SlowImport:
    """When time is up it stops at the next `import` line, and later takes up that module first.

    All that was finished stays imported, and a module that was stopped had run only its imports.
    """

    def __init__(self, names: Iterable[str]) -> None:
        self._wanted = list(names)[::-1]
        self._deadline = 0.0

    @property
    def done(self) -> bool:
        return not self._wanted

    def advance(self, seconds: float) -> None:
        self._deadline = perf_counter() + seconds
        sys.meta_path.insert(0, self)
        try:
            while self._wanted:
                import_module(self._wanted[-1])
                self._wanted.pop()
                if perf_counter() >= self._deadline:
                    break
        except (_OutOfTime, NotHere):
            pass
        except Exception:
            self._wanted.pop()  # It is raised again, and reported, when the module is needed.
        finally:
            sys.meta_path.remove(self)

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        # Only the game's own modules are known to be safe to stop.
        is_ours = name.startswith("game.") and not f"{self._wanted[-1]}.".startswith(f"{name}.")
        if is_ours and perf_counter() >= self._deadline:
            self._wanted.append(name)
            raise _OutOfTime
