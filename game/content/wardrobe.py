"""The things to wear, what earns each, and where a hat sits on each head."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.content.files import ASSETS, ContentError, read_lines
from game.content.text import mark
from game.rules.flags import errand, firefly, joined, lit, secret

HAT, LANTERN = "hat", "lantern"


class Outfit(NamedTuple):
    """What the whole parade wears, by id. Empty is their own."""

    hat: str = ""
    lantern: str = ""

    @property
    def text(self) -> str:
        return "+".join(self) if any(self) else ""


class Wearable(NamedTuple):
    """It is earned by `needs` deeds that match `deed`. A deed is a flag, or `gold:STAGE`."""

    kind: str
    id: str  # Settings and links depend on the spelling.
    name: str
    hint: str
    deed: str
    needs: int

    @property
    def sprite(self) -> str:
        return f"wardrobe/{self.kind}-{self.id}"

    def done(self, deeds: Iterable[str]) -> int:
        return min(self.needs, len([*filter(re.compile(self.deed).fullmatch, deeds)]))


_STAGE = r"(orchard|tower|harbour|loft|summit|night)-\d+"
_FIREFLY = firefly("") + ".+"
_PUZZLE = lit(r"storehouse-(1?\d|20)")
_PARADE_PUZZLE = lit(r"storehouse-(2[1-9]|3\d|40)")

# Each kind in about the order of earning.
WEARABLES = (
    Wearable(HAT, "straw", mark("Straw hat"), mark("Light 3 lanterns."), lit(_STAGE), 3),
    Wearable(HAT, "flowers", mark("Flower crown"), mark("Run 3 errands."), errand(".+"), 3),
    Wearable(HAT, "paper", mark("Paper hat"), mark("Solve 6 crate puzzles."), _PUZZLE, 6),
    Wearable(HAT, "toadstool", mark("Toadstool"), mark("Find 8 secrets."), secret(".+"), 8),
    Wearable(HAT, "party", mark("Party hat"), mark("Reach the festival."), "festival", 1),
    Wearable(
        HAT, "band", mark("Bandleader's hat"), mark("Solve 10 parade puzzles."), _PARADE_PUZZLE, 10
    ),
    Wearable(HAT, "crown", mark("Crown"), mark("Win 10 gold medals."), f"gold:{_STAGE}", 10),
    Wearable(
        HAT, "nightcap", mark("Nightcap"), mark("See the night to its end."), "night-ended", 1
    ),
    Wearable(LANTERN, "firefly", mark("Firefly green"), mark("Catch 6 fireflies."), _FIREFLY, 6),
    Wearable(LANTERN, "rose", mark("Rose pink"), mark("Bring 8 friends along."), joined(".+"), 8),
    Wearable(
        LANTERN, "ember", mark("Ember red"), mark("Win 5 silver medals."), f"silver:{_STAGE}", 5
    ),
    Wearable(
        LANTERN, "ice", mark("Ice blue"), mark("Light all of the harbour."), lit("harbour-."), 6
    ),
    Wearable(
        LANTERN, "dusk", mark("Dusk violet"), mark("Light 3 night stages."), lit("night-."), 3
    ),
    Wearable(LANTERN, "star", mark("Starlight"), mark("Catch 54 fireflies."), _FIREFLY, 54),
)


def outfit_from(hat: str, lantern: str, among: Iterable[Wearable] = WEARABLES) -> Outfit:
    """Without whatever is not among these."""
    known = {(thing.kind, thing.id) for thing in among}
    return Outfit(hat * ((HAT, hat) in known), lantern * ((LANTERN, lantern) in known))


def read_outfit(text: str) -> Outfit:
    """From a stranger's `Outfit.text`, or a later version's."""
    hat, lantern, *_ = *text.split("+", 2), ""
    return outfit_from(hat, lantern)


@cache
def load_heads(path: Path = ASSETS / "wardrobe" / "heads.txt") -> dict[str, list[tuple[int, int]]]:
    """For each frame of each of the cast's sprites, the middle of a hat's bottom row."""
    heads = {}
    for number, line in enumerate(read_lines(path), 1):
        if line and not line.startswith(";"):
            name, *places = line.split()
            try:
                heads[name] = [(int(x), int(y)) for x, y in (at.split(",") for at in places)]
            except ValueError:
                raise ContentError(path, number, "expected COLUMN,ROW for each frame") from None
    return heads
