"""Divides the game into the parts that the bundled page fetches, and says which a screen needs.

Only the subjects are listed here. What each holds is found from its imports, from the sheets that
its code names, and from what each stage names. A wrong guess costs a wait, and breaks nothing.
"""

import fnmatch
import re
from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from game.content.library import Library
from game.content.stage.plan import REGIONS
from game.host import parts
from game.rules.stage.course import Stage
from game.rules.stage.thing import Thing
from game.rules.stage.things.landmark import REGION_OF, Landmark
from game.scenes.title.doors import DOORS
from game.view.stage.things.pictures import RARE, picture_of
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
    "links": Subject(
        "game/scenes/links/opening.py game/scenes/links/share.py game/content/courses/shipped.py",
        "stage",
    ),
    "code": Subject("game/scenes/links/*", "links"),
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
STAGES_OWN = re.compile(r"assets/(?:stages|medals|released/stages)/([^-.]+).*\.txt")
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
    stages = {place: library.stage(place) for place in library.stage_ids()}
    # The rare pictures go by the region whose stages have them, as subjects of their own.
    rare: dict[str, set[str]] = {}
    for place, stage in stages.items():
        if pictures := _pictures(stage, RARE):
            rare.setdefault(f"things-{_group(place)}", set()).update(pictures)
    things = {name: Subject(" ".join(paths), "stage") for name, paths in rare.items()}

    light, heavy = _sheets(files)
    found = _subjects(game, SUBJECTS | things, light, heavy)
    for name in sorted(files):
        if own := _own_part(name, heavy):
            found.setdefault(own, Part(set(), [])).files.add(name)
    # The island's doors and map tell of every stage.
    found["island"].needs.extend(name for name in found if name.startswith("stages-"))
    left = set(files).difference(*(part.files for part in found.values()))
    last = {name for name in left if name.endswith((".py", "-licence.txt"))}
    found[FIRST].files.update(left - last)

    screens = {place: _parts_of_stage(place, stage, heavy) for place, stage in stages.items()}
    screens |= {place: ["puzzle"] for place in library.puzzle_ids()}
    screens |= {door: [parts.LAST] for door in DOORS}
    screens |= {name: [name] for name in SUBJECTS if name in (*DOORS, *library.places())}
    screens |= {f"link:{kind}": names.split() for kind, names in _LINKS.items()}

    order = with_needs(found, [FIRST, "island", *screens[next(iter(stages))], *found])
    return Split({name: found[name] for name in order} | {parts.LAST: Part(last, order)}, screens)


def with_needs(all_parts: Mapping[str, Part], names: Iterable[str]) -> list[str]:
    """These parts, each after all that it needs."""
    listed = (
        each for name in names for each in (*with_needs(all_parts, all_parts[name].needs), name)
    )
    return list(dict.fromkeys(listed))


def _sheets(files: Files) -> tuple[set[str], set[str]]:
    """The light and the heavy."""
    pictures = {
        found[1]: files.get(f"assets/built/{found[1]}.png")
        for name in files
        if (found := _SHEET.fullmatch(name)) and name.endswith(".json")
    }
    sizes = {sheet: len(picture) for sheet, picture in pictures.items() if picture}
    heavy = {sheet for sheet, size in sizes.items() if size > _HEAVY}
    return sizes.keys() - heavy, heavy


def _subjects(
    game: Game, subjects: Mapping[str, Subject], light: set[str], heavy: set[str]
) -> dict[str, Part]:
    files = game.packed
    modules = {module_name(name): name for name in files if name.endswith(".py")}
    listed = {
        name: {path for glob in subject.patterns.split() for path in fnmatch.filter(files, glob)}
        for name, subject in subjects.items()
    }
    unlisted = set(map(module_name, set(modules.values()).difference(*listed.values())))
    rare = (module_name(_picture_file(kind)) for kind in RARE)
    listed["stage"] -= closure(rare, modules, game.top_imports.__getitem__)

    def imports(path: str) -> set[str]:
        # Below the scenes, a late import is no new screen, and may be wanted at any moment.
        late = game.all_imports[path] & unlisted if path.startswith(_BELOW_SCENES) else set()
        return game.top_imports[path] | late

    found: dict[str, Part] = {}
    for name, subject in subjects.items():
        needs = subject.after.split()
        roots = [module_name(path) for path in listed[name] if path.endswith(".py")]
        own = listed[name] | closure(roots, modules, imports)
        earlier = [found[each].files for each in with_needs(found, needs) if each in SUBJECTS]
        code = [files[path] for path in own.difference(*earlier) if path.endswith(".py")]
        named = _named(_SPRITE, code)
        sheets = (named | _named(_CONSTANT, code)) & light
        own |= {f"assets/built/{sheet}.{end}" for sheet in sheets for end in ("png", "json")}
        art = [f"art-{sheet}" for sheet in sorted(named & heavy - {*REGIONS})]
        found[name] = Part(own.difference(*earlier), needs + art)
        found |= {each: Part(set(), []) for each in art if each not in found}
    return found


def _named(pattern: re.Pattern[str], sources: Iterable[bytes]) -> set[str]:
    return {name for source in sources for name in pattern.findall(source.decode())}


def _own_part(name: str, heavy: set[str]) -> str:
    """The part of a file that goes by its name, and with no code."""
    if found := STAGES_OWN.fullmatch(name):
        return f"stages-{found[1]}"
    if found := _CATALOGUE.fullmatch(name):
        return f"words-{found[1]}"
    found = _SHEET.fullmatch(name)
    return f"art-{found[1]}" if found and found[1] in heavy else ""


def _group(place: str) -> str:
    return place.partition("-")[0]


def _picture_file(kind: type[Thing]) -> str:
    return f"{picture_of(kind).__module__.replace('.', '/')}.py"


def _pictures(stage: Stage, kinds: Container[type[Thing]]) -> set[str]:
    return {_picture_file(type(thing)) for thing in stage.things if type(thing) in kinds}


def _parts_of_stage(place: str, stage: Stage, heavy: set[str]) -> list[str]:
    landmarks = {f"{REGION_OF[thing.name]}-landmarks" for thing in stage.every(Landmark)}
    art = [f"art-{sheet}" for sheet in sorted({stage.region, *landmarks} & heavy)]
    things = [f"things-{_group(place)}"] * bool(_pictures(stage, RARE))
    return ["stage", f"stages-{_group(place)}", *things, *art]
