"""Gets the screens that are still to come ready behind the first, so that none stalls as it opens.

Whatever is needed before its turn is imported or read at once, as it would be without this.
"""

from collections.abc import Callable, Iterator
from functools import partial

from game.content.files import ContentError
from game.host import memory
from game.host.imports import SlowImport
from game.host.parts import NotHere
from game.rules.endless.names import VERSIONS
from game.scenes.context import Context

# The likeliest first.
OPENING = (
    "game.scenes.island.scene",
    "game.scenes.message.scene",
    "game.content.dialogue",
    "game.content.directions",
)
LATER = (
    "game.scenes.menus.pause",
    "game.scenes.island.map",
    "game.view.stage.view",
    "game.scenes.stage.scene",
    "game.content.stage.files",
    "game.scenes.menus.settings",
    "game.scenes.daily.scene",
    "game.scenes.endless.opening",
    "game.scenes.endless.scene",
    "game.scenes.puzzle.scene",
    "game.scenes.shelf.scene",
    "game.scenes.album.scene",
    "game.scenes.workshop.opening",
    "game.scenes.festival.scene",
)
_SECONDS = 0.005
_SECONDS_IN_PLAY = 0.001


class Ahead:
    def __init__(self, ctx: Context) -> None:
        self.done = False
        self._ctx = ctx
        self._steering = False
        self._steps = self._prepare()

    def advance(self, steering: bool) -> None:
        """Call once a frame. While the player is steering, it takes less of one."""
        if self.done:
            return
        self._steering = steering
        self.done = next(self._steps, True) is True
        if self.done or not self._ctx.session.playing:
            memory.settle()

    def _prepare(self) -> Iterator[None]:
        library = self._ctx.session.home_library
        yield from self._import(OPENING)
        if not self._ctx.session.playing:  # Whoever came by a link may never see the island.
            yield from self._read(library.island, library.script, library.acts)
        yield from self._import(LATER)
        yield from self._read(library.quips)
        yield from self._read(*(partial(library.heading, place) for place in library.stage_files))
        yield from self._read(_read_night_pieces, self._draw_tonights_road)
        yield from self._read(self._read_tower_pieces)

    def _import(self, names: tuple[str, ...]) -> Iterator[None]:
        imports = SlowImport(names)
        while not imports.done:
            imports.advance(_SECONDS_IN_PLAY if self._steering else _SECONDS)
            yield

    def _read(self, *readers: Callable[[], object]) -> Iterator[None]:
        """One a frame. Each may take most of it, and keeps what it has read."""
        for read in readers:
            while self._steering or not _tried(read):
                yield
            yield

    def _draw_tonights_road(self) -> None:
        from game.content.nights.road import road_for
        from game.scenes.daily.scene import tonight

        road_for(tonight(self._ctx))

    def _read_tower_pieces(self) -> None:
        from game.content.endless.tower import pieces_of

        pieces_of(self._ctx.session.home_library.root, VERSIONS[-1])


def _read_night_pieces() -> None:
    from game.content.nights.pieces import load_themes

    load_themes()


def _tried(read: Callable[[], object]) -> bool:
    try:
        read()
    except NotHere:
        return False
    except ContentError:
        pass  # It is raised again, and reported, when the file is needed.
    return True
