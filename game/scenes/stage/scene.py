"""A platform stage: hands the buttons to the rules, and shows and sounds what comes of them."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.input.controls import Controls
from game.rules.commands import Restart
from game.rules.events import Event, WorldEvent
from game.rules.intent import THUMB, Intent
from game.rules.stage.course import CELEBRATING
from game.rules.stage.mode import STAGE_MODE
from game.rules.stage.play import CELEBRATION_TICKS
from game.rules.stage.things.firefly import Firefly
from game.rules.stage.things.friend import helpers, most_helpers
from game.rules.stage.things.moon import Moon
from game.scenes.base import Preparation, Scene
from game.scenes.context import Context
from game.scenes.stage import hud
from game.scenes.stage.bubbles import Bubbles
from game.scenes.stage.contest import Contest, Finish
from game.scenes.stage.help import HelpOffer
from game.scenes.stage.hints import Hints, placed_hint
from game.scenes.stage.medals import StoryContest
from game.scenes.stage.result import Result, ResultCard
from game.scenes.stage.sounds import Sounds
from game.scenes.stage.steering import Steering, wants_retry
from game.scenes.stage.timing import Timing
from game.ui.button import Button
from game.ui.card import Card
from game.view.camera import Camera
from game.view.stage.backdrop import Backdrop
from game.view.stage.framing import width_for
from game.view.stage.kit import Kit

if TYPE_CHECKING:
    from game.view.stage.view import StageView

_CARD_AFTER = 104  # Ticks, in which the lantern is seen to catch.
_TIMED_CARD_AFTER = 30
_EDGE = 4
_PAINTED_STRIPS = 3


class StageScene(Scene):
    real_time = True

    @classmethod
    def wanted_width(cls, ctx: Context) -> int:
        return width_for(ctx.session.library.stage(ctx.session.world.place))

    @classmethod
    def prepare(cls, ctx: Context) -> Preparation:
        # Imported here, so that it falls on another frame of the wipe than this module does.
        from game.view.stage.view import StageView

        yield None
        world, size = ctx.session.world, ctx.display.size
        kit = Kit(ctx.session.library.stage(world.place), ctx.sprites, ctx.colours, ctx.settings)
        for sheet in (kit.stage.region, "things", "effects", "parade"):
            ctx.sprites.names(sheet)
        ctx.session.library.quips()
        yield None
        backdrop = Backdrop(kit, size)
        yield None
        view = StageView(kit, size, STAGE_MODE.state(world), world.progress, backdrop)
        yield partial(cls, ctx, view)
        for strips in range(1, _PAINTED_STRIPS + 1):
            view.paint_ahead(strips / _PAINTED_STRIPS)
            yield None
        view.draw(pygame.Surface(size), 1.0)  # It keeps its sky, its light and the sprites it cuts.

    def __init__(self, ctx: Context, view: "StageView") -> None:
        super().__init__(ctx)
        self.view = view
        self._stage = view.kit.stage
        self.hints = Hints(ctx, self._stage)
        self._help = HelpOffer(ctx, view.state)
        self.bubbles = Bubbles(ctx, view)
        self._counted: object = None  # What the pickups' card shows.
        self._most_helpers = most_helpers(self._stage, prizes=True)
        self.contest = _contest(ctx)
        self.timed = self.contest.timed
        self.timing = Timing(ctx, self.contest, self._stage, view.state)
        self.result: Result | None = None
        self.result_card: ResultCard | None = None
        self.cards: list[Card] = []
        self._observed = view.state
        last = ctx.session.replay.spans[-1:]
        self._retried = any(intent.command == Restart() for _, intent in last)
        self._fireflies = sorted(firefly.letter for firefly in self._stage.every(Firefly))
        self._sounds = Sounds(ctx.audio)
        self._steering = Steering()
        self.arrange()
        ctx.audio.music(self._stage.music)
        ctx.announce(ctx.tr(self._stage.name))

    @property
    def camera(self) -> Camera:
        return self.view.camera

    @property
    def wants_pad(self) -> bool:
        return self.result is None  # It would lie over the card.

    def buttons(self) -> Sequence[Button]:
        if self.result_card:
            return self.result_card.buttons()
        return [self._way_out[0]] if self._way_out else ()

    def shown(self) -> None:
        self._steering.resumed = True

    def update(self, controls: Controls) -> Intent | None:
        if self.timed and wants_retry(controls):
            return Intent(command=Restart())
        if self.result:
            return self._celebrate(controls, self.result)
        return self._steering.intent(controls.buttons, self.view.state, self.hints)

    def observe(self, events: list[Event]) -> None:
        world = self.ctx.session.world
        if world.mode is not STAGE_MODE or (state := STAGE_MODE.state(world)) is self._observed:
            return
        self._observed = state
        if any(event.kind is WorldEvent.WARP for event in events):
            self.view.cut(state)
        else:
            self.view.step(state, events)
            self._sounds.follow(self.view, events)
            self.bubbles.follow(events)
        self.hints.follow(state, self.view.tick)
        self._help.follow(state)
        self.contest.follow(state)
        self.timing.follow(state)
        if state.phase != CELEBRATING:
            self.result = self.result_card = None
        elif self.result is None:
            run = self.ctx.session.run()
            self.result = self.contest.finish(
                Finish(state.time, self.timing.manner, run, state.kept.misses)
            )

    def resize(self) -> None:
        self.view.kit.settings = self.ctx.settings
        self.view.fit(self.ctx.display.size)
        self._counted = None
        if not self.result:
            self.timing.choose_rival()
        self.arrange()

    def arrange(self) -> None:
        ctx, state, tick = self.ctx, self.view.state, self.view.tick
        room = ctx.display.safe.inflate(-2 * _EDGE, -2 * _EDGE)
        keys = len(state.kept.keys) - len(state.kept.doors)
        looks = self._firefly_looks()
        if self._counted != (counted := (room.topleft, looks, keys, state.kept.notes)):
            self._counted = counted
            self._pickups = hud.pickups(ctx, room.topleft, looks, keys)
            hud.put_friends(ctx, self._pickups, helpers(self._stage, state), self._most_helpers)
        self._way_out = None if self.result_card else self.contest.way_out()
        self.cards = [self._way_out[1]] if self._way_out else []
        moves = not ctx.settings.reduced_motion
        self.view.ghost = self.timing.ghost
        if self.result_card:
            self.result_card.arrange()
            return
        if self.timed:
            self.cards.append(self.timing.card(room))
        if tick < hud.NAME_TICKS and not self._retried:
            away = moves * hud.slide(tick - 8, hud.NAME_TICKS - 8)
            below = hud.PIPS_BOTTOM + ctx.font.height + 2 if self.timed else 14
            top = room.move(0, ctx.display.finger * 2 if room.height > room.width else below)
            self.cards.append(hud.name_card(ctx, top, ctx.tr(self._stage.name), away))
        if self.hints.shown:
            self.cards.append(placed_hint(ctx, self.hints.shown, room, state, tick))
        if not self.result:
            self.cards += self.bubbles.cards(room, self.cards)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self.view.draw(screen, blend)
        self._pickups.draw(screen)
        for card in self.cards if self.ctx.stack.top is self else ():
            card.draw(screen)
        if self.result_card and self.ctx.stack.top is self:
            self.result_card.draw(screen)

    def _celebrate(self, controls: Controls, result: Result) -> Intent | None:
        """The rules would go back to the island by themselves, so they are stopped just short."""
        state = self.view.state
        if self.result_card:
            self.result_card.update(controls)
        elif state.timer >= (_TIMED_CARD_AFTER if self.timed else _CARD_AFTER):
            low = isinstance(self._stage.goal, Moon)
            self.result_card = ResultCard(self.ctx, result, self._firefly_looks(), low)
        if state.timer < CELEBRATION_TICKS - 1:
            return Intent(controls.buttons & THUMB)
        self.view.step(state._replace(clock=state.clock + 1, timer=state.timer + 1), [])
        self.timing.follow(self.view.state)
        return None

    def _firefly_looks(self) -> list[int]:
        caught, known = self.view.state.kept.fireflies, self.view.known
        return [
            hud.CAUGHT if name in caught else hud.KNOWN if name in known else hud.MISSING
            for name in self._fireflies
        ]


def _contest(ctx: Context) -> Contest:
    if not ctx.session.away:
        return StoryContest(ctx)
    return (ctx.outing and ctx.outing.contest) or Contest(ctx)
