"""The first hints on the island, worded for the device in the player's hand."""

from game.rules import flags
from game.rules.island.geography import Spot
from game.rules.island.walk import leader_cell
from game.rules.progress import count
from game.scenes.context import Context

_HINTED_LANTERNS = 2  # Hints stop once this many are lit.


def hint(ctx: Context, goal: Spot | None, ahead: Spot | None) -> str:
    world, device = ctx.session.world, ctx.display.device
    lit = count(world.progress, flags.lit(""))
    if lit >= _HINTED_LANTERNS or ctx.settings.one_switch:
        return ""
    if device == "touch":
        return ctx.tr("Tap the arrow to go there")
    if device == "mouse":
        return ctx.tr("Click the arrow to go there")
    if ahead and ahead.kind in ("person", "thing", "fixture"):
        return ctx.tr("{key}: talk or read", key=ctx.key_name("confirm"))
    if goal and goal.doorstep == leader_cell(world.island):
        return ctx.tr("Walk up into the door")
    if lit:
        return ctx.tr("Hold {key} to run", key=ctx.key_name("dash"))
    if device == "pad":
        return ctx.tr("Walk with the stick")
    keys = " ".join(ctx.key_name(action) for action in ("left", "up", "down", "right"))
    return ctx.tr("Walk with {keys}", keys=keys)
