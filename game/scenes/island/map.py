"""The map: every door that has been reached, with its record, and straight travel to it."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect

from game.input.controls import Controls
from game.rules.commands import Travel
from game.rules.intent import Intent
from game.rules.island.geography import Spot, next_goal, open_doors
from game.rules.island.paths import distance
from game.rules.island.walk import leader_cell
from game.rules.state import FESTIVAL
from game.scenes.base import Scene
from game.scenes.context import Context
from game.scenes.island.doors import Doors, region_name
from game.ui.button import CLOSING_KEYS, Button
from game.ui.card import Card
from game.ui.dialog import Dialog
from game.ui.menu import Badge, Item
from game.view.island.chart import Chart
from game.view.island.records import ASSISTED, FIREFLIES, MEDAL_NAMES
from game.view.window import PADDING, draw_window

_SHUT, _OPEN, _LIT = range(3)  # The frames of a pin.
_FURTHEST_NAME = 18  # Pixels that a district's name may give way.


class MapScene(Scene):
    name = "map"
    pausable = False
    menu = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._island, world = ctx.session.library.island(), ctx.session.world
        self._progress, self._here = world.progress, leader_cell(world.island)
        self._open = open_doors(self._island, self._progress)
        self._doors = Doors(ctx)
        self._dialog = Dialog(ctx, self._items())
        self.list = self._dialog.list
        goal = next_goal(self._island, self._progress, self._here)
        self.list.focus = 1 + min(
            range(len(self._open)),
            key=lambda index: (
                not goal or self._open[index].id != goal.door,
                distance(self._open[index].cell, self._here),
            ),
            default=-1,
        )
        self.resize()

    def buttons(self) -> Sequence[Button]:
        close = Button("close", self._close_button, self.go_back, CLOSING_KEYS | {"map"})
        return [close, *self.list.buttons(), *self._pins]

    def update(self, controls: Controls) -> Intent | None:
        self.still = not self.list.update(controls)
        return None

    def resize(self) -> None:
        ctx, room = self.ctx, self.ctx.display.safe.inflate(-4, -4)
        card = 2 * ctx.font.height + 2 * PADDING + 1
        if room.width > room.height:
            width = min(max(self.list.width() + 2 * PADDING + 2, 96), room.width * 9 // 20)
            window = room.move_to(width=width, right=room.right)
            self._sheet = room.move_to(width=room.width - width - 2)
        else:
            self._sheet = room.move_to(height=min(room.width + card, room.height * 3 // 5))
            window = room.clip(room.move_to(top=self._sheet.bottom + 2))
        self._dialog.place(window)
        paper = self._sheet.inflate(-6, -6)
        paper.height -= card - 8
        self._chart = Chart(self._island, paper.size, ctx.sprites, ctx.colours)
        self._chart_at = self._chart.image.get_rect(center=paper.center).topleft
        self._close_button = Rect(self._sheet.topleft, (max(ctx.display.finger, 22),) * 2)
        self._pins = [self._pin_button(index, door) for index, door in enumerate(self._open, 1)]
        self._lay_out_chart()
        self.still = False

    def arrange(self) -> None:
        if self._laid_out_for != self.list.focus:
            self._lay_out_chart()

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        screen.fill(self.ctx.colours["ink"])
        self._draw_sea(screen)
        for card in self._cards:
            card.draw(screen)
        self._dialog.draw(screen)

    def pin_point(self, door: Spot) -> tuple[int, int]:
        x, y = self._chart.point(door.cell)
        return self._chart_at[0] + x, self._chart_at[1] + y

    def _items(self) -> list[Item]:
        items = [Item(self.ctx.tr("Back"), self.go_back)]
        for door in self._open:
            travel = partial(self.ctx.session.send, Travel(door.id))
            item = Item(self._doors.name(door), travel, self._summary(door))
            if medal := self._doors.record(door).medal:
                icon = self.ctx.sprites.get("medals/small", medal)
                item = item._replace(badge=Badge(icon, self.ctx.tr(MEDAL_NAMES[medal - 1])))
            items.append(item)
        return items

    def _summary(self, door: Spot) -> str:
        if door.id not in self.ctx.session.library.stage_ids():
            return ""
        kept = self._doors.record(door)
        fireflies = "●" * kept.fireflies + "○" * (FIREFLIES - kept.fireflies)
        time = self.ctx.tr("Skipped") if kept.skipped else ASSISTED * kept.assisted + kept.time
        if kept.earlier:  # The word takes the room of the tenths, which the door's card gives.
            time = self.ctx.tr("old {time}", time=time.rpartition(".")[0])
        return f"{time} {fireflies}".strip()

    def _pin_button(self, index: int, door: Spot) -> Button:
        side = 2 * self.ctx.display.finger
        reach = Rect(0, 0, side, side).move_to(center=self.pin_point(door)).clip(self._sheet)
        return Button(f"pin {door.id}", reach, partial(self._pick, index), aim=self.pin_point(door))

    def _pick(self, index: int) -> None:
        """Pins lie closer than a finger is wide, so one tap picks a door and a second goes."""
        if index == self.list.focus:
            self.list.choose(index)
        else:
            self.list.move_to(index)

    def _pin_look(self, door: Spot) -> int:
        if door not in self._open:
            return _SHUT
        if door.id in self.ctx.session.library.stage_ids():
            return _LIT if self._doors.record(door).time else _OPEN
        lit = all(map(self._progress.is_lit, door.places))
        return _LIT if lit or door.id == FESTIVAL else _OPEN

    def _lay_out_chart(self) -> None:
        """The chart with its pins, the card of the door in focus, and the marks over both."""
        ctx, get = self.ctx, self.ctx.sprites.get
        self._laid_out_for = self.list.focus
        chart, names, marks = (Card(ctx, self._sheet, "") for _ in range(3))
        chart.image(self._chart.image, topleft=self._chart_at)
        for door in self._island.spots.values():
            if door.kind == "door" and (door.id != FESTIVAL or door in self._open):
                medal = self._doors.record(door).medal
                plain = get(
                    "island/night-pin" if door.price else "island/pin", self._pin_look(door)
                )
                pin = get("medals/small", medal) if medal else plain
                chart.image(pin, center=self.pin_point(door))
        x, y = self._chart.point(self._here)
        fox = get("island/small-fox").get_rect(center=(x, y + 2)).move(self._chart_at)
        chart.image(get("island/small-fox"), topleft=fox.topleft)
        covered = [fox]
        card = Card(ctx, Rect(), "")
        if self.list.focus:
            door = self._open[self.list.focus - 1]
            card = self._doors.card(door, self._doors.name(door), self._sheet)
            x, y = self.pin_point(door)
            arrow = get("island/arrow").get_rect(center=(x, y - 9))
            marks.image(get("island/arrow"), topleft=arrow.topleft)
            covered += [arrow, card.rect]
        self._name_regions(names, covered)
        marks.image(get("island/close"), center=self._close_button.center)
        self._cards = chart, card, names, marks

    def _name_regions(self, names: Card, covered: list[Rect]) -> None:
        """Each lies above or below its doors, clear of every pin, marker, card and other name."""
        font, paper = self.ctx.font, self._sheet.inflate(-10, -10)
        regions: dict[str, list[Rect]] = {}
        taken: list[Rect] = []
        for door in self._island.spots.values():
            if door.kind == "door" and door.id != FESTIVAL:
                pin = Rect(0, 0, 7, 7).move_to(center=self.pin_point(door))
                taken.append(pin)
                if not door.price:
                    regions.setdefault(region_name(self.ctx, door), []).append(pin)
        taken += [*covered, Rect(0, 0, 13, 13).move_to(center=self._close_button.center)]
        for name, pins in regions.items():
            doors, label = pins[0].unionall(pins).inflate(0, 6), Rect(0, 0, 0, font.height)
            label.width = font.width(name) + 4
            places = [label.move_to(midbottom=doors.midtop), label.move_to(midtop=doors.midbottom)]
            if doors.centery > paper.centery - font.height:
                places.reverse()
            further = [
                each.move(0, gap if each.top > doors.top else -gap)
                for gap in range(0, _FURTHEST_NAME, 2)
                for each in places
            ]
            for place in (each.clamp(paper) for each in further):
                if place.collidelist(taken) < 0:
                    names.write(name, place.midtop, align="centre", outline=True)
                    taken.append(place)
                    break

    def _draw_sea(self, screen: pygame.Surface) -> None:
        draw_window(screen, self.ctx.sprites, self._sheet)
        inside, sea = self._sheet.inflate(-8, -8), self.ctx.sprites.get("island/sea")
        for y in range(inside.top, inside.bottom, sea.height):
            for x in range(inside.left, inside.right, sea.width):
                screen.blit(sea, (x, y), (0, 0, inside.right - x, inside.bottom - y))
        compass = self.ctx.sprites.get("island/compass")
        screen.blit(compass, compass.get_rect(topright=inside.inflate(-4, -4).topright))
