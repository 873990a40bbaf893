"""Stores the settings, apart from the save because they belong to one device."""

from contextlib import suppress

from game.host.base import Storage, StorageError
from game.settings import CHOICES, Settings
from game.store.documents import Damaged, TooNew, read_document, write_document

VERSION = 1
_KEY = "settings"


def load_settings(storage: Storage, defaults: Settings) -> Settings:
    """Whatever is missing or not a valid choice keeps its default."""
    try:
        document = read_document("settings", VERSION, storage.read(_KEY) or "")
    except (Damaged, StorageError):
        return defaults
    settings = defaults
    for name, default in defaults._asdict().items():
        value = document.get(name)
        if name == "bindings" and isinstance(value, dict):
            bindings = {action: code for action, code in value.items() if isinstance(code, str)}
            settings = settings._replace(bindings=bindings)
        elif type(value) is type(default) and value in CHOICES.get(name, (value,)):
            settings = settings._replace(**{name: document[name]})
    return settings


def save_settings(storage: Storage, settings: Settings, defaults: Settings) -> None:
    """Keeps only what differs from the defaults, so the rest goes on following the system."""
    fields = settings._asdict() | {"bindings": dict(settings.bindings)}
    chosen = {name: value for name, value in fields.items() if value != getattr(defaults, name)}
    with suppress(StorageError, TooNew):  # The save's own notice covers both.
        _refuse_newer(storage.read(_KEY) or "")
        storage.write(_KEY, write_document("settings", VERSION, chosen))


def _refuse_newer(text: str) -> None:
    try:
        read_document("settings", VERSION, text)
    except TooNew:
        raise
    except Damaged:
        return
