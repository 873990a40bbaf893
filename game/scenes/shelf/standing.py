"""How well one of the storehouse's puzzles has been solved, as lists show it."""

from typing import NamedTuple

from game.rules import flags
from game.scenes.context import Context


class Standing(NamedTuple):
    words: str
    starred: bool  # In the fewest that there are, on today's board or the one that it replaced.


def standing_of(ctx: Context, place: str) -> Standing:
    tr, library, records = ctx.tr, ctx.session.library, ctx.session.world.progress.records
    puzzle = library.puzzle(place)
    earlier = library.puzzle(place, puzzle.replaces)
    record = flags.fewest_moves if puzzle.board.parade else flags.fewest_pushes
    best, earlier_best = (records.get(record(each.board.key)) for each in (puzzle, earlier))
    if earlier_best and not best:
        words = tr("Old room {best}/{fewest}", best=earlier_best, fewest=earlier.fewest)
    elif puzzle.board.parade:
        words = tr("Moves {best}/{fewest}", best=best or "–", fewest=puzzle.fewest)
    else:
        words = tr("Pushes {best}/{fewest}", best=best or "–", fewest=puzzle.fewest)
    return Standing(words, best == puzzle.fewest or earlier_best == earlier.fewest)
