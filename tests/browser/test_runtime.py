"""What the bundled runtime promises of itself: its console, and an image that wakes up whole."""

import pytest
from playwright.sync_api import Error

from web import archive
from web.runtime.bytecode import to_bytecode
from web.runtime.image import make_runtime


def test_the_console_gives_values_throws_errors_and_survives_them(visit):
    tab = visit()

    def run(code):
        return tab.page.evaluate("code => pyodide.runPython(code)", code)

    assert run("word = '灯' * 2\nword + '!'") == "灯灯!"
    assert run("[len(word), 0.5, {'a': False}, None]") == [2, 0.5, {"a": False}, None]
    assert run("range(3)") == "range(0, 3)"
    assert run("del word") is None
    assert run(f"len('{'x' * 3_000_000}')") == 3_000_000  # More than the stack holds.
    for code, error in {
        "word": "NameError: name 'word'",
        "1 +": "SyntaxError",
        "raise SystemExit(2)": "SystemExit",
        "json.loads('[' * 100_000)": "RecursionError",
        "def down(_): return [*map(down, [0])]\ndown(0)": "RecursionError",
    }.items():
        with pytest.raises(Error, match=error):
            run(code)

    # What the image leaves out, and works out again: interned strings, and the collector's ring.
    run("import game.launch, sys; name = sys.intern('open_' + 'APP'.lower())")
    assert run("name is game.launch.open_app.__name__ and name in vars(game.launch)")
    assert run("gc.collect(); game.launch.open_app in gc.get_objects()")
    assert run("import pygame; list(bytes(pygame.Color(1, 2, 3)))") == [1, 2, 3, 255]
    tab.tap()
    assert tab.step_until(lambda status: status["scene"] == "island")


def test_the_same_game_gives_the_same_memory(site):
    game = archive.collect()
    runtime = make_runtime(to_bytecode(game.packed), game.imports)
    (memory,) = site.glob("memory-*.bin")
    assert runtime.files["memory.bin"] == memory.read_bytes()
    assert "game/launch.pyc" not in runtime.game
    assert "game/scenes/stage/scene.pyc" in runtime.game
