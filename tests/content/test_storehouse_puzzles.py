import pytest

from game.content.files import ContentError
from game.content.library import Library
from game.content.puzzles import load_puzzle
from game.devtools.sokoban import verify_puzzles
from game.rules.sokoban.board import board_from_rows
from game.rules.sokoban.play import replay
from game.rules.sokoban.routes import Haul
from game.rules.sokoban.tree import finish
from tests.progress import PUZZLE_IDS
from tests.sokoban_levels import expected, needs_published, published

LIBRARY = Library()


def shape(board):
    """The floor, crates and marks, the same however the board is turned or mirrored."""
    cells = [(*board.position(c), c in board.crates, c in board.marks) for c in board.floor]
    forms = []
    for turn in range(8):
        cells = [(y, x, *rest) if turn == 4 else (-y, x, *rest) for x, y, *rest in cells]
        left, top = (min(cell[axis] for cell in cells) for axis in (0, 1))
        forms.append(tuple(sorted((x - left, y - top, *rest) for x, y, *rest in cells)))
    return min(forms)


def test_a_stored_solution_in_the_fewest_pushes_passes():
    """`make test` has `verify` prove them all."""
    library = Library()
    library.puzzle_files = {PUZZLE_IDS[-1]: library.puzzle_files[PUZZLE_IDS[-1]]}
    assert verify_puzzles(library) == [(PUZZLE_IDS[-1], "ok")]


@pytest.mark.parametrize(("solution", "cause"), [("R", "not solved"), ("RRurrdL", "1 are enough")])
def test_a_wrong_or_wasteful_solution_is_found_out(tmp_path, solution, cause):
    path = tmp_path / "p.txt"
    row = "#@$. " if "enough" in cause else "#@$ ."
    path.write_text(f"#######\n#     #\n{row} #\n#######\nTitle: T\nSolution: {solution}")
    library = Library()
    library.puzzle = lambda name: load_puzzle(path)
    assert cause in verify_puzzles(library)[0][1]


def test_the_puzzles_differ_and_fit_an_upright_phone():
    puzzles = [LIBRARY.puzzle(name) for name in PUZZLE_IDS]
    assert len({shape(puzzle.board) for puzzle in puzzles}) == len(puzzles)
    assert len({puzzle.title for puzzle in puzzles}) == len(puzzles)
    assert all(each.tip and max(each.board.width, each.board.height) <= 10 for each in puzzles)


def falls_to_hauls(board, path="", moved=frozenset()):
    """Whether tapping each crate once, and then a mark, can solve it."""
    state = replay(board, path)
    for crate in state.crates - moved:
        haul = Haul(board, state.crates, state.cell, crate)
        finish(haul.explore())
        for mark in filter(haul.__contains__, board.marks):
            if falls_to_hauls(board, path + finish(haul.moves_to(mark)), moved | {mark}):
                return True
    return state.won


def test_after_the_story_s_puzzles_none_falls_to_two_taps_a_crate():
    easy = [place for place in PUZZLE_IDS[:20] if falls_to_hauls(LIBRARY.board(place))]
    assert PUZZLE_IDS[0] in easy and {*easy} <= {*PUZZLE_IDS[:3]}


@needs_published
def test_no_puzzle_is_a_published_level_turned_or_mirrored():
    assert shape(board_from_rows(["@$ .", " ###"])) == shape(board_from_rows([". $@", "### "]))
    levels = [level for name in expected()["boxes_per_level"] for level in published(name).levels]
    theirs = {shape(board_from_rows(level.rows)) for level in levels if max(level.size) <= 14}
    assert [name for name in PUZZLE_IDS if shape(LIBRARY.puzzle(name).board) in theirs] == []


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("\n#@$#\nTitle: T", ":2: boxes"),
        ("#@$.#\nName: T", ":2: expected"),
        ("#@$.#", ":1: .*Title"),
    ],
)
def test_a_broken_puzzle_names_its_line(tmp_path, text, where):
    (tmp_path / "p.txt").write_text(text)
    with pytest.raises(ContentError, match=f"p.txt{where}"):
        load_puzzle(tmp_path / "p.txt")
