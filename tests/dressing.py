"""Games in which there are things to wear."""

from game.content.wardrobe import Outfit
from game.store.bests import Best
from tests.driver import Driver
from tests.progress import THE_END

OUTFIT = Outfit("toadstool", "ice")
EVERY_FLAG = [
    *THE_END,
    "night-ended",
    *(f"{kind}:{number}" for kind in ("secret", "errand", "firefly") for number in range(54)),
    *(f"lit:night-{number}" for number in range(1, 10)),
]
GOLDS = {f"{region}-{n}@2/keys": Best(60, 3) for region in ("orchard", "tower") for n in range(5)}


def dressed(scene="title", outfit=OUTFIT, open_game=Driver, **options):
    """With everything earned."""
    game = open_game(scene, flags=EVERY_FLAG, **outfit._asdict(), **options)
    game.ctx.session.bests = GOLDS
    game.tick()
    return game
