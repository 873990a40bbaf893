"""Every change that the runtime makes to others' code. Each is made in a copy, while compiling."""

import re
from pathlib import Path
from typing import NamedTuple

from web.tools import BuildError


class Edit(NamedTuple):
    file: str  # Beside the one being compiled.
    pattern: str
    replacement: str = ""
    within: str = r"(?s).+"

    def apply(self, text: str) -> str:
        edited = re.sub(self.within, lambda m: re.sub(self.pattern, self.replacement, m[0]), text)
        if edited == text:
            raise BuildError(f"{self.file} no longer has {self.pattern}; see {Path(__file__).name}")
        return edited


_COLOUR_BLENDS = r"(?s)case PYGAME_BLEND_ADD:.*?case PYGAME_BLEND_RGBA_ADD:"
_UNUSED_MODULES = "_freetype|_render|geometry|gfxdraw|joystick|newbuffer|pixelcopy|system"
_UNUSED_FILES = (
    r"_freetype|freetype/\w+|_sdl2/\w+|geometry|gfxdraw|newbuffer|pixelcopy|render|system"
)
_COLD_FILES = (
    "bufferproxy|constants|display|event|font|image|imageext|joystick|key|math|mixer|mouse|music"
    "|pixelarray|rwobject|time|window"
)
_FOR_SIZE = r"""
#pragma clang attribute push(__attribute__((minsize)), apply_to = function)
\g<0>
#pragma clang attribute pop"""

PYGAME_EDITS = (
    # With nothing to call them, the linker drops these modules.
    Edit("base.c", rf'load_submodule\("pygame", \w+\(\), "({_UNUSED_MODULES})"\);'),
    Edit("base.c", rf'#include "({_UNUSED_FILES})\.c"'),
    Edit("base.c", rf'#include "({_COLD_FILES})\.c"', _FOR_SIZE),
    # These lack the argument that Python passes, and WebAssembly refuses such a call.
    Edit("color.c", r"(_color_bytes\(pgColorObject \*\w*)\)", r"\1, PyObject *_)"),
    Edit("mouse.c", r"(mouse_get_relative_mode\(PyObject \*self)\)", r"\1, PyObject *_)"),
    # pygame-ce turns its SSE2 blitters off for Emscripten, which can translate them to
    # WebAssembly's vectors. All of the game's light goes through the five colour blends.
    Edit("alphablit.c", r"!defined\(__EMSCRIPTEN__\)|pg_HasSSE_NEON\(\)", "1", _COLOUR_BLENDS),
    Edit("alphablit.c", r"pg_has_avx2\(\)", "0", _COLOUR_BLENDS),
)

# These two are by the stem of the file that is compiled.
SDL_EDITS = {
    "SDL_emscriptenframebuffer": (
        Edit(
            "SDL_emscriptenframebuffer.c",
            r"(?s)MAIN_THREAD_EM_ASM\(\{.*?\}, (surface->w, surface->h, surface->pixels)\);",
            r"void show_picture(int, int, const Uint32 *); show_picture(\1);",  # In c/screen.c.
        ),
    ),
    # The compiler turns a plain loop into vector instructions, and SDL's unrolled one it cannot.
    "SDL_fillrect": (
        Edit(
            "SDL_fillrect.c",
            r"SDL_memset4\(pixels, color, w\);",
            "for (int x = 0; x < w; x++) ((Uint32 *)pixels)[x] = color;",
        ),
    ),
}

PYTHON_EDITS = {
    # The characters' names are most of this module, and Unicode 3.2 is only for domain names.
    "unicodedata": (
        Edit("unicodedata.c", r"UNICODEDATA_UCD_(NAME|LOOKUP)_METHODDEF"),
        Edit("unicodedata.c", r"(?s)// Unicode database version 3\.2\.0.*?(?=    return 0;\n})"),
    ),
}

# The largest classes and functions that nothing uses, in modules that every visit downloads.
# A module stays whole if the game imports one of these from it.
UNUSED = {
    "base64": "_85encode a85decode a85encode b16decode b16encode b85decode b85encode",
    "codecs": "EncodedFile StreamRecoder iterdecode make_encoding_map",
    "collections": "UserDict UserList UserString",
    "contextlib": """
        AsyncContextDecorator AsyncExitStack ExitStack _AsyncGeneratorContextManager
        _BaseExitStack _RedirectStream aclosing asynccontextmanager chdir redirect_stderr
        redirect_stdout
    """,
    "enum": "_old_convert_ _test_simple_enum verify",
    "functools": """
        _c3_merge _c3_mro _compose_mro _find_impl partialmethod singledispatch singledispatchmethod
    """,
    "posixpath": "commonpath expandvars",
    "tokenize": "Untokenizer untokenize",
    "types": "get_original_bases new_class prepare_class resolve_bases",
    "typing": """
        BinaryIO SupportsAbs SupportsBytes SupportsComplex SupportsFloat SupportsIndex SupportsInt
        SupportsRound TextIO _strip_annotations get_type_hints no_type_check no_type_check_decorator
    """,
    "warnings": "deprecated",
}


def without(names: list[str], source: str) -> str:
    """A module with blank lines for these definitions, so that the others keep their numbers."""
    definition = rf"^(?:@.*\n)*(?:class|def) (?:{'|'.join(names)})\b.*\n(?:(?:[ )].*)?\n)*"
    return re.sub(definition, lambda found: "\n" * found[0].count("\n"), source, flags=re.MULTILINE)
