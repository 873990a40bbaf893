"""Which C files make up the runtime, and how each is compiled.

No project's own build system is run. They would probe a target that never changes, and build much
that the game does not use.
"""

from pathlib import Path
from typing import NamedTuple

from web.runtime.edits import PYGAME_EDITS, PYTHON_EDITS, SDL_EDITS, Edit
from web.runtime.sources import (
    CPYTHON,
    FREETYPE,
    PYGAME,
    SDL,
    SDL_IMAGE,
    SDL_MIXER,
    SDL_TTF,
    ZLIB,
    tree,
)
from web.runtime.toolchain import emscripten

C = Path(__file__).parent / "c"


class Group(NamedTuple):
    """Files that are compiled alike."""

    name: str
    files: list[Path]
    flags: list[str]
    headers: tuple[Path, ...] = ()  # Those of ours that they read.
    edits: tuple[Edit, ...] = ()


# Each built-in module beyond the interpreter's core, by its files in Modules/.
MODULES = {
    "_abc": "_abc",
    "_bisect": "_bisectmodule",
    "_codecs": "_codecsmodule",
    "_collections": "_collectionsmodule",
    "_datetime": "_datetimemodule",
    "_functools": "_functoolsmodule",
    "_heapq": "_heapqmodule",
    "_io": "_io/_iomodule _io/bufferedio _io/bytesio _io/fileio _io/iobase _io/stringio _io/textio",
    "_json": "_json",
    "_locale": "_localemodule",
    "_operator": "_operator",
    "_random": "_randommodule",
    "_sha2": "sha2module _hacl/Hacl_Hash_SHA2",
    "_signal": "signalmodule",
    "_sre": "_sre/sre",
    "_stat": "_stat",
    "_struct": "_struct",
    "_thread": "_threadmodule",
    "_typing": "_typingmodule",
    "_weakref": "_weakref",
    "atexit": "atexitmodule",
    "binascii": "binascii",
    "errno": "errnomodule",
    "gc": "gcmodule",
    "itertools": "itertoolsmodule",
    "math": "mathmodule",
    "posix": "posixmodule",
    "pyexpat": "pyexpat expat/xmlparse expat/xmlrole expat/xmltok",
    "time": "timemodule",
    "unicodedata": "unicodedata",
    "zlib": "zlibmodule",
}

# Not compiled: other systems' files, inputs to generators, and what c/start.c stands in for.
_NOT_CORE = """
    bytecodes dup2 dynload_hpux dynload_shlib dynload_stub dynload_win emscripten_signal frozen
    frozenmain jit optimizer_analysis optimizer_bytecodes optimizer_symbols
"""

# Where a frame's time goes. These are compiled for speed, and the rest for size.
_HOT = """
    abstract boolobject call ceval classobject descrobject dictobject enumobject floatobject frame
    funcobject gc genobject iterobject listobject longobject methodobject object obmalloc pystate
    rangeobject setobject sliceobject tupleobject
"""
# These run in most frames too, and are spared the slowest of the savings.
_WARM = """
    _bisectmodule _collectionsmodule _functoolsmodule _heapqmodule _json _operator _randommodule
    bltinmodule bytearrayobject bytesobject cellobject errors getargs itertoolsmodule marshal
    mathmodule modsupport pyhash specialize sre structmember typeobject unicodeobject
"""

_SDL_HOT = {
    "SDL_RLEaccel": "-O2 -mbulk-memory",  # Its copies are long, and quicker as one instruction.
    "SDL_audiocvt": "-O2",
    "SDL_audiotypecvt": "-O2",
    "SDL_blit": "-O2",
    "SDL_blit_A": "-O2",
    "SDL_blit_N": "-O2",
    "SDL_blit_copy": "-O2",
    "SDL_fillrect": "-O2 -msimd128",
    "SDL_mixer": "-O2",
    "SDL_stretch": "-O2",
}
_SDL_FOLDERS = """
    . atomic audio audio/dummy audio/emscripten cpuinfo events file filesystem/dummy haptic
    haptic/dummy joystick joystick/dummy loadso/dummy locale locale/dummy misc misc/dummy power
    render sensor sensor/dummy stdlib thread thread/generic timer timer/unix video video/emscripten
"""
_FREETYPE_FILES = """
    base/ftbase base/ftbbox base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm
    base/ftstroke base/ftsystem raster/raster sfnt/sfnt smooth/smooth truetype/truetype
"""
_ZLIB_FILES = "adler32 crc32 deflate inffast inflate inftrees trees zutil"


def groups() -> list[Group]:
    """The slowest to compile come first, so that no core is left with one at the end."""
    return [*_pygame(), *_python(), *_sdl(), *_libraries(), _ours()]


def _named(folder: Path, names: str) -> list[Path]:
    return [folder / f"{name}.c" for name in names.split()]


def _include(*folders: Path) -> list[str]:
    return [f"-I{folder}" for folder in folders]


def _define(names: str) -> list[str]:
    return [f"-D{name}" for name in names.split()]


def _python_flags() -> list[str]:
    top = tree(CPYTHON)
    folders = (C, top / "Include", top / "Include/internal", top / "Include/internal/mimalloc")
    return ["-std=c11", "-fwrapv", *_include(*folders)]


