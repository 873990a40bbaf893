"""Builds the Japanese and Chinese pixel fonts: `python -m assets.tools.fonts`.

They come from npm, pinned by hash, and are cut down to the characters that each catalogue uses.
The results are other people's work under the SIL Open Font License, so they are not committed.
"""

import hashlib
import json
import shutil
import string
import sys
import tarfile
import unicodedata
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from game.content.files import ASSETS
from game.content.text import languages
from game.view.faces import FONT_INDEX, font_asset
from web.tools import BuildError, cached, digest, run


class Dots(NamedTuple):
    """The grid on which a font was drawn, in its own units."""

    pitch: float
    left: float
    baseline: float


class Source(NamedTuple):
    package: str
    subset: str  # Which of the package's files holds the characters.
    sha256: str
    dots: Dots | None = None  # Given if the outlines do not lie on whole pixels.


VERSION = "5.3.0"

# By language and by whether the text is large: 12 pixels, or 16.
SOURCES = {
    ("ja", False): Source(
        "fusion-pixel-12px-proportional-jp",
        "latin",
        "26b30ee07562e2ae77b3e95038290f3e28e6158be3b2554b591433aad3386fb2",
    ),
    ("zh", False): Source(
        "fusion-pixel-12px-proportional-sc",
        "latin",
        "51ca20a6606b38fe47f741b67fdb6306cee57722f2767ad353022d35b5626271",
    ),
    ("ja", True): Source(
        "dotgothic16",
        "japanese",
        "5977ee64b27320f4cc22017b956c5271f2152d307e294771970d6b19cdf6b3dd",
        Dots(61.8, 36.5, -23),
    ),
    ("zh", True): Source(
        "unifont",
        "latin",
        "9ef5426b0bdb8ba692c2594c2972531a3e406c0d6d917fc9949f991ee51ed7a6",
    ),
}
_FAMILY_NAMES = (1, 3, 4, 6, 16)  # The records of a font's name table that hold its own name.


class Unavailable(Exception):
    """The fonts cannot be fetched here. The game plays without them."""


def characters(lang: str) -> str:
    """What a language's font must hold. Arrows, stars and the like come from our own faces."""
    text = (ASSETS / "locale" / f"{lang}.po").read_text(encoding="utf-8")
    text += "".join(languages().values())
    used = {each for each in text if unicodedata.category(each)[0] not in "SC"}
    return "".join(sorted(used | {*string.ascii_letters, *string.digits, *string.punctuation}))


def build() -> None:
    """Bring assets/built/fonts up to date, which takes no time when it already is."""
    wanted = {lang: characters(lang) for lang, _ in SOURCES}
    index = json.dumps(
        {"languages": list(wanted), "from": digest(Path(__file__), *wanted.values())}
    )
    files = {key: ASSETS / font_asset(*key) for key in SOURCES}
    whole = all(path.exists() for path in (FONT_INDEX, *files.values()))
    if whole and FONT_INDEX.read_text() == index:
        return
    packages = {key: _fetch(source) for key, source in SOURCES.items()}
    FONT_INDEX.parent.mkdir(exist_ok=True)
    for key, source in SOURCES.items():
        with tarfile.open(packages[key]) as package:
            font = _member(package, f"files/{source.package}-{source.subset}-400-normal.woff")
            _cut(font, wanted[key[0]], source.dots, files[key])
            licence = FONT_INDEX.with_name(f"{source.package}-licence.txt")
            licence.write_bytes(_member(package, "LICENSE"))
    FONT_INDEX.write_text(index)


def _fetch(source: Source) -> Path:
    name = f"fontsource-{source.package}-{VERSION}.tgz"

    def download(folder: Path) -> None:
        npm = shutil.which("npm")
        if npm is None:
            raise Unavailable("npm is not installed")
        try:
            run(
                [npm, "pack", "--fetch-retries=0", f"@fontsource/{source.package}@{VERSION}"],
                folder,
            )
        except BuildError:
            raise Unavailable(f"npm could not download {source.package}") from None
        if hashlib.sha256((folder / name).read_bytes()).hexdigest() != source.sha256:
            raise BuildError(f"{name} does not have the pinned SHA-256")

    return cached(f"font-{source.sha256[:12]}", download) / name


def _member(package: tarfile.TarFile, name: str) -> bytes:
    file = package.extractfile(f"package/{name}")
    assert file is not None
    return file.read()


def _cut(data: bytes, text: str, dots: Dots | None, path: Path) -> None:
    # Imported here, as that takes longer than all the rest of finding the fonts up to date.
    from fontTools import subset, ttLib

    font = ttLib.TTFont(BytesIO(data), recalcTimestamp=False)
    options = subset.Options(layout_features=[], hinting=False)
    options.drop_tables += ["FFTM", "BASE", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=text)
    subsetter.subset(font)
    if dots:
        _snap(font, dots)
    # The licence reserves a font's name for the unmodified font.
    for record in font["name"].names:
        if record.nameID in _FAMILY_NAMES:
            record.string = f"LanternParade-{path.stem}"
    font.flavor = None
    font.save(path)


def _snap(font: Any, dots: Dots) -> None:
    """Move every corner to a whole pixel. Else each build of FreeType thickens other strokes."""
    pixel = font["head"].unitsPerEm / 16
    for name in font.getGlyphOrder():
        glyph = font["glyf"][name]
        if glyph.numberOfContours > 0:
            for number, (x, y) in enumerate(glyph.coordinates):
                # Some glyphs stand half a dot over, so round all of those the same way.
                column = round((x - dots.left) / dots.pitch + 0.25)
                row = round((y - dots.baseline) / dots.pitch)
                glyph.coordinates[number] = round(column * pixel), round(row * pixel)
            glyph.recalcBounds(font["glyf"])
            font["hmtx"][name] = font["hmtx"][name][0], glyph.xMin


def main() -> int:
    try:
        build()
    except Unavailable as reason:
        print(f"The Japanese and Chinese pixel fonts were not built, as {reason}.")
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
