"""Imports the screens that are still to come, behind the first, so that none stalls as it opens."""

from game.host.imports import SlowImport

# The likeliest first. One that is opened before its turn imports the rest of itself at once.
SCREENS = (
    "game.scenes.island.scene",
    "game.scenes.message.scene",
    "game.scenes.menus.pause",
    "game.scenes.island.map",
    "game.view.stage.view",
    "game.scenes.stage.scene",
    "game.content.stage.files",
    "game.scenes.menus.settings",
    "game.scenes.daily.scene",
    "game.scenes.endless.scene",
    "game.scenes.puzzle.scene",
    "game.scenes.shelf.scene",
    "game.scenes.album.scene",
    "game.scenes.gallery.scene",
    "game.scenes.workshop.scene",
    "game.scenes.festival.scene",
)
_SECONDS = 0.005
_SECONDS_IN_PLAY = 0.001


class Ahead:
    def __init__(self) -> None:
        self._imports = SlowImport(SCREENS)

    @property
    def done(self) -> bool:
        return self._imports.done

    def advance(self, steering: bool) -> None:
        """Call once a frame."""
        if not self._imports.done:
            self._imports.advance(_SECONDS_IN_PLAY if steering else _SECONDS)
