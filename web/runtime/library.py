"""The runtime's files: the interpreter, pygame, and as little of the standard library as will do."""

import json
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from web.archive import Files, make_zip, read_zip, write_files
from web.imports import closure, module_name
from web.runtime.bytecode import to_bytecode
from web.runtime.compile import pygame_build, pyodide, runtime_python
from web.tools import WEB, cached, digest, run

HERE = Path(__file__).parent
SCANNER = WEB / "imports.py"
EXTENSION = "pygame/base.cpython-313-wasm32-emscripten.so"

# What no import statement at the top of a module shows: modules that C code imports, codecs,
# and what the standard library imports inside the functions that the game calls.
HIDDEN = (
    *("_pyodide", "_pyodide._core_docs", "_pyodide._future_helper", "_pyodide.docstring"),
    *("_pyodide.jsbind", "pyodide", "pyodide._package_loader", "pyodide.code", "pyodide.ffi"),
    *("asyncio", "ast", "copy", "heapq", "locale", "struct", "tokenize", "traceback", "warnings"),
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "unicode_escape")),
    *(f"encodings.utf_{name}" for name in ("8", "8_sig", "16", "16_be", "16_le")),
)

# pygame does without the rest of its Python files, some of which are slow to import.
PYGAME_FILES = (
    *("__init__.py", "_sdl2/__init__.py", "colordict.py", "cursors.py", "locals.py", "pkgdata.py"),
    *("_data_classes.py", "_debug.py", "sprite.py", "sysfont.py", "typing.py", "version.py"),
)


def runtime_files(game_imports: Iterable[str]) -> dict[str, Path]:
    """Each file by the name that the page's script knows it by."""
    wanted = sorted(name for name in game_imports if name.split(".")[0] in sys.stdlib_module_names)
    recipe = (HERE / "library.py", HERE / "bytecode.py", SCANNER)
    key = digest(pygame_build().name, *wanted, *recipe)
    folder = cached(f"library-{key}", lambda into: _write_archives(into, wanted))
    return {
        "loader": pyodide() / "pyodide.mjs",
        "glue": pyodide() / "pyodide.asm.js",
        "interpreter": pyodide() / "pyodide.asm.wasm",
        "library": folder / "python_stdlib.zip",
        "pygame": folder / "pygame.zip",
    }


def lock() -> dict[str, Any]:
    """Pyodide's list of packages, emptied, so that it has nothing to fetch from anywhere."""
    return {**json.loads((pyodide() / "pyodide-lock.json").read_bytes()), "packages": {}}


def pygame_package() -> Files:
    build = pygame_build()
    files = {f"pygame/{name}": (build / "pygame" / name).read_bytes() for name in PYGAME_FILES}
    return files | {EXTENSION: (build / "pygame.wasm").read_bytes()}


def _import_graph(sources: Files) -> dict[str, list[str]]:
    def scan(into: Path) -> None:
        with tempfile.TemporaryDirectory() as folder:
            write_files(Path(folder), sources)
            (into / "graph.json").write_text(run([runtime_python(), "-I", SCANNER, folder]))

    folder = cached(f"imports-{digest(SCANNER, *sources.values())}", scan)
    graph: dict[str, list[str]] = json.loads((folder / "graph.json").read_bytes())
    return graph


def _write_archives(into: Path, wanted: list[str]) -> None:
    pygame = pygame_package()
    library = read_zip(pyodide() / "python_stdlib.zip")
    graph = _import_graph(library | pygame)
    roots = [*HIDDEN, *wanted, *map(module_name, pygame)]
    used = closure(roots, {module_name(path): path for path in graph}, graph.__getitem__)
    trimmed = {path: data for path, data in library.items() if path in used}
    archives = {"python_stdlib.zip": trimmed, "pygame.zip": pygame}
    write_files(into, {name: make_zip(to_bytecode(files)) for name, files in archives.items()})
