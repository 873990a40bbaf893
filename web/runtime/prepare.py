# Runs inside the runtime, where `_shelf` is light/shelf.py and image.py has set `first`.
# mypy: ignore-errors
# ruff: noqa: F821
"""Brings the runtime to where every visit begins, and names the game's files that it has read."""

import gc
import os
import sys

import _shelf
from _console import GAME

os.chdir(GAME)
sys.path.insert(0, GAME)
exec(first, {})
_shelf.take_over("/lib")
sys.path_importer_cache.clear()  # The page's folders will hold other files.
gc.collect()
gc.freeze()  # All of this lasts, so no collection need look at it.

paths = (getattr(module, "__file__", None) or "" for module in sys.modules.values())
sorted(path.removeprefix(f"{GAME}/") for path in paths if path.startswith(GAME))
