import pytest

from game.devtools.sokoban import main as sokoban
from game.rules import flags, snapshot
from game.rules.commands import Go, OpenBoard
from game.rules.progress import Progress
from game.rules.snapshot import Snapshot
from game.rules.sokoban.board import LETTERS
from game.rules.sokoban.parade.symbols import SYMBOLS
from game.scenes.festival.tally import Tally
from game.ui.focus import SCAN_TICKS
from game.view.storehouse.fittings import symbol_image
from tests.driver import Driver
from tests.progress import PUZZLE_IDS, RELEASE_1_FLAGS
from tests.puzzling import begin, pick, steer, tap_cell, win

QUICK = {"draw_every": 20}


def arrive(game, column, row):
    tap_cell(game, column, row)
    game.until(lambda: game.world.play.player == (column, row))


@pytest.mark.parametrize("number", [24, 33, 37, 40])
def test_keys_solve_it_and_the_fewest_moves_earn_the_star(number):
    game = begin(number, **QUICK)
    win(game)
    state = game.world.play
    assert game.world.progress.is_lit(f"storehouse-{number}")
    assert game.world.progress.records[flags.fewest_moves(state.board.key)] == state.moves
    assert ("Fewest", f"★{state.moves}") in game.top._counts()


def test_taps_gather_the_friends_and_seat_them():
    game = begin(21, touch=True, **QUICK)
    for cell in ((3, 1), (5, 1), (6, 2), (1, 3)):
        arrive(game, *cell)
    assert game.world.play.won


def test_a_tapped_crate_is_pulled_out_of_its_corner():
    game = begin(35, touch=True, **QUICK)
    arrive(game, 3, 2)
    tap_cell(game, 1, 1)
    tap_cell(game, 4, 1)
    game.until(lambda: game.world.play.won)


def test_tapping_the_end_of_each_hint_solves_it():
    game = begin(31, touch=True, **QUICK)
    while not game.world.play.won:
        game.press("KeyH")
        game.until(lambda: game.top.adviser.hint)
        arrive(game, *game.world.play.board.position(game.top.adviser.hint.trail[-1]))
    assert game.world.play.moves == 20


def test_one_switch_solves_it():
    game = begin(35, one_switch=True, draw_every=1000)
    steps = dict(zip(LETTERS, game.world.play.board.steps, strict=True))
    for letter in game.ctx.session.library.puzzle("storehouse-35").solution.lower():
        cell = game.world.play.cell
        step = (cell, cell + steps[letter])
        game.until(lambda step=step: game.top.scanner.offered == step, 9 * SCAN_TICKS)
        game.press("Space")
        game.until(lambda cell=cell: game.world.play.cell != cell)
    assert game.world.play.won


def test_a_bear_with_no_room_is_told_to_undo():
    game = begin(23, **QUICK)
    steer(game, "rrrrr")
    assert "No room" in game.top.advice()


def test_the_tip_waits_until_the_room_has_had_its_chance():
    game, tip = begin(32, draw_every=1000), "A sleeping friend is as good as a wall."
    steer(game, "l")
    assert game.top.advice() == ""
    game.press("KeyR")
    assert game.top.advice() == tip
    game = begin(32, draw_every=1000)
    game.tick(45 * 60)
    assert game.top.advice() == tip


def test_a_second_hint_takes_back_the_moves_that_lost_it():
    game = begin(23, touch=True, **QUICK)
    steer(game, "rrrrr")
    game.touch_button("hint")
    game.until(lambda: game.top.adviser.hint)
    sound = game.world.play.moves - game.top.adviser.hint.moves
    game.touch_button("hint")
    game.tick(60)
    assert game.world.play.moves == sound < 4
    game.touch_button("hint")
    game.until(lambda: game.top.adviser.hint)
    assert game.top.adviser.hint.kind == "walk"


def test_a_half_played_one_is_saved_whether_or_not_it_is_a_file():
    game = begin(39, **QUICK)
    session = game.ctx.session
    for command in (Go("storehouse-39"), OpenBoard("######|#o @t#|#r   #|######", "")):
        session.send(command)
        game.settle()
        steer(game, "rll")
        assert game.world.play.moves > 1
        assert snapshot.restore(session.library, session.snapshot()).play == game.world.play


def test_the_story_s_last_puzzle_offers_the_first_until_that_is_solved():
    story = ["opened", "lit:storehouse-1", "lit:storehouse-2"]
    game = Driver("storehouse-3", flags=story, **QUICK)
    win(game)
    assert game.top.result.list.items[0].label == "Back to the island"
    pick(game, "Bring the parade in")
    assert game.world.place == "storehouse-21"
    win(game)
    game.ctx.session.send(Go("storehouse-3"))
    game.settle()
    win(game)
    assert "Bring the parade in" not in [item.label for item in game.top.result.list.items]


def test_whoever_solved_all_of_release_1_s_keeps_the_tally_s_star():
    game = begin(**QUICK)
    solved = {*RELEASE_1_FLAGS, *(f"lit:{place}" for place in PUZZLE_IDS[:21])}
    game.ctx.session.load(Snapshot(Progress(frozenset(solved))))
    text = Tally(game.ctx, game.ctx.display.safe).text
    assert "Puzzles: ★ 20/20" in text and "Parade puzzles: 1/20" in text


def test_no_two_symbols_look_alike():
    sprites = begin(**QUICK).ctx.sprites
    images = [symbol_image(sprites, symbol).copy() for symbol in SYMBOLS]
    assert len({bytes(image.get_buffer()) for image in images}) == len(SYMBOLS)


def test_the_commands_solve_and_check_its_file(tmp_path, capsys):
    path = tmp_path / "mine.txt"
    path.write_text("#######\n#@r o #\n#######\n")
    assert sokoban(["solve", str(path), "1"]) == 0
    assert [sokoban(["check", str(path), "1", moves]) for moves in ("4r", "3r")] == [0, 1]
    path.write_text("#######\n#@roo #\n#######\n")
    assert sokoban(["solve", str(path), "1"]) == 1
    printed = capsys.readouterr()
    assert printed.out in ("rrrr\n", "rrrl\n")
    assert "lacks its friend" in printed.err and "mine.txt:1: a cushion has no" in printed.err
