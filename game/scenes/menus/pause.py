"""The pause menu, which opens over any place."""

from functools import partial

from game.rules.commands import Command, Go, Restart, SkipStage
from game.rules.stage.mode import STAGE_MODE
from game.rules.state import ISLAND
from game.scenes.island.map import MapScene
from game.scenes.menus.base import MenuScene
from game.scenes.menus.confirm import ConfirmScene
from game.scenes.menus.settings import SettingsScene
from game.scenes.message.log import LogScene
from game.scenes.stage.help import MISSES, HelpScene
from game.ui.menu import Item


class PauseScene(MenuScene):
    name = "pause"

    def heading(self) -> str:
        return self.ctx.tr("Paused")

    def items(self) -> list[Item]:
        ctx, tr, world = self.ctx, self.ctx.tr, self.ctx.session.world
        items = [Item(tr("Resume"), self.close)]
        if timed := ctx.stack[0].timed:
            items.append(Item(tr("Retry"), partial(self._send, Restart())))
        if world.mode is STAGE_MODE and STAGE_MODE.state(world).kept.misses >= MISSES:
            items.append(Item(tr("Give me a hand"), lambda: ctx.stack.push(HelpScene(ctx))))
        if world.play is not None and world.talk is None and not timed:
            items.append(Item(tr("Restart"), self._restart))
        settings = Item(tr("Settings"), lambda: ctx.stack.push(SettingsScene(ctx)))
        if ctx.session.away:
            return [*items, settings, Item(tr("Leave"), ctx.session.to_title)]
        if world.place != ISLAND:
            items.append(Item(tr("Back to the island"), lambda: self._send(Go(ISLAND))))
        elif world.talk is None:
            items.append(Item(tr("Map"), lambda: ctx.stack.push(MapScene(ctx))))
        if world.mode is STAGE_MODE and not world.progress.is_lit(world.place):
            items.append(Item(tr("Skip this stage"), self._ask_to_skip))
        if ctx.said and world.play is None:
            items.append(Item(tr("Conversation log"), lambda: ctx.stack.push(LogScene(ctx))))
        if world.mode is not STAGE_MODE and world.talk is None:
            items.append(Item(tr("Album"), self._open_album))
            items.append(Item(tr("Puzzles"), self._open_shelf))
        return [*items, settings, Item(tr("Title screen"), ctx.session.to_title)]

    def _send(self, command: Command) -> None:
        self.close()
        self.ctx.session.send(command)

    def _restart(self) -> None:
        """A puzzle's restart can be undone. A stage's gives up its checkpoint, so it asks."""
        ctx, tr, world = self.ctx, self.ctx.tr, self.ctx.session.world
        restart = partial(self._send, Restart())
        if world.mode is STAGE_MODE and STAGE_MODE.under_way(ctx.session.library, world):
            question = tr("Start this stage again?<br>Your checkpoint will be lost.")
            ctx.stack.push(ConfirmScene(ctx, question, tr("Restart"), restart, tr("Cancel")))
        else:
            restart()

    def _ask_to_skip(self) -> None:
        ctx, tr = self.ctx, self.ctx.tr
        question = tr("Skip this stage?<br>It is marked as skipped until you finish it.")
        skip = partial(self._send, SkipStage())
        ctx.stack.push(ConfirmScene(ctx, question, tr("Skip this stage"), skip, tr("Cancel")))

    def _open_album(self) -> None:
        from game.scenes.album.scene import AlbumScene

        self.ctx.stack.push(AlbumScene(self.ctx))

    def _open_shelf(self) -> None:
        from game.scenes.shelf.scene import open_shelf

        open_shelf(self.ctx)
