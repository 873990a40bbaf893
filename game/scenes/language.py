"""The language in use and its font, which always change together."""

from game.content.text import ENGLISH, Translator, catalogue_ready, mark, match_language
from game.host.base import Host
from game.scenes.notices import Notices
from game.scenes.preferences import Preferences
from game.settings import Settings
from game.view.font import Font, can_show

_WAITING = mark("The language will change when its font has come.")


class Language:
    def __init__(self, host: Host, preferences: Preferences, notices: Notices, forced: str) -> None:
        """`forced` is a language for this run alone, until the player chooses one."""
        self.code = ""
        self.translator = Translator()
        self._host, self._preferences, self._notices = host, preferences, notices
        self._forced = forced
        self._coming: tuple[str, Font] | None = None
        self._load_font()
        preferences.watchers.append(self._follow)

    def choose(self, code: str) -> None:
        self._forced = ""
        self._preferences.change(self._preferences.settings._replace(language=code))
        self._load_font()
        if self._coming:
            self._notices.add(self.translator.tr(_WAITING))

    def update(self) -> None:
        """Change to the chosen language once its font and its words have downloaded."""
        if self._coming and self._coming[1].ready and catalogue_ready(self._coming[0]):
            self._notices.withdraw(self.translator.tr(_WAITING))
            self._speak(*self._coming)
            self._coming = None

    def _follow(self, old: Settings) -> None:
        new = self._preferences.settings
        if (new.language, new.large_text) != (old.language, old.large_text):
            self._load_font()

    def _load_font(self) -> None:
        host, settings, tr = self._host, self._preferences.settings, self.translator.tr
        wanted = match_language(self._forced or settings.language or host.language())
        code = wanted if can_show(wanted) else ENGLISH
        self._coming = (code, Font(code, settings.large_text, host.asset, host.lettering))
        self.update()
        if not self.code:
            self._speak(ENGLISH, Font(ENGLISH, settings.large_text, host.asset, host.lettering))
        if code != wanted:
            self._notices.add(tr("No font is installed for that language, so English is shown."))

    def _speak(self, code: str, font: Font) -> None:
        self.code, self.font = code, font
        self.translator.use(code)
        self._host.set_language(code)
