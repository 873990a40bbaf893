"""Our own web page, on either runtime. web/page/bridge.js is the other side of this module."""

import asyncio
import binascii
import json
from pathlib import Path
from typing import Any

import js
import pygame

from game.host.base import Host, Quirks, Screen, Signal, Storage, StorageError, TextRequest
from game.host.pad_labels import pad_label

# The archive's assets/ folder, which the late files join as they arrive.
ASSETS = Path(__file__).resolve().parents[2] / "assets"

# Sound is mixed on the main thread, so the buffer must outlast a slow frame.
_AUDIO_BUFFER = 2048


def open_host() -> Host:
    pygame.mixer.pre_init(buffer=_AUDIO_BUFFER)
    pygame.display.init()
    page = getattr(js, "lantern", None)
    if page is not None:
        return BrowserHost(page)
    from game.host.stock import StockHost

    return StockHost(ASSETS)


class _Page:
    """The page's services. All traffic is ASCII JSON, as pygbag's runtime garbles the rest."""

    def __init__(self, bridge: Any) -> None:
        self._call = bridge.call

    def ask(self, service: str, *values: object) -> Any:
        """Only storage is expected to fail."""
        answer = json.loads(self._call(json.dumps([service, *values])))
        if "error" in answer:
            raise StorageError(answer["error"])
        return answer["value"]

    def read(self, key: str) -> str | None:
        text = self.ask("read", key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> None:
        self.ask("write", key, text)

    def remove(self, key: str) -> None:
        self.ask("remove", key)


class BrowserHost:
    can_pick_file = True
    has_text_box = True

    def __init__(self, bridge: Any) -> None:
        self._page = _Page(bridge)
        self._frame = bridge.frame
        self._publish = bridge.publish
        self._facts = self._page.ask("facts")
        self._screen = Screen(1, 1)
        self._signals: list[Signal] = []
        self._assets: dict[str, Path] = {}
        self._requested: set[str] = set()
        self._shown = False
        self.storage: Storage = self._page
        self.quirks = Quirks(**self._facts["quirks"])
        self.can_fullscreen: bool = self._facts["fullscreen"]
        pygame.event.set_blocked(None)  # The page's own listeners do SDL's work.
        self._receive()

    def query(self) -> dict[str, str]:
        return dict(self._facts["query"])

    def link(self) -> str:
        return str(self._facts["link"])

    def address(self) -> str:
        return str(self._facts["address"])

    def screen(self) -> Screen:
        return self._screen

    def open(self, size: tuple[int, int], scale: int) -> pygame.Surface:
        surface = pygame.display.set_mode(size)
        self._page.ask("showPicture", *size, scale)
        return surface

    def present(self) -> None:
        pygame.display.flip()
        if not self._shown:
            self._shown = True
            self._page.ask("firstFrame")

    async def next_frame(self, idle: bool = False) -> float:
        if idle:
            self._page.ask("doze")
        await asyncio.sleep(0)  # Both runtimes resume the game once for each display frame.
        return self._receive()

    def poll(self) -> list[Signal]:
        signals, self._signals = self._signals, []
        return signals

    def asset(self, name: str) -> Path | None:
        if name not in self._assets and (ASSETS / name).is_file():
            self._assets[name] = ASSETS / name
        elif name not in self._assets and name not in self._requested:
            self._requested.add(name)
            self._page.ask("requestAsset", name)
        return self._assets.get(name)

    def asset_failed(self, name: str) -> bool:
        return bool(self._page.ask("assetFailed", name))

    def retry_asset(self, name: str) -> None:
        self._page.ask("retryAsset", name)

    def language(self) -> str:
        return str(self._facts["language"])

    def set_language(self, code: str) -> None:
        self._page.ask("setLanguage", code)

    def prefers_reduced_motion(self) -> bool:
        return bool(self._facts["reducedMotion"])

    def prefers_touch(self) -> bool:
        return bool(self._facts["touch"])

    def key_label(self, code: str) -> str:
        if code.startswith("Pad"):
            return pad_label(self._page.ask("padName"), code, by_letter=False)
        return str(self._page.ask("keyLabel", code)) if code.startswith("Key") else ""

    def lettering(self, text: str, size: int) -> list[str]:
        try:
            return list(self._page.ask("lettering", text, size))
        except StorageError:  # Some browsers let no page read a canvas.
            return []

    def today(self) -> tuple[int, int, int]:
        year, month, day = self._page.ask("today")
        return year, month, day

    def announce(self, text: str) -> None:
        self._page.ask("announce", text)

    def log(self, text: str) -> None:
        self._page.ask("log", text)

    def copy(self, text: str) -> None:
        self._page.ask("copy", text)

    def share(self, text: str) -> bool:
        self._page.ask("share", text)
        return True

    def ask_text(self, request: TextRequest) -> None:
        self._page.ask("askText", request._asdict())

    def place_caret(self, caret: pygame.Rect) -> None:
        """The page's box has its own."""

    def close_text(self) -> None:
        self._page.ask("closeText")

    def pick_file(self) -> None:
        self._page.ask("pickFile")

    def offer_file(self, name: str, text: str) -> str:
        self._page.ask("offerFile", name, text)
        return name

    def toggle_fullscreen(self) -> None:
        self._page.ask("toggleFullscreen")

    def expect_backs(self, count: int) -> None:
        self._page.ask("expectBacks", count)

    def keep_awake(self, on: bool) -> None:
        self._page.ask("keepAwake", on)

    def ask_to_keep_storage(self) -> None:
        self._page.ask("askToKeepStorage")

    def open_in_own_tab(self, save: str) -> None:
        self._page.ask("openInOwnTab", save)

    def save_on_hide(self, key: str, text: str) -> None:
        self._page.ask("saveOnHide", key, text)

    def publish(self, status: dict[str, object]) -> None:
        self._publish(json.dumps(status))

    def _receive(self) -> float:
        """Take what the page has gathered since the last frame, and give the time."""
        seconds, screen, arrival, signals = json.loads(self._frame())
        if screen:
            insets = tuple(screen["insets"])
            self._screen = Screen(screen["width"], screen["height"], screen["ratio"], insets)
        if arrival:
            name, data = arrival
            path = ASSETS / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(binascii.a2b_base64(data))
        for fields in signals:
            data = binascii.a2b_base64(fields.pop("base64", ""))
            self._signals.append(Signal(**fields, data=data))
        return float(seconds)
