"""Speech bubbles. A line goes under the parade's feet, where it hides no jump and no trick."""

from typing import TYPE_CHECKING

from pygame import Rect

from game.input.zones import pause_zone
from game.rules.events import Event
from game.rules.stage.things.friend import Friend
from game.rules.stage.things.shelf import Shelf
from game.rules.stage.tiles import HAZARDS
from game.scenes.context import Context
from game.scenes.stage.chatter import Chatter, Saying
from game.ui.card import Card, around
from game.units import TILE
from game.view.stage.backdrop import HORIZON

if TYPE_CHECKING:
    from game.view.stage.view import StageView

_WIDEST = 200
_PAD = 4
_BELOW = 28  # From the floor, which leaves room for a bridge and those who hang in it.
_FALLING = 20  # A leader this near above it is about to need what it covers.
_BELOW_PITS = 4 * TILE
_RUN = 26  # Tiles that are seen while a line is up.
_POP = (6, 3, 1, -1, -1)  # Pixels out of place, on each tick after it opens.
_CALL_ABOVE = 30
_BEAT = 16


class Bubbles:
    def __init__(self, ctx: Context, view: "StageView") -> None:
        self._ctx = ctx
        self._view = view
        self.chatter = Chatter(view.kit.stage, ctx.session.library.quips(), view.parade)
        self._saying: Saying | None = None
        self._x = 0
        self._below = _BELOW
        self._overhead = False
        self._hushed = False

    def follow(self, events: list[Event]) -> None:
        view = self._view
        self.chatter.follow(view.state, events + view.noticed, view.tick)
        saying = self.chatter.saying
        if saying and saying.matters and saying.since == view.tick:
            self._ctx.announce(self._ctx.tr(saying.quip.text))

    def cards(self, room: Rect, others: list[Card]) -> list[Card]:
        saying, taken = self.chatter.saying, [card.rect for card in others]
        line = saying and self._line(saying, room, taken)
        # A small picture may have no room for it until the stage's name has gone.
        cards = [line] if line and not self._hushed and line.rect.collidelist(taken) < 0 else []
        for call in self.chatter.calls(self._view.state):
            # A cry goes on for as long as it is in view, so it can give way to anything.
            if card := self._call(*call, room):
                pause = pause_zone(self._ctx.display.safe, self._ctx.display.finger)
                if card.rect.collidelist([pause, *taken, *(each.rect for each in cards)]) < 0:
                    cards.insert(0, card)
        return cards

    def _line(self, saying: Saying, room: Rect, avoid: list[Rect]) -> Card:
        """It keeps still while it is read. Only its tail follows the speaker."""
        ctx, view, (who, text) = self._ctx, self._view, saying.quip
        figures = view.parade.figures
        leader = self._on_screen(*view.parade.walker[:2])
        x = self._on_screen(*figures[who][:2])[0] if who in figures else leader[0]
        if saying is not self._saying:
            upright, in_the_way = room.height > room.width, self._way_leads_down()
            # Sideways there is no sky to spare, so small talk is left unsaid.
            self._hushed = in_the_way and not (upright or saying.matters)
            self._saying, self._x, self._overhead = saying, x, upright and in_the_way
            self._below = _BELOW_PITS if self._thorns_ahead() else _BELOW
        face = ctx.sprites.get(f"cast/{who}-down")
        across = face.width + 3 * _PAD
        lines = ctx.font.wrap(ctx.tr(text), min(_WIDEST, room.width) - across)
        box = around(ctx, lines, across, 2 * _PAD - 1)
        box.height = max(box.height, face.height + _PAD + 2)
        box.midtop = self._x, int(ctx.display.size[1] * HORIZON) + self._below
        for other in avoid:
            box.top = other.bottom + 2 * _PAD if box.clamp(room).colliderect(other) else box.top
        box.clamp_ip(room)
        crowded = box.collidelist(avoid) >= 0 or box.inflate(TILE, 2 * _FALLING).collidepoint(
            leader
        )
        self._overhead = self._overhead or crowded
        if self._overhead:
            box.top = max(room.top + 2 * TILE - _PAD, room.height // 4 - box.height)
        age = view.tick - saying.since
        box.y += _POP[age] if age < len(_POP) and not ctx.settings.reduced_motion else 0
        # From overhead a tail would point at the sky. The face says who is speaking.
        card = self._bubble(box, None if self._overhead else x, down=False)
        card.image(face, midleft=(box.left + _PAD, box.centery))
        top = box.centery - len(lines) * ctx.font.height // 2
        card.write_lines(lines, (box.left + face.width + 2 * _PAD - 1, top), "ink")
        return card

    def _call(self, friend: Friend, text: str, room: Rect) -> Card | None:
        """A cry for help, while whoever makes it is in view."""
        ctx, (x, y) = self._ctx, self._on_screen(*friend.middle)
        if not room.inflate(TILE, TILE).collidepoint(x, y):
            return None
        words = ctx.tr(text)
        box = around(ctx, [words], 2 * _PAD, _PAD)
        bob = 0 if ctx.settings.reduced_motion else self._view.tick // _BEAT % 2
        box.midbottom = x, y - _CALL_ABOVE + TILE // 2 - bob
        card = self._bubble(box.clamp(room), x, down=True)
        card.write(words, (card.rect.centerx, card.rect.top + _PAD // 2), "ink", "centre")
        return card

    def _thorns_ahead(self) -> bool:
        """Whether a bubble in the usual place would come to cover a bed of them."""
        x, _, way = self._view.parade.walker[:3]
        floor = self._view.camera.y + self._ctx.display.size[1] * HORIZON
        cells = Rect(x // TILE - _RUN * (way < 0), (floor + _BELOW) // TILE, _RUN, 2)
        return any(self._view.kit.layout.cells(HAZARDS).within(cells))

    def _way_leads_down(self) -> bool:
        """Whether a trapdoor or a moonflower lies ahead, where a bubble would cover it."""
        x, y, way = self._view.parade.walker[:3]
        under = Rect(x - _RUN * TILE * (way < 0), y + 1, _RUN * TILE, _BELOW_PITS + 2 * TILE)
        shelves = self._view.kit.stage.every(Shelf)
        return any(under.colliderect(shelf.box) for shelf in shelves)

    def _bubble(self, box: Rect, towards: int | None, down: bool) -> Card:
        card = Card(self._ctx, box, "")
        card.patch(box, "ink", 5)
        card.patch(box.inflate(-2, -2), "cream", 4)
        if towards is None:
            return card
        x = max(box.left + 2 * _PAD, min(box.right - 2 * _PAD, towards))
        tail = self._ctx.sprites.get("parade/tail", not down)
        if down:
            card.image(tail, midtop=(x, box.bottom - 1))
        else:
            card.image(tail, midbottom=(x, box.top + 1))
        return card

    def _on_screen(self, x: float, y: float) -> tuple[int, int]:
        camera = self._view.camera
        return int(x - camera.x), int(y - camera.y)
