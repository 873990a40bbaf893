"""Puts the game together for a host and starts it."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import pygame

from game.app import App
from game.content.files import ASSETS, read_bytes
from game.content.library import Library
from game.host import detect
from game.host.base import Host
from game.host.parts import NotHere
from game.rules.progress import VISITOR
from game.rules.snapshot import Snapshot
from game.scenes.base import Scene
from game.scenes.context import Context
from game.scenes.title.doors import DOORS
from game.store.replay import write_replay
from game.store.saves import Save, Saves
from game.store.session import Session

_T = TypeVar("_T")


class Options(NamedTuple):
    scene: str = "title"
    language: str = ""
    size: tuple[int, int] | None = None
    frames: int | None = None  # Run this many without a window, and stop.
    screenshot: Path | None = None
    record: Path | None = None
    stage_file: Path | None = None
    collection: Path | None = None
    level: int = 0  # Counted from 1; 0 is the first that is not solved.
    link: str = ""  # A race to begin with.


def open_context(host: Host, options: Options, saves: Saves | None = None) -> Context:
    library = Library()
    scene = options.scene
    if options.stage_file:
        scene = options.stage_file.stem
        library.stage_files[scene] = options.stage_file
    if scene in library.places():
        # With no `Saves`, looking at a scene cannot touch the player's game.
        session = Session(library, Save(Snapshot(VISITOR, scene)), None)
        session.play()
    else:
        saves = saves or Saves(host.storage)
        session = Session(library, saves.load(), saves)
    ctx = Context(host, session, options.language)
    if scene not in ("title", *DOORS) and not session.playing:
        ctx.notices.add(ctx.tr("There is no scene named {name}.", name=scene[:40]))
    return ctx


def open_app(host: Host, options: Options, make: Callable[[Context], App] = App) -> App:
    ctx = open_context(host, options)
    return _show(ctx, options, make, _start_link(ctx, options.link))


async def open_when_here(host: Host, options: Options, make: Callable[[Context], App] = App) -> App:
    """`open_app` for a page, which may not have foreseen every part that the first screen needs."""
    saves = Saves(host.storage)  # Only the first try hears that a save was damaged.
    ctx = await _patiently(host, partial(open_context, host, options, saves))
    over = await _patiently(host, partial(_start_link, ctx, options.link))
    return await _patiently(host, partial(_show, ctx, options, make, over))


async def _patiently(host: Host, step: Callable[[], _T]) -> _T:
    while True:
        try:
            return step()
        except NotHere as missing:
            while host.asset(missing.asset) is None:
                await host.next_frame()


def _start_link(ctx: Context, link: str) -> Callable[[], Scene] | None:
    if not link:
        return None
    from game.scenes.links.opening import start_with_link

    return start_with_link(ctx, link)


def _show(
    ctx: Context, options: Options, make: Callable[[Context], App], over: Callable[[], Scene] | None
) -> App:
    app = make(ctx)
    if over:
        ctx.stack.push(over())
    if options.scene in DOORS and not ctx.session.playing:
        DOORS[options.scene].open(ctx)
    if options.collection:
        from game.scenes.shelf.reading import open_level

        open_level(ctx, options.collection.name, read_bytes(options.collection), options.level)
    return app


def play(options: Options, make: Callable[[Context], App] = App) -> int:
    """Play natively until the window is closed, or for `options.frames` without one."""
    host = detect(ASSETS, options.size, headless=options.frames is not None)
    app = open_app(host, options, make)
    try:
        asyncio.run(app.run() if options.frames is None else _run_frames(app, options.frames))
    finally:
        if options.record:
            options.record.write_text(write_replay(app.ctx.session.recording()))
    if options.screenshot:
        app.draw(1.0)
        pygame.image.save(
            pygame.transform.scale_by(app.picture, app.ctx.display.scale), options.screenshot
        )
    return 0


async def _run_frames(app: App, frames: int) -> None:
    for _ in range(frames):
        if app.ctx.running:
            app.frame(await app.ctx.host.next_frame())
