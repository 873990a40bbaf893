"""Every released revision of each stage, profile and puzzle, for what was played on it."""

from collections.abc import Mapping
from pathlib import Path

from game.content.files import read_lines, text_files
from game.content.lines import digest_of
from game.content.puzzles import load_puzzle

FOLDERS = ("stages", "profiles", "puzzles")


def file_digest(path: Path) -> str:
    return digest_of(read_lines(path))


def revision_digest(path: Path) -> str:
    """What a replay calls this file. A puzzle goes by its board, as its records do."""
    return load_puzzle(path).board.key if path.parent.name == "puzzles" else file_digest(path)


def revision_path(root: Path, folder: str, name: str, digest: str) -> Path:
    return root / "released" / folder / f"{name}-{digest}.txt"


def revisions_used(root: Path, folder: str, uses: Mapping[str, str]) -> dict[str, Path]:
    """Those that a replay names. Its words are compared with files, never made into a path."""
    found = {}
    for path in text_files(root / "released" / folder):
        name, _, digest = path.stem.rpartition("-")
        if uses.get(f"{folder}/{name}.txt") == digest:
            found[name] = path
    return found
