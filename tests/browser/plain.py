"""Sites on the untrimmed runtime: a model of pygbag's stock page, and the benchmarks' baseline."""

import json
from pathlib import Path

from web.archive import make_zip, write_files
from web.runtime import library
from web.runtime.compile import pygame_build, pyodide

STOCK_PAGE = """<!doctype html>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<body style="margin: 0" data-state="loading">
<canvas id="canvas" style="width: 100vw; max-height: 100vh"></canvas>
<script type="module">
import { get, startPython } from "./plain.js";
const [python, game] = await Promise.all([startPython(), get("game.apk")]);
python.unpackArchive(game, "zip", { extractDir: "/game" });
python.runPython(`
import js, os, pygame, runpy, sys
def first_flip():
    pygame.display.flip = flip
    flip()
    js.performance.mark("first frame")
    js.document.body.dataset.state = "running"
flip, pygame.display.flip = pygame.display.flip, first_flip
os.chdir("/game/assets")
sys.path.insert(0, "/game/assets")
runpy.run_path("/game/assets/main.py", run_name="__main__")
`);
</script>
"""


def write_runtime(folder):
    names = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip")
    files = {name: (pyodide() / name).read_bytes() for name in names}
    build = pygame_build()
    paths = (*build.glob("pygame/*.py"), *build.glob("pygame/_sdl2/*.py"))
    pygame = {path.relative_to(build).as_posix(): path.read_bytes() for path in paths}
    pygame[library.EXTENSION] = (build / "pygame.wasm").read_bytes()
    files["pygame.zip"] = make_zip(pygame)
    files["pyodide-lock.json"] = json.dumps(library.lock()).encode()
    files["plain.js"] = Path(__file__).with_name("plain.js").read_bytes()
    write_files(folder, files)


def write_stock_site(folder, apk):
    write_runtime(folder)
    write_files(folder, {"index.html": STOCK_PAGE.encode(), "game.apk": apk})
