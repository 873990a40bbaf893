"""The colours of the lanterns that the cast carry: their own, and those that can be earned."""

from functools import lru_cache

from game.content.sprites import Colour

# The fox's three friends have their paws, wings and flippers full already.
LANTERNS = {
    "fox": "amber",
    "rabbit": "pink",
    "hedgehog": "orange",
    "mouse": "yellow",
    "frog": "lime",
    "owl": "mauve",
    "cat": "red",
    "goat": "frost",
    "duck": "sky",
    "otter": "teal",
    "tortoise": "leaf",
    "mole": "rust",
    "badger": "amber",
}
# Of each lantern to be earned: its paper, the paper next to the flame, and the light that it gives.
PAPERS = {
    "firefly": ("leaf", "lime", (130, 255, 50)),
    "rose": ("pink", "cream", (255, 110, 160)),
    "ember": ("red", "orange", (255, 50, 30)),
    "ice": ("sky", "ice", (60, 170, 255)),
    "dusk": ("violet", "pink", (190, 80, 255)),
    "star": ("frost", "white", (220, 230, 255)),
}


@lru_cache(maxsize=64)
def light_of(lantern: str, usual: Colour) -> Colour:
    """A glow as strong as the usual one, in the colour of that lantern if there is one."""
    if not lantern:
        return usual
    red, green, blue = (part * max(usual) // 255 for part in PAPERS[lantern][2])
    return red, green, blue
