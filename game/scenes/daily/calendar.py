"""Four weeks of nights at a time, each with the medal won on it."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta

import pygame
from pygame import Rect

from game.content.nights.road import FIRST_NIGHT, night_place
from game.input.controls import Controls
from game.rules.intent import Intent
from game.scenes.base import Scene
from game.scenes.context import Context
from game.scenes.daily.words import WEEKDAYS, long_date, short_date
from game.scenes.menus.base import dim
from game.store.bests import best_name, medal_held
from game.ui.button import Button, outside
from game.ui.card import Card
from game.ui.focus import FocusList
from game.view.island.records import MEDAL_NAMES
from game.view.window import PADDING

WEEK, WEEKS = 7, 4
DAYS = WEEK * WEEKS
EARLIER, LATER = DAYS, DAYS + 1  # The focus on each arrow.
_STEPS = {"left": -1, "right": 1, "up": -WEEK, "down": WEEK}


class Calendar(FocusList):
    """The focus is a day of the page, from its first Monday, or an arrow."""

    def __init__(
        self, ctx: Context, day: date, tonight: date, pick: Callable[[date], None]
    ) -> None:
        super().__init__(ctx)
        self._game, self._tonight, self._pick = ctx, tonight, pick
        self.first = tonight - timedelta(tonight.weekday() + DAYS - WEEK)
        self._go_to(day)

    def size(self, room: Rect) -> tuple[int, int]:
        line, finger = self._ctx.font.height, self._ctx.display.finger
        across = min(room.width // WEEK, max(finger + 6, 3 * line))
        down = min((room.height - line - 2) // (WEEKS + 1), max(finger + 4, line + 16))
        return across * WEEK, down * (WEEKS + 1) + line + 2

    def item_rect(self, index: int) -> Rect:
        rect, line = self.rect, self._ctx.font.height + 2
        cell = Rect(rect.topleft, (rect.width // WEEK, (rect.height - line) // (WEEKS + 1)))
        if index >= DAYS:
            return cell.move_to(right=rect.right) if index == LATER else cell
        week, weekday = divmod(index, WEEK)
        return cell.move(weekday * cell.width, (week + 1) * cell.height + line)

    def reveal(self) -> None:
        """It never scrolls."""

    def choose(self, index: int) -> None:
        self._ctx.audio.play("select")
        if index < DAYS:
            self._pick(self._day(index))
            return
        self.first += timedelta(DAYS if index == LATER else -DAYS)
        self.focus = index if index in self._open() else self._open()[0]

    def buttons(self) -> list[Button]:
        if self._ctx.settings.one_switch:
            return [self._switch_button()]
        days = [self._button(n, str(self._day(n))) for n in self._open() if n < DAYS]
        arrows = (self._button(n, "page") for n in self._open() if n >= DAYS)
        return [*days, *(arrow._replace(quick=True) for arrow in arrows)]

    def cards(self) -> list[Card]:
        ctx, font, rect = self._game, self._ctx.font, self.rect
        head, arrow = Card(ctx, rect, ""), self.item_rect(EARLIER)
        first, last = (short_date(ctx, self._day(index)) for index in (0, DAYS - 1))
        span = font.wrap(f"{first} – {last}", rect.width - 2 * arrow.width - 2)
        top = arrow.centery - len(span) * font.height // 2
        head.write_lines(span, (rect.centerx, top), "amber", "centre")
        names = [ctx.tr(name) for name in WEEKDAYS]
        initials = max(map(font.width, names)) > arrow.width
        for index, name in enumerate(names):
            at = self.item_rect(index).centerx, arrow.bottom + 1
            head.write(name[0] if initials else name, at, "silver", "centre")
        offered = self._open()
        cells = (self._cell(n, n in offered) for n in range(LATER + 1) if n < DAYS or n in offered)
        return [head, *cells]

    def _cell(self, index: int, offered: bool) -> Card:
        ctx, focused, face = self._game, index == self.focus, self.item_rect(index).inflate(-1, -1)
        card = Card(ctx, face, "plate" if focused else "button" * offered)
        top = face.centery - ctx.font.height // 2
        if index >= DAYS:
            arrow = ">" if index == LATER else "<"
            card.write(arrow, (face.centerx, top), "ink" if focused else "cream", "centre")
            return card
        day, medal = self._day(index), self._medal(self._day(index))
        if medal is not None:
            icon = card.image(
                ctx.sprites.get("medals/small", medal), midbottom=face.move(0, -2).midbottom
            )
            top = max(face.top, icon.top - ctx.font.height)
        colour = "yellow" if day == self._tonight else "cream" if offered else "slate"
        card.write(str(day.day), (face.centerx, top), "ink" if focused else colour, "centre")
        return card

    def _medal(self, day: date) -> int | None:
        """0 for a night that was finished without one, and None for one that never was."""
        bests, place, both = self._game.session.bests, night_place(day), (False, True)
        finished = any(best_name(place, thumb, aid) in bests for thumb in both for aid in both)
        return medal_held(bests, place)[0] if finished else None

    def _day(self, index: int) -> date:
        return self.first + timedelta(index)

    def _open(self) -> list[int]:
        """What can be chosen: the latest night first, and the arrows last."""
        days = [n for n in reversed(range(DAYS)) if FIRST_NIGHT <= self._day(n) <= self._tonight]
        earlier, later = self.first > FIRST_NIGHT, self._day(DAYS) <= self._tonight
        return days + [EARLIER] * earlier + [LATER] * later

    def _go_to(self, day: date) -> None:
        pages, self.focus = divmod((day - self.first).days, DAYS)
        self.first += timedelta(pages * DAYS)

    def _following(self) -> int:
        offered = self._open()
        return offered[(offered.index(self.focus) + 1) % len(offered)]

    def _steer(self, controls: Controls) -> bool:
        """The keys walk from page to page, and so have no need of the arrows."""
        step = sum(_STEPS[way] for way in controls.repeated & _STEPS.keys())
        if step:
            here = self._day(self.focus if self.focus < DAYS else self._open()[0])
            self._go_to(max(FIRST_NIGHT, min(self._tonight, here + timedelta(step))))
            self._ctx.audio.play("move")
        return bool(step)

    def _slide(self, controls: Controls) -> None:
        """It never scrolls."""

    def _words(self, index: int) -> str:
        ctx = self._game
        if index >= DAYS:
            return ctx.tr("Later nights") if index == LATER else ctx.tr("Earlier nights")
        medal = self._medal(self._day(index))
        won = [ctx.tr(MEDAL_NAMES[medal - 1])] if medal else []
        return "\n".join([long_date(ctx, self._day(index)), *won])


class CalendarScene(Scene):
    name = "calendar"
    overlay = True
    pausable = False
    menu = True

    def __init__(
        self, ctx: Context, day: date, tonight: date, pick: Callable[[date], None]
    ) -> None:
        super().__init__(ctx)

        def chosen(day: date) -> None:
            self.close()
            pick(day)

        self.list = Calendar(ctx, day, tonight, chosen)
        self.resize()

    def buttons(self) -> Sequence[Button]:
        beside = outside(self._window, self.ctx.display.size, self.go_back)
        return [*self.list.buttons(), beside]

    def update(self, controls: Controls) -> Intent | None:
        self.list.update(controls)
        return None

    def resize(self) -> None:
        safe = self.ctx.display.safe
        size = self.list.size(safe.inflate(-2 * PADDING, -2 * PADDING))
        self.list.rect = Rect((0, 0), size).move_to(center=safe.center)
        self._window = self.list.rect.inflate(2 * PADDING, 2 * PADDING)
        self._shown: tuple[date, int] | None = None
        self.arrange()

    def arrange(self) -> None:
        showing = self.list.first, self.list.focus
        self.still = showing == self._shown
        if not self.still:
            self._shown, self._cards = showing, [Card(self.ctx, self._window), *self.list.cards()]

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        dim(screen)
        for card in self._cards:
            card.draw(screen)
