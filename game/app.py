"""The one loop: signals in, whole ticks of the rules, a picture out."""

from functools import partial

from game.host import parts
from game.host.base import Signal
from game.host.pacer import Pacer
from game.input.controls import Controls
from game.input.devices import Devices
from game.input.zones import Zones, pad_zones, pause_zone
from game.rules.commands import SetAssists
from game.rules.intent import Assists, Intent
from game.scenes.ahead import Ahead
from game.scenes.album.news import tell_of_finds
from game.scenes.base import Scene
from game.scenes.context import Context
from game.scenes.director import Director
from game.scenes.duties.duties import HostDuties
from game.scenes.parts import FetchingScene, when_here
from game.scenes.wardrobe.dresser import Dresser
from game.store.saves import UNSAVED
from game.ui.button import Button
from game.view.buttons import draw_buttons

_UNSAVED_EVERY = 30  # Ticks between the copies handed to the page in case it is hidden.
_IDLE_AFTER = 20  # Ticks with nothing to draw.


class App:
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.ticks = 0
        self.devices = Devices(ctx.display.device, self._claim)
        self.controls = Controls()
        self.picture = ctx.host.open(ctx.display.size, ctx.display.scale)
        self._dresser = Dresser(ctx)
        self.director = Director(ctx)
        self.zones: Zones = {}  # The pause button and the on-screen pad.
        self.stale = True  # The picture on screen is out of date.
        self.ahead = Ahead(ctx)
        self._pacer = Pacer()
        self._duties = HostDuties(ctx, self.pause)
        self._publishing = "debug" in ctx.host.query()
        self._layout = self._layout_now()
        self._pressed: Button | None = None
        self._top: Scene | None = None
        self._steering = False  # The player is steering something that runs in real time.
        self._rules_running = False
        self._unsaved = ""
        self._link = ""  # One that has come, until no wipe is in its way.
        self._drawn_on = 0
        self._opened = False  # A whole screen has been laid over another on this frame.
        self.lay_out()

    async def run(self) -> None:
        while self.ctx.running:
            now = await self.ctx.host.next_frame(self.idle())
            try:
                waited_for = self.ticks == 0 or self.director.wipe  # These have no time to spare.
                self.frame(now)
                if not waited_for:
                    self.ahead.advance(self._steering)
            except Exception as error:
                self.recover(error)
        self.ctx.session.save()

    def frame(self, now: float) -> None:
        self._listen()
        self._duties.begin_frame(now)
        # Ticks of a wipe, and the title's first, do a frame's loading each. Making up for a late
        # one would only be later still.
        catch_up = self.ctx.session.playing and not self.director.wipe
        for _ in range(self._pacer.ticks(now, self.speed(), catch_up)):
            self.tick()
        if self._opened:  # Its first, slowest drawing gets a frame of its own.
            self._opened = False
        elif self.stale or not self.ctx.stack.top.still:
            self.stale, self._drawn_on = False, self.ticks
            self.draw(self._pacer.blend if self._rules_running else 1.0)
            self.ctx.host.present()
        if self._publishing:
            self.ctx.host.publish(self.status())

    def idle(self) -> bool:
        """Whether nothing will change until the player does something."""
        ctx, controls = self.ctx, self.controls
        if self.ticks - self._drawn_on < _IDLE_AFTER or controls.held or controls.active:
            return False
        counting = ctx.notices.texts or ctx.settings.one_switch or ctx.presses.waiting
        return ctx.audio.steady and not counting

    def speed(self) -> float:
        """The slow-down assist slows the clock, and never changes the physics."""
        return self.ctx.settings.game_speed / 100 if self.ctx.stack.top.real_time else 1.0

    def buttons(self) -> list[Button]:
        """All that can be pressed now, the topmost first."""
        if self.director.busy:
            return []
        buttons = [*self.ctx.stack.top.buttons()]
        if self._can_pause():
            place = pause_zone(self.ctx.display.safe, self.ctx.display.finger)
            keys = frozenset({"pause"})
            buttons.insert(0, Button("pause", place, self.pause, keys, settles=False, instant=True))
        return buttons

    def tick(self) -> None:
        ctx, top, world = self.ctx, self.ctx.stack.top, self.ctx.session.world
        self.ticks += 1
        self._read_controls()
        self._steering = False
        intent = None if self.director.busy else self.choose_intent(self.controls)
        if intent is not None:
            when_here(ctx, partial(ctx.session.step, intent), ctx.session.to_title)
        self._rules_running = ctx.session.world.tick > world.tick
        self.director.update(self.picture)
        self._share_events()
        if not self.director.busy:
            self._duties.tick()
            self._dresser.update(self.controls)
        self.lay_out()
        changed = ctx.notices.update() or self.director.wipe
        self.stale |= bool(changed or self._pressed) or not top.still
        ctx.audio.update()
        self._hand_over_unsaved()

    def choose_intent(self, controls: Controls) -> Intent | None:
        """What the rules get on this tick, if they are to run and no command has used it."""
        ctx, settings, world = self.ctx, self.ctx.settings, self.ctx.session.world
        if self._link:
            when_here(ctx, partial(_open_link, ctx, self._link))
            self._link = ""
            return None
        if controls.files:
            when_here(ctx, partial(_open_files, ctx, controls))
            return None
        if self._pressed:
            when_here(ctx, self._pressed.act)
            return None
        self._steering = ctx.stack.top.real_time
        intent = when_here(ctx, partial(ctx.stack.top.update, controls))
        if intent is None or ctx.session.world is not world:
            return None
        assists = Assists(settings.harmless, settings.always_dash, settings.game_speed < 100)
        if assists != world.assists:
            ctx.session.send(SetAssists(*map(int, assists)))
        return intent

    def lay_out(self) -> None:
        """Put all in its place for the next picture and the next press."""
        ctx = self.ctx
        if not self.controls.claimed:  # A new font would move the button from under the finger.
            ctx.language.update()
        self._follow_top()
        self._place_zones()
        if self.director.busy:
            return
        if self.picture.size != ctx.display.size:  # The new scene wanted another width.
            self.picture = ctx.host.open(ctx.display.size, ctx.display.scale)
        if self._layout != self._layout_now():
            self._layout = self._layout_now()
            self.stale = True
            ctx.notices.resize()
            for scene in ctx.stack:
                scene.resize()
        ctx.stack.top.arrange()

    def draw(self, blend: float) -> None:
        ctx, wipe = self.ctx, self.director.wipe
        # The frame that builds a scene is not also given its first, slowest drawing.
        if not (wipe and (wipe.closing or wipe.shut)):
            # Of the scenes laid over the last full one, only the top shows.
            below = next(scene for scene in reversed(ctx.stack) if not scene.overlay)
            below.draw(self.picture, blend)
            if ctx.stack.top is not below:
                ctx.stack.top.draw(self.picture, blend)
            draw_buttons(self.picture, ctx.sprites, ctx.colours, self.zones, self.controls.held)
            self.director.aim_wipe()
        if wipe:
            wipe.draw(self.picture, ctx.colours["ink"])
        ctx.notices.draw(self.picture)

    def pause(self) -> None:
        if self._can_pause():
            self.ctx.audio.play("pause")
            when_here(self.ctx, partial(_open_pause_menu, self.ctx))

    def recover(self, error: Exception) -> None:
        """Offer a report. An error on that screen itself is beyond us, and goes to the host."""
        if isinstance(error, parts.NotHere):
            self._wait_in_the_dark(error)
            return
        from game.scenes.menus.crash import CrashScene

        if any(isinstance(scene, CrashScene) for scene in self.ctx.stack):
            raise error
        self.director.show_only(CrashScene(self.ctx, error))
        self.stale = True

    def status(self) -> dict[str, object]:
        ctx, world = self.ctx, self.ctx.session.world
        x, y, grounded = world.mode.position(world)
        place = world.place if ctx.session.playing else "title"
        return {
            "scene": place,
            "tick": self.ticks,
            "x": x,
            "y": y,
            "grounded": grounded,
            "top": ctx.stack.top.name or place,
            "talking": ctx.session.playing and world.talk is not None,
            "wiping": self.director.wipe is not None,
            "rules_tick": world.tick,
            "flags": sorted(world.progress.flags),
            "size": ctx.display.size,
            "device": ctx.display.device,
            "language": ctx.language.code,
            "held": sorted(self.controls.held),
            "zones": {name: list(zone) for name, zone in self.zones.items()},
            "notices": ctx.notices.texts,
        }

    def _wait_in_the_dark(self, missing: parts.NotHere) -> None:
        """A part was missed in laying out or drawing, which the next frame does again anyway."""
        ctx = self.ctx
        self.director.skip_wipe()
        if not isinstance(ctx.stack.top, FetchingScene):
            leave = ctx.session.to_title
            ctx.stack.push(FetchingScene(ctx, missing, lambda: None, leave, overlay=False))
        ctx.stack.top.overlay = False
        ctx.stack.top.draw(self.picture, 1.0)
        ctx.host.present()

    def _listen(self) -> None:
        ctx = self.ctx
        for signal in ctx.host.poll():
            self.devices.feed(signal)
            self._duties.hear(signal)
            if signal.kind == "quit":
                ctx.running = False
            elif signal.kind == "hide":
                ctx.session.save()
                ctx.audio.pause()
                self.pause()
            elif signal.kind == "blur" and self._steering:
                self.pause()
            elif signal.kind == "show":
                ctx.audio.resume()
            elif signal.kind == "link":
                self._link = signal.name
            elif signal.kind == "copied":
                ctx.notices.add(ctx.tr("Copied. Paste it to a friend!"))
            self.stale |= signal.kind in ("hide", "show")
        if ctx.host.screen() != ctx.display.screen:
            upright = ctx.display.upright
            ctx.display.measure(ctx.host.screen())
            if upright != ctx.display.upright and self._steering:
                self.pause()
            self.picture = ctx.host.open(ctx.display.size, ctx.display.scale)
            self.director.skip_wipe()
            self.lay_out()
            self.stale = True

    def _claim(self, signal: Signal) -> bool:
        # The click that gives a stage its focus back must not resume it, nor set off.
        unmeant = signal.refocuses and self.ctx.stack[0].real_time
        return self.ctx.presses.claim(signal.pointer, (signal.x, signal.y), unmeant)

    def _follow_top(self) -> None:
        old, self._top = self._top, self.ctx.stack.top
        if old is not self._top:
            self.stale = True
            self._opened = old in self.ctx.stack and not self._top.overlay and self._drawn_on > 0
            self.devices.forget(self.ctx.preferences.play_keys)
            if old:
                old.hidden()
            self._top.shown()

    def _can_pause(self) -> bool:
        return self.ctx.session.playing and self.ctx.stack.top.pausable

    def _place_zones(self) -> None:
        display, settings = self.ctx.display, self.ctx.settings
        pad: Zones = {}
        if display.pointing and self.ctx.stack.top.wants_pad and not settings.one_thumb:
            pad = pad_zones(display.safe, display.finger, settings.touch_controls)
        pause = {"pause": pause_zone(display.safe, display.finger)} if self._can_pause() else {}
        self.zones = pause | pad
        self.devices.pointers.pad, self.devices.pointers.finger = pad, display.finger

    def _read_controls(self) -> None:
        ctx, top, keys = self.ctx, self.ctx.stack.top, self.ctx.preferences
        ctx.presses.offer(None if self.director.busy else top, self.buttons())
        self.controls = self.devices.take(
            keys.menu_keys if top.menu else keys.play_keys, ctx.settings
        )
        self._pressed = ctx.presses.pressed(self.controls)
        # Buttons grow and are reworded for a finger, but not under one that is pressing.
        if not (self.controls.claimed or (self.controls.touching and top.menu)):
            ctx.display.device = self.controls.device

    def _hand_over_unsaved(self) -> None:
        # A copy older than the last save is taken back at once, or it would undo that save.
        session = self.ctx.session
        outdated = self._unsaved and not session.unsaved
        if outdated or (self._rules_running and self.ticks % _UNSAVED_EVERY == 0):
            self._unsaved = session.unsaved_text()
            self.ctx.host.save_on_hide(UNSAVED, self._unsaved)

    def _share_events(self) -> None:
        session = self.ctx.session
        events, session.events = session.events, []
        for event in events:
            self.ctx.audio.play(event.kind.value)
        tell_of_finds(self.ctx, events)
        if not self.director.busy and (events or self._rules_running):
            for scene in tuple(self.ctx.stack):
                when_here(self.ctx, partial(scene.observe, events), session.to_title)

    def _layout_now(self) -> tuple[object, ...]:
        ctx, display = self.ctx, self.ctx.display
        return display.size, display.safe, display.finger, display.device, ctx.font, ctx.settings


def _open_pause_menu(ctx: Context) -> None:
    from game.scenes.menus.pause import PauseScene

    ctx.stack.push(PauseScene(ctx))


def _open_link(ctx: Context, text: str) -> None:
    from game.scenes.links.opening import open_link

    open_link(ctx, text)


def _open_files(ctx: Context, controls: Controls) -> None:
    from game.scenes.files import open_files

    parts.need_all()  # A file may hold anything, and must not be taken in twice.
    open_files(ctx, controls.files)
