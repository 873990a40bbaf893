"""What a finger on the island itself means: go there, visit that, chat, or follow me."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.input.controls import Controls
from game.rules.commands import Chat, Command, Visit, Walk
from game.rules.flags import Flag
from game.rules.island.errands import NEAR
from game.rules.island.geography import Spot, is_ground, present, reachable
from game.rules.island.party import beside
from game.rules.island.paths import distance
from game.rules.island.walk import is_resting
from game.rules.progress import Progress
from game.scenes.context import Context
from game.scenes.island.survey import task_at_hand
from game.units import TILE, Cell, Point
from game.view.island.picture import IslandPicture

_HOLD_TICKS = 18  # A finger kept down this long leads the parade.
_MARK_TICKS = {True: 12, False: 50}  # By whether the place is in reach.


class Mark(NamedTuple):
    """Answers a finger, even where nobody can take a step."""

    cell: Cell
    in_reach: bool
    left: int


class Pointing:
    def __init__(self, ctx: Context, picture: IslandPicture) -> None:
        self.mark: Mark | None = None
        self._ctx, self._picture = ctx, picture
        self._island = ctx.session.library.island()
        self._aims: dict[Point, Command] = {}  # What each finger meant as it landed, by where.
        self._led_to: Cell | None = None
        self._reachable = lru_cache(1)(self._find_reachable)

    def command(self, controls: Controls) -> Command | None:
        """The island moves under a finger, so a tap means what was there when it landed."""
        aims = self._aims | {point: self._aim(point) for point in controls.downs}
        self._aims = {
            each.start: aims[each.start] for each in controls.pointers if each.start in aims
        }
        led, self._led_to = self._led_to, None
        for point in filter(aims.__contains__, reversed(controls.taps)):
            # A finger that has been leading the parade is only lifted.
            if led is None or isinstance(aims[point], Visit):
                return self._answered(aims[point])
        for pointer in [each for each in controls.pointers if each.start in aims][-1:]:
            if pointer.dragged or pointer.age >= _HOLD_TICKS:
                x, y = self._in_level((pointer.x, pointer.y))
                self._led_to = (x // TILE, y // TILE)
                if self._led_to != led:
                    return self._lead(self._led_to)
        return None

    def age_mark(self) -> None:
        if mark := self.mark:
            self.mark = mark._replace(left=mark.left - 1) if mark.left else None

    def _aim(self, point: Point) -> Command:
        world, (x, y) = self._ctx.session.world, self._in_level(point)
        cell, reach = (x // TILE, y // TILE), max(TILE, self._ctx.display.finger)
        if name := self._beacon_at((x, y), 0):
            return Visit(name)
        if (task := task_at_hand(self._ctx)) and cell in task.cells:
            return Walk(*cell)
        spots = [
            spot
            for spot in present(self._island, world.progress)
            if spot.replies and _target(spot, reach).collidepoint(x, y)
        ]
        if spots:
            return Visit(min(spots, key=lambda spot: distance(spot.cell, cell)).id)
        at_work = task and any(distance(each, cell) <= NEAR for each in task.cells)
        if is_resting(world.island) and not at_work:
            for figure in self._picture.figures[1:]:
                if Rect(figure.x, figure.y - 2, TILE, TILE).collidepoint(x, y):
                    return Chat(figure.who)
        name = self._beacon_at((x, y), reach)
        return Visit(name) if name else Walk(*cell)

    def _beacon_at(self, point: Point, reach: int) -> str:
        """The spot whose bubble or glint is here, if each is taken to be at least this wide."""
        for name, rect in self._picture.beacons():
            round_it = Rect(0, 0, reach, reach).move_to(center=rect.center)
            if rect.inflate(4, 4).union(round_it).collidepoint(point):
                return name
        return ""

    def _lead(self, cell: Cell) -> Command | None:
        self.mark = None if self._in_reach(cell) else Mark(cell, False, _MARK_TICKS[False])
        progress = self._ctx.session.world.progress
        return Walk(*cell) if is_ground(self._island, progress, cell) else None

    def _answered(self, command: Command) -> Command:
        """The rules walk as near as they can. This shows whether that is all the way."""
        match command:
            case Walk(column, row):
                cell = column, row
                in_reach = self._in_reach(cell)
            case Visit(name):
                cell = self._island.spots[name].cell
                in_reach = any(self._in_reach(beside(cell, way)) for way in range(4))
            case _:
                return command
        self.mark = Mark(cell, in_reach, _MARK_TICKS[in_reach])
        if not in_reach:
            self._ctx.audio.play("blocked")
            self._ctx.announce(self._ctx.tr("There is no way there from here."))
        return command

    def _in_reach(self, cell: Cell) -> bool:
        return cell in self._reachable(self._ctx.session.world.progress.flags)

    def _find_reachable(self, flags: frozenset[Flag]) -> frozenset[Cell]:
        return reachable(self._island, Progress(flags))

    def _in_level(self, point: Point) -> tuple[int, int]:
        left, top = self._picture.camera.offset
        return int(point[0]) + left, int(point[1]) + top


def _target(spot: Spot, reach: int) -> Rect:
    """Where a tap means this spot: a finger's width round it, or a door's whole front."""
    cell = Rect(spot.cell[0] * TILE, spot.cell[1] * TILE, TILE, TILE)
    if spot.kind == "door":
        return Rect(0, 0, 3 * TILE, 3 * TILE).move_to(midbottom=cell.midbottom)
    return cell.union(cell.move(0, -spot.rise)).inflate(reach - TILE, reach - TILE).move(0, -2)
