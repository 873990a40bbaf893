"""A hat is put on by touch, and is still on after a reload."""

from tests.browser.harness import UPRIGHT
from tests.dressing import EVERY_FLAG


def test_a_present_is_worn_and_kept(visit):
    tab = visit(size=UPRIGHT)
    tab.run("from game.rules.progress import Progress; from game.rules.snapshot import Snapshot")
    tab.run(f"ctx.session.start_over(Snapshot(Progress(frozenset({EVERY_FLAG}))))")
    tab.step_until(lambda status: status["top"] == "present", stride=10)
    tab.rest()
    tab.touch("1 Wardrobe")
    for peg in ("5 Toadstool", "14 Ice blue"):
        tab.rest()
        tab.touch(peg)
    tab.step(2)
    tab.reload()
    tab.step(2)
    assert (tab.status()["top"], tab.python("ctx.sprites.worn")) == ("title", "cast+toadstool+ice")
