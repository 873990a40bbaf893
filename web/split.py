"""Divides the game into the parts that the bundled page fetches, and says which a screen needs.

Only the subjects are listed here. What each holds is found from its imports, from the sheets that
its code names, and from what each stage names. A wrong guess costs a wait, and breaks nothing.
"""

import fnmatch
import gzip
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from game.content.library import Library
from game.content.stage.plan import REGIONS
from game.host import parts
from game.rules.stage.things.landmark import REGION_OF, Landmark
from game.scenes.title.doors import DOORS
from game.view.stage.things.pictures import PICTURES
from web.archive import Files, Game
from web.imports import closure, module_name

FIRST = "title"
_HEAVY = 10_000  # Bytes. A heavier sheet is a part of its own; a lighter goes with its code.


class Subject(NamedTuple):
    patterns: str  # Its files. It also takes all that they import at their tops.
    after: str = FIRST  # The subjects that it builds on.


# In the order of likely need. Code that none of them reaches is in the last part.
SUBJECTS = {
    FIRST: Subject(
        "main.py game/launch.py game/host/browser.py game/scenes/title/* game/scenes/duties/* "
        "game/scenes/menus/crash.py",
        after="",
    ),
    "talk": Subject("game/scenes/message/*"),
    "island": Subject(
        "game/*/island/* game/content/directions.py game/scenes/menus/* game/scenes/wardrobe/*",
        "talk",
    ),
    "stage": Subject("game/*/stage/* game/content/profile.py game/content/quips.py"),
    "links": Subject("game/scenes/links/* game/content/courses/shipped.py", "stage"),
    "daily": Subject("game/*/daily/* */nights/* game/content/courses/night.py", "links"),
    "endless": Subject("*/endless/* game/content/courses/tower.py", "links"),
    "puzzle": Subject("game/*/puzzle/* game/*/sokoban/*", "talk"),
    "made": Subject(
        "game/scenes/gallery/receiving.py game/content/courses/made.py "
        "game/content/courses/boards.py game/store/parcels.py",
        "links",
    ),
    "workshop": Subject("game/*/workshop/*", "made"),
    "festival": Subject("game/*/festival/*", "talk"),
}
# What a link needs besides its stage, by the kind of its course or the letter of what it holds.
_LINKS = {"stage": "links", "night": "daily", "tower": "endless", "S": "made", "P": "made puzzle"}

_BELOW_SCENES = ("game/ui/", "game/view/", "game/store/", "game/content/", "game/rules/")
_STAGES_OWN = re.compile(r"assets/(?:stages|medals|released/stages)/([^-.]+).*\.txt")
_CATALOGUE = re.compile(r"assets/built/locale/(\w+)\.mo")
_SHEET = re.compile(r"assets/built/([\w-]+)\.(?:png|json)")
_SPRITE = re.compile(r'"([\w-]+)/[\w{]')
_CONSTANT = re.compile(r'^\w+ = "([\w-]+)"', re.MULTILINE)  # Which may be a sheet's name.


class Part(NamedTuple):
    files: set[str]
    needs: list[str]  # The parts that are written before it.


class Split(NamedTuple):
    parts: dict[str, Part]  # In the order in which they are fetched.
    screens: dict[str, list[str]]  # What each needs, by its `?scene=`, or by `link:` and a kind.


def split(game: Game) -> Split:
    files, library = game.packed, Library()
    named = [found[1] for name in files if (found := _SHEET.fullmatch(name)) and ".png" in name]
    sheets = {sheet for sheet in named if f"assets/built/{sheet}.json" in files}
    heavy = {sheet for sheet in sheets if len(files[f"assets/built/{sheet}.png"]) > _HEAVY}

    found_parts = _subjects(game, sheets, heavy)
    for name in sorted(files):
        if own := _own_part(name, heavy):
            found_parts.setdefault(own, Part(set(), [])).files.add(name)
    # The island's doors and map tell of every stage.
    found_parts["island"].needs.extend(n for n in found_parts if n.startswith("stages-"))
    left = set(files).difference(*(part.files for part in found_parts.values()))
    last = {name for name in left if name.endswith((".py", "-licence.txt"))}
    found_parts[FIRST].files.update(left - last)

    screens = {
        place: ["stage", *_parts_of_stage(library, place, files, heavy)]
        for place in library.stage_ids()
    }
    screens |= {place: ["puzzle"] for place in library.puzzle_ids()}
    screens |= {door: [parts.LAST] for door in DOORS} | {"code": ["links"]}
    screens |= {name: [name] for name in SUBJECTS if name in (*DOORS, *library.places())}
    screens |= {f"link:{kind}": names.split() for kind, names in _LINKS.items()}

    opening = screens[library.stage_ids()[0]]
    order = with_needs(found_parts, [FIRST, "island", *opening, *found_parts])
    ordered = {name: found_parts[name] for name in order}
    return Split(ordered | {parts.LAST: Part(last, order)}, screens)


