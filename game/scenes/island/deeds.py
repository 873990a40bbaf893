"""Deeds that are no flags, such as medals. The rules hear of them just before a chat."""

from collections.abc import Collection

from game.rules import flags
from game.rules.commands import Recall
from game.rules.medals import GOLD, LAMPLIGHTER
from game.rules.progress import Progress
from game.scenes.context import Context
from game.store.bests import Bests, stage_of
from game.store.heights import best_height

_MANY_GOLDS = 10


def recall_deeds(ctx: Context) -> bool:
    """As commands, so that a replay has the same conversations. Says whether any was new."""
    session, progress = ctx.session, ctx.session.world.progress
    deeds = deeds_done(progress, session.bests, session.library.stage_files)
    unheard = [deed for deed in deeds if not progress.has(flags.deed(deed))]
    for deed in unheard:
        session.send(Recall(deed))
    return bool(unheard)


def deeds_done(progress: Progress, bests: Bests, stages: Collection[str]) -> list[str]:
    golds = {stage_of(name) for name, best in bests.items() if best.medal >= GOLD} & {*stages}
    timed = {stage_of(name.partition(":")[2]) for name in progress.records}
    done = {
        "medal": any(best.medal for best in bests.values()),
        "gold": bool(golds),
        "golds": len(golds) >= _MANY_GOLDS,
        "lamplighter": any(best.medal == LAMPLIGHTER for best in bests.values()),
        "skip": any(progress.is_lit(stage) and stage not in timed for stage in stages),
        "tower": any(best_height(bests, assisted) for assisted in (False, True)),
        # Tonight's Road is named by its date.
        "road": any(name.startswith("night-") and name.count("-") == 3 for name in bests),
    }
    return [deed for deed, holds in done.items() if holds]
