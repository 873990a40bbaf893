"""Keeps the scene stack in step with the world, with a wipe from one place to the next."""

from collections.abc import Callable
from typing import Any

import pygame

from game.host import memory
from game.host.parts import NotHere
from game.rules.state import Mode
from game.scenes.base import Preparation, Scene
from game.scenes.context import Context
from game.scenes.parts import FetchingScene
from game.scenes.registry import SCENES
from game.view.light import glow
from game.view.wipe import Wipe


class _Coming:
    """A scene that is being prepared, for the world and the screen as they were when it began."""

    def __init__(self, ctx: Context, mode: Mode[Any] | None) -> None:
        self._ctx = ctx
        self._world, self._facts = ctx.session.world, self._facts_now()
        self._steps = self._load(mode)
        self._make: Callable[[], Scene] | None = None

    @property
    def outdated(self) -> bool:
        return self._ctx.session.world is not self._world or self._facts_now() != self._facts

    def advance(self) -> None:
        self._make = next(self._steps, None) or self._make

    def finish(self) -> Scene:
        return (self._make or next(filter(None, self._steps)))()

    def _facts_now(self) -> tuple[object, ...]:
        return self._ctx.session.playing, self._ctx.display.screen, self._ctx.settings

    def _load(self, mode: Mode[Any] | None) -> Preparation:
        scene = SCENES[mode]()
        yield None  # An import is work enough for one frame.
        self._ctx.display.want_width(scene.wanted_width(self._ctx))
        yield from scene.prepare(self._ctx)


class Director:
    def __init__(self, ctx: Context) -> None:
        self.wipe: Wipe | None = None
        self.mode: Mode[Any] | None = None  # That which the bottom of the stack shows.
        self._ctx = ctx
        self._showing: tuple[int, int] | None = None
        self._message: Scene | None = None
        self._coming: _Coming | None = None
        self._build()

    @property
    def busy(self) -> bool:
        """The old scene is closing, and the rules should wait."""
        return self.wipe is not None and self.wipe.closing

    def cut(self) -> None:
        """Build the stack anew for the world as it is now."""
        self._or_wait(self._build)

    def update(self, screen: pygame.Surface) -> None:
        if self.wipe and self.wipe.closing:
            self.wipe.update()
            if not self.wipe.closing:
                self.cut()
            else:
                self._prepare_ahead()
        elif self._wanted() != self._showing:
            self._let_go()
            self.wipe = Wipe(screen, screen.get_rect().center, self._ctx.settings.reduced_motion)
        else:
            self._or_wait(self._follow_talk)
            if self.wipe:
                if self.wipe.shut:
                    memory.collect()
                self.wipe.update()
                self.wipe = None if self.wipe.over else self.wipe

    def skip_wipe(self) -> None:
        if self.busy:
            self.cut()
        self.wipe = None

    def show_only(self, scene: Scene) -> None:
        """Put one scene in place of the whole stack, until the world next changes place."""
        self.wipe, self.mode, self._message, self._coming = None, None, None, None
        self._showing = self._wanted()
        self._ctx.stack[:] = [scene]

    def offset(self) -> tuple[int, int] | None:
        """The level pixel at the picture's top-left corner, in a scene that scrolls."""
        camera = self._ctx.stack[0].camera
        return camera.offset if camera else None

    def aim_wipe(self) -> None:
        """Open on the leader."""
        if self.wipe and (offset := self.offset()):
            world = self._ctx.session.world
            x, y, _ = world.mode.position(world)
            self.wipe.centre = (x + 8 - offset[0], y + 8 - offset[1])

    def _build(self) -> None:
        self.mode = self._mode_wanted()
        self._showing = self._wanted()
        ctx, ended = self._ctx, None
        if not ctx.session.away:
            ended, ctx.outing = ctx.outing, None
        coming, self._coming, self._message = self._prepared(), None, None
        ctx.stack[:] = [coming.finish()]
        if ended and ended.origin and not ctx.session.playing:
            ctx.stack.push(ended.origin(ctx))
        self._follow_talk()

    def _prepare_ahead(self) -> None:
        try:
            self._prepared().advance()
        except NotHere:
            self._coming = None  # The part may yet come before the wipe has closed.

    def _or_wait(self, act: Callable[[], None]) -> None:
        """If `act` misses a part, stay in the dark, and come to the place anew when it is here."""
        try:
            act()
        except NotHere as missing:
            ctx = self._ctx
            self.show_only(FetchingScene(ctx, missing, self._leave, ctx.session.to_title, False))

    def _leave(self) -> None:
        self._showing = (-1, -1)  # No world's, so a wipe begins.

    def _prepared(self) -> _Coming:
        if self._coming is None or self._coming.outdated:
            self._coming = _Coming(self._ctx, self._mode_wanted())
        return self._coming

    def _mode_wanted(self) -> Mode[Any] | None:
        session = self._ctx.session
        return session.world.mode if session.playing else None

    def _let_go(self) -> None:
        """What earlier places needed would otherwise add up over a long game."""
        session = self._ctx.session
        self._ctx.sprites.let_go()
        session.library.let_go(but=session.world.place)
        glow.cache_clear()  # Each size of puzzle has a large one of its own.

    def _wanted(self) -> tuple[int, int] | None:
        session = self._ctx.session
        return (session.loads, session.world.visit) if session.playing else None

    def _follow_talk(self) -> None:
        session, stack = self._ctx.session, self._ctx.stack
        talking = self.mode is not None and session.world.talk is not None
        if talking and self._message is None:
            from game.scenes.message.scene import MessageScene

            self._message = MessageScene(self._ctx)
            stack.insert(1, self._message)
        elif not talking and self._message is not None:
            stack.remove(self._message)
            self._message = None
