"""The pause menu, which opens over any place."""

from game.rules.intent import Command
from game.rules.stage import StageState
from game.rules.world import ISLAND
from game.scenes.log import LogScene
from game.scenes.map import MapScene
from game.scenes.menu import Item, MenuScene
from game.scenes.settings import SettingsScene


class PauseScene(MenuScene):
    name = "pause"

    def heading(self) -> str:
        return self.ctx.tr("Paused")

    def items(self) -> list[Item]:
        ctx, tr, world = self.ctx, self.ctx.tr, self.ctx.session.world
        items = [Item(tr("Resume"), self.close)]
        if world.play is not None and world.talk is None:
            items.append(Item(tr("Restart"), lambda: self._send("restart")))
        if world.place != ISLAND:
            items.append(Item(tr("Back to the island"), lambda: self._send("go", ISLAND)))
        elif world.talk is None:
            items.append(Item(tr("Map"), lambda: ctx.push(MapScene(ctx))))
        if isinstance(world.play, StageState) and not world.won:
            items.append(Item(tr("Skip this stage"), lambda: self._send("skip-stage")))
        if ctx.said and world.play is None:
            items.append(Item(tr("Conversation log"), lambda: ctx.push(LogScene(ctx))))
        if not isinstance(world.play, StageState) and world.talk is None:
            items.append(Item(tr("Puzzles"), self._open_shelf))
        items.append(Item(tr("Settings"), lambda: ctx.push(SettingsScene(ctx))))
        items.append(Item(tr("Title screen"), self._to_title))
        return items

    def _send(self, *words: str) -> None:
        command: Command = words
        self.close()
        self.ctx.session.send(command)

    def _open_shelf(self) -> None:
        from game.scenes.shelf import open_list

        open_list(self.ctx)

    def _to_title(self) -> None:
        self.ctx.session.save()
        self.ctx.session.playing = False
