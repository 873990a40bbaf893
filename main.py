"""Lantern Parade's entry point, the same natively and in the browser."""

from game.entry import main

# pygbag's stock page installs pygame only if this file imports it.
import pygame  # noqa: F401  # isort: skip

if __name__ == "__main__" and (status := main()):
    raise SystemExit(status)
