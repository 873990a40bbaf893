"""The licence notices of everything that the site ships."""

import json
import shutil
from pathlib import Path

from web.runtime.compile import pygame_build, toolchain
from web.runtime.sources import EMSCRIPTEN, LIBRARIES, PYGAME, PYODIDE, PYTHON
from web.tools import ROOT, cached, digest

# Libraries inside the interpreter. The toolchain's own Python links them too, under these names.
_LINKED = ("bzip2", "libexpat", "libffi", "libmpdec", "libzlib")

_SOURCES = """\
The files under runtime/ are built from these sources:
{sources}

Their code is changed in three ways. Modules that the game does not use are left out. The start-up
modules of Pyodide and pygame-ce are replaced by those in web/runtime/light of the game's source.
And web/runtime/pygame.mk there turns on the SSE2 colour blends in pygame-ce's alphablit.c.

Pyodide's source is at https://github.com/pyodide/pyodide, and pygame-ce's is at
https://github.com/pygame-community/pygame-ce. pygame-ce is a separate file, runtime/pygame-*.zip,
which `make web` in the game's source rebuilds, and which you may replace.

Portions of this software are copyright (c) The FreeType Project (www.freetype.org).
All rights reserved.
"""


def notices(bundled: bool) -> bytes:
    parts = {f"Lantern Parade: {path.name}": _text(path) for path in ROOT.glob("LICENSE*")}
    for path in sorted((ROOT / "assets" / "built" / "fonts").glob("*.txt")):
        parts[f"Font: {path.stem}"] = _text(path)
    if bundled:
        parts |= _runtime()
    rule = "=" * 78
    text = "\n\n".join(f"{rule}\n{name}\n{rule}\n\n{body.strip()}" for name, body in parts.items())
    # A static host rarely names a text file's encoding, so the file does it.
    return f"Licences\n\n{text}\n".encode("utf-8-sig")


def _runtime() -> dict[str, str]:
    sources = "\n".join(f"  {source.file}" for source in (PYODIDE, PYGAME, *LIBRARIES))
    emscripten = toolchain() / "lib" / f"emscripten-{EMSCRIPTEN}"
    files = {
        "Pyodide": Path("/usr/share/common-licenses/MPL-2.0"),
        "Python": toolchain() / "lib" / f"python{PYTHON}" / "LICENSE.txt",
        "Emscripten": emscripten / "LICENSE",
        "musl": emscripten / "system" / "lib" / "libc" / "musl" / "COPYRIGHT",
        "LLVM's run-time libraries": emscripten / "system" / "lib" / "libcxx" / "LICENSE.TXT",
    }
    for folder in (cached(f"notices-{digest(*_LINKED)}", _copy_linked), pygame_build() / "notices"):
        files |= {path.name: path for path in sorted(folder.iterdir())}
    texts = {name: _text(path) for name, path in files.items()}
    return {"The Python runtime": _SOURCES.format(sources=sources), **texts}


def _copy_linked(into: Path) -> None:
    for name in _LINKED:
        record = json.loads(next(toolchain().glob(f"conda-meta/{name}-[0-9]*.json")).read_bytes())
        package = Path(record["extracted_package_dir"])
        shutil.copy(min(package.glob("info/licenses/*")), into / name)


def _text(path: Path) -> str:
    return path.read_text("utf-8", "replace").replace("\f", "")
