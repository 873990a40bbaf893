"""The player's settings, as plain values that every layer may read."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class Settings(NamedTuple):
    language: str = ""  # Empty follows the browser or system.
    music_volume: int = 7  # Tenths.
    effect_volume: int = 8
    text_speed: int = 45  # Characters a second; 0 is instant.
    large_text: bool = False
    touch_controls: str = "thumb"  # Or a pad, named for the hand that jumps: "right" or "left".
    game_speed: int = 100  # Per cent.
    harmless: bool = False
    always_dash: bool = False
    reduced_motion: bool = False
    shake: bool = True
    high_contrast: bool = False
    one_switch: bool = False
    bindings: Mapping[str, str] = MappingProxyType({})  # `keys:jump` or `pad:jump` to a code.
    ghost: str = "medal"  # Who runs beside a timed run: the next medal, the "best", or "off".
    hat: str = ""  # Ids of game/content/wardrobe.py. One that is unknown or unearned is not worn.
    lantern: str = ""

    @property
    def one_thumb(self) -> bool:
        """A finger plays stages without the on-screen pad."""
        return self.one_switch or self.touch_controls == "thumb"


# The values that each setting with a fixed list may take, in the menu's order.
CHOICES: dict[str, tuple[int | str, ...]] = {
    "music_volume": tuple(range(11)),
    "effect_volume": tuple(range(11)),
    "text_speed": (20, 45, 90, 0),
    "touch_controls": ("thumb", "right", "left"),
    "ghost": ("medal", "best", "off"),
    "game_speed": (50, 60, 70, 80, 90, 100),
}
