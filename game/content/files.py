"""Finding and decoding text files, however they were saved."""

import codecs
import zlib
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the assets inside the package; a checkout and the web archive have them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"

MAX_BYTES = 8 * 1024 * 1024


class ContentError(Exception):
    """A file that cannot be used. `line` counts from 1, and is 0 for the file as a whole."""

    def __init__(self, path: Path | str, line: int, cause: str) -> None:
        super().__init__(f"{path}:{line}: {cause}" if line else f"{path}: {cause}")
        self.path = path
        self.line = line
        self.cause = cause


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ContentError(path, 0, f"cannot be read ({error.strerror})") from None
    if len(data) > MAX_BYTES:
        raise ContentError(path, 0, "is larger than the limit of 8 MB")
    return data


def decode(data: bytes) -> str:
    """UTF-16 with a byte order mark, else UTF-8, else Latin-1, with every line end as LF."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.decode("latin-1")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_lines(path: Path) -> list[str]:
    """The file's lines without trailing space. Line N of the file is item N - 1."""
    return [line.rstrip() for line in decode(read_bytes(path)).split("\n")]


def digest(text: str) -> str:
    """Tells an accidental change, no more. `hashlib` would cost the page bytes and time."""
    return f"{zlib.crc32(text.encode()):08x}"
