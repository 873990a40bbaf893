"""Finding and decoding text files, however they were saved."""

import codecs
import zlib
from pathlib import Path

from game.host import parts
from game.rules.cause import Cause

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the assets inside the package; a checkout and the web archive have them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"

MAX_BYTES = 8 * 1024 * 1024
_USUAL_BYTES = 256 * 1024
TOO_BIG = Cause("This file is larger than the limit of 8 MB. Choose a smaller one.")

# The page's Python may have no file for a codec, but these functions are built into it.
_WIDE = (
    (codecs.BOM_UTF32_LE, "x000", codecs.utf_32_le_decode),
    (codecs.BOM_UTF32_BE, "000x", codecs.utf_32_be_decode),
    (codecs.BOM_UTF16_LE, "x0x0", codecs.utf_16_le_decode),
    (codecs.BOM_UTF16_BE, "0x0x", codecs.utf_16_be_decode),
)
_STRAY_ZEROS = 0.02  # A share that a damaged UTF-8 file might have.
# Where Windows-1252 differs from Latin-1.
_WINDOWS = dict(enumerate("€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ", 0x80))


class ContentError(Exception):
    """A file that cannot be used. `line` counts from 1, and is 0 for the file as a whole.

    `detail` is a parser's own account, which only the command line shows.
    """

    def __init__(self, path: Path | str, line: int, cause: str, detail: str = "") -> None:
        place = f"{path}:{line}" if line else path
        super().__init__(f"{place}: {cause} ({detail})" if detail else f"{place}: {cause}")
        self.path = path
        self.line = line
        self.cause = cause


def text_files(folder: Path) -> list[Path]:
    """In order of name, with those that the page is still fetching."""
    coming = (path for path in parts.expected_in(folder) if path.suffix == ".txt")
    return sorted({*folder.glob("*.txt"), *coming})


def exists(path: Path) -> bool:
    return path.is_file() or parts.coming(path)


def read_bytes(path: Path) -> bytes:
    """Raises NotHere for a file that the page is still fetching."""
    try:
        with path.open("rb") as file:
            # Python sets aside all that is asked for, and a page's memory never shrinks again.
            data = file.read(_USUAL_BYTES)
            if len(data) == _USUAL_BYTES:
                data += file.read(MAX_BYTES + 1 - _USUAL_BYTES)
    except OSError as error:
        parts.need(path)
        raise ContentError(path, 0, f"cannot be read ({error.strerror})") from None
    if len(data) > MAX_BYTES:
        raise ContentError(path, 0, TOO_BIG)
    return data


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, else Windows-1252, with every line end as LF."""
    text = decode_unicode(data)
    return with_lf(decode_western(data.removeprefix(codecs.BOM_UTF8)) if text is None else text)


def decode_unicode(data: bytes) -> str | None:
    """The text without its byte order mark, or None if it is in an older encoding."""
    for mark, _, read in _WIDE:
        if data.startswith(mark):
            return read(data[len(mark) :], "replace", True)[0]
    # With no mark, the zero bytes of ASCII characters show their width and order.
    columns = [data[start:4096:4] for start in range(4)]
    zeros = [column.count(0) / max(1, len(column)) for column in columns]
    middle = (min(zeros) + max(zeros)) / 2
    layout = "".join("0" if share > middle else "x" for share in zeros)
    for _, its_layout, read in _WIDE:
        if layout == its_layout and max(zeros) - min(zeros) > _STRAY_ZEROS:
            return read(data, "replace", True)[0]
    try:
        return data.removeprefix(codecs.BOM_UTF8).decode()
    except UnicodeDecodeError:
        return None


def decode_western(data: bytes) -> str:
    return data.decode("latin-1").translate(_WINDOWS)


def with_lf(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_lines(path: Path) -> list[str]:
    """The file's lines without trailing space. Line N of the file is item N - 1."""
    return [line.rstrip() for line in decode(read_bytes(path)).split("\n")]


def digest(text: str) -> str:
    """Tells an accidental change, no more. `hashlib` would cost the page bytes and time."""
    return f"{zlib.crc32(text.encode()):08x}"
