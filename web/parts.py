"""Packs each of the game's parts as one file, which web/page/parts.js reads.

It is one gzip stream, a quarter smaller than a zip of small files: a line of JSON with each file's
name and size, and then the files.
"""

import gzip
import json
import struct
import zlib
from collections.abc import Iterable
from pathlib import PurePosixPath

from game.host import parts
from web.archive import Files
from web.split import FIRST, STAGES_OWN, Split

_PNG_SIGNATURE_BYTES = 8


def pack_parts(plan: Split, files: Files) -> Files:
    """`files` may have a module as bytecode, or lack it."""
    held = {
        name: sorted((n for each in part.files for n in (each, f"{each}c") if n in files), key=_kin)
        for name, part in plan.parts.items()
    }
    index = {name: _by_folder(names) for name, names in held.items() if name != FIRST}
    packed = {}
    for name, names in held.items():
        own = {parts.INDEX: json.dumps(index).encode()} if name == FIRST else {}
        own |= {each: tighten(files[each]) if ".png" in each else files[each] for each in names}
        own[f"assets/{parts.asset_of(name)}"] = b""
        sizes = json.dumps([(each, len(data)) for each, data in own.items()]).encode()
        packed[name] = gzip.compress(b"".join([sizes, b"\n", *own.values()]), 9, mtime=0)
    return packed


def tighten(png: bytes) -> bytes:
    """The same picture, a tenth smaller than pygame saves it."""
    chunks: dict[bytes, bytes] = {}
    at = _PNG_SIGNATURE_BYTES
    while at < len(png):
        size, kind = struct.unpack_from(">I4s", png, at)
        chunks[kind] = chunks.get(kind, b"") + png[at + 8 : at + 8 + size]
        at += size + 12
    chunks[b"IDAT"] = zlib.compress(zlib.decompress(chunks[b"IDAT"]), 9)
    return png[:_PNG_SIGNATURE_BYTES] + b"".join(
        len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)
        for kind, data in chunks.items()
    )


def _kin(name: str) -> tuple[str, str]:
    """Like files side by side, such as a stage and its revisions, as gzip sees only 32 kB back."""
    path = PurePosixPath(name)
    return path.suffix, path.name if STAGES_OWN.fullmatch(name) else name


def _by_folder(names: Iterable[str]) -> dict[str, str]:
    folders: dict[str, list[str]] = {}
    for name in names:
        folder, _, file = name.rpartition("/")
        folders.setdefault(folder, []).append(file)
    return {folder: " ".join(files) for folder, files in folders.items()}