def with_needs(all_parts: Mapping[str, Part], names: Iterable[str]) -> list[str]:
    """These parts, each after all that it needs."""
    listed = (
        each for name in names for each in (*with_needs(all_parts, all_parts[name].needs), name)
    )
    return list(dict.fromkeys(listed))


def pack_parts(plan: Split, files: Files) -> Files:
    """Each part as one file. `files` may have a module as bytecode, or lack it."""
    held = {
        name: sorted((n for each in part.files for n in (each, f"{each}c") if n in files), key=_kin)
        for name, part in plan.parts.items()
    }
    index = {name: _by_folder(names) for name, names in held.items() if name != FIRST}
    packed = {}
    for name, names in held.items():
        own = {parts.INDEX: json.dumps(index).encode()} if name == FIRST else {}
        own |= {each: files[each] for each in names} | {f"assets/{parts.asset_of(name)}": b""}
        sizes = json.dumps([(each, len(data)) for each, data in own.items()]).encode()
        # As web/page/parts.js reads it. One stream is a quarter smaller than a zip of small files.
        packed[name] = gzip.compress(b"".join([sizes, b"\n", *own.values()]), 9, mtime=0)
    return packed


def _subjects(game: Game, sheets: set[str], heavy: set[str]) -> dict[str, Part]:
    files = game.packed
    modules = {module_name(name): name for name in files if name.endswith(".py")}
    listed = {
        name: {path for glob in subject.patterns.split() for path in fnmatch.filter(files, glob)}
        for name, subject in SUBJECTS.items()
    }
    unlisted = set(map(module_name, set(modules.values()).difference(*listed.values())))

    def imports(path: str) -> set[str]:
        # Below the scenes, a late import is no new screen, and may be wanted at any moment.
        late = game.all_imports[path] & unlisted if path.startswith(_BELOW_SCENES) else set()
        return game.top_imports[path] | late

    found: dict[str, Part] = {}
    for name, subject in SUBJECTS.items():
        needs = subject.after.split()
        roots = [module_name(path) for path in listed[name] if path.endswith(".py")]
        own = listed[name] | closure(roots, modules, imports)
        earlier = [found[each].files for each in with_needs(found, needs) if each in SUBJECTS]
        code = [files[path] for path in own.difference(*earlier) if path.endswith(".py")]
        named = _named(_SPRITE, code)
        light = (named | _named(_CONSTANT, code)) & sheets - heavy
        own |= {f"assets/built/{sheet}.{end}" for sheet in light for end in ("png", "json")}
        # A stage's heavy sheets depend on the stage.
        art = [] if name == "stage" else [f"art-{s}" for s in sorted(named & heavy - {*REGIONS})]
        found[name] = Part(own.difference(*earlier), needs + art)
        found |= {each: Part(set(), []) for each in art if each not in found}
    return found


def _named(pattern: re.Pattern[str], sources: Iterable[bytes]) -> set[str]:
    return {name for source in sources for name in pattern.findall(source.decode())}


def _own_part(name: str, heavy: set[str]) -> str:
    """The part of a file that goes by its name, and with no code."""
    if found := _STAGES_OWN.fullmatch(name):
        return f"stages-{found[1]}"
    if found := _CATALOGUE.fullmatch(name):
        return f"words-{found[1]}"
    found = _SHEET.fullmatch(name)
    return f"art-{found[1]}" if found and found[1] in heavy else ""


def _parts_of_stage(library: Library, place: str, files: Files, heavy: set[str]) -> Iterator[str]:
    stage = library.stage(place)
    sheets = {stage.region}
    sheets |= {f"{REGION_OF[t.name]}-landmarks" for t in stage.things if isinstance(t, Landmark)}
    pictures = {PICTURES[kind] for kind in map(type, stage.things) if kind in PICTURES}
    sheets |= _named(
        _SPRITE, (files[f"{each.__module__.replace('.', '/')}.py"] for each in pictures)
    )
    yield _own_part(f"assets/stages/{place}.txt", heavy)
    yield from (f"art-{sheet}" for sheet in sorted(sheets & heavy))


def _kin(name: str) -> tuple[str, str]:
    """Like files side by side, such as a stage and its revisions, as gzip sees only 32 kB back."""
    path = PurePosixPath(name)
    return path.suffix, path.name if _STAGES_OWN.fullmatch(name) else name


def _by_folder(names: Iterable[str]) -> dict[str, str]:
    folders: dict[str, list[str]] = {}
    for name in names:
        folder, _, file = name.rpartition("/")
        folders.setdefault(folder, []).append(file)
    return {folder: " ".join(files) for folder, files in folders.items()}
