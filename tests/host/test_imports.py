import subprocess
import sys
from pathlib import Path

from game.host.imports import SlowImport

# In a new Python, with no time at all, so that every `import` line is stopped at.
ONE_AT_A_TIME = """
import sys
import game.app
from game.host.imports import SlowImport
from game.scenes.ahead import LATER, OPENING

SCREENS = OPENING + LATER

def ours():
    return {name: module for name, module in sys.modules.items() if name.startswith("game.")}

imports, most = SlowImport(SCREENS), 0
while not imports.done:
    before = ours()
    imports.advance(0)
    after = ours()
    assert before.items() <= after.items()
    most = max(most, sum(not hasattr(after[name], "__path__") for name in after.keys() - before))
print(most, *set(SCREENS) - ours().keys())
for module in ours().values():
    for held in vars(module).values():
        name = getattr(held, "__name__", "") if type(held) is type(sys) else ""
        assert not name.startswith("game.") or sys.modules[name] is held, (module, held)
"""


def test_every_screen_is_imported_ahead_a_module_at_a_time_and_none_twice():
    root = Path(__file__).parents[2]
    done = subprocess.run(
        [sys.executable, "-c", ONE_AT_A_TIME], cwd=root, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == ("1\n", "")


def test_a_module_that_fails_is_left_for_whoever_needs_it():
    imports = SlowImport(["game.no_such_screen", "game.units"])
    imports.advance(1)
    imports.advance(1)
    assert imports.done
    assert imports not in sys.meta_path
