"""The runtime's three files, one of which is its memory with Python started and the game imported.

Starting and importing would be most of a visit's wait, and come out the same every time.
"""

import gzip
import json
import struct
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from web.archive import Files, write_files
from web.runtime.library import library
from web.runtime.link import linked
from web.runtime.toolchain import tool

HERE = Path(__file__).parent

TITLE = (HERE / "title.py").read_text("utf-8")

_BLOCK = 4096  # Bytes, as in one of Python's pools of objects.
_DATA_SECTIONS = (11, 12)


class Runtime(NamedTuple):
    files: Files  # By their names in the site. Those in runtime/ outlast a change to the game.
    game: Files  # The game's files, but for the modules that the memory holds.


def make_runtime(game: Files, imports: Iterable[str], first: str = TITLE) -> Runtime:
    """`game` is compiled, `imports` is all that it may import, and `first` is run now."""
    folder = linked()
    script = f"first = {first!r}\n{(HERE / 'prepare.py').read_text('utf-8')}"
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        (work / "game").mkdir()
        write_files(work / "game", game)
        (work / "prepare.py").write_text(script, "utf-8")
        tool("node", HERE / "image.mjs", folder, library(imports), work)
        imported = set(json.loads((work / "answer.json").read_bytes()))
        memory = (work / "memory").read_bytes()
    files = {
        "runtime/python.js": (folder / "python.mjs").read_bytes(),  # Some hosts mistype .mjs.
        "runtime/python.wasm": without_data((folder / "python.wasm").read_bytes()),
        # Hosts compress only the kinds of file that they know.
        "memory.bin": gzip.compress(in_blocks(memory), 9, mtime=0),
    }
    return Runtime(files, {name: data for name, data in game.items() if name not in imported})


def in_blocks(memory: bytes) -> bytes:
    """Three kinds of 16-bit number, and then the blocks that are not all zero.

    The numbers are how many blocks follow, how many the memory has, and where each one goes.
    Like blocks are put side by side, as gzip sees only 32 kB back.
    """
    starts = range(0, len(memory), _BLOCK)
    blocks = [memory[start : start + _BLOCK].ljust(_BLOCK, b"\0") for start in starts]
    places = [place for place, block in enumerate(blocks) if block != bytes(_BLOCK)]
    places.sort(key=lambda place: _object_size(blocks[place]))
    numbers = struct.pack(f"<{len(places) + 2}H", len(places), len(blocks), *places)
    return b"".join([numbers, *(blocks[place] for place in places)])


def _object_size(block: bytes) -> int:
    """Of each object in a pool, whose header says it twice; 0 for any other block."""
    index, _, last = struct.unpack_from("<3I", block, 20)
    size: int = 8 * (index + 1)
    return size if size + last == _BLOCK else 0


def without_data(module: bytes) -> bytes:
    """A WebAssembly module without its memory's first contents, which the image replaces."""
    kept, start = [module[:8]], 8
    while start < len(module):
        size = shift = 0
        end = start + 1
        while True:  # A section's size has seven bits in each byte, and one to say "more".
            size |= (module[end] & 0x7F) << shift
            shift, end = shift + 7, end + 1
            if module[end - 1] < 0x80:
                break
        if module[start] not in _DATA_SECTIONS:
            kept.append(module[start : end + size])
        start = end + size
    return b"".join(kept)
