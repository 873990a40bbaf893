"""Opening a link: reads it, plays its run through to find the time, and starts the race."""

from collections.abc import Callable, Generator, Sequence
from functools import partial

import pygame

from game.content.courses.kinds import MADE
from game.content.text import mark
from game.host.parts import NotHere
from game.input.controls import Controls
from game.rules.intent import Intent
from game.scenes.base import Scene
from game.scenes.context import Context
from game.scenes.files import RefusalScene
from game.scenes.links.race import Race
from game.scenes.menus.base import MenuScene
from game.scenes.outing import Challenge, Outing
from game.scenes.work import Work
from game.store.codes import BadLink, Fault
from game.store.links import course_of, read_link, unfinished
from game.ui.button import Button
from game.ui.menu import Item

_WHY = {
    Fault.NO_CODE: mark("There is no code in this. Paste the whole link or code."),
    Fault.CUT: mark("This link is cut short. Copy all of it, or ask for it again."),
    Fault.DAMAGED: mark("This link was damaged on its way. Ask for it again."),
    Fault.NEWER: mark(
        "This link is from a newer version of the game. Update the game, and try again."
    ),
    Fault.TOO_LONG: mark("The run in this link is too long to play."),
    Fault.TOO_BIG: mark("The stage or puzzle in this link is too big to play."),
    Fault.UNPLAYABLE: mark("The stage or puzzle in this link cannot be played. Ask for it again."),
}
_SLICES = 3  # Of work in each tick. Nothing moves meanwhile, so it can have most of the frame.
_TICKS_AT_ONCE = 3 * 60 * 60
_UNSEEN_TICKS = 30  # A quick one should not flash a window.


def open_link(ctx: Context, text: str) -> None:
    ctx.stack[:] = [each for each in ctx.stack if not isinstance(each, OpeningScene)]
    ctx.stack.push(OpeningScene(ctx, text, _prepare(ctx, text)))


def start_with_link(ctx: Context, text: str) -> Callable[[], Scene] | None:
    """Before there is any scene, so that the first frame is the start line and a tap sets off.

    A bad link, or a very long one, gives the way to make a screen, once there is a display.
    """
    task = _prepare(ctx, text)
    try:
        for _ in range(_TICKS_AT_ONCE):
            next(task)
    except StopIteration as end:
        end.value.begin(ctx)
        return None
    except BadLink as error:
        return partial(_refusal, ctx, error)
    return partial(OpeningScene, ctx, text, task)


def holds_link(text: str, has_levels: Callable[[], bool]) -> bool:
    """Whether a file or a paste is meant as a link. Beside puzzles, only a whole one counts."""
    try:
        read_link(text)
    except BadLink as error:
        return error.fault is not Fault.NO_CODE and not has_levels()
    return True


def _prepare(ctx: Context, text: str) -> Generator[None, None, Outing]:
    link = read_link(text)
    opened = course_of(ctx.session.home_library, link)
    challenge = None
    if link.run is not None:
        if (score := (yield from opened.judging(link.run))) is None:
            raise unfinished()
        challenge = Challenge(link.run, score, link.outfit)
    if link.course.kind in MADE:
        from game.scenes.gallery.receiving import outing_for

        return outing_for(ctx, opened, challenge)
    return Outing(opened, challenge=challenge, contest=challenge and Race(ctx, challenge))


def _refusal(ctx: Context, error: BadLink) -> Scene:
    return RefusalScene(ctx, ctx.tr("Race"), _WHY[error.fault])


class OpeningScene(MenuScene):
    name = "opening"
    overlay = False  # Whoever came for a race is not shown the title.

    def __init__(self, ctx: Context, text: str, task: Generator[None, None, Outing]) -> None:
        self._text, self._work = text, Work(task)
        self._ticks = 0
        super().__init__(ctx)

    def heading(self) -> str:
        return self.ctx.tr("Waking your friend's ghost…")

    def items(self) -> Sequence[Item]:
        return [Item(self.ctx.tr("Cancel"), self.close)]

    def buttons(self) -> Sequence[Button]:
        """An eager tap must not cancel the race, so there is none beside the window."""
        return self.list.buttons() if self._ticks > _UNSEEN_TICKS else ()

    def update(self, controls: Controls) -> Intent | None:
        ctx = self.ctx
        self._ticks += 1
        try:
            done = any(self._work.advance() for _ in range(_SLICES))
        except BadLink as error:
            self.close()
            ctx.stack.push(_refusal(ctx, error))
            return None
        except NotHere:
            self._work = Work(_prepare(ctx, self._text))  # For when the part has come.
            raise
        if done:
            self._work.result.begin(ctx)
        elif controls.pressed & {"back", "pause"}:
            self.go_back()
        return None

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        screen.fill(self.ctx.colours["ink"])
        if self._ticks > _UNSEEN_TICKS:
            self.dialog.draw(screen)
