"""Files that a player brings or takes away. One that is brought is known by its content."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from game.content.files import MAX_BYTES, TOO_BIG, decode
from game.content.kinds import FileKind, kind_of
from game.content.text import mark
from game.host.base import StorageError
from game.scenes.context import Context
from game.scenes.menus.base import MenuScene
from game.scenes.menus.confirm import ConfirmScene
from game.store import preferences
from game.store.documents import Damaged, TooNew, read_document
from game.store.replay import write_replay
from game.store.saves import Save, write_save
from game.ui.menu import Item

if TYPE_CHECKING:  # Imported late, as the error screen needs this module in the first download.
    from game.store.export import Export

_NOT_FOR_HERE = {
    FileKind.REPLAY: mark(
        "This is a recording of play, for bug reports. To move a game, choose Export to a file."
    ),
    FileKind.PICTURE: mark("This is a picture. Copy the level as text, and paste that."),
}
_INTERNAL = mark("This is one of the game's own parts. Choose a saved game or a file of puzzles.")
_NEITHER = mark("This is neither a saved game nor a file of puzzles. Choose another.")
_TOO_NEW = mark("This is from a newer version of the game. Update the game, and try again.")
_DAMAGED = mark("This file is damaged or cut short. Copy or download it again.")


class RefusalScene(MenuScene):
    """Says what a file is, until the player has read it."""

    name = "refusal"

    def __init__(self, ctx: Context, file: str, why: str) -> None:
        self._file, self._why = file, why
        super().__init__(ctx)

    def heading(self) -> str:
        return self.ctx.font.fit(self._file, 140)

    def note(self) -> str:
        return self.ctx.tr(self._why)

    def items(self) -> list[Item]:
        return [Item(self.ctx.tr("Back"), self.close)]


def offer(ctx: Context, name: str, text: str) -> None:
    try:
        ctx.notices.add(ctx.tr("Saved as {file}", file=ctx.host.offer_file(name, text)))
    except StorageError as error:
        ctx.host.log(str(error))
        ctx.notices.add(ctx.tr("The file could not be saved. Free some space, and try again."))


def export_text(ctx: Context) -> str:
    from game.store.export import gather, write_export

    save, settings = ctx.session.as_save(), ctx.preferences.chosen()
    return write_export(gather(save, ctx.collections.store, settings, ctx.works.all()))


def export_save(ctx: Context) -> None:
    offer(ctx, "lantern-parade-save.json", export_text(ctx))


def open_in_own_tab(ctx: Context) -> None:
    """The save rides in the address, so it goes without its log, ghosts and collections."""
    bests = {name: best._replace(run="", revision="") for name, best in ctx.session.bests.items()}
    ctx.host.open_in_own_tab(write_save(Save(ctx.session.snapshot(), bests=bests)))


def export_replay(ctx: Context) -> None:
    offer(ctx, "lantern-parade-replay.json", write_replay(ctx.session.recording()))


def ask_for_file(ctx: Context) -> None:
    if ctx.host.can_pick_file:
        ctx.host.pick_file()
    else:
        ctx.notices.add(ctx.tr("Drop the file on this window."))


def open_files(ctx: Context, files: Iterable[tuple[str, bytes]]) -> None:
    """Open each as what it is, or say what it is."""
    for name, data in files:
        try:
            refusal = TOO_BIG if len(data) > MAX_BYTES else _open(ctx, name, data)
        except Damaged as error:
            ctx.host.log(f"{name}: {error}")
            refusal = _TOO_NEW if isinstance(error, TooNew) else _DAMAGED
        if refusal:
            ctx.stack.push(RefusalScene(ctx, name, refusal))


def _open(ctx: Context, name: str, data: bytes) -> str:
    """Returns why it was not opened, if it was not. Raises Damaged."""
    kind = kind_of(data)
    if kind is FileKind.SAVE:
        from game.store.export import read_export

        _offer_import(ctx, name, read_export(decode(data)))
    elif kind is FileKind.SETTINGS:
        ctx.preferences.adopt(read_document("settings", preferences.VERSION, decode(data)))
        ctx.notices.add(ctx.tr("The settings in this file are now in use."))
    elif kind is FileKind.STAGE:
        from game.scenes.gallery.receiving import open_stage_file

        open_stage_file(ctx, name, decode(data))
    elif kind is FileKind.OTHER:
        from game.content.collections.reader import holds_level
        from game.content.courses.boards import parade_puzzle_in
        from game.scenes.links.opening import holds_link, open_link
        from game.scenes.shelf.reading import open_file

        if holds_link(text := decode(data), partial(holds_level, data)):
            open_link(ctx, text)
            return ""
        if puzzle := parade_puzzle_in(text):
            from game.scenes.gallery.receiving import open_puzzle_file

            open_puzzle_file(ctx, puzzle)
            return ""
        # Whoever asked to import a game needs no advice on copying a level.
        if ctx.stack.top.name == "settings" and not holds_level(data):
            return _NEITHER
        open_file(ctx, name, data)
    else:
        return _NOT_FOR_HERE.get(kind, _INTERNAL)
    return ""


def _offer_import(ctx: Context, name: str, export: "Export") -> None:
    accept = partial(_import, ctx, export)
    if not ctx.session.begun:
        accept()
        return
    question = ctx.tr("The game in {file} replaces your saved one.", file=ctx.font.fit(name, 120))
    ctx.stack.push(ConfirmScene(ctx, question, ctx.tr("Import it"), accept))


def _import(ctx: Context, export: "Export") -> None:
    """The game is replaced. Collections and stages are added, as are settings not chosen here."""
    ctx.session.start_over(export.save.snapshot, export.save.log, export.save.bests)
    ctx.preferences.adopt(export.settings | ctx.preferences.chosen())
    for work in export.works[::-1]:
        ctx.works.keep(work)
    kept = [ctx.collections.store.add(entry, data) for entry, data in export.collections[::-1]]
    if not all(kept):
        ctx.notices.add(
            ctx.tr("Some of its puzzles did not fit. Remove others, and import it again.")
        )
