"""The licence notices of everything that the site ships."""

from pathlib import Path

from web.runtime import sources
from web.runtime.sources import tree
from web.runtime.toolchain import emscripten
from web.tools import ROOT

# The licence of each part of the runtime, by where its source keeps it.
_NOTICES = {
    "Python": (sources.CPYTHON, "LICENSE"),
    "Software within Python": (sources.CPYTHON, "Doc/license.rst"),
    "Expat": (sources.CPYTHON, "Modules/expat/COPYING"),
    "zlib": (sources.ZLIB, "LICENSE"),
    "pygame-ce": (sources.PYGAME, "docs/LGPL.txt"),
    "SDL_gfx": (sources.PYGAME, "docs/licenses/LICENSE.sdl_gfx.txt"),
    "SDL": (sources.SDL, "LICENSE.txt"),
    "SDL_image": (sources.SDL_IMAGE, "LICENSE.txt"),
    "SDL_mixer": (sources.SDL_MIXER, "LICENSE.txt"),
    "SDL_ttf": (sources.SDL_TTF, "LICENSE.txt"),
    "FreeType": (sources.FREETYPE, "docs/FTL.TXT"),
}
_EMSCRIPTENS = {
    "Emscripten": "LICENSE",
    "musl": "system/lib/libc/musl/COPYRIGHT",
    "LLVM's run-time library": "system/lib/compiler-rt/LICENSE.TXT",
}

_SOURCES = """\
The files under runtime/ are built from these sources:
{sources}

Modules that the game does not use are left out. In the game's source, web/runtime/edits.py lists
every change to their code, and web/runtime/c and web/runtime/light hold what replaces their
settings and start-up modules.

pygame-ce's source is at https://github.com/pygame-community/pygame-ce. It is linked into
runtime/python-*.wasm. To use a changed pygame-ce, name it in web/runtime/sources.py in the game's
source, and `make web` links the runtime again.

SDL_image and SDL_mixer hold Sean Barrett's stb_image and stb_vorbis, and SDL_image holds miniz.
Those, and Doug Lea's malloc, are in the public domain.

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
    files = {name: tree(source) / path for name, (source, path) in _NOTICES.items()}
    files |= {name: emscripten() / path for name, path in _EMSCRIPTENS.items()}
    archives = "\n".join(f"  {source.file}" for source in sources.SOURCES)
    texts = {name: _text(path) for name, path in files.items()}
    hashing = _text(tree(sources.CPYTHON) / "Modules/_hacl/Hacl_Hash_SHA2.c")
    texts["HACL*"] = hashing[: hashing.index("*/") + 2]  # Its notice is only in its code.
    return {"The Python runtime": _SOURCES.format(sources=archives), **texts}


def _text(path: Path) -> str:
    return path.read_text("utf-8", "replace").replace("\f", "")
