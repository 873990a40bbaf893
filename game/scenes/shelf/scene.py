"""The shelf: the player's own collections, and then the storehouse's puzzles."""

from functools import partial

from game.content.files import MAX_BYTES
from game.host.base import TextRequest
from game.input.controls import Controls
from game.rules.commands import Go
from game.rules.intent import Intent
from game.rules.state import BOARD
from game.scenes.context import Context
from game.scenes.files import ask_for_file, open_files
from game.scenes.menus.text import ask_text
from game.scenes.shelf.cards import FEWEST, SOLVED, UNSOLVED, CardsScene
from game.scenes.shelf.collections import PASTED
from game.scenes.shelf.levels import LevelsScene
from game.scenes.shelf.reading import ReadingScene
from game.scenes.shelf.standing import standing_of
from game.scenes.work import Work
from game.store.collections import Entry
from game.ui.grid import GridItem

_FIRST_OWN = 2  # The cards before it bring in more levels.


def open_shelf(ctx: Context) -> None:
    """The shelf, with the open collection laid over it while one of its levels is in play."""
    ctx.stack.push(ShelfScene(ctx))
    opened = ctx.collections.open
    if opened and ctx.session.world.place == BOARD:
        ctx.stack.push(LevelsScene(ctx, opened))


class ShelfScene(CardsScene):
    name = "shelf"

    def __init__(self, ctx: Context) -> None:
        self._places = ctx.session.library.puzzle_ids()
        self._picturing = Work(ctx.collections.add_pictures())
        super().__init__(ctx, self.name)

    def update(self, controls: Controls) -> Intent | None:
        super().update(controls)
        self.still &= self._picturing.advance()
        return None

    def resize(self) -> None:
        self._entries = self.ctx.collections.entries()
        super().resize()

    def current(self) -> int:
        world, places, opened = self.ctx.session.world, self._places, self.ctx.collections.open
        ids = [entry.id for entry in self._entries]
        if world.place == BOARD and opened and opened.entry.id in ids:
            return _FIRST_OWN + ids.index(opened.entry.id)
        unlit = [place for place in places if not world.progress.is_lit(place)]
        place = world.place if world.place in places else [*unlit, places[0]][0]
        return _FIRST_OWN + len(ids) + places.index(place)

    def heading(self) -> tuple[str, str]:
        solved = sum(map(self.ctx.session.world.progress.is_lit, self._places))
        return self.ctx.tr("The storehouse"), self.tally(solved, len(self._places))

    def count(self) -> int:
        return _FIRST_OWN + len(self._entries) + len(self._places)

    def item(self, index: int) -> GridItem:
        tr = self.ctx.tr
        if index == 0:
            detail = tr("More Sokoban levels")
            return GridItem(tr("Open a file"), detail, self._pick_file, self.icon("open"))
        if index == 1:
            detail = tr("From a chat or a page")
            return GridItem(tr("Paste a level"), detail, self._ask_for_level, self.icon("open"))
        own = index - _FIRST_OWN
        if own >= len(self._entries):
            return self._puzzle(own - len(self._entries) + 1)
        entry = self._entries[own]
        detail = entry.author or tr("Levels: {count}", count=entry.levels)
        picture = (
            self.board(tuple(entry.picture.split("|"))) if entry.picture else self.icon("book")
        )
        return GridItem(entry.title, detail, partial(self._reopen, entry), picture)

    def _puzzle(self, number: int) -> GridItem:
        tr, session, place = self.ctx.tr, self.ctx.session, self._places[number - 1]
        puzzle, progress = session.library.puzzle(place), session.world.progress
        detail, starred = standing_of(self.ctx, place)
        badge = SOLVED if progress.is_lit(place) else UNSOLVED
        return GridItem(
            tr("{number}. {title}", number=number, title=tr(puzzle.title)),
            detail,
            partial(session.send, Go(place)),
            self.board(puzzle.board.rows),
            self.badge(FEWEST if starred else badge),
        )

    def _pick_file(self) -> None:
        ask_for_file(self.ctx)

    def _ask_for_level(self) -> None:
        ctx, tr = self.ctx, self.ctx.tr

        def read(text: str) -> None:
            open_files(ctx, [(PASTED, text.encode(errors="replace"))])

        request = TextRequest(tr("Paste a level"), tr("Open"), tr("Cancel"), multiline=True)
        ask_text(ctx, request, MAX_BYTES + 1, read)  # One too many, so that it is refused.

    def _reopen(self, entry: Entry) -> None:
        self.ctx.stack.push(ReadingScene(self.ctx, self.ctx.collections.reopen(entry)))
