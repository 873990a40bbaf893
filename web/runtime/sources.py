"""The runtime's sources, each fetched by its registry's own client and pinned by hash."""

import hashlib
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from web.tools import CACHE, BuildError, run

DEBIAN_RELEASE = "trixie"


class Source(NamedTuple):
    fetch: Callable[[str, Path], None]
    package: str
    file: str
    sha256: str


def from_npm(package: str, folder: Path) -> None:
    run(["npm", "pack", package], cwd=folder)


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


# Pyodide 0.29 is built with Emscripten 4.0.9, and a side module must be too.
EMSCRIPTEN = "4.0.9"
PYTHON = "3.13"
PYODIDE = Source(
    from_npm,
    "pyodide@0.29.5",
    "pyodide-0.29.5.tgz",
    "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181",
)
PYGAME = Source(
    from_pypi,
    "pygame-ce==2.5.8",
    "pygame_ce-2.5.8.tar.gz",
    "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba",
)
LIBRARIES = (
    Source(
        from_debian,
        "libsdl2",
        "libsdl2_2.32.4+dfsg.orig.tar.gz",
        "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
    ),
    Source(
        from_debian,
        "libsdl2-image",
        "libsdl2-image_2.8.8+dfsg.orig.tar.gz",
        "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759",
    ),
    Source(
        from_debian,
        "libsdl2-mixer",
        "libsdl2-mixer_2.8.1+dfsg.orig.tar.gz",
        "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4",
    ),
    Source(
        from_debian,
        "libsdl2-ttf",
        "libsdl2-ttf_2.24.0+dfsg.orig.tar.gz",
        "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
    ),
    Source(
        from_debian,
        "freetype",
        "freetype_2.13.3+dfsg.orig.tar.xz",
        "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
    ),
)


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


def unpack(source: Source, folder: Path) -> None:
    with tarfile.open(download(source)) as archive:
        archive.extraction_filter = getattr(tarfile, "tar_filter", None)  # New in Python 3.11.4.
        archive.extractall(folder)
