"""Keeps the parade in what has been chosen, and tells of a new thing at a calm moment."""

from game.content.wardrobe import Wearable, outfit_from
from game.input.controls import Controls
from game.rules.state import ISLAND
from game.scenes.context import Context
from game.store.told import untold_things
from game.store.wardrobe import earned

_CALM_TICKS = 40


class Dresser:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._facts: object = None
        self._earned: list[Wearable] = []
        self._told: list[Wearable] = []
        self._calm = 0
        self.dress()

    def dress(self) -> None:
        """A choice that this game has not earned is kept, and worn once it has."""
        ctx, settings = self._ctx, self._ctx.settings
        progress, bests = ctx.session.home_progress, ctx.session.bests
        if (facts := (progress, bests, settings)) != self._facts:
            self._facts, self._earned = facts, earned(progress, bests)
            ctx.sprites.wear(outfit_from(settings.hat, settings.lantern, self._earned))

    def update(self, controls: Controls) -> None:
        self.dress()
        waiting = self._earned != self._told and not (controls.active or controls.held)
        self._calm = self._calm + 1 if waiting and self._at_leisure() else 0
        if self._calm < _CALM_TICKS:
            return
        gained = [thing.id for thing in self._earned if thing not in self._told]
        self._told, new = self._earned, untold_things(self._ctx.host.storage, gained)
        if things := [thing for thing in self._earned if thing.id in new]:
            from game.scenes.wardrobe.present import PresentScene

            self._ctx.stack.push(PresentScene(self._ctx, things))

    def _at_leisure(self) -> bool:
        """The parade of a saved game stands on the island, and nothing is going on."""
        session, stack = self._ctx.session, self._ctx.stack
        if not (session.saves and session.playing and session.world.place == ISLAND):
            return False
        from game.rules.island.walk import is_resting

        return len(stack) == 1 and not stack.top.performance and is_resting(session.world.island)
