"""Updates and compiles the catalogues: `python -m assets.tools.catalogues [NEW-LANGUAGE]`.

The English texts are gathered from the code and the content files. Each assets/locale/CODE.po
gains the new ones and loses the old, and is compiled to the .mo file that the game reads.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_file

from assets.tools.po import read
from game.content.files import ASSETS, ContentError
from game.content.library import Library
from game.content.nights.pieces import load_themes
from game.content.text import CATALOGUES, ENGLISH
from game.rules.talk.conversation import Line

SOURCES = ASSETS / "locale"
OWN_NAME = "This language's name for itself"
_ROOT = ASSETS.parent
_HEADER = "# Lantern Parade. docs/words.md explains the marks in these texts."


class Text(NamedTuple):
    english: str
    source: str
    notes: tuple[str, ...] = ()


def code_texts() -> Iterator[Text]:
    for path in sorted([*_ROOT.glob("game/**/*.py"), *_ROOT.glob("web/*.py")]):
        keywords = {"tr": None, "mark": None, "Cause": None}
        found = extract_from_file("python", path, keywords, ["Translators:"], None, True)
        for _, english, notes, _ in found:
            yield Text(str(english), path.relative_to(_ROOT).as_posix(), tuple(notes))


def content_texts(library: Library) -> Iterator[Text]:
    for goal in library.island().goals:
        yield Text(goal.text, "assets/island", ("Where to go next.",))
    for errand in library.island().errands:
        yield Text(errand.text, "assets/island", (f"What the {errand.giver}'s errand asks for.",))
    for place in library.stage_files:
        yield Text(library.stage(place).name, "assets/stages", (f"The name of {place}.",))
    for place in (place for theme in load_themes() for place in theme.places):
        yield Text(place, "assets/nights", ("The name of a night's road.",))
    for place in library.puzzle_files:
        for key in dict.fromkeys((library.board(place).key, library.first_key(place))):
            puzzle = library.puzzle(place, key)
            yield Text(puzzle.title, "assets/puzzles", (f"The name of {place}.",))
            yield Text(puzzle.tip, "assets/puzzles", (f"A tip for {place}.",))
    for find in library.finds():
        for field, text in (("name", find.name), ("hint", find.hint), ("line", find.line)):
            yield Text(text, "assets/*/finds.txt", (f"The album's {field} for {find.id}.",))
    for (occasion, detail), quips in library.quips().items():
        for who, text in quips:
            note = f"{who}, in a small bubble: {occasion} {detail}".strip()
            yield Text(text, "assets/parade", (note,))
    for name, versions in library.script().items():
        for line in (step for each in versions for step in each.steps if isinstance(step, Line)):
            yield Text(line.text, "assets/dialogue", (f"{line.speaker or 'narrator'}, in {name}",))
            for choice in line.choices:
                yield Text(choice.text, "assets/dialogue", (f"a choice, in {name}",))


def template() -> Catalog:
    """Every text that a player can see, untranslated."""
    catalogue = Catalog()
    catalogue.add(OWN_NAME, auto_comments=["As the language menu lists it, such as Deutsch."])
    for text in (*code_texts(), *content_texts(Library())):
        if text.english:
            catalogue.add(text.english, locations=[(text.source, 0)], auto_comments=text.notes)
    return catalogue


def write(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def begin(code: str) -> None:
    """Start the catalogue of a new language."""
    try:
        locale = Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        raise ContentError(code, 0, "is not a language code, such as de or pt-BR") from None
    if code != ENGLISH and not (SOURCES / f"{code}.po").exists():
        catalogue = Catalog(locale, header_comment=_HEADER, project="Lantern Parade", fuzzy=False)
        catalogue.add(OWN_NAME, locale.display_name)
        write(SOURCES / f"{code}.po", catalogue)


def update() -> None:
    texts = template()
    names = {ENGLISH: "English"}
    # All are read first, so that a slip in one leaves every file as it was.
    for path, catalogue in [(path, read(path)) for path in sorted(SOURCES.glob("*.po"))]:
        for old in (each for each in catalogue if each.id and each.id not in texts):
            print(f"{path.name}:{old.lineno}: dropped, as the game has no text {old.id!a}")
        catalogue.update(texts, no_fuzzy_matching=True, update_creation_date=False)
        write(path, catalogue)
        with (CATALOGUES / f"{path.stem}.mo").open("wb") as file:
            mofile.write_mo(file, catalogue, use_fuzzy=False)
        names[path.stem] = str(catalogue[OWN_NAME].string or path.stem)
        if missing := [each for each in catalogue if each.id and (each.fuzzy or not each.string)]:
            print(f"{path.name}: {len(missing)} of {len(catalogue)} texts are not translated")
    (CATALOGUES / "languages.json").write_text(json.dumps(names) + "\n", encoding="ascii")


if __name__ == "__main__":
    try:
        for language in sys.argv[1:]:
            begin(language)
        update()
    except ContentError as error:
        sys.exit(str(error))
