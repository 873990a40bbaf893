"""Draws a labelled contact sheet: `python -m assets.tools.contact SHEET OUT.png`."""

import argparse

import pygame

from assets.tools.sheets import from_source
from game.content.sprites import load_palette
from game.view.sprites import KEY

_WIDTH = 1400
_GAP = 12


def draw(sheet_name: str, only: str, scale: int) -> pygame.Surface:
    pygame.font.init()
    font = pygame.font.Font(None, 18)
    colours = load_palette().names
    sheet = from_source(sheet_name)
    sheet.image.set_colorkey(KEY)
    blits = []
    x = y = bottom = _GAP
    for name, frames in sorted(sheet.frames.items()):
        if only not in name:
            continue
        label = font.render(name, True, colours["cream"])
        step = frames[0][2] * scale + scale
        width = max(label.width, step * len(frames))
        if x + width > _WIDTH:
            x, y = _GAP, bottom
        blits.append((label, (x, y)))
        for number, frame in enumerate(frames):
            image = pygame.transform.scale_by(sheet.image.subsurface(frame), scale)
            blits.append((image, (x + number * step, y + label.height)))
            bottom = max(bottom, y + label.height + image.height + _GAP)
        x += width + _GAP
    page = pygame.Surface((_WIDTH, bottom))
    page.fill(colours["slate"])
    page.blits(blits)
    return page


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheet")
    parser.add_argument("out")
    parser.add_argument("--only", default="", help="sprites whose name contains this")
    parser.add_argument("--scale", type=int, default=4)
    parser.add_argument("--grey", action="store_true")
    args = parser.parse_args()
    contact = draw(args.sheet, args.only, args.scale)
    pygame.image.save(pygame.transform.grayscale(contact) if args.grey else contact, args.out)
