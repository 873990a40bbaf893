import io

import pytest

from game import launch
from game.devtools.sokoban import main
from tests.driver import ScriptedHost

FILE = """\
; Fine
######
#@$ .#
######

; Bad
#####
#@$ #
#####

; Lost
#####
#$@.#
#####
"""


@pytest.fixture
def run(tmp_path, capsys):
    (tmp_path / "set.xsb").write_text(FILE)

    def run(command, *rest, file="set.xsb"):
        return main([command, str(tmp_path / file), *rest]), *capsys.readouterr()

    return run


def test_list_prints_only_levels_and_names_the_bad_one_apart(run):
    code, out, error = run("list")
    assert (code, out) == (0, "1\t6x3\t1\tFine\n3\t5x3\t1\tLost\n")
    assert "set.xsb:7: level 2: boxes and goals" in error


def test_solve_prints_only_the_moves(run):
    assert run("solve", "1") == (0, "RR\n", "")


@pytest.mark.parametrize("moves", ["RR", "rr", "2r", "r l\nr r"])
def test_check_accepts_a_solution(run, moves):
    assert run("check", "1", moves) == (0, "", "")


def test_check_reads_standard_input(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("RR\n"))
    assert run("check", "1", "-")[0] == 0


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("solve", "3"), "no solution"),
        (("solve", "2"), "level 2"),
        (("solve", "0"), "1 to 3"),
        (("play", "4"), "1 to 3"),
        (("check", "1", "r"), "not solved"),
        (("check", "1", ""), "not solved"),
        (("check", "1", "urr"), "move 1 (u) is blocked"),
        (("check", "1", "9999(9999(r))"), "1,000,000"),
    ],
)
def test_a_failure_exits_with_one_and_says_why(run, args, cause):
    code, out, error = run(*args)
    assert (code, out) == (1, "")
    assert cause in error


def test_a_missing_file_is_named(run):
    code, _, error = run("list", file="gone.xsb")
    assert code == 1 and "gone.xsb: cannot be read" in error


@pytest.mark.parametrize(("args", "row"), [((), "#@$ .#"), (("3",), "#$@.#")])
def test_play_opens_the_level(run, monkeypatch, args, row):
    opened = []
    monkeypatch.setattr(launch, "play", lambda options: opened.append(options) or 0)
    assert run("play", *args)[0] == 0
    app = launch.open_app(ScriptedHost((320, 180)), *opened)
    assert app.ctx.session.world.play.board.rows[1] == row
