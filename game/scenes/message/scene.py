"""The message window, laid over any scene while the world has a conversation open."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.content.dialogue import NAMES
from game.input.controls import Controls
from game.input.zones import pause_zone
from game.rules.commands import Choose, Command, NextLine, SkipTalk
from game.rules.events import Event
from game.rules.intent import Intent
from game.rules.talk import conversation
from game.rules.talk.conversation import Line, Talk
from game.scenes.base import Scene
from game.scenes.context import Context
from game.scenes.message import window
from game.scenes.message.log import LogScene, forget_false_start, spoken
from game.scenes.message.long_press import LongPress
from game.ui.button import Button
from game.ui.dialog import Dialog
from game.ui.menu import Item
from game.view.typewriter import Typewriter
from game.view.window import PADDING, draw_window

_BLIP_EVERY = 4
_THINKING = 12  # Ticks before choices appear, so that a press meant for the words picks none.
_WATCHING = 24  # Ticks before a press hurries the actors, so that a double one misses nothing.
_RISE = (12, 7, 3, 1)  # How far below its place the window is on each of its first ticks.


class MessageScene(Scene):
    """Follows `world.talk`. Typing and paging are its own, and the rules hear only of the end."""

    name = "message"
    overlay = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.choices: Dialog | None = None
        self._talk: Talk | None = None
        self._ticks = 0
        self._rested = 0  # Ticks since the page was complete.
        self._watched = 0  # Ticks for which the line has waited for the actors.
        self._long_press = LongPress()
        self._last_blip = -_BLIP_EVERY
        self._follow()

    @property
    def waiting(self) -> bool:
        """Something is being acted before this line, and only the Skip tab shows."""
        performance = self.ctx.stack[0].performance
        return performance is not None and performance.holding

    def hidden(self) -> None:
        self._long_press.forget()

    def buttons(self) -> Sequence[Button]:
        if self.choices:
            return self.choices.list.buttons()
        skip, log = self._tabs
        skipping = Button("skip", skip.reach, self._skip, frozenset({"dash", "back"}))
        return [skipping] if self.waiting else [Button("log", log.reach, self._open_log), skipping]

    def update(self, controls: Controls) -> Intent | None:
        self._follow()
        if "log" in controls.pressed:
            self._open_log()
            return None
        if self.choices:
            self._long_press.forget()
            self.choices.list.update(controls)
        elif self.ctx.settings.one_switch and self._long_press.ends(controls):
            self._skip()
        elif controls.taps or _goes_on(controls):
            self._press()
        return Intent()

    def observe(self, events: list[Event]) -> None:
        self._follow()
        if self.waiting:
            self._ticks, self._watched = 0, self._watched + 1
            self._last_blip = -_BLIP_EVERY
            return
        self._ticks += 1
        if self.typewriter.advance(self.ctx.settings.text_speed):
            self._blip()
        self._rested = 0 if self.typewriter.typing else self._rested + 1
        if self.line.choices and self._on_last_page() and self._rested == _THINKING:
            self._offer_choices()

    def resize(self) -> None:
        old = self.typewriter
        self._lay_out()
        if old.styled == self.typewriter.styled:
            self.typewriter.take_over(old)
        if self.choices:
            self._offer_choices()
        self._rested = 0

    def arrange(self) -> None:
        self._follow()

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        sprites, box = self.ctx.sprites, self.box
        lively = not self.ctx.settings.reduced_motion
        rising = lively and self._ticks < len(_RISE)
        if self.waiting or (self._watched and rising):
            self._draw_tabs(screen, self._tabs[:1])
        if self.waiting:
            return
        if rising:
            draw_window(screen, sprites, box.window.move(0, _RISE[self._ticks]))
            return
        self._draw_tabs(screen, [] if self.choices else self._tabs)
        draw_window(screen, sprites, box.window)
        if self.line.speaker:
            nod = lively and self.typewriter.typing and self._ticks // 10 % 2 == 1
            window.draw_speaker(screen, sprites, box, f"{self.line.speaker}-{self.line.mood}", nod)
            self._plate.draw(screen)
        self.typewriter.draw(screen, box.words.topleft, box.pitch, lively)
        if self.choices:
            self.choices.draw(screen)
        elif not self.typewriter.typing:
            beat = lively * (self._ticks // 24 % 2)
            window.draw_cue(screen, sprites, box, self._on_last_page(), beat)

    def _draw_tabs(self, screen: pygame.Surface, tabs: list[window.Tab]) -> None:
        if tabs and self._long_press.ready:
            draw_window(screen, self.ctx.sprites, tabs[0].card.rect.inflate(4, 4), "plate")
        for tab in tabs:
            tab.card.draw(screen)

    def _follow(self) -> None:
        now = self.ctx.session.world.talk
        if now is None or now == self._talk:
            return
        script = self.ctx.session.library.script()
        steps = script[now.conversation][now.version].steps
        self._talk, self.line = now, conversation.current(script, now)
        self._lines = [step for step in steps if isinstance(step, Line)]
        self.choices = None
        self._rested = self._watched = 0
        self._lay_out()
        forget_false_start(self.ctx, now)
        self.ctx.said.append(self.line)
        self.ctx.announce(spoken(self.ctx, self.line))

    def _lay_out(self) -> None:
        ctx, speaker = self.ctx, self.line.speaker
        texts = [ctx.tr(line.text) for line in self._lines]
        self.box = box = window.lay_out(ctx.display.safe, ctx.font, texts, bool(speaker))
        self.typewriter = Typewriter(ctx.tr(self.line.text), ctx.font, box.words.width, box.rows)
        self._plate = window.plate(ctx, box, ctx.tr(NAMES[speaker]) if speaker else "")
        if ctx.display.pointing:
            # Translators: Short labels on the message window: skip the rest, and reread.
            labels = {"skip": ctx.tr("Skip"), "log": ctx.tr("Log")}
        else:
            labels = {"skip": ctx.key_name("dash"), "log": ctx.key_name("log")}
        if ctx.settings.one_switch and not ctx.display.pointing:
            # Translators: A short label beside the sign for skipping: hold the switch to do so.
            labels = {"skip": ctx.tr("Hold"), "log": ""}
        # They make room for the longest name, and so keep still from one speaker to the next.
        names = (ctx.tr(NAMES[line.speaker]) for line in self._lines if line.speaker)
        longest = window.plate(ctx, box, max(names, key=ctx.font.width, default=""))
        self._tabs = window.tabs(ctx, box, longest.rect.right, labels)

    def _on_last_page(self) -> bool:
        return self.typewriter.page == len(self.typewriter.pages) - 1

    def _send(self, command: Command) -> None:
        self._talk = None  # Whatever line comes next is new, even if it is this one again.
        self.ctx.session.send(command)

    def _open_log(self) -> None:
        self.ctx.stack.push(LogScene(self.ctx))

    def _press(self) -> None:
        if (performance := self.ctx.stack[0].performance) and performance.holding:
            if self._watched >= _WATCHING:
                performance.hurry()
        elif self.typewriter.typing:
            self.typewriter.complete()
        elif self.typewriter.turn():
            self._rested = 0
            self.ctx.audio.play("page")
        elif not self.line.choices:
            self._send(NextLine())
            self.ctx.audio.play("page")

    def _skip(self) -> None:
        """Go on to the end or the next question. The lines passed over still reach the log."""
        if self.line.choices:
            if performance := self.ctx.stack[0].performance:
                performance.hurry()
            self._offer_choices()
            return
        world, script = self.ctx.session.world, self.ctx.session.library.script()
        ahead = world.talk
        while ahead and (ahead := conversation.step(script, ahead, world.progress, NextLine())[0]):
            if conversation.current(script, ahead).choices:
                break
            self.ctx.said.append(conversation.current(script, ahead))
        self._send(SkipTalk())
        self.ctx.audio.play("page")

    def _offer_choices(self) -> None:
        display, box = self.ctx.display, self.box
        self.typewriter.finish()
        choices = self.choices = self.choices or Dialog(self.ctx, self._items)
        width = min(choices.list.width(), box.window.width - 2 * PADDING)
        place = choices.measure(width, display.safe.height)
        place.bottomright = box.window.right, box.window.top - 1
        speaker = self._plate.rect.union(box.niche)
        if self.line.speaker and place.left <= speaker.right:
            place.bottom = speaker.top - 1
        # Choices that would reach the pause button scroll instead.
        highest = pause_zone(display.safe, display.finger).bottom - PADDING
        choices.place(place.clip(place.move_to(top=max(place.top, highest))))

    def _items(self) -> list[Item]:
        return [
            Item(self.ctx.tr(choice.text), partial(self._choose, number))
            for number, choice in enumerate(self.line.choices)
        ]

    def _choose(self, number: int) -> None:
        self.ctx.said.append(Line(self.line.choices[number].text, "fox"))
        self._send(Choose(number))

    def _blip(self) -> None:
        if self._ticks - self._last_blip >= _BLIP_EVERY:
            self._last_blip = self._ticks
            self.ctx.audio.play("blip")


def _goes_on(controls: Controls) -> bool:
    # The up arrow jumps too, but here it is only a step that came too late.
    return "up" not in controls.pressed and bool(controls.pressed & {"confirm", "switch", "jump"})
