# `_page` is web/runtime/c/bridge.c.
# mypy: disable-error-code=import-not-found
"""As much of the page's `window` as game/host/browser.py asks for."""

from functools import partial
from types import SimpleNamespace

from _page import call

lantern = SimpleNamespace(**{name: partial(call, name) for name in ("call", "frame", "publish")})
