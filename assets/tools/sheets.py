"""Builds sprite sheets from assets/art: `python -m assets.tools.sheets [SHEET ...]`."""

import json
import sys

import pygame

from assets.tools.stamps import BUILT
from game.content.files import ContentError
from game.content.sprites import ART, load_palette, load_sheet
from game.view.sprites import Sheet, pack


def sheet_names() -> list[str]:
    return sorted(folder.name for folder in ART.iterdir() if any(folder.glob("*.txt")))


def from_source(name: str) -> Sheet:
    palette = load_palette()
    return pack(load_sheet(ART / name, palette), palette)


def build(name: str) -> None:
    sheet = from_source(name)
    pygame.image.save(sheet.image, BUILT / f"{name}.png")
    (BUILT / f"{name}.json").write_text(json.dumps(sheet.frames, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    try:
        for sheet_name in sys.argv[1:] or sheet_names():
            build(sheet_name)
    except ContentError as error:
        sys.exit(str(error))
