"""Compiles the recipe's files on every core. Each object is kept under all that decides it."""

import os
import shlex
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from web.runtime.recipe import C, Group, groups
from web.runtime.sources import EMSCRIPTEN
from web.runtime.toolchain import tool
from web.tools import CACHE, digest, locked

OBJECTS = CACHE / "objects"

# Without bulk memory, as a short copy is quicker through `memcpy` than through `memory.copy`.
_TARGET = ("-mcpu=mvp", "-mmutable-globals", "-mnontrapping-fptoint", "-msign-ext")
_FLAGS = (*_TARGET, "-DNDEBUG", "-fvisibility=hidden", "-w")
_REPORTS = 10


def plan() -> dict[Path, tuple[Group, Path]]:
    """Each object file, made or not, with its group and its source."""
    objects = {}
    for group in groups():
        for source in group.files:
            # The same wherever the project and the cache are, so that checkouts share objects.
            said = repr((EMSCRIPTEN, _FLAGS, str(source), group.flags, group.edits))
            said = said.replace(str(C), "").replace(str(CACHE), "")
            objects[OBJECTS / f"{source.stem}-{digest(said, *group.headers)}.o"] = (group, source)
    return objects


def compile_missing(objects: dict[Path, tuple[Group, Path]]) -> None:
    with locked(OBJECTS.name):
        missing = [path for path in objects if not path.is_file()]
        if not missing:
            return
        OBJECTS.mkdir(exist_ok=True)
        # Called directly, clang does many a file in less time than emcc takes to start.
        target = shlex.split(tool("emcc", "--cflags"))
        print(f"Compiling the runtime: {len(missing)} files", flush=True)
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            jobs = [pool.submit(_compile, *objects[path], target, path) for path in missing]
            for count, (job, path) in enumerate(zip(jobs, missing, strict=True), 1):
                job.result()
                if count * _REPORTS % len(missing) < _REPORTS:
                    print(f"  {count} of {len(missing)}: {objects[path][0].name}", flush=True)
        finally:
            pool.shutdown(cancel_futures=True)


def _compile(group: Group, source: Path, target: list[str], output: Path) -> None:
    with tempfile.TemporaryDirectory(dir=CACHE, prefix="draft-") as folder:
        work = Path(folder)
        for edit in group.edits:
            copy = work / edit.file
            original = copy if copy.is_file() else source.with_name(edit.file)
            copy.write_text(edit.apply(original.read_text("utf-8")), "utf-8")
        flags = [*target, *_FLAGS, *group.flags, f"-iquote{source.parent}"]
        flags += [f"-ffile-prefix-map={place}=" for place in (CACHE, C, work)]
        tool("clang", *flags, "-c", work / source.name if group.edits else source, "-o", work / "o")
        (work / "o").rename(output)
