"""A page's memory never shrinks, so what has been let go of must be freed before more is taken."""

import gc

from game.host import IN_BROWSER


def collect() -> None:
    """Free the scenes that have been left, and their pictures. This takes most of a frame.

    The collector counts objects and not pixels, so by itself it lets several stages pile up.
    """
    if IN_BROWSER:
        gc.collect()
