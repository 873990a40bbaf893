"""SLC, the XML format: SokobanLevels > LevelCollection > Level > one L for each row."""

import re
from xml.parsers import expat

from game.content.collections.levels import Draft, Drafts
from game.content.files import ContentError
from game.rules.cause import Cause
from game.rules.sokoban.tree import Task

_DECLARATION = re.compile(r"\A(\s*)<\?xml[^>\n]*\?>")
_BARE_AMPERSAND = re.compile(r"&(?!#?\w+;)")
_SLICE = 4096


def read_slc(text: str, drafts: Drafts) -> Task[None]:
    # The text is already decoded, and hand-edited files often hold "Ann & Bo".
    text = _BARE_AMPERSAND.sub("&amp;", _DECLARATION.sub(r"\1", text))
    reader = _Reader(drafts)
    try:
        for start in range(0, len(text), _SLICE):
            reader.parser.Parse(text[start : start + _SLICE])
            yield
        reader.parser.Parse("", True)
    except expat.ExpatError as error:
        cause = Cause("the XML is broken ({detail})", detail=expat.ErrorString(error.code))
        if not drafts.levels:
            raise ContentError(drafts.name, error.lineno, cause) from None
        drafts.add(Draft(error.lineno, fault=cause))


class _Reader:
    def __init__(self, drafts: Drafts) -> None:
        self._drafts = drafts
        self._level: Draft | None = None
        self._text: list[str] = []
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._text.append
        self.parser.EntityDeclHandler = self._refuse_entity

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._text.clear()
        values = {name.lower(): value for name, value in attributes.items()}
        author = values.get("copyright") or values.get("author", "")
        if _plain(tag) == "levelcollection":
            self._drafts.author = self._drafts.author or author
        elif _plain(tag) == "level":
            title = values.get("title") or values.get("name") or values.get("id", "")
            self._level = Draft(self.parser.CurrentLineNumber, title=title, author=author)

    def _end(self, tag: str) -> None:
        text = "".join(self._text)
        self._text.clear()
        match _plain(tag), self._level:
            case "title", None:
                self._drafts.title = text
            case "title", Draft() as level:
                level.title = text
            case "l", Draft() as level:
                level.rows.append((self.parser.CurrentLineNumber, text.strip("\n")))
            case "level", Draft() as level:
                self._drafts.add(level)
                self._level = None

    def _refuse_entity(self, *_details: object) -> None:
        cause = Cause("declares an XML entity, which is not allowed")
        raise ContentError(self._drafts.name, self.parser.CurrentLineNumber, cause)


def _plain(tag: str) -> str:
    return tag.rpartition(":")[2].lower()
