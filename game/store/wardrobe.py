"""Which things to wear a save has earned. Nothing is stored for it, so old saves have theirs."""

from game.content.wardrobe import WEARABLES, Wearable
from game.rules.medals import RANKS
from game.rules.progress import Progress
from game.store.bests import Bests, stage_of


def deeds(progress: Progress, bests: Bests) -> set[str]:
    """The flags, and each medal with those below it, however it was won."""
    medals = (
        f"{rank}:{stage_of(name)}" for name, best in bests.items() for rank in RANKS[: best.medal]
    )
    return {*progress.flags, *medals}


def earned(progress: Progress, bests: Bests) -> list[Wearable]:
    done = deeds(progress, bests)
    return [thing for thing in WEARABLES if thing.done(done) == thing.needs]
