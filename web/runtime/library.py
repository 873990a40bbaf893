"""The runtime's Python modules: no more of the standard library, or of pygame, than is used."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path

from web.archive import Files, write_files
from web.imports import closure, imports_of, module_name
from web.runtime.bytecode import SHRINK, to_bytecode
from web.runtime.edits import UNUSED, without
from web.runtime.sources import CPYTHON, PYGAME, tree
from web.runtime.toolchain import tool
from web.tools import WEB, cached, digest

HERE = Path(__file__).parent
SCANNER = WEB / "imports.py"

# The files of web/runtime/light, by the names that they ship under.
LIGHT = {
    "_console.py": "console.py",
    "_shelf.py": "shelf.py",
    "asyncio/__init__.py": "frames.py",
    "js.py": "js.py",
    "ntpath.py": "no_windows.py",
    "pygame/__init__.py": "start_pygame.py",
}

# What no import statement at the top of a module shows: modules that C code imports, codecs,
# and what the standard library imports inside the functions that the game calls.
HIDDEN = (
    *("heapq", "io", "struct", "tokenize", "traceback", "warnings"),
    *(f"encodings.{name}" for name in ("ascii", "cp1252", "latin_1", "unicode_escape")),
    *(f"encodings.utf_{name}" for name in ("8", "8_sig", "16", "16_be", "16_le")),
)

# Fallbacks for modules in C that the interpreter has.
NEVER_NEEDED = ("_py_abc", "_pydatetime")

PYGAME_FILES = ("colordict.py", "locals.py", "version.py")


def library(imports: Iterable[str]) -> Path:
    """A folder of `.pyc` files, with all that those imports need."""
    wanted = sorted(name for name in imports if name.split(".")[0] in sys.stdlib_module_names)
    recipe = (Path(__file__), HERE / "edits.py", SHRINK, SCANNER, *sorted(HERE.glob("light/*.py")))
    key = digest(CPYTHON.sha256, PYGAME.sha256, *wanted, *recipe)
    return cached(f"library-{key}", lambda into: write_files(into, to_bytecode(_choose(wanted))))


def _import_graph(folder: Path) -> dict[str, list[str]]:
    def scan(into: Path) -> None:
        (into / "graph.json").write_text(tool("python", "-I", SCANNER, folder))

    found = cached(f"imports-{digest(SCANNER, folder.parent.parent.name)}", scan)
    graph: dict[str, list[str]] = json.loads((found / "graph.json").read_bytes())
    return graph


def _choose(wanted: list[str]) -> Files:
    ours = {f"pygame/{name}": tree(PYGAME) / "src_py" / name for name in PYGAME_FILES}
    ours |= {path: HERE / "light" / name for path, name in LIGHT.items()}
    standard = tree(CPYTHON) / "Lib"
    graph = _import_graph(standard)
    paths = {path: standard / path for path in graph} | ours
    graph |= {path: sorted(imports_of(path, ours[path].read_bytes(), lazy=True)) for path in ours}
    known = {module_name(path): path for path in paths if module_name(path) not in NEVER_NEEDED}
    used = closure([*HIDDEN, *wanted, *map(module_name, ours)], known, graph.__getitem__)
    files = {path: paths[path].read_bytes() for path in sorted(used)}
    for module, names in UNUSED.items():
        if known[module] in files and not any(f"{module}.{n}" in wanted for n in names.split()):
            files[known[module]] = without(names.split(), files[known[module]].decode()).encode()
    return files
