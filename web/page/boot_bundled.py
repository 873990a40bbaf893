"""Runs main.py on Pyodide. The value of the last line is what the page calls on each frame."""

import asyncio
import os
import sys
from collections.abc import Coroutine

games: list[Coroutine[None, None, object]] = []


def advance() -> bool:
    """Run the game up to its next `sleep(0)`, which is what one frame means to pygbag too."""
    try:
        games[0].send(None)
    except StopIteration:
        return False
    return True


os.chdir("/game/assets")
sys.path[:0] = ["/game/assets", "/packages"]
sys.argv = ["main.py"]
vars(asyncio)["run"] = games.append
with open("main.py", encoding="utf-8") as file:
    exec(compile(file.read(), "main.py", "exec"), {"__name__": "__main__", "__file__": "main.py"})

advance  # noqa: B018
