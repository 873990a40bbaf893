"""Emscripten and a native Python of the runtime's version, from conda-forge."""

import os
import shutil
from pathlib import Path

from web.runtime.sources import EMSCRIPTEN, PYTHON
from web.tools import CACHE, locked, run

PROGRAMS = ("apt-get", "micromamba")

# All of WebAssembly beyond its first version that the runtime may use. Safari 16.4, Chrome 114
# and Firefox 113 have these; see docs/browser.md.
FEATURES = ("bulk-memory", "mutable-globals", "nontrapping-float-to-int", "sign-ext", "simd")


def missing_programs() -> list[str]:
    return [name for name in PROGRAMS if not shutil.which(name)]


def toolchain() -> Path:
    """A conda environment, which cannot be moved once made."""
    prefix = CACHE / f"emscripten-{EMSCRIPTEN}"
    done = prefix / "complete"
    with locked(prefix.name):
        if not done.is_file():
            print(f"Installing Emscripten {EMSCRIPTEN} (2 GB) in {prefix}", flush=True)
            shutil.rmtree(prefix, ignore_errors=True)
            create = ["micromamba", "create", "-y", "--override-channels", "-c", "conda-forge"]
            run([*create, "-p", prefix, f"emscripten={EMSCRIPTEN}", f"python={PYTHON}"])
            done.touch()
    return prefix


def emscripten() -> Path:
    return toolchain() / "lib" / f"emscripten-{EMSCRIPTEN}"


def tool(name: str, *arguments: str | Path, cwd: Path | None = None) -> str:
    """Run one of the toolchain's programs, and give its output."""
    programs = toolchain() / "bin"
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    return run([programs / name, *arguments], cwd=cwd, env={"PATH": path})
