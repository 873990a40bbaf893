"""What lies over the island: the goal, the map button, a first hint, a door's card, the arrow."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.rules.island.geography import Spot
from game.scenes.context import Context
from game.scenes.island.doors import MARGIN, Doors, put_icon
from game.ui.button import Action, Button
from game.ui.card import Card, around
from game.view.camera import Camera, whole
from game.view.island import guide

_LANTERN = 13


class Showing(NamedTuple):
    """All that the layout depends on. The texts are already translated."""

    goal: str
    tally: str
    hint: str = ""
    door: Spot | None = None  # On the card.
    title: str = ""
    invites: bool = False  # The card says what a tap on it does.
    pointed: Spot | None = None  # By the arrow.
    icon: str = "tally"


class Hud:
    def __init__(self, ctx: Context, open_map: Action, visit: Callable[[Spot], object]) -> None:
        self.doors = Doors(ctx)
        self.card: Rect | None = None
        self.arrow: Rect | None = None  # Its touch target.
        self._ctx, self._open_map, self._visit = ctx, open_map, visit
        self._showing: Showing | None = None
        self._made_from: object = None
        self._cards: list[Card] = []
        self._arrow_room = Rect()

    def clear(self) -> None:
        self._showing = self._made_from = self.card = self.arrow = None
        self._cards = []

    def lay_out(self, showing: Showing, camera: Camera) -> None:
        made_from = showing, self._ctx.session.world.progress
        if made_from != self._made_from:
            self._showing, self._made_from = showing, made_from
            self._lay_out_cards(showing)
        self.arrow = None
        if showing.pointed:
            offset = whole(camera.x), whole(camera.y)
            at, _ = guide.pointer_place(showing.pointed, offset, self._arrow_room)
            self.arrow = Rect((0, 0), (self._arrow_side(),) * 2).move_to(center=at)

    def buttons(self) -> list[Button]:
        buttons = [Button("map", self._map_button(), self._open_map, frozenset({"map"}))]
        if showing := self._showing:
            offers = ("arrow", self.arrow, showing.pointed), ("card", self.card, showing.door)
            buttons += [
                Button(f"{name} {door.id}", rect, partial(self._visit, door))
                for name, rect, door in offers
                if rect and door
            ]
        return buttons

    def draw(self, screen: pygame.Surface, offset: tuple[int, int], tick: int) -> None:
        for card in self._cards:
            card.draw(screen)
        if self._showing and (door := self._showing.pointed):
            # Between ticks it keeps to its door, as all on the island does.
            at, turn = guide.pointer_place(door, offset, self._arrow_room)
            guide.draw_pointer(screen, self._ctx.sprites, at, turn, tick)

    def _lay_out_cards(self, showing: Showing) -> None:
        ctx, safe = self._ctx, self._ctx.display.safe
        button = Card(ctx, self._map_button(), "niche")
        button.image(ctx.sprites.get("island/map"), center=button.rect.center)
        self._cards, self.card = (
            [self._goal(showing.goal, showing.tally, showing.icon), button],
            None,
        )
        top, bottom = max(card.rect.bottom for card in self._cards), safe.bottom
        if showing.hint:
            self._cards.append(self._hint(showing.hint))
            bottom = self._cards[-1].rect.top
        if showing.door:
            room = safe.move_to(bottom=bottom)
            self._cards.append(self.doors.card(showing.door, showing.title, room, showing.invites))
            self.card = self._cards[-1].rect
            bottom = self.card.top
        side = self._arrow_side()
        self._arrow_room = Rect(safe.left, top, safe.width, bottom - top).inflate(-side, -side)

    def _arrow_side(self) -> int:
        return max(self._ctx.display.finger, 22)

    def _map_button(self) -> Rect:
        """Beside the pause button."""
        safe, finger = self._ctx.display.safe, self._ctx.display.finger
        size = (max(finger, 24), max(finger, 18))
        return Rect((0, 0), size).move_to(topright=(safe.right - finger, safe.top + 1))

    def _goal(self, text: str, tally: str, icon: str) -> Card:
        ctx, font, safe = self._ctx, self._ctx.font, self._ctx.display.safe
        left, top = safe.left + MARGIN, safe.top + MARGIN
        indent = 4 + _LANTERN + font.width(tally) + 6
        room = self._map_button().left - left - 5
        # The goal follows the tally, or goes under it on a narrow screen.
        beside = font.width(text) <= room - indent
        lines = font.wrap(text, room - 4) if text else []
        widest = max(map(font.width, lines), default=-6)
        width = indent + widest if beside else max(indent - 6, 4 + widest)
        rows = 1 if beside else 1 + len(lines)
        card = Card(ctx, Rect(left, top, width + 4, rows * font.height + 8), "niche")
        y = top + 5
        put_icon(ctx, card, icon, 0, left + 4, y)
        below = card.write(tally, (left + 4 + _LANTERN, y), "amber").bottom
        card.write_lines(lines, (left + indent, y) if beside else (left + 4, below + 1))
        return card

    def _hint(self, text: str) -> Card:
        ctx, safe = self._ctx, self._ctx.display.safe
        lines = ctx.font.wrap(text, safe.width - 16)
        box = around(ctx, lines, 10, 5).move_to(midbottom=(safe.centerx, safe.bottom - MARGIN))
        card = Card(ctx, box, "niche")
        card.write_lines(lines, (box.centerx, box.top + 3), align="centre")
        return card
