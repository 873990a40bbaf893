"""Where every run begins: from a command line natively, or from the address of a page."""

import asyncio
from typing import TYPE_CHECKING

from game.content.files import ASSETS
from game.host import IN_BROWSER, detect, parts

if TYPE_CHECKING:
    from game.app import App
    from game.host.base import Host
    from game.scenes.context import Context


def main() -> int:
    """Returns the exit status. In a page it only schedules the loop, and returns at once."""
    if not IN_BROWSER:
        from game.devtools.cli import run_command

        return run_command()
    asyncio.run(play_in_page(detect(ASSETS)))
    return 0


async def play_in_page(host: "Host") -> None:
    from game.launch import Options, open_when_here

    parts.expect()
    query = host.query()
    options = Options(query.get("scene") or "title", query.get("lang", ""), link=host.link())
    app = await open_when_here(host, options, _make_app)
    await app.run()


def _make_app(ctx: "Context") -> "App":
    if ctx.host.query().get("debug", "status") == "status":
        from game.app import App

        return App(ctx)
    from game.devtools.debug import DebugApp

    return DebugApp(ctx)
