"""A stage or a puzzle at a glance: its picture, and a line about it."""

import pygame

from game.host.parts import NotHere
from game.scenes.context import Context
from game.store.made import best_of
from game.store.works import Work
from game.view.island.records import clock


def summary(ctx: Context, work: Work) -> str:
    tr, best = ctx.tr, best_of(work)
    if not best:
        return tr("Received") if work.received else tr("Not finished yet")
    if work.kind != "stage":
        return tr("Moves: {count}", count=best)
    label = tr("Received") if work.received else tr("Your best")
    return f"{label} · {clock(best)}"


def picture_of(ctx: Context, work: Work, size: tuple[int, int]) -> pygame.Surface | None:
    """No larger than this, and slow to paint. None until the page has the parts for it."""
    try:
        from game.scenes.workshop.portrait import portrait

        return portrait(ctx, work, size)
    except NotHere:
        return None
