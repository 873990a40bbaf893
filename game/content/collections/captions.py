"""Which words in a text file name which board. Authors put titles on either side."""

import re
from typing import NamedTuple

from game.content.collections.levels import MAX_LABEL, Drafts
from game.rules.sokoban.tree import Task

Gap = list[str]  # The lines between two boards, before the first, or after the last.

_FIELD = re.compile(
    r"(title|authors?|collection|set|copyright|comment(?:[-_ ]?end)?|description|notes?|id"
    r"|date[\w ]{0,20}|e-?mail|web ?site|homepage|url|licen[cs]e|difficulty|moves|pushes|size)"
    r"\s*:\s*(.*)",
    re.IGNORECASE,
)
_MOVES = re.compile(
    r"(best |reverse mode )?(solution|snapshot|saved? ?game)\b.*"
    r"|(?=.*[lurd])[lurd0-9()\[\]{}* ]{10,}",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"(level|puzzle|maze|screen|no\.?|#)?[ :#]*\d+\b", re.IGNORECASE)


class _Paragraph(NamedTuple):
    captions: list[str]
    fields: dict[str, str]


class _Words(NamedTuple):
    """A gap's paragraphs. The first and last are empty unless they touch a board."""

    paragraphs: list[_Paragraph]

    @property
    def filled(self) -> list[_Paragraph]:
        return [each for each in self.paragraphs if each.captions or each.fields]

    @property
    def opening(self) -> list[str]:
        return self.filled[0].captions if self.filled else []

    @property
    def closing(self) -> list[str]:
        return self.filled[-1].captions if self.filled else []

    def field(self, name: str) -> str:
        return next((each.fields[name] for each in self.paragraphs if name in each.fields), "")


def name_levels(drafts: Drafts, gaps: list[Gap]) -> Task[None]:
    """Fill in the titles and authors. There is one more gap than there are levels."""
    if not drafts.levels:
        return
    words = []
    for gap in gaps:
        words.append(_read(gap))
        yield
    captions_lead, fields_lead = _captions_lead(words), _fields_lead(words)
    for index, draft in enumerate(drafts.levels):
        before, after = words[index], words[index + 1]
        if fields_lead:
            own = _Words(before.filled[-1:] if index == 0 else before.paragraphs[::-1])
        else:
            # A paragraph that touches only the next board belongs to that one.
            ahead = before.paragraphs[1:][-1:]
            is_last = index + 1 == len(drafts.levels)
            behind = after.paragraphs if is_last else after.paragraphs[:-1] or after.paragraphs
            own = _Words(behind + ahead)
        caption = _caption(before.closing[::-1] if captions_lead else after.opening)
        draft.title = own.field("title") or caption
        draft.author = own.field("author")
        yield
    head = words[0]
    lines = [line for each in head.filled for line in each.captions]
    heading = lines[0] if len(lines) > int(captions_lead and bool(head.closing)) else ""
    names = (head.field("collection"), head.field("set"), head.field("title"), heading)
    drafts.title = next((name for name in names if name and name != drafts.levels[0].title), "")
    drafts.author = head.field("author") or head.field("copyright")


def _read(gap: Gap) -> _Words:
    paragraphs = [_Paragraph([], {})]
    in_moves = False
    for line in gap:
        text = line[: 2 * MAX_LABEL].lstrip("; \t").removeprefix("//").removeprefix("# ").strip()
        if not text.strip("-=*_~#"):
            paragraphs.append(_Paragraph([], {}))
            in_moves = False
        elif field := _FIELD.fullmatch(text):
            paragraphs[-1].fields.setdefault(field[1].lower().removesuffix("s"), field[2])
        elif _MOVES.fullmatch(text) or (in_moves and not text.strip("lurdLURD0123456789()[]*")):
            paragraphs[-1].fields["moves"] = ""
            in_moves = True
        else:
            paragraphs[-1].captions.append(text)
    return _Words(paragraphs)


def _caption(nearest_first: list[str]) -> str:
    """The line nearest the board, unless one close by holds the level's number."""
    if not nearest_first:
        return ""
    nearest = nearest_first[0]
    numbered = next((line for line in nearest_first[:3] if _NUMBERED.match(line)), nearest)
    return f"{numbered} {nearest}" if numbered != nearest and nearest[0] in "'\"" else numbered


def _fields_lead(words: list[_Words]) -> bool:
    """Whether `Title:` stands before its board, though the SOK format puts it after."""
    if words[-1].field("title") or not words[0].field("title"):
        return False
    return all(
        gap.field("title") and (len(gap.paragraphs) == 1 or "title" not in gap.paragraphs[0].fields)
        for gap in words[1:-1]
    )


def _captions_lead(words: list[_Words]) -> bool:
    """Whether a title with no `Title:` stands before its board. The clearest evidence decides."""
    head, inner, tail = words[0], words[1:-1], words[-1]
    if head.closing and not tail.opening:
        return True
    set_apart = [gap for gap in inner if len(gap.filled) > 1 and len(gap.closing) == 1]
    if 2 * len(set_apart) > len(inner):
        return True
    touch_next = sum(bool(gap.paragraphs[-1].captions) for gap in inner)
    touch_last = sum(bool(gap.paragraphs[0].captions) for gap in inner)
    if touch_next != touch_last:
        return touch_next > touch_last
    if not head.closing:
        return not tail.opening
    numbered_head = bool(_NUMBERED.match(_caption(head.closing[::-1])))
    return numbered_head or not _NUMBERED.match(_caption(tail.opening))
