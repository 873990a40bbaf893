"""Models of pygbag's pages. They run the game's source, on our runtime with no game in it."""

from pathlib import Path

from web import archive
from web.runtime.image import make_runtime
from web.scripts import PAGE

STOCK_PAGE = """<!doctype html>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<body style="margin: 0" data-state="loading">
<canvas id="canvas" style="width: 100vw; max-height: 100vh"></canvas>
<script type="module">
import { get, startPython } from "./plain.js";
const [python, game] = await Promise.all([startPython(), get("game.apk")]);
python.FS.writeFile("/game.apk", game);
python.runPython(`
import js, os, pygame, runpy, sys, zipfile
def first_flip():
    pygame.display.flip = flip
    flip()
    js.eval("document.body.dataset.state = 'running'")
flip, pygame.display.flip = pygame.display.flip, first_flip
zipfile.ZipFile("/game.apk").extractall("/game")
os.chdir("/game/assets")
sys.path.insert(0, "/game/assets")
runpy.run_path("/game/assets/main.py", run_name="__main__")
`);
</script>
"""

# What web/page/boot_cdn.py and the models import, beyond what the game does.
_LOADERS_IMPORTS = {
    *("ast", "contextlib.asynccontextmanager", "encodings.cp437", "functools.singledispatch"),
    *("pkgutil", "random", "runpy", "zipfile"),
}


def write_runtime(folder):
    runtime = make_runtime({}, archive.collect().imports | _LOADERS_IMPORTS, first="")
    files = dict(runtime.files)
    files["python.js"] = (PAGE / "python.js").read_bytes()
    files["plain.js"] = Path(__file__).with_name("plain.js").read_bytes()
    archive.write_files(folder, files)


def write_stock_site(folder, apk):
    write_runtime(folder)
    archive.write_files(folder, {"index.html": STOCK_PAGE.encode(), "game.apk": apk})
