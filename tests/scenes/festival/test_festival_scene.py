from itertools import combinations

import pygame
import pytest

from game.rules.commands import SkipTalk
from game.rules.flags import best_time
from game.rules.progress import Progress
from game.scenes.festival.scene import Act
from game.scenes.festival.tally import Tally, Totals, totals
from game.view.festival import march
from game.view.procession import EVERYONE, SIZE
from tests.driver import Driver


def festival(**options):
    driver = Driver("festival", **options)
    return driver, driver.ctx.stack[0]


def wait(driver, ticks):
    """Run ticks, drawing only a few of them."""
    for tick in range(ticks):
        driver.app.tick()
        if tick % 50 == 0:
            driver.app.draw(1.0)


def test_the_lantern_waits_for_the_conversation():
    driver, scene = festival()
    wait(driver, march.GATHERED + 60)
    assert driver.world.talk is not None
    assert scene.act is Act.MARCH


@pytest.mark.parametrize(("size", "calm"), [((284, 160), False), ((160, 284), True)])
def test_left_alone_it_plays_to_the_tally_and_waits_there(size, calm):
    driver, scene = festival(size=size, reduced_motion=calm)
    driver.ctx.session.send(SkipTalk())
    seen = []
    for _ in range(60):
        wait(driver, 100)
        seen.append(scene.act)
    assert list(dict.fromkeys(seen)) == list(Act)
    assert driver.world.place == "festival"
    said = "\n".join(driver.host.announced)
    assert "Made by AI models" in said
    assert "Lanterns: " in said


@pytest.mark.parametrize("touch", [False, True])
def test_pressing_on_gets_back_to_the_island_but_never_skips_the_lighting(touch):
    driver, scene = festival(touch=touch)
    lighting = 0
    for _ in range(500):
        if driver.world.place == "island":
            break
        driver.tap(100, 60) if touch else driver.press("Enter")
        lighting += 2 * (scene.act is Act.LIGHTING)
    assert driver.world.place == "island"
    assert lighting >= 180


def test_all_sixteen_end_up_in_sight_on_the_narrowest_screen():
    stances = [march.stance(who, march.GATHERED) for who in EVERYONE]
    boxes = [pygame.Rect(80 + each.x, 50 - each.height, SIZE, SIZE) for each in stances]
    assert march.camera(march.GATHERED) == 0
    assert all(each.arrived for each in stances)
    assert all(pygame.Rect(0, 0, 160, 100).contains(box) for box in boxes)
    assert not any(first.colliderect(second) for first, second in combinations(boxes, 2))


def test_the_tally_counts_the_same_lanterns_as_the_island():
    flags = frozenset({"lit:a", "lit:b", "lit:p", "lit:s", "firefly:a:high", "joined:owl"})
    progress = Progress(flags, {"time:a": 600, "assisted-time:a": 100, "time:b": 60, "moves:p": 9})
    assert totals(progress, {"a": 1, "b": 1}, ["p", "q", "r", "s"]) == Totals(3, 1, 2, 660, False)


def test_the_total_time_owns_up_to_assists_and_is_withheld_when_a_stage_has_none():
    progress = Progress(frozenset(), {"time:a": 600, "assisted-time:b": 60})
    assert totals(progress, {"a": 1, "b": 1}, [])[3:] == (660, True)
    assert totals(progress, {"a": 1, "b": 1, "c": 1}, []).ticks is None
    assert totals(progress, {"a": 2, "b": 1}, []).ticks is None


@pytest.mark.parametrize("size", [(284, 160), (160, 284)])
def test_the_fullest_tally_fits_in_large_text(size):
    driver, _ = festival(size=size, large_text=True)
    session = driver.ctx.session
    stages = session.library.stage_files
    flags = frozenset(f"lit:{place}" for place in session.library.places())
    layout = {stage: session.library.heading(stage).layout for stage in stages}
    records = {best_time(stage, True, layout[stage]): 36_000 for stage in stages}
    session.world = session.world._replace(progress=Progress(flags, records))
    tally = Tally(driver.ctx, driver.ctx.display.safe)
    assert "250:00" in tally.text  # The night stages are counted apart.
    assert "Lanterns: ★ 28/28" in tally.text and "Night stages: ★" in tally.text
    assert driver.ctx.display.safe.contains(tally.rect)
