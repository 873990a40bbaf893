import pygame
import pytest

from game.content.files import ContentError
from game.content.sprites import load_palette
from game.content.wardrobe import HAT, LANTERN, WEARABLES, Outfit, load_heads
from game.view import dressing
from game.view.lanterns import LANTERNS, PAPERS, light_of
from game.view.sprites import KEY, Sprites, cast_sheet
from game.view.stage.tint import plain
from tests.dressing import dressed
from tests.driver import Driver
from tests.sampling import sample

COLOURS = load_palette().names
HATS = [thing.id for thing in WEARABLES if thing.kind == HAT]


@pytest.fixture(scope="module")
def sprites():
    Driver()
    return Sprites()


def frames(sprites):
    return [(name[5:], n) for name in sprites.names("cast") for n in range(sprites.count(name))]


def pixels(image):
    """By their place from the bottom left."""
    image, (width, height) = plain(image), image.size
    every = ((x, y, image.get_at((x, y))[:3]) for x in range(width) for y in range(height))
    return {(x, y - height): colour for x, y, colour in every if colour != KEY}


def test_every_frame_has_a_head_and_every_thing_a_picture(sprites):
    heads = load_heads()
    assert {(name, n) for name in heads for n in range(len(heads[name]))} == {*frames(sprites)}
    assert {thing.sprite for thing in WEARABLES} <= {*sprites.names("wardrobe")}
    assert [*PAPERS] == [thing.id for thing in WEARABLES if thing.kind == LANTERN]


def test_a_mistake_among_the_heads_gives_its_line(tmp_path):
    (tmp_path / "heads.txt").write_text("; Heads\nfox-down 8,4 8\n")
    with pytest.raises(ContentError, match=r"heads.txt:2.*COLUMN,ROW"):
        load_heads(tmp_path / "heads.txt")


@pytest.mark.parametrize("hat", sample(HATS, 2))
def test_a_hat_rests_on_the_head_and_leaves_the_face_and_feet_alone(sprites, hat):
    for name, frame in frames(sprites):
        x, brow = load_heads()[name][frame]
        bare = pixels(sprites.get(f"cast/{name}", frame))
        image = sprites.get(f"{cast_sheet(Outfit(hat))}/{name}", frame)
        worn = pixels(image)
        changed = {y for x, y in {*bare, *worn} if bare.get((x, y)) != worn.get((x, y))}
        assert max(changed) <= brow - 16, name
        assert {(x, brow - 15), (x - 1, brow - 15)} <= bare.keys(), name
        assert image.width == 16 and image.height <= 22


def test_a_colour_changes_all_of_each_lantern_and_nothing_else(sprites):
    for name, frame in frames(sprites):
        bare = sprites.get(f"cast/{name}", frame)
        before, after = pixels(bare), pixels(sprites.get(f"cast++dusk/{name}", frame))
        changed = {at for at in before if before[at] != after[at]}
        if name.partition("-")[0] not in LANTERNS:
            assert not changed
            continue
        x, y = dressing.flame_in(plain(bare))
        assert all(abs(x - across) <= 1 and -2 <= down + 16 - y <= 1 for across, down in changed)
        paper = {after[x + dx, y + dy - 16] for dx in (-1, 0, 1) for dy in (-1, 0)}
        assert paper <= {COLOURS[each] for each in ("violet", "pink", "white")}, name
        assert COLOURS["violet"] in paper


def test_a_glow_takes_the_colour_and_keeps_its_strength():
    assert (light_of("", (66, 38, 8)), light_of("ice", (66, 38, 8))) == ((66, 38, 8), (15, 44, 66))


@pytest.mark.parametrize("scene", ["title", "island", "tower-1", "storehouse-21", "festival"])
def test_each_scene_shows_the_outfit_and_dresses_each_frame_once(scene, monkeypatch):
    calls, compose = [], dressing.dressed
    monkeypatch.setattr(dressing, "dressed", lambda *a: calls.append(a[1:3]) or compose(*a))
    games = [dressed(scene, outfit, draw_every=20) for outfit in (Outfit("party"), Outfit())]
    for game in games:
        game.tick(200)
        game.draw()
    assert len({pygame.image.tobytes(game.app.picture, "RGB") for game in games}) == 2
    assert max(map(calls.count, calls)) <= 2  # Facing each way.
    assert games[0].ctx.session.recording().checks == games[1].ctx.session.recording().checks
