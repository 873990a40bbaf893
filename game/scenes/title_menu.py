"""The choices on the title screen."""

from game.rules.snapshot import Snapshot
from game.scenes.base import Context
from game.scenes.confirm import ConfirmScene
from game.scenes.menu import Item, Menu


def title_menu(ctx: Context) -> Menu:
    """The first item always plays: it continues the saved game, or starts one."""
    session, tr = ctx.session, ctx.tr

    def new_game() -> None:
        question = tr("A new game replaces your saved one.")
        ctx.push(
            ConfirmScene(ctx, question, tr("Start again"), lambda: session.start_over(Snapshot()))
        )

    def settings() -> None:
        from game.scenes.settings import SettingsScene

        ctx.push(SettingsScene(ctx))

    def items() -> list[Item]:
        if session.begun:
            play = [Item(tr("Continue"), session.play), Item(tr("New Game"), new_game)]
        else:
            play = [Item(tr("New Game"), session.play)]
        return [*play, Item(tr("Settings"), settings)]

    return Menu(ctx, items)
