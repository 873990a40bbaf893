"""The only code that knows where the game runs."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.host.base import Host

# Set before pygame is first imported, as the commands' standard output is for their results alone.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

IN_BROWSER = sys.platform == "emscripten"


def detect(assets: Path, size: tuple[int, int] | None = None, headless: bool = False) -> "Host":
    """The host for this platform. The arguments are for a native window."""
    if IN_BROWSER:
        from game.host.browser import open_host

        return open_host()
    from game.host.native import NativeHost

    return NativeHost(assets, size, headless)
