"""The fireflies and keys in the corner, the stage's name, and the card at the end."""

from typing import NamedTuple

import pygame

from game.view.font import Font
from game.view.sprites import Sprites
from game.view.window import PADDING, draw_window

MISSING, KNOWN, CAUGHT = range(3)  # The frames of effects/firefly.
NAME_TICKS = 170

_SLIDE_TICKS = 16
_ICON = 12


class Result(NamedTuple):
    """The words of the card, already translated."""

    title: str
    rows: tuple[tuple[str, str], ...]  # Each a label and its value.
    record: bool


def slide(age: int, life: int | None = None) -> float:
    """How far something that slides in at age 0, and out at `life`, still has to go: 1 to 0."""
    ticks = age if life is None else min(age, life - age)
    return max(0.0, 1 - ticks / _SLIDE_TICKS) ** 3


def draw_pickups(
    screen: pygame.Surface, sprites: Sprites, at: tuple[int, int], fireflies: list[int], keys: int
) -> None:
    icons = [sprites.get("effects/firefly", look) for look in fireflies]
    screen.fblits([(icon, (at[0] + n * _ICON, at[1])) for n, icon in enumerate(icons)])
    for key in range(keys):
        left = at[0] + len(icons) * _ICON + 4 + key * 14
        screen.blit(sprites.get("effects/key"), (left, at[1] + 2))


def draw_name(
    screen: pygame.Surface, sprites: Sprites, font: Font, room: pygame.Rect, name: str, away: float
) -> None:
    """A plaque at the top of `room`, with a lantern at each end."""
    lantern = sprites.get("things/paper-lantern", 1)
    side = PADDING + lantern.width + 4
    lines = font.wrap(name, room.width - 2 * side)
    box = pygame.Rect(0, 0, max(map(font.width, lines)) + 2 * side, len(lines) * font.height + 10)
    box.midtop = room.centerx, room.top - int(away * (room.top + box.height))
    draw_window(screen, sprites, box)
    for x in (box.left + PADDING + 2, box.right - PADDING - 3):
        screen.blit(lantern, lantern.get_rect(center=(x, box.centery)))
    for number, line in enumerate(lines):
        font.draw(screen, line, (box.centerx, box.top + 5 + number * font.height), align="centre")


def draw_card(
    screen: pygame.Surface,
    sprites: Sprites,
    font: Font,
    room: pygame.Rect,
    ground: int,
    result: Result,
    fireflies: list[int],
    away: float,
) -> None:
    """The card, below `ground` if it fits there and otherwise at the top: never on the parade."""
    widest = max(font.width(label) + 14 + font.width(value) for label, value in result.rows)
    flies = len(fireflies) * _ICON
    width = min(room.width, max(widest, font.width(result.title) + flies + 8) + 2 * PADDING + 4)
    titles = font.wrap(result.title, width - 2 * PADDING - flies - 8)
    height = (len(titles) + len(result.rows)) * font.height + 2 * PADDING + 2
    box = pygame.Rect(0, 0, width, height)
    if height <= room.bottom - ground:
        box.center = room.centerx, (ground + room.bottom) // 2
        box.y += int(away * (screen.height - box.top))
    else:
        box.midtop = room.centerx, room.top - int(away * (room.top + height))
    draw_window(screen, sprites, box)
    left, right, y = box.left + PADDING + 2, box.right - PADDING - 2, box.top + PADDING
    draw_pickups(screen, sprites, (right - flies + 2, y + (font.height - 10) // 2), fireflies, 0)
    for title in titles:
        y = font.draw(screen, title, (left, y), "amber").bottom
    for number, (label, value) in enumerate(result.rows):
        top = y + 3 + number * font.height
        news = result.record and number == len(result.rows) - 1
        font.draw(screen, label, (left, top), "lime" if news else "silver")
        font.draw(screen, value, (right, top), "lime" if news else "cream", "right")