def _python() -> list[Group]:
    top = tree(CPYTHON)
    modules = top / "Modules"
    patterns = ("Python/*.c", "Objects/*.c", "Parser/**/*.c")
    core = [path for pattern in patterns for path in sorted(top.glob(pattern))]
    core = [path for path in core if path.stem not in _NOT_CORE.split()]
    core += _named(modules, "getbuildinfo")
    built_in = _named(modules, " ".join([*MODULES.values(), "faulthandler"]))
    core += [path for path in built_in if path.stem == "gcmodule"]
    facts = 'Py_BUILD_CORE PLATFORM="emscripten" ABIFLAGS="" DATE="" TIME=""'
    includes = _include(modules / "expat", modules / "_hacl/include", tree(ZLIB))
    kinds = {
        True: _define(facts),
        False: [*_define("Py_BUILD_CORE_BUILTIN USE_ZLIB_CRC32"), *includes],
    }
    levels = dict.fromkeys(_HOT.split(), "-O2") | dict.fromkeys(_WARM.split(), "-Os")

    def group(path: Path) -> Group:
        flags = [levels.get(path.stem, "-Oz"), *_python_flags(), *kinds[path in core]]
        return Group("CPython", [path], flags, (C / "pyconfig.h",), PYTHON_EDITS.get(path.stem, ()))

    return [group(path) for path in dict.fromkeys(core + built_in)]


def _sdl_flags() -> list[str]:
    return [*_include(tree(SDL) / "include"), "-D_GNU_SOURCE", f"-include{C / 'sdl_config.h'}"]


def _pygame() -> list[Group]:
    folder = tree(PYGAME) / "src_c"
    flags = [
        *("-O2", "-msimd128", "-D__SSE__", "-D__SSE2__", *_python_flags(), *_sdl_flags()),
        *_include(folder, folder / "include", tree(FREETYPE) / "include", tree(SDL_TTF)),
        *_include(tree(SDL_IMAGE) / "include", tree(SDL_MIXER) / "include"),
        *_define("BUILD_STATIC NO_SDL2 PG_MAJOR_VERSION=2 PG_MINOR_VERSION=5 PG_PATCH_VERSION=8"),
        *("-std=gnu11", '-DPG_VERSION_TAG=""'),
    ]
    headers = (C / "pyconfig.h", C / "sdl_config.h")
    return [
        Group("pygame-ce", _named(folder, "base"), flags, headers, PYGAME_EDITS),
        Group("pygame-ce", _named(folder, "bitmask rotozoom"), flags, headers),
    ]


def _sdl() -> list[Group]:
    image, mixer, ttf = tree(SDL_IMAGE), tree(SDL_MIXER), tree(SDL_TTF)
    folders = [tree(SDL) / "src" / name for name in _SDL_FOLDERS.split()]
    files = [path for folder in folders for path in sorted(folder.glob("*.c"))]
    headers = (C / "sdl_config.h",)

    def group(name: str, paths: list[Path], *flags: str) -> Group:
        return Group(name, paths, [*flags, *_sdl_flags()], headers)

    def own(path: Path) -> Group:
        flags = [*_SDL_HOT.get(path.stem, "-Os").split(), "-fwrapv-pointer", *_sdl_flags()]
        return Group("SDL", [path], flags, headers, SDL_EDITS.get(path.stem, ()))

    return [
        *map(own, files),
        group(
            "SDL_image",
            sorted(image.glob("src/*.c")),
            *("-O2", *_include(image / "include")),
            *_define("USE_STBIMAGE LOAD_PNG SDL_IMAGE_SAVE_PNG=1 SDL_IMAGE_SAVE_JPG=0"),
        ),
        group(
            "SDL_mixer",
            sorted(mixer.glob("src/*.c")) + sorted(mixer.glob("src/codecs/*.c")),
            *("-O2", *_include(mixer / "include", mixer / "src", mixer / "src/codecs")),
            *_define("MUSIC_OGG OGG_USE_STB"),
        ),
        group("SDL_ttf", _named(ttf, "SDL_ttf"), "-Oz", *_include(tree(FREETYPE) / "include")),
    ]


def _libraries() -> list[Group]:
    freetype = [
        *("-Os", *_include(C, tree(FREETYPE) / "include"), "-DFT2_BUILD_LIBRARY"),
        *("-DFT_CONFIG_MODULES_H=<ftmodules.h>", "-DFT_CONFIG_OPTIONS_H=<ftoptions.h>"),
    ]
    return [
        Group(
            "FreeType",
            _named(tree(FREETYPE) / "src", _FREETYPE_FILES),
            freetype,
            (C / "ftmodules.h", C / "ftoptions.h"),
        ),
        Group("zlib", _named(tree(ZLIB), _ZLIB_FILES), ["-O2", *_define("DYNAMIC_CRC_TABLE")]),
        # Emscripten's own allocator, with the call that lets c/image.c find its free blocks.
        Group(
            "malloc",
            _named(emscripten() / "system/lib", "dlmalloc libc/sbrk"),
            ["-O2", "-fno-builtin", "-DMALLOC_INSPECT_ALL"],
        ),
    ]


def _ours() -> Group:
    modules = " ".join(f"MODULE({name})" for name in MODULES)
    flags = ["-O2", "-msimd128", *_python_flags(), "-DPy_BUILD_CORE", f"-DMODULES={modules}"]
    files = sorted(C.glob("*.c"))
    return Group("the bridge", files, flags, (C / "pyconfig.h", *files))
