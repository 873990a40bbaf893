"""Another run, seen through: it is laid under the leader, the parade and every hazard."""

from functools import lru_cache

import pygame

from game.content.sprites import Colour
from game.content.wardrobe import Outfit
from game.rules.stage.trail import Walker
from game.view.camera import between
from game.view.lanterns import PAPERS
from game.view.sprites import CAST, KEY, cast_sheet, clear_surface
from game.view.stage import tint
from game.view.stage.canvas import Canvas
from game.view.stage.figures import Figure, drawing
from game.view.stage.kit import Kit

# By medal, the first being for a player's own run: the colours of its body and of its rim.
TINTS = (
    ("sky", "frost"),
    ("hazel", "sand"),
    ("silver", "white"),
    ("amber", "yellow"),
    ("mauve", "pink"),
)
_OPACITY = 150
_LEAP = 24  # Pixels in a tick, past which it has been put somewhere and has not run there.
_MIDDLE = 8
_MARK = 8  # Above its head or hat.
_EDGE = 5


class Ghost:
    def __init__(self, medal: int = 0, outfit: Outfit | None = None) -> None:
        """A friend's lantern colours its rim too, as only the fox has one to carry."""
        body, rim = TINTS[medal]
        self._tints = body, PAPERS[outfit.lantern][0] if outfit and outfit.lantern else rim
        self._sheet = cast_sheet(outfit) if outfit else CAST
        self._who = ""
        self._before: Walker | None = None
        self.walker: Walker | None = None

    def show(self, who: str, walker: Walker | None) -> None:
        """Call on each tick, with None while it is not to be seen."""
        was = self.walker
        ran = was and walker and abs(walker.x - was.x) + abs(walker.y - was.y) < _LEAP
        self._who, self._before, self.walker = who, was if ran else walker, walker

    def draw(self, canvas: Canvas, kit: Kit) -> None:
        if not (self.walker and self._before):
            return
        x, y = between(self._before[:2], self.walker[:2], canvas.blend)
        body, rim = (kit.colours[name] for name in self._tints)
        arrow, ink = kit.frame("medals/pointer"), kit.colours["ink"]
        if canvas.area.inflate(_MIDDLE, _MIDDLE).collidepoint(x, y - _MIDDLE):
            figure = Figure(*self.walker)
            image = drawing(kit, self._who, figure, canvas.tick, self._sheet)
            bare = image
            if self._sheet != CAST:
                bare = drawing(kit, self._who, figure, canvas.tick, CAST)
            canvas.screen.blit(*canvas.standing(_faint(image, bare, body, rim), x, y + 1))
            # The mark over its head still shows when it is behind the parade.
            mark = _pointer(kit.frame("medals/mark"), 0, rim, ink)
            canvas.screen.blit(*canvas.centred(mark, x, y - image.height - _MARK))
            return
        # Out of sight, it is pointed to from the nearest edge.
        inside = canvas.area.inflate(-2 * _EDGE, -2 * _EDGE)
        across = min(max(x, inside.left), inside.right)
        down = min(max(y - _MIDDLE, inside.top), inside.bottom)
        dx, dy = x - across, y - _MIDDLE - down
        turn = 180 * (dx < 0) if abs(dx) >= abs(dy) else 90 if dy < 0 else 270
        canvas.screen.blit(*canvas.centred(_pointer(arrow, turn, rim, ink), across, down))


@lru_cache(maxsize=64)
def _faint(
    image: pygame.Surface, bare: pygame.Surface, body: Colour, rim: Colour
) -> pygame.Surface:
    """What it wears, which is where it differs from `bare`, keeps its colours."""
    dressed, under = tint.plain(image), clear_surface(image.size)
    under.blit(bare, (0, image.height - bare.height))
    own = pygame.mask.from_threshold(dressed, KEY, (1, 1, 1, 255), under)
    own.to_surface(dressed, setsurface=tint.plain(tint.toned(image, body)), unsetcolor=None)
    result = tint.plain(tint.outlined(dressed, rim))
    result.set_colorkey(KEY, pygame.RLEACCEL)
    result.set_alpha(_OPACITY, pygame.RLEACCEL)
    return result


@lru_cache(maxsize=8)
def _pointer(image: pygame.Surface, turn: int, colour: Colour, ink: Colour) -> pygame.Surface:
    turned = pygame.transform.rotate(tint.plain(image), turn)
    return tint.outlined(tint.silhouette(turned, colour), ink)
