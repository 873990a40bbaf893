"""What every step of the build shares: where things are, running a program, and the cache."""

import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import platformdirs

WEB = Path(__file__).resolve().parent
ROOT = WEB.parent
SITE = ROOT / "build" / "web"
NAME = "lantern-parade"

# Outside build/, so that cleaning the build does not cost a 2 GB download.
CACHE = Path(os.environ.get("LANTERN_CACHE") or platformdirs.user_cache_dir(NAME))


class BuildError(Exception):
    """A failure whose message is all that the user needs."""


def run(
    command: Sequence[str | Path], cwd: Path | None = None, env: Mapping[str, str] | None = None
) -> str:
    """Give a program's output, which the user sees only if it fails."""
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise BuildError(f"cannot run {command[0]}: {error.strerror}") from None
    if done.returncode:
        tail = "\n".join((done.stdout + done.stderr).splitlines()[-25:])
        raise BuildError(f"{Path(command[0]).name} failed:\n{tail}")
    return done.stdout


def digest(*parts: str | bytes | Path) -> str:
    """A short name for some texts and files that changes when any of them does."""
    total = hashlib.sha256()
    for part in parts:
        data = part.read_bytes() if isinstance(part, Path) else part
        total.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return total.hexdigest()[:12]


@contextlib.contextmanager
def locked(name: str) -> Iterator[None]:
    """Wait for any other build that is making the same thing, so that it is made once."""
    (CACHE / "locks").mkdir(parents=True, exist_ok=True)
    with (CACHE / "locks" / name).open("w") as file:
        if sys.platform != "win32":  # Which cannot build the runtime, where the waits are long.
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder of the cache, which appears whole or not at all."""
    folder = CACHE / name
    if folder.is_dir():
        return folder
    with locked(name):
        if not folder.is_dir():  # Another build may have got there first.
            draft = Path(tempfile.mkdtemp(dir=CACHE, prefix="draft-"))
            try:
                fill(draft)
                draft.rename(folder)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    return folder
