"""The island: turns keys and taps into intents, and lays the way-marks and words over it."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.input.controls import BUTTON_BITS, Controls
from game.rules import flags
from game.rules.commands import Chat, Use, Visit, Walk
from game.rules.events import Event, WorldEvent
from game.rules.intent import JUMP, Intent
from game.rules.island.geography import Spot, is_open
from game.rules.island.party import EAST, NORTH, SOUTH, WEST
from game.rules.island.walk import IslandEvent, is_resting, leader_cell
from game.rules.progress import FRIENDS, parade
from game.scenes.base import Preparation, Scene
from game.scenes.context import Context
from game.scenes.island.deeds import recall_deeds
from game.scenes.island.guard import Guard
from game.scenes.island.hints import hint
from game.scenes.island.hud import Hud, Showing
from game.scenes.island.pointing import Pointing
from game.scenes.island.survey import Survey
from game.ui.button import Button
from game.view.camera import Camera
from game.view.island import guide
from game.view.island.acting.performance import Performance
from game.view.island.lamps import lanterns
from game.view.island.picture import IslandPicture
from game.view.island.pieces import scenery

if TYPE_CHECKING:
    from game.scenes.island.scanner import Scanner

_FANFARES = {"joined": "joined", "secret": "secret", "gift": "unlock", "managed": "solved"}
_RISING_NOTES = 10  # The sounds spark-1 and up, over which an errand climbs.
_MARK = "mark"  # In place of a spot's id, for where an errand leads.
_PAINTED_STRIPS = 3


class IslandScene(Scene):
    @classmethod
    def prepare(cls, ctx: Context) -> Preparation:
        world, island = ctx.session.world, ctx.session.library.island()
        ctx.sprites.names("island")
        yield None
        acts = ctx.session.library.acts()
        yield None
        pieces = scenery(island, world.progress, ctx.sprites)
        yield None
        picture = IslandPicture(
            island, acts, pieces, world.progress, world.island, ctx.sprites, ctx.colours
        )
        yield partial(cls, ctx, picture)
        picture.resize(ctx.display.size, ctx.settings)
        for strips in range(1, _PAINTED_STRIPS + 1):
            yield None
            picture.paint_ahead(strips / _PAINTED_STRIPS)
        yield None
        picture.draw(pygame.Surface(ctx.display.size), world.island, 1)  # It keeps what it cuts.

    def __init__(self, ctx: Context, picture: IslandPicture) -> None:
        super().__init__(ctx)
        self.scanner: Scanner | None = None
        self.hud = Hud(ctx, self._open_map, self._go_to)
        self._picture = picture
        self._lanterns = [flags.lit(each.place) for each in lanterns(ctx.session.library.island())]
        self._guard = Guard()
        self._pointing = Pointing(ctx, picture)
        self._survey = Survey(ctx, self.hud.doors)
        self.resize()
        self._play_music()
        if self._survey.door:
            self._guard.start()

    @property
    def camera(self) -> Camera:
        return self._picture.camera

    @property
    def performance(self) -> Performance | None:
        return self._picture.troupe.performance

    def buttons(self) -> Sequence[Button]:
        return [*self.hud.buttons(), *(self.scanner.list.buttons() if self.scanner else ())]

    def update(self, controls: Controls) -> Intent | None:
        if "log" in controls.pressed and self.ctx.said:
            from game.scenes.message.log import LogScene

            self.ctx.stack.push(LogScene(self.ctx))
            return None
        door, here = self._survey.door, leader_cell(self.ctx.session.world.island)
        held = self._guard.update(controls, on_doorstep=door is not None and door.doorstep == here)
        if self.ctx.settings.one_switch:
            self._scan(controls)
            return Intent()
        buttons = sum(BUTTON_BITS.get(action, 0) for action in held) & ~JUMP
        if self._guard.up:
            return Intent(buttons)
        command = Use() if "confirm" in controls.pressed else self._pointing.command(controls)
        chats = isinstance(command, Chat) or (isinstance(command, Use) and not self._survey.ahead)
        if command and chats and recall_deeds(self.ctx):
            self.ctx.session.send(command)  # They have used up this tick.
            return None
        return Intent(buttons, command)

    def observe(self, events: list[Event]) -> None:
        ctx, world = self.ctx, self.ctx.session.world
        self._picture.observe(world.progress, world.island, world.talk, events)
        self._survey.update()
        self._pointing.age_mark()
        self._play_music()
        while self.performance and self.performance.sounds:
            ctx.audio.play(self.performance.sounds.pop())
        for event in events:
            if event.kind is WorldEvent.FLAG and (kind := event.name.split(":")[0]) in _FANFARES:
                ctx.audio.play(_FANFARES[kind])
            elif event.kind is IslandEvent.GAINED and (task := self._survey.task):
                ctx.audio.play(f"spark-{1 + task.done * _RISING_NOTES // (task.wanted + 1)}")
            elif event.kind is IslandEvent.SHELF and ctx.stack.top is self:
                from game.scenes.shelf.scene import open_shelf

                open_shelf(ctx)
        if world.talk is not None or world.island.catching:
            self._guard.start()
        if world.talk is not None or not is_resting(world.island):
            self.scanner = None

    def resize(self) -> None:
        self._picture.resize(self.ctx.display.size, self.ctx.settings)
        self.scanner = None
        self.hud.clear()

    def arrange(self) -> None:
        self.hud.lay_out(self._showing(), self.camera)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        ctx, world = self.ctx, self.ctx.session.world
        self._picture.draw(screen, ctx.session.previous.island, blend)
        if ctx.stack.top is not self or world.talk is not None:
            return
        tick = 0 if ctx.settings.reduced_motion else world.tick
        self._draw_marks(screen, tick)
        self.hud.draw(screen, self.camera.offset, tick)
        if self.scanner:
            self.scanner.draw(screen)

    def _showing(self) -> Showing:
        ctx, world, survey = self.ctx, self.ctx.session.world, self._survey
        lit = len(world.progress.flags.intersection(self._lanterns)) - bool(world.island.catching)
        goal = ctx.tr(survey.goal.text) if survey.goal else ""
        tally = f"{lit}/{len(self._lanterns)}"
        if task := survey.task:
            showing = Showing(ctx.tr(task.text), f"{task.done}/{task.wanted}", icon="footprints")
            if self.scanner or self._guard.up:
                return showing
            return showing._replace(pointed=Spot("thing", _MARK, task.aim, "", (), ()))
        # The hint, the card and the arrow show only while they would answer.
        if self.scanner or self._guard.up or world.island.wait:
            return Showing(goal, tally)
        door, title, invites = survey.offered, "", False
        if door:
            name = self.hud.doors.name(door)
            title = name if door is survey.door else ctx.tr("Next: {name}", name=name)
            invites = ctx.display.pointing and is_open(door, world.progress)
        words = "" if invites else hint(ctx, survey.goal_door, survey.ahead)
        return Showing(goal, tally, words, door, title, invites, survey.goal_door)

    def _go_to(self, spot: Spot) -> None:
        self.ctx.session.send(Walk(*spot.cell) if spot.id == _MARK else Visit(spot.id))

    def _play_music(self) -> None:
        friends = [who for who in parade(self.ctx.session.world.progress) if who in FRIENDS]
        self.ctx.audio.music("island", voices=len(friends))

    def _open_map(self) -> None:
        from game.scenes.island.map import MapScene

        self.ctx.audio.play("page")
        self.ctx.stack.push(MapScene(self.ctx))

    def _scan(self, controls: Controls) -> None:
        if self._guard.up or not is_resting(self.ctx.session.world.island):
            return
        if self.scanner is None:
            from game.scenes.island.scanner import Scanner

            self.scanner = Scanner(self.ctx)
        self.scanner.list.update(controls)

    def _draw_marks(self, screen: pygame.Surface, tick: int) -> None:
        sprites, state = self.ctx.sprites, self.ctx.session.world.island
        offset, ahead = self.camera.offset, self._survey.ahead
        if mark := self._pointing.mark:
            name = "island/target" if mark.in_reach else "storehouse/cross"
            guide.draw_over(screen, sprites.get(name), mark.cell, offset, 0)
        if state.route:
            (col, row), steps = leader_cell(state), state.route.count
            end = col + steps(EAST) - steps(WEST), row + steps(SOUTH) - steps(NORTH)
            guide.draw_over(screen, sprites.get("island/target", tick // 20), end, offset, 0)
        elif ahead and ahead.kind != "door" and ahead.replies and is_resting(state):
            tall = sprites.get(f"island/{ahead.sprite}").height if ahead.kind == "fixture" else 0
            rise = max(16, tall) + ahead.rise
            guide.draw_over(screen, sprites.get("island/speech"), ahead.cell, offset, rise)
