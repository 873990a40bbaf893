"""Links the runtime's objects into one WebAssembly file and the script that goes with it."""

from pathlib import Path

from web.runtime.compile import compile_missing, plan
from web.runtime.toolchain import FEATURES, emscripten, tool
from web.tools import cached, digest

# Those that come ready built with the toolchain. Any other variant would have to be compiled.
_SYSTEM_LIBRARIES = ("c-debug", "compiler_rt", "html5", "noexit", "stubs-debug")

_SETTINGS = {
    "ALLOW_MEMORY_GROWTH": 1,
    "ASSERTIONS": 0,
    "DYNAMIC_EXECUTION": 0,
    "ENVIRONMENT": "web",
    "EXPORTED_FUNCTIONS": "_free,_malloc",
    "EXPORTED_RUNTIME_METHODS": "FS,HEAPU8,ccall,stringToNewUTF8",
    "EXPORT_ES6": 1,
    "FORCE_FILESYSTEM": 1,
    "INCOMING_MODULE_JS_API": "canvas,instantiateWasm,print,printErr",
    "INITIAL_MEMORY": "16MB",
    "MEMORY_GROWTH_LINEAR_STEP": "2MB",  # Memory is never given back, so it is taken sparingly.
    "MODULARIZE": 1,
    "STACK_SIZE": "2MB",
}


def linked() -> Path:
    """A folder that holds `python.wasm` and `python.mjs`."""
    objects = plan()

    def link(into: Path) -> None:
        compile_missing(objects)
        print("Linking and optimising the runtime", flush=True)
        _link(list(objects), into)

    return cached(f"runtime-{digest(Path(__file__), *FEATURES, *(o.name for o in objects))}", link)


def _link(objects: list[Path], into: Path) -> None:
    folder = emscripten() / "cache/sysroot/lib/wasm32-emscripten"
    libraries = [folder / f"lib{name}.a" for name in _SYSTEM_LIBRARIES]
    settings = [f"-s{name}={value}" for name, value in _SETTINGS.items()]
    # At -O1, as higher levels call a newer wasm-opt than conda-forge's Emscripten brings.
    options = ["-O1", "-g0", "--no-entry", "-nostdlib", *settings]
    tool("emcc", *options, *objects, *libraries, "-o", "python.mjs", cwd=into)
    features = ["--mvp-features", *(f"--enable-{name}" for name in FEATURES)]
    tool("wasm-opt", *features, "-Os", "python.wasm", "-o", "python.wasm", cwd=into)
    minify = ["python.mjs", "--module", "--compress", "--mangle", "-o", "python.mjs"]
    tool("node", emscripten() / "node_modules/terser/bin/terser", *minify, cwd=into)
