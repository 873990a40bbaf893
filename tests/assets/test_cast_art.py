from itertools import combinations

import pytest

from game.content.sprites import ART, CLEAR, load_palette, load_sheet
from game.rules.progress import FRIENDS
from game.view.lanterns import LANTERNS
from game.view.procession import EVERYONE

PALETTE = load_palette()
CAST = load_sheet(ART / "cast", PALETTE)
PORTRAITS = load_sheet(ART / "portraits", PALETTE)
INK = "k"

WALKS = {"down": 3, "up": 3, "side": 3}
STAGE_POSES = {"idle": 2, "run": 4, "jump": 1, "fall": 1, "skid": 1, "land": 1, "cheer": 2}
OWN_POSES = {"sparrow": {"fly": 3}, "bear": {"push-down": 2, "push-up": 2, "push-side": 2}}


def silhouette(grid):
    return {(x, y) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell != CLEAR}


def drawn(sheet, who):
    return {name.split("-", 1)[1]: sheet[name] for name in sheet if name.startswith(f"{who}-")}


@pytest.mark.parametrize("who", EVERYONE)
def test_every_pose_exists_and_no_frame_repeats(who):
    wanted = WALKS | (STAGE_POSES if who in FRIENDS else {}) | OWN_POSES.get(who, {})
    assert {pose: len(set(frames)) for pose, frames in drawn(CAST, who).items()} == wanted


@pytest.mark.parametrize("who", EVERYONE)
def test_every_mood_has_its_own_portrait(who):
    portraits = drawn(PORTRAITS, who)
    assert set(portraits) == {"calm", "happy"} | ({"worried"} if who in FRIENDS else set())
    assert len({frames[0] for frames in portraits.values()}) == len(portraits)


@pytest.mark.parametrize(
    ("sheet", "side"), [(CAST, 16), (PORTRAITS, 32)], ids=["cast", "portraits"]
)
def test_sizes(sheet, side):
    assert {(len(frames[0]), len(frames[0][0])) for frames in sheet.values()} == {(side, side)}


@pytest.mark.parametrize("who", EVERYONE)
def test_walkers_touch_the_ground(who):
    assert all(INK in frame[-1] for way in WALKS for frame in CAST[f"{who}-{way}"])


def test_the_outline_has_no_gaps():
    for name, frames in CAST.items():
        for grid in frames:
            shape = silhouette(grid)
            rim = [
                (x, y) for x, y in shape if {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} - shape
            ]
            assert {grid[y][x] for x, y in rim} == {INK}, name


@pytest.mark.parametrize("way", WALKS)
def test_no_two_silhouettes_are_alike(way):
    shapes = {who: silhouette(CAST[f"{who}-{way}"][0]) for who in EVERYONE}
    differences = {(a, b): len(shapes[a] ^ shapes[b]) for a, b in combinations(EVERYONE, 2)}
    assert {pair: pixels for pair, pixels in differences.items() if pixels < 16} == {}


@pytest.mark.parametrize(("who", "colour"), LANTERNS.items())
def test_a_lantern_is_drawn_in_the_colour_of_its_halo(who, colour):
    letter = next(key for key, value in PALETTE.letters.items() if value == PALETTE.names[colour])
    assert letter in "".join(row[12:] for row in CAST[f"{who}-down"][0])
