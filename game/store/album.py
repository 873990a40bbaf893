"""What the album counts. It is worked out from the save, which stores nothing for it."""

from typing import NamedTuple

from game.content.library import Library
from game.content.wardrobe import WEARABLES
from game.rules import flags
from game.rules.medals import GOLD
from game.rules.progress import Progress, count, parade
from game.rules.stage.things.firefly import LETTERS
from game.store.bests import Bests, medals_held, stage_name
from game.store.wardrobe import earned


class Score(NamedTuple):
    got: int
    of: int = 1

    @property
    def whole(self) -> bool:
        return self.got == self.of


Scores = dict[str, Score]  # By the id of each entry.
Album = dict[str, Scores]  # By the kind of entry.


def scores(library: Library, progress: Progress, bests: Bests) -> Album:
    owned = earned(progress, bests)
    album: Album = {
        "friend": {},
        "stage": {place: _stage(library, progress, bests, place) for place in library.stage_files},
        "puzzle": {place: Score(progress.is_lit(place)) for place in library.puzzle_files},
        "secret": {},
        "errand": {},
        "wear": {thing.id: Score(thing in owned) for thing in WEARABLES},
    }
    met = parade(progress)
    for find in library.finds():
        album[find.kind][find.id] = Score(
            find.id in met if find.kind == "friend" else progress.has(find.flag)
        )
    return album


def total(*parts: Scores) -> Score:
    each = [score for part in parts for score in part.values()]
    return Score(sum([score.got for score in each]), sum([score.of for score in each]))


def percent(score: Score) -> int:
    """Rounded down, so that 100 means everything."""
    return 100 * score.got // score.of


def _stage(library: Library, progress: Progress, bests: Bests, place: str) -> Score:
    """Its lantern, its fireflies, and the medals up to gold, which may be won with assists."""
    fireflies = min(count(progress, flags.firefly(place)), len(LETTERS))
    medal = min(best_medal(library, bests, place), GOLD)
    return Score(progress.is_lit(place) + fireflies + medal, 1 + len(LETTERS) + GOLD)


def best_medal(library: Library, bests: Bests, place: str) -> int:
    return max(medals_held(bests, stage_name(place, library.heading(place).layout)))
