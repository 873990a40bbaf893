"""Where the board in play came from: its name, its tip, and what follows it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.content.puzzles import FIRST_PARADE, STORY_PUZZLES
from game.rules.commands import Go
from game.rules.sokoban.board import Board
from game.rules.state import BOARD
from game.scenes.context import Context
from game.ui.menu import Item


class Origin(NamedTuple):
    """The texts are already translated."""

    title: str
    tip: str = ""
    solution: str = ""  # With the fewest pushes or moves, where that is known.
    go_on: Callable[[], None] | None = None
    story_waits: bool = False  # The island is the better place to go next.
    teaching: bool = False  # The story's puzzles have not all been solved yet.
    offer: Callable[[], None] | None = None  # Opens the first parade puzzle, if it is unsolved.
    ways_on: Callable[[int], list[Item]] | None = None  # The result's buttons, given the moves.


def find_origin(ctx: Context, board: Board) -> Origin:
    place = ctx.session.world.place
    if ctx.session.away:
        from game.scenes.gallery.playing import made_contest

        if contest := made_contest(ctx):
            return Origin(contest.title, ways_on=contest.solved)
    if place == BOARD:
        return _imported(ctx, board)
    puzzle = ctx.session.library.puzzle(place, board.key)
    places = ctx.session.library.puzzle_ids()
    number = places.index(place) + 1
    following = places[number : number + 1]
    tip = ctx.tr(puzzle.tip)
    if number == 1 and ctx.display.device == "touch":
        tip = ctx.tr("Swipe to push, or tap the crate and then its mark.")
    progress = ctx.session.world.progress
    story_left = not all(map(progress.is_lit, places[:STORY_PUZZLES]))
    teaching = story_left and not board.parade
    offered = not (
        teaching or board.parade or progress.is_lit(FIRST_PARADE) or FIRST_PARADE in following
    )
    return Origin(
        ctx.tr("{number}. {title}", number=number, title=ctx.tr(puzzle.title)),
        tip,
        puzzle.solution,
        partial(ctx.session.send, Go(*following)) if following else None,
        story_waits=number == STORY_PUZZLES,
        teaching=teaching,
        offer=partial(ctx.session.send, Go(FIRST_PARADE)) if offered else None,
    )


def _imported(ctx: Context, board: Board) -> Origin:
    collections = ctx.collections
    level = collections.level_in_play(board.key)
    if level is None or collections.open is None:
        return Origin(ctx.tr("Your own level"))
    later = collections.open.collection.levels[level.number :]
    following = next((each for each in later if not each.fault), None)
    return Origin(
        collections.name_of(level),
        ctx.tr("By {author}", author=ctx.font.fit(level.author, 400)) if level.author else "",
        go_on=partial(collections.play, following) if following else None,
    )
