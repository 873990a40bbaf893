"""Shows where a wind blows, which way, and when the next gust is due."""

from functools import lru_cache

import pygame

from game.rules import things
from game.rules.course import StageState
from game.rules.things import Thing
from game.view.stage.canvas import Canvas
from game.view.stage.kit import Kit

_BLOWING, _RISING, _CALM = range(3)  # The frames of the patterns.
_PACES = (3.0, 1.0, 0.4)  # Pixels a tick, for each of those.
_WARNING = 30
_COLUMN = (26, 38, 42)
_BAND = 16


def draw_wind(kit: Kit, canvas: Canvas, wind: Thing, state: StageState) -> None:
    box = pygame.Rect(things.bounds(wind)).clip(canvas.area)
    if not box:
        return
    look = _RISING if things.blowing(wind, state.clock + _WARNING) else _CALM
    look = _BLOWING if things.blowing(wind, state.clock) else look
    pattern = kit.frame("effects/updraught" if wind.dy else "effects/wind", look, wind.dx < 0)
    travel = int(state.clock * _PACES[look] / (3 if kit.settings.reduced_motion else 1))
    right, down = (0, -travel) if wind.dy else (travel if wind.dx > 0 else -travel, 0)
    side, screen = pattern.width, canvas.screen
    screen.set_clip(box.move(-canvas.left, -canvas.top))
    screen.fblits(
        [
            (pattern, canvas.at(x, y))
            for x in range(box.left - (box.left - right) % side, box.right, side)
            for y in range(box.top - (box.top - down) % side, box.bottom, side)
        ]
    )
    if wind.dy and look != _BLOWING:
        # In a lull its sides still show where it will be.
        for x in (wind.x, wind.x + wind.width - 1):
            screen.fill(kit.colours["ice"], (canvas.at(x, box.top), (1, box.height)))
    screen.set_clip(None)
    # An updraught is leapt into on trust, so its whole column is pale.
    if wind.dy and look == _BLOWING:
        top = box.top - (box.top - int(wind.y)) % _BAND
        band = _pale_band(int(wind.width))
        canvas.halos += [(band, canvas.at(wind.x, y)) for y in range(top, box.bottom, _BAND)]


@lru_cache(maxsize=8)
def _pale_band(width: int) -> pygame.Surface:
    band = pygame.Surface((width, _BAND))
    band.fill([part // 2 for part in _COLUMN])
    band.fill(_COLUMN, (3, 0, width - 6, _BAND))
    return band
