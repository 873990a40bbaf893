"""One frame's drawing, gathered in the order in which it has to be laid down."""

from math import floor

import pygame

from game.content.sprites import Colour
from game.view.autotile import Blit
from game.view.light import cap, glow, pool

_LAMPLIGHT = (120, 78, 10)
_IN_THE_DARK = (255, 214, 140)
_ON_SNOW = (255, 226, 168)


def _gilded(colour: Colour) -> Colour:
    """Orange added to a blue picture makes pink, so there a flame's light leans to yellow."""
    red, green, blue = colour
    return (red, max(green, red * 3 // 4), 0) if 4 * green > red > 2 * blue else colour


class Canvas:
    """Positions are in level pixels."""

    def __init__(
        self,
        screen: pygame.Surface,
        offset: tuple[int, int],
        tick: int,
        blend: float = 1.0,
        snowy: bool = False,
        dark: float = 0.0,
    ) -> None:
        self.screen = screen
        self.left, self.top = offset
        self.area = pygame.Rect(offset, screen.size)
        self.tick = tick
        self._snowy = snowy
        self.dark = dark  # From 0 in the usual dusk to 1 where only lanterns light the way.
        self.blend = blend  # From 0 at the last tick but one, to 1 at the last.
        self.dim: list[Blit] = []  # Takes the light that falls on it.
        self.bright: list[Blit] = []  # Always in full colour.
        # In the dark even what is bright takes the light, and only these do not.
        self.shining: list[Blit] = [] if dark else self.bright
        self.cargo: list[Blit] = []  # As bright, and hiding the thorns that it covers.
        self.followers: list[Blit] = []  # The nearest to the leader first.
        self.clearings: list[pygame.Rect] = []  # Where a hazard must not be lost in the crowd.
        self.leader: list[Blit] = []
        self.lamps: list[Blit] = []  # Glows for the light map.
        self.caps: list[Blit] = []  # Limits on it, which turn the snow under a lamp amber.
        self.halos: list[Blit] = []  # Glows for the finished picture.

    # These round as `camera.whole` does. They are too hot for the call.

    def centred(self, image: pygame.Surface, x: float, y: float) -> Blit:
        return image, (
            floor(x + 0.5) - image.width // 2 - self.left,
            floor(y + 0.5) - image.height // 2 - self.top,
        )

    def standing(self, image: pygame.Surface, x: float, y: float) -> Blit:
        return image, (
            floor(x + 0.5) - image.width // 2 - self.left,
            floor(y + 0.5) - image.height - self.top,
        )

    def at(self, x: float, y: float) -> tuple[int, int]:
        return floor(x + 0.5) - self.left, floor(y + 0.5) - self.top

    def blank(self) -> "Canvas":
        """An empty one in the same light, whose origin is the level's, for `stamp`."""
        return Canvas(self.screen, (0, 0), self.tick, self.blend, self._snowy, self.dark)

    def stamp(self, follower: "Canvas", x: float, y: float) -> None:
        """Add a follower and their light, drawn once at the origin of a `blank`, at this place."""
        x, y = floor(x + 0.5) - self.left, floor(y + 0.5) - self.top
        for image, (right, down) in follower.followers:
            self.followers.append((image, (x + right, y + down)))
        for image, (right, down) in follower.halos:
            self.halos.append((image, (x + right, y + down)))
        for image, (right, down) in follower.lamps:
            self.lamps.append((image, (x + right, y + down)))
        for image, (right, down) in follower.caps:
            self.caps.append((image, (x + right, y + down)))

    def lamp(self, x: float, y: float, radius: int, colour: Colour = _LAMPLIGHT) -> None:
        if self.dark and colour == _LAMPLIGHT:
            self.lamps.append(self.centred(pool(radius, _IN_THE_DARK), x, y))
            return
        if self._snowy and colour == _LAMPLIGHT:
            self.caps.append(self.centred(cap(radius * 3 // 4, _ON_SNOW), x, y))
        self.lamps.append(self.centred(glow(radius, colour), x, y))

    def halo(self, x: float, y: float, radius: int, colour: Colour) -> None:
        colour = _gilded(colour) if self._snowy else colour
        self.halos.append(self.centred(glow(radius, colour), x, y))
