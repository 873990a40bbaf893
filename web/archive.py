"""Chooses the game's files, and has pygbag pack them."""

import ast
import configparser
import io
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from web.imports import closure, imports_of, module_name
from web.runtime.sources import PYTHON
from web.tools import NAME, ROOT, BuildError, run

Files = dict[str, bytes]

# The game fetches these through `Host.asset` when it first wants them.
LATE = ("assets/built/music/*.ogg", "assets/built/effects/*.ogg", "assets/built/fonts/*.ttf")

# Imported only on a desktop. Of game/devtools, the page gets just what other modules reach.
NATIVE_ONLY = (
    *("game.devtools.cli", "game.devtools.running", "game.host.lettering"),
    *("game.host.native", "game.host.pads", "game.host.storage", "game.host.text_input"),
)


class Game(NamedTuple):
    packed: Files
    late: Files  # By their names under assets/.
    imports: set[str]  # All that the packed code may import.
    top_imports: dict[str, set[str]]  # What each file imports as it is itself imported.
    all_imports: dict[str, set[str]]  # With what its functions import.


def collect() -> Game:
    code = {path: data for path, data in _read("game").items() if path.endswith(".py")}
    code["main.py"] = (ROOT / "main.py").read_bytes()
    modules = {module_name(path): path for path in code if module_name(path) not in NATIVE_ONLY}
    imports, tops = {}, {}
    try:
        for path in modules.values():
            imports[path] = imports_of(path, code[path], lazy=True)
            tops[path] = imports_of(path, code[path], lazy=False)
    except SyntaxError as error:
        raise BuildError(f"{error.filename}:{error.lineno}: {error.msg}") from None
    roots = [name for name in modules if not name.startswith("game.devtools")]
    reached = closure(roots, modules, imports.__getitem__)

    needed = {name for path in reached for name in imports[path]}
    game = Game({path: code[path] for path in reached}, {}, needed, tops, imports)
    for path, data in _read("assets").items():
        if any(PurePosixPath(path).match(pattern) for pattern in LATE):
            game.late[path.removeprefix("assets/")] = data
        else:
            game.packed[path] = data
    return game


def _read(folder: str) -> Files:
    """The files under a folder of the project, but for those that pygbag.ini leaves out."""
    config = configparser.ConfigParser()
    config.read(ROOT / "pygbag.ini", encoding="utf-8")
    folders, names = (
        ast.literal_eval(config["DEPENDENCIES"][key]) for key in ("ignoreDirs", "ignoreFiles")
    )
    files = {}
    for path in (ROOT / folder).rglob("[!.]*"):
        inside = PurePosixPath("/", path.relative_to(ROOT).as_posix())
        ignored = path.name in names or path.suffix == ".pyc" or "-pygbag" in path.name
        ignored |= any(up.match(pattern) for up in inside.parents for pattern in folders)
        if path.is_file() and not ignored:
            files[str(inside)[1:]] = path.read_bytes()
    return files


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def pack(files: Files, template: str, icon: bytes) -> tuple[Files, str]:
    """Run pygbag. Gives the files of its archive, and the template as it filled it in."""
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        write_files(work / NAME, files)
        write_files(work, {"page.tmpl": template.encode(), "icon.png": icon})
        # Without a local template and icon it downloads them; without --no_opt it alters files.
        options = ["--build", "--no_opt", "--template", "page.tmpl", "--icon", "icon.png"]
        run([sys.executable, "-m", "pygbag", *options, "--PYBUILD", PYTHON, NAME], cwd=work)
        built = work / NAME / "build" / "web"
        return read_zip(built / f"{NAME}.apk"), (built / "index.html").read_text("utf-8")


def read_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def make_zip(files: Mapping[str, bytes]) -> bytes:
    """Sorted and undated, so that the same files give the same bytes, and so the same name."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()
