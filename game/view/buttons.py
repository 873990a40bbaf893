"""Draws the pause button and the on-screen pad."""

from collections.abc import Mapping, Set

import pygame

from game.content.sprites import Colour
from game.view.sprites import Sprites


def draw_buttons(
    screen: pygame.Surface,
    sprites: Sprites,
    colours: Mapping[str, Colour],
    zones: Mapping[str, pygame.Rect],
    held: Set[str],
) -> None:
    for action, zone in zones.items():
        if action != "pause":
            # Only rings, so that the stage shows through.
            radius = zone.width // 2 - 1
            if action in held:
                pygame.draw.circle(screen, colours["rust"], zone.center, radius)
            pygame.draw.circle(screen, colours["ink"], zone.center, radius, 3)
            rim = colours["amber" if action in held else "silver"]
            pygame.draw.circle(screen, rim, zone.center, radius - 1, 1)
        left = action == "left"
        icon = sprites.get("controls/right" if left else f"controls/{action}", flip=left)
        screen.blit(icon, icon.get_rect(center=zone.center))
