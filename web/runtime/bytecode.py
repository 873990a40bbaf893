"""Compiles Python ahead of time, which the page would otherwise do on every start."""

import tempfile
from pathlib import Path

from web.archive import Files, write_files
from web.runtime.toolchain import tool

SHRINK = Path(__file__).with_name("shrink.py")


def to_bytecode(files: Files) -> Files:
    """The same files, with each module as a `.pyc` that has line numbers but no docstrings."""
    modules = {name: data for name, data in files.items() if name.endswith(".py")}
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), modules)
        tool("python", "-I", "-X", "no_debug_ranges", SHRINK, folder)
        compiled = {f"{name}c": (Path(folder) / f"{name}c").read_bytes() for name in modules}
    return {name: data for name, data in files.items() if name not in modules} | compiled
