"""The clock of a timed run, its ghost, and how the two compare at each checkpoint."""

from pygame import Rect

from game.rules.intent import JUMP, LEFT, RIGHT, THUMB
from game.rules.medals import TENTH, tenths_behind
from game.rules.stage.course import CELEBRATING, Stage, StageState
from game.rules.stage.things.friend import most_helpers
from game.scenes.context import Context
from game.scenes.stage import hud
from game.scenes.stage.contest import Contest, Manner, Rival
from game.scenes.stage.ghost_run import GhostRun
from game.ui.card import Card
from game.units import Cell
from game.view.island.records import clock, seconds
from game.view.stage.ghost import TINTS, Ghost

_SHOWN_TICKS = 150  # For a split, and for the rival's name once the run has begun.
_FEW = 3


def thumb_in_hand(ctx: Context) -> bool:
    """Whether the device in use would steer with one thumb."""
    return ctx.settings.one_switch or (ctx.display.pointing and ctx.settings.one_thumb)


class Timing:
    def __init__(self, ctx: Context, contest: Contest, stage: Stage, state: StageState) -> None:
        self.rival: Rival | None = None
        self.ghost: Ghost | None = None
        self.split: int | None = None  # Tenths behind the rival at the last checkpoint.
        self._ctx, self._contest, self._stage, self._state = ctx, contest, stage, state
        self._thumb: bool | None = None  # Whether only a thumb has steered, once anything has.
        self._chosen_for: object = None
        self._run: GhostRun | None = None
        self._reached: tuple[Cell, int] | None = None  # A checkpoint, until its split is known.
        self._split_until = 0
        self._card: tuple[object, Card] | None = None  # With what it was laid out for.
        # On a narrow screen a long row of friends' pips reaches the second line.
        self._clear_of = hud.PIPS_BOTTOM * (most_helpers(stage, prizes=True) > _FEW)
        self.follow(state)

    @property
    def manner(self) -> Manner:
        thumb = thumb_in_hand(self._ctx) if self._thumb is None else self._thumb
        return Manner(thumb, self._ctx.session.world.assisted)

    def follow(self, state: StageState) -> None:
        before, self._state = self._state, state
        if state.phase != CELEBRATING:
            buttons = self._ctx.session.replay.spans[-1][1].buttons if state is not before else 0
            if buttons & (LEFT | RIGHT | JUMP):
                self._thumb = self._thumb is not False and bool(buttons & THUMB)
            self.choose_rival()
        if self._run is None:
            return
        # The player's clock stops at the goal, and a ghost that is behind still runs in.
        moment = self._run.at(state.time + state.timer * (state.phase == CELEBRATING))
        if self.ghost:
            self.ghost.show(moment.who, moment.walker)
        if state.kept.checkpoint != before.kept.checkpoint:
            self._reached = state.kept.checkpoint, state.time
        if self._reached and not self._run.scout(self._reached[0]):
            (cell, time), self._reached = self._reached, None
            if cell in self._run.passed:
                self._show_split(tenths_behind(time, self._run.passed[cell]))
        if state.time >= self._split_until:
            self.split = None

    def choose_rival(self) -> None:
        ctx, manner = self._ctx, self.manner
        if not self._contest.timed or self._chosen_for == (manner, ctx.settings.ghost, ctx.font):
            return
        self._chosen_for = manner, ctx.settings.ghost, ctx.font
        self.rival = rival = self._contest.rival(manner)
        self._run = rival and GhostRun(self._stage, rival.run)
        shown = ctx.settings.ghost != "off"
        self.ghost = Ghost(rival.medal, rival.outfit) if rival and shown else None

    def card(self, room: Rect) -> Card:
        """At the top of the room: the clock, and under it whom one is racing, or by how much."""
        facts = self._state.time // TENTH, self.split, self._chosen_for, room
        if self._card is None or self._card[0] != facts:
            self._card = facts, self._lay_out(room)
        return self._card[1]

    def _lay_out(self, room: Rect) -> Card:
        ctx, time, rival = self._ctx, self._state.time, self.rival
        card = Card(ctx, Rect(room.midtop, (0, 0)), "")
        # Placed by a text that never changes, so that a narrow digit does not shake it.
        assisted = self.manner.assisted
        left = room.centerx - ctx.font.width(clock(0, assisted)) // 2
        y = card.write(clock(time, assisted), (left, room.top), outline=True).bottom + 1
        y = max(y, room.top + self._clear_of)
        if self.split is not None:
            sign, colour = ("+", "pink") if self.split > 0 else ("-", "lime")
            text = sign * bool(self.split) + seconds(abs(self.split))
            card.write(text, (room.centerx, y), colour, "centre", outline=True)
        elif rival and time < _SHOWN_TICKS:
            text, x = f"{rival.name} {clock(rival.ticks)}", room.centerx + 5 * bool(rival.medal)
            box = card.write(text, (x, y), TINTS[rival.medal][1], "centre", outline=True)
            if rival.medal:
                icon = ctx.sprites.get("medals/small", rival.medal)
                card.image(icon, midright=(box.left - 2, box.centery))
        return card

    def _show_split(self, tenths: int) -> None:
        ctx, gap = self._ctx, seconds(abs(tenths))
        self.split, self._split_until = tenths, self._state.time + _SHOWN_TICKS
        ctx.audio.play("behind" if tenths > 0 else "ahead")
        behind = ctx.tr("{seconds} s behind", seconds=gap)
        ctx.announce(behind if tenths > 0 else ctx.tr("{seconds} s ahead", seconds=gap))
