"""Runs main.py on the bundled runtime, from where web/runtime/prepare.py left off."""

import os
import sys

os.chdir("/game/assets")
if "random" in sys.modules:
    sys.modules["random"].seed()  # Or every visit would have the build's luck.
sys.argv = ["main.py"]
with open("main.py", encoding="utf-8") as file:
    exec(compile(file.read(), "main.py", "exec"), {"__name__": "__main__", "__file__": "main.py"})
