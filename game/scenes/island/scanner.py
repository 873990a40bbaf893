"""One-switch play on the island: a list of where to go, with the next goal first."""

from functools import partial

from game.content.dialogue import NAMES
from game.content.text import mark
from game.rules.commands import Chat, Visit, Walk
from game.rules.island.geography import Spot, is_unfound, next_goal, present, reachable
from game.rules.island.party import beside
from game.rules.island.paths import distance
from game.rules.island.walk import leader_cell
from game.rules.progress import parade
from game.scenes.context import Context
from game.scenes.island.deeds import recall_deeds
from game.scenes.island.map import MapScene
from game.scenes.island.survey import task_at_hand
from game.scenes.menus.pause import PauseScene
from game.ui.dialog import Dialog
from game.ui.menu import Item
from game.view.window import PADDING

_NEAREST = 4
_UNFOUND = 2  # Of them, this many are kept for secrets and errands, however far off.
_SOMETHING = mark("Something on the ground")
_THINGS = {
    "sign": mark("The signpost"),
    "well": mark("The well"),
    "bottle": mark("A bottle"),
    "carved-tree": mark("An old tree"),
    "snowman": mark("The snowman"),
    "telescope": mark("The telescope"),
    "curtains": mark("A window"),
    "lily-buds": mark("The lily pond"),
    "pie-dish": mark("An empty dish"),
    "sandcastle": mark("A sandcastle"),
    "star-chart": mark("A star chart"),
    "bollard": mark("The mooring"),
    "skates": mark("A pair of skates"),
    "ladder-rolled": mark("A rope ladder"),
    "ice-sign": mark("The frozen pond"),
    "pumpkin": mark("The pumpkin"),
    "nest": mark("A nest"),
    "ice-hole": mark("A hole in the ice"),
    "scarecrow": mark("The scarecrow"),
    "sea-bell": mark("A bell"),
    "hive": mark("A beehive"),
    "spring": mark("A hot spring"),
    "pebbles": mark("Some pebbles"),
    "snowman-lit": mark("The snowman"),
    "crows": mark("The crows"),
    "chicks": mark("The chicks"),
    "cairn": mark("Gerald's family"),
    "bather-lit": mark("The capybara"),
    "gran-lit": mark("Gran"),
    "pie-lit": mark("The festival pie"),
    "fort-lit": mark("A sandcastle"),
    "fish-chart-lit": mark("A star chart"),
    "moonlet-lit": mark("The little moon"),
    "cup-lit": mark("The cup"),
}


class Scanner(Dialog):
    """Made afresh whenever the parade comes to rest, so that it starts from the goal."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, _destinations(ctx))
        room = ctx.display.safe.inflate(-6, -6)
        width = min(self.list.width(), room.width - 2 * PADDING)
        window = self.measure(width, room.height * 3 // 11 + 2 * PADDING)
        self.place(window.move_to(bottomleft=room.bottomleft))


def name_of(spot: Spot) -> str:
    return NAMES.get(spot.sprite) or _THINGS.get(spot.sprite, _SOMETHING)


def _chat(ctx: Context, who: str) -> None:
    recall_deeds(ctx)
    ctx.session.send(Chat(who))


def _destinations(ctx: Context) -> list[Item]:
    world, island, send = ctx.session.world, ctx.session.library.island(), ctx.session.send
    here = leader_cell(world.island)
    items = []
    if task := task_at_hand(ctx):
        items.append(Item(ctx.tr(task.text), partial(send, Walk(*task.aim))))
    if goal := next_goal(island, world.progress, here):
        items.append(Item(ctx.tr(goal.text), partial(send, Visit(goal.door))))
    items.append(Item(ctx.tr("Map"), lambda: ctx.stack.push(MapScene(ctx))))
    cells = reachable(island, world.progress)
    spots = [
        spot
        for spot in present(island, world.progress)
        if spot.replies
        and spot.kind not in ("door", "gate")
        and any(beside(spot.cell, way) in cells for way in range(4))
    ]
    spots.sort(key=lambda spot: distance(spot.cell, here))
    nearest: dict[str, Spot] = {}
    for spot in [each for each in spots if is_unfound(each, world.progress)][:_UNFOUND] + spots:
        nearest.setdefault(name_of(spot), spot)
    for spot in sorted(list(nearest.values())[:_NEAREST], key=spots.index):
        items.append(Item(ctx.tr(name_of(spot)), partial(send, Visit(spot.id))))
    if followers := parade(world.progress)[1:]:
        who = followers[world.tick % len(followers)]
        items.append(Item(ctx.tr("Chat with the parade"), partial(_chat, ctx, who)))
    items.append(Item(ctx.tr("Pause"), lambda: ctx.stack.push(PauseScene(ctx))))
    return items
