"""Runs main.py on the bundled runtime, whose `asyncio` is web/runtime/light/frames.py."""

import os
import sys

os.chdir("/game/assets")
sys.path[:0] = ["/game/assets", "/packages"]
sys.argv = ["main.py"]
with open("main.py", encoding="utf-8") as file:
    exec(compile(file.read(), "main.py", "exec"), {"__name__": "__main__", "__file__": "main.py"})
