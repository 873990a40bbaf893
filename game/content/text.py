"""The one lookup for every word that a player sees. The English text is the key."""

import json
from collections.abc import Callable
from functools import cache

from game.content.files import ASSETS
from game.host import parts
from game.rules.cause import Cause

CATALOGUES = ASSETS / "built" / "locale"
ENGLISH = "en"


def mark(text: str) -> str:
    """Flag a literal for the catalogues, when `tr` will be called on it later."""
    return text


@cache
def languages() -> dict[str, str]:
    """Each language's name for itself, by code, English first."""
    names: dict[str, str] = json.loads((CATALOGUES / "languages.json").read_bytes())
    return names


def match_language(tag: str) -> str:
    """The nearest language to a browser's or system's tag, such as `zh-CN` or `ja_JP.UTF-8`."""
    parts = tag.partition(".")[0].replace("_", "-").lower().split("-")
    codes = {code.lower(): code for code in languages()}
    for length in range(len(parts), 0, -1):
        if code := codes.get("-".join(parts[:length])):
            return code
    return ENGLISH


def catalogue_ready(lang: str) -> bool:
    return not parts.coming(CATALOGUES / f"{lang}.mo")


class Translator:
    def __init__(self, lang: str = ENGLISH) -> None:
        self.lang = ENGLISH
        self._look_up: Callable[[str], str] = str
        self.use(lang)

    def use(self, lang: str) -> None:
        """Change language. One that has no catalogue means English."""
        lang = match_language(lang)
        if lang != self.lang:
            self.lang = lang
            self._look_up = str if lang == ENGLISH else _catalogue(lang)

    def tr(self, text: str, /, **values: object) -> str:
        """The text in the player's language, with each `{name}` filled in."""
        if isinstance(text, Cause):
            return self.tr(text.template, **text.values)
        # To gettext, the empty text is the key of the catalogue's header.
        found = self._look_up(text) if text else text
        values = {name: self._value(value) for name, value in values.items()}
        return found.format(**values) if values else found

    def _value(self, value: object) -> object:
        return self.tr(value) if isinstance(value, Cause) else value


def _catalogue(lang: str) -> Callable[[str], str]:
    import gettext  # Here, so that play in English never waits for it.

    with (CATALOGUES / f"{lang}.mo").open("rb") as file:
        return gettext.GNUTranslations(file).gettext
