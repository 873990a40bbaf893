"""The runtime's sources, each fetched by its registry's own client and pinned by hash."""

import hashlib
import re
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from web.tools import CACHE, BuildError, cached, run

DEBIAN_RELEASE = "trixie"
_UNUSED = re.compile(r"/(test|examples|idlelib|Doc(?!/license))/")


class Source(NamedTuple):
    fetch: Callable[[str, Path], None]
    package: str
    file: str
    sha256: str


def from_pypi(package: str, folder: Path) -> None:
    # Unlike pip, unearth fetches a source archive without building it.
    run([sys.executable, "-m", "unearth", package, "--no-binary", "--download", folder])


def from_debian(package: str, folder: Path) -> None:
    """Use a private source list, so that any release of Debian will do and root is not needed."""
    targets = run(["apt-get", "indextargets", "--format", "$(REPO_URI) $(LABEL)"]).splitlines()
    mirrors = [line.split()[0] for line in targets if line.endswith(" Debian")]
    if not mirrors:
        raise BuildError("apt knows no Debian mirror; run apt-get update")
    state = CACHE / "apt"
    (state / "lists" / "partial").mkdir(parents=True, exist_ok=True)
    (state / "sources.list").write_text(f"deb-src {mirrors[0]} {DEBIAN_RELEASE} main\n")
    apt = [
        "apt-get",
        f"-oDir::Etc::sourcelist={state / 'sources.list'}",
        "-oDir::Etc::sourceparts=-",
        f"-oDir::State::lists={state / 'lists'}",
        f"-oDir::Cache={state}",
    ]
    run([*apt, "update"])
    run([*apt, "source", "--download-only", "--tar-only", "--only-source", package], cwd=folder)


EMSCRIPTEN = "4.0.9"
PYTHON = "3.13"
CPYTHON = Source(
    from_debian,
    "python3.13",
    "python3.13_3.13.5.orig.tar.xz",
    "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
)
ZLIB = Source(
    from_debian,
    "zlib",
    "zlib_1.3.dfsg+really1.3.1.orig.tar.gz",
    "60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb",
)
PYGAME = Source(
    from_pypi,
    "pygame-ce==2.5.8",
    "pygame_ce-2.5.8.tar.gz",
    "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba",
)
SDL = Source(
    from_debian,
    "libsdl2",
    "libsdl2_2.32.4+dfsg.orig.tar.gz",
    "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
)
SDL_IMAGE = Source(
    from_debian,
    "libsdl2-image",
    "libsdl2-image_2.8.8+dfsg.orig.tar.gz",
    "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759",
)
SDL_MIXER = Source(
    from_debian,
    "libsdl2-mixer",
    "libsdl2-mixer_2.8.1+dfsg.orig.tar.gz",
    "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4",
)
SDL_TTF = Source(
    from_debian,
    "libsdl2-ttf",
    "libsdl2-ttf_2.24.0+dfsg.orig.tar.gz",
    "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
)
FREETYPE = Source(
    from_debian,
    "freetype",
    "freetype_2.13.3+dfsg.orig.tar.xz",
    "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
)
SOURCES = (CPYTHON, ZLIB, PYGAME, SDL, SDL_IMAGE, SDL_MIXER, SDL_TTF, FREETYPE)


def download(source: Source) -> Path:
    """The source's archive, from the cache if it is there. It is checked either way."""
    path = CACHE / "downloads" / source.file
    if not path.is_file():
        print(f"Fetching {source.package}", flush=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as folder:
            source.fetch(source.package, Path(folder))
            fetched = Path(folder) / source.file
            if not fetched.is_file():
                raise BuildError(f"{source.package} no longer comes as {source.file}")
            shutil.move(fetched, path)
    found = hashlib.sha256(path.read_bytes()).hexdigest()
    if found != source.sha256:
        path.unlink()
        raise BuildError(f"{source.file} has the SHA-256 {found}, not the pinned {source.sha256}")
    return path


def tree(source: Source) -> Path:
    """The top folder of the unpacked source, which nothing writes to."""

    def unpack(into: Path) -> None:
        with tarfile.open(download(source)) as archive:
            archive.extraction_filter = getattr(tarfile, "tar_filter", None)  # New in 3.11.4.
            archive.extractall(into, (m for m in archive if not _UNUSED.search(m.name)))

    return next(cached(f"source-{source.sha256[:12]}", unpack).iterdir())
