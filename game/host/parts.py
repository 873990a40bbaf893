"""Files that the built page is still fetching. Anywhere else, all are there from the start.

The page writes each part's files as it comes. Reading or importing one sooner raises `NotHere`,
which game/scenes/parts.py turns into a wait.
"""

import json
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader, SourcelessFileLoader
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INDEX = "parts.json"  # The names of the files in each later part, by folder.
LAST = "rest"  # The part that is written only after every other.

_folders: dict[str, dict[str, str]] = {}  # A part that has each file, by folder and name.


class NotHere(Exception):
    def __init__(self, part: str) -> None:
        super().__init__(f"the part {part!r} has not been downloaded yet")
        self.asset = asset_of(part)


def asset_of(part: str) -> str:
    """The late asset that asks for a part, and that appears when all of it has been written."""
    return f"built/parts/{part}"


def expect() -> None:
    """Learn what is still to come, if anything is."""
    if _folders or not (ROOT / INDEX).is_file():
        return
    for part, folders in json.loads((ROOT / INDEX).read_bytes()).items():
        for folder, names in folders.items():
            known = _folders.setdefault(f"{ROOT}/{folder}", {})
            known |= dict.fromkeys(names.split(), part) | known
    sys.meta_path.insert(0, _Finder())


def expected_in(folder: Path) -> list[Path]:
    return [folder / name for name in _folders.get(str(folder), ())]


def coming(path: Path) -> bool:
    return path.name in _folders.get(str(path.parent), ()) and not path.is_file()


def need(path: Path) -> None:
    """Raises NotHere."""
    if coming(path):
        raise NotHere(_folders[str(path.parent)][path.name])


def need_all() -> None:
    """For work that could not be begun again if a part were missed halfway. Raises NotHere."""
    if _folders and not (ROOT / "assets" / asset_of(LAST)).is_file():
        raise NotHere(LAST)


class _Finder:
    """Finds the later modules by the index, as the usual finders remember what a folder held."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        whole = f"{ROOT}/{name.replace('.', '/')}"
        parent, _, last = whole.rpartition("/")
        for suffix, loader in ((".pyc", SourcelessFileLoader), (".py", SourceFileLoader)):
            for folder, stem in ((parent, last), (whole, "__init__")):
                if stem + suffix in _folders.get(folder, ()):
                    file = f"{folder}/{stem}{suffix}"
                    need(Path(file))
                    spec = ModuleSpec(name, loader(name, file), origin=file)
                    spec.submodule_search_locations = [whole] if folder == whole else None
                    spec.has_location = True
                    return spec
        return None
