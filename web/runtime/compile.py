"""Compiles pygame-ce and SDL to WebAssembly, once for each set of pins."""

import json
import os
import re
import shutil
import tempfile
from pathlib import Path

from web.runtime.sources import EMSCRIPTEN, LIBRARIES, PYGAME, PYODIDE, PYTHON, unpack
from web.tools import CACHE, cached, digest, run

HERE = Path(__file__).parent
TOOLCHAIN = CACHE / f"emscripten-{EMSCRIPTEN}"
PROGRAMS = ("apt-get", "npm", "micromamba", "make")

# The licence of each part, by where its source keeps it.
NOTICES = {
    "pygame-ce": "pygame_ce-*/docs/LGPL.txt",
    "SDL": "SDL2-*/LICENSE.txt",
    "SDL_gfx": "pygame_ce-*/docs/licenses/LICENSE.sdl_gfx.txt",
    "SDL_image": "SDL2_image-*/LICENSE.txt",
    "SDL_mixer": "SDL2_mixer-*/LICENSE.txt",
    "SDL_ttf": "SDL2_ttf-*/LICENSE.txt",
    "FreeType": "freetype-*/docs/FTL.TXT",
}


def missing_programs() -> list[str]:
    return [name for name in PROGRAMS if not shutil.which(name)]


def toolchain() -> Path:
    """Emscripten and Python, in a conda environment, which cannot be moved once made."""
    done = TOOLCHAIN / "complete"
    if not done.is_file():
        print(f"Installing Emscripten {EMSCRIPTEN} (2 GB) in {TOOLCHAIN}", flush=True)
        shutil.rmtree(TOOLCHAIN, ignore_errors=True)
        create = ["micromamba", "create", "-y", "--override-channels", "-c", "conda-forge"]
        run([*create, "-p", str(TOOLCHAIN), f"emscripten={EMSCRIPTEN}", f"python={PYTHON}"])
        done.touch()
    return TOOLCHAIN


def runtime_python() -> Path:
    """A native Python of the version that Pyodide is."""
    return toolchain() / "bin" / "python"


def pyodide() -> Path:
    return cached(f"pyodide-{PYODIDE.sha256[:12]}", lambda to: unpack(PYODIDE, to)) / "package"


def pygame_build() -> Path:
    """A folder that holds `pygame.wasm`, the package's Python files, and `notices/`."""
    pins = (source.sha256 for source in (PYODIDE, PYGAME, *LIBRARIES))
    return cached(f"pygame-{digest(EMSCRIPTEN, *pins, *NOTICES, HERE / 'pygame.mk')}", _compile)


def _compile(into: Path) -> None:
    prefix = toolchain()
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        for source in (PYGAME, *LIBRARIES):
            unpack(source, work)
        write_headers(work / "pyinc")
        print("Compiling pygame-ce and SDL", flush=True)
        make = ["make", f"-j{os.cpu_count()}", "-f", str(HERE / "pygame.mk")]
        run(["micromamba", "run", "-p", prefix, *make], cwd=work, env={"MAKEFLAGS": ""})
        shutil.copy(work / "pygame.wasm", into)
        shutil.copytree(next(work.glob("pygame_ce-*/src_py")), into / "pygame")
        (into / "notices").mkdir()
        for name, pattern in NOTICES.items():
            shutil.copy(next(work.glob(pattern)), into / "notices" / name)


def write_headers(into: Path) -> None:
    """Python's headers, with a `pyconfig.h` that describes Pyodide and not this machine."""
    shutil.copytree(toolchain() / "include" / f"python{PYTHON}", into)
    script = (
        f"import {{loadPyodide}} from {json.dumps((pyodide() / 'pyodide.mjs').as_uri())};"
        "console.log((await loadPyodide()).runPython("
        "'import json, sysconfig; json.dumps(sysconfig.get_config_vars())'))"
    )
    values = json.loads(run([toolchain() / "bin" / "node", "--input-type=module", "-e", script]))
    config = into / "pyconfig.h"
    names = dict.fromkeys(re.findall(r"#\s*(?:define|undef) (\w+)", config.read_text()))
    config.write_text(
        "".join(f"#define {name} {values[name]}\n" for name in names if values.get(name))
    )
