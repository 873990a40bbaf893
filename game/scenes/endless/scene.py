"""The Endless Tower: hands the buttons to the rules, and shows and sounds the climb."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.input.controls import Controls
from game.rules.commands import Restart
from game.rules.endless.climb import STOREY, Climb
from game.rules.endless.mode import TOWER_MODE
from game.rules.events import Event
from game.rules.intent import THUMB, Intent
from game.scenes.base import Preparation, Scene
from game.scenes.context import Context
from game.scenes.endless import hud
from game.scenes.endless.contest import contest_of, metres
from game.scenes.endless.ghost import GhostClimb
from game.scenes.stage.bubbles import Bubbles
from game.scenes.stage.hints import Hints, placed_hint
from game.scenes.stage.result import Result, ResultCard
from game.scenes.stage.sounds import Sounds
from game.scenes.stage.steering import Steering, wants_retry
from game.store.heights import best_height
from game.ui.button import Button
from game.ui.card import Card
from game.view.camera import Camera
from game.view.endless.marks import Mark
from game.view.endless.storm import CLOSE
from game.view.endless.view import TowerView, making
from game.view.stage.ghost import Ghost
from game.view.stage.view import StageView

_CARD_AFTER = 24
_EDGE = 4
_RUMBLE_EVERY = 75  # Ticks, while the storm is close.


class TowerScene(Scene):
    name = "endless"
    real_time = True
    timed = True

    @classmethod
    def prepare(cls, ctx: Context) -> Preparation:
        world = ctx.session.world
        storey = ctx.session.library.tower(world.place)(TOWER_MODE.state(world).storey)
        for view in making(ctx, storey, ctx.display.size):
            yield partial(cls, ctx, view) if view else None

    def __init__(self, ctx: Context, stage: StageView) -> None:
        super().__init__(ctx)
        world = ctx.session.world
        self._visit, self._assisted = (ctx.session.loads, world.visit), world.assisted
        tower = ctx.session.library.tower(world.place)
        self.view = TowerView(tower, TOWER_MODE.state(world), stage)
        self.contest = contest_of(ctx)
        self._rival = self.contest.ghost
        self.ghost = self._rival and GhostClimb(tower, self._rival.run)
        self._phantom = Ghost(outfit=self._rival.outfit if self._rival else None)
        self._bests = ctx.session.bests  # As they were before this climb.
        self.result: Result | None = None
        self.result_card: ResultCard | None = None
        self._sounds, self._steering = Sounds(ctx.audio), Steering()
        self._rumbled = -_RUMBLE_EVERY
        self._arrive()
        self.arrange()

    @property
    def camera(self) -> Camera:
        return self.view.stage.camera

    @property
    def wants_pad(self) -> bool:
        return self.result is None  # It would lie over the card.

    @property
    def best(self) -> int:
        return best_height(self._bests, self._assisted)

    def buttons(self) -> Sequence[Button]:
        return self.result_card.buttons() if self.result_card else ()

    def shown(self) -> None:
        self._steering.resumed = True

    def hidden(self) -> None:
        """A climb that is paused and never taken up again still counts."""
        self.contest.keep(self.view.climb.height, self._assisted)

    def update(self, controls: Controls) -> Intent | None:
        state = self.view.climb.play
        if wants_retry(controls):
            return Intent(command=Restart())
        if not self.result:
            return self._steering.intent(controls.buttons, state, self.hints)
        if self.result_card:
            self.result_card.update(controls)
        elif state.timer >= _CARD_AFTER:
            self.result_card = ResultCard(self.ctx, self.result)
        return Intent(controls.buttons & THUMB)

    def observe(self, events: list[Event]) -> None:
        session, view = self.ctx.session, self.view
        world, before = session.world, view.climb
        if (session.loads, world.visit) != self._visit or world.mode is not TOWER_MODE:
            return
        if (climb := TOWER_MODE.state(world)) is before:
            return
        self._assisted = world.assisted
        view.step(climb, events)
        if climb.storey != before.storey:
            self._arrive()
        self._sounds.follow(view.stage, events)
        self._bubbles.follow(events)
        self.hints.follow(climb.play, view.stage.tick)
        self._follow_ghost(climb)
        self._follow_heights(before.height, climb)
        if not climb.over:
            self.result = self.result_card = None
        elif self.result is None:
            self.contest.keep(climb.height, self._assisted)
            self.result = self.contest.ending(climb, self._assisted, self.best)

    def resize(self) -> None:
        self.view.stage.kit.settings = self.ctx.settings
        self.view.fit(self.ctx.display.size)
        self.arrange()

    def arrange(self) -> None:
        ctx, view, climb, tick = self.ctx, self.view, self.view.climb, self.view.stage.tick
        room = ctx.display.safe.inflate(-2 * _EDGE, -2 * _EDGE)
        self.marks = self._marks()
        aim = min((mark for mark in self.marks if mark.height >= climb.height), default=None)
        height = metres(ctx, climb.height, self._assisted)
        beaten = bool(self.marks) and not aim
        self._gauge = hud.gauge(ctx, room, height, beaten, None if self.result else aim)
        self.cards: list[Card] = []
        if self.result_card:
            self.result_card.arrange()
        if self.result:
            return
        if self.hints.shown:
            self.cards.append(placed_hint(ctx, self.hints.shown, room, climb.play, tick))
        self.cards += hud.band_name(ctx, room, view, bool(self.cards))
        if not self.cards:
            self.cards += hud.storm_sign(ctx, room, view)
        self.cards += self._bubbles.cards(room, self.cards)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self.view.draw(screen, blend, self.ctx.font, self.marks)
        if not (self.result_card and self.result_card.rect.colliderect(self._gauge.rect)):
            self._gauge.draw(screen)
        if self.ctx.stack.top is self:
            for card in self.cards:
                card.draw(screen)
            if self.result_card:
                self.result_card.draw(screen)

    def _arrive(self) -> None:
        """In the first storey, or in a new one."""
        ctx, storey = self.ctx, self.view.storey
        self.hints, self._bubbles = Hints(ctx, storey.stage), Bubbles(ctx, self.view.stage)
        self.contest.keep(self.view.climb.height, self._assisted)
        ctx.audio.music(storey.stage.music)
        height = [metres(ctx, storey.number * STOREY)] if storey.number else []
        ctx.announce("\n".join([*height, ctx.tr(storey.stage.name)]))

    def _marks(self) -> list[Mark]:
        ctx, marks = self.ctx, []
        if self.best:
            label = f"{ctx.tr('Best')} {metres(ctx, self.best, self._assisted)}"
            marks.append(Mark(self.best, label, "yellow"))
        if challenge := self.contest.challenge:
            height = metres(ctx, challenge.score.height, challenge.run.assisted)
            marks.append(Mark(challenge.score.height, f"{ctx.tr('Your friend')} {height}", "frost"))
        return marks

    def _follow_ghost(self, climb: Climb) -> None:
        shown = self.ghost is not None and self.ctx.settings.ghost != "off"
        self.view.stage.ghost = self._phantom if shown else None
        if self.ghost and shown:
            time = climb.play.time + climb.play.timer
            self._phantom.show(climb.play.who, self.ghost.walker(time, self.view.storey))

    def _follow_heights(self, was: int, climb: Climb) -> None:
        ctx, view = self.ctx, self.view
        for mark in (mark for mark in self.marks if was <= mark.height < climb.height):
            view.celebrate(mark.height)
            ctx.audio.play("ahead")
            ctx.announce(ctx.tr("Passed: {mark}", mark=mark.label))
        close = view.gap < CLOSE and not (climb.storm.lull or climb.over)
        if close and climb.play.clock - self._rumbled >= _RUMBLE_EVERY:
            self._rumbled = climb.play.clock
            ctx.audio.play("rumble")
