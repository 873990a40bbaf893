"""A page's memory never shrinks, so what has been let go of must be freed before more is taken."""

import gc

from game.host import IN_BROWSER


def collect() -> None:
    """Free the scenes that have been left, and their pictures. Call it while little is seen.

    The collector counts objects and not pixels, so by itself it lets several stages pile up.
    """
    if IN_BROWSER:
        gc.collect()
        if not gc.get_freeze_count():  # A long search has ended, and thawed all with its own.
            settle()


def settle() -> None:
    """Spare `collect` the code and content read so far. The scene of the moment may stay too."""
    if IN_BROWSER:
        gc.freeze()
