from itertools import pairwise
from random import Random

import pygame
import pytest

from game.content.files import ASSETS
from game.rules.commands import Go
from game.rules.events import Event
from game.rules.intent import THUMB, Intent
from game.rules.progress import FRIENDS, VILLAGERS, Progress
from game.rules.snapshot import Snapshot
from game.rules.stage.autorun import WALL_PAUSE, Run
from game.rules.stage.course import CELEBRATING, PLAYING, feet
from game.rules.stage.events import StageEvent
from game.rules.stage.things.hint import TOPICS
from game.scenes.stage.hints import WAITING, hint_for
from game.store.replay import read_replay
from game.units import TILE
from game.view.stage.framing import Framing
from game.view.stage.lighting import CATCH_TICKS, WAVE_TICKS
from game.view.stage.terrain import Terrain
from tests.driver import Driver
from tests.placing import before_goal, put
from tests.sampling import sample

STAGES = sorted(path.stem for path in (ASSETS / "stages").glob("*.txt"))
FIRSTS = [name for name in STAGES if name.endswith("-1")]
EVERYONE = [f"joined:{who}" for who in FRIENDS[1:] + VILLAGERS]
UPRIGHT, SIDEWAYS = (195, 422), (422, 195)


def opened(name="orchard-1", size=(320, 180), flags=(), **options):
    game = Driver(name, size, flags=flags, **options)
    game.app.director.skip_wipe()
    return game


def stage_of(game):
    return game.ctx.session.library.stage(game.world.place)


def follow_route(game):
    """Plays the stage's one-thumb proof, and yields after each tick."""
    route = read_replay((ASSETS / "routes" / game.world.place / "thumb-0.json").read_text())
    for intent in route.intents():
        game.app.choose_intent = lambda controls, intent=intent: intent
        game.app.tick()
        yield game.world.play
    game.app.choose_intent = lambda controls: Intent()


def reach_goal(game):
    game.hold("ArrowRight")
    game.until(lambda: game.world.play.phase == CELEBRATING)
    game.release("ArrowRight")


def scenery(game):
    """The picture without the HUD."""
    picture = pygame.Surface(game.ctx.display.size)
    game.top.view.draw(picture, 1.0)
    return picture


def brightness(picture):
    return sum(pygame.transform.average_color(picture)[:3]) / 3


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_the_leader_and_the_next_floor_are_always_in_view(size, soak):
    for name in STAGES if soak else Random(size[0]).sample(STAGES, 1):
        check_framing(name, size)


def check_framing(name, size):
    game = opened(name, size)
    seen = [
        (state, feet(stage_of(game), state), pygame.Rect(game.top.camera.view(1.0), size))
        for state in follow_route(game)
    ]
    assert game.world.won and not game.world.play.kept.misses, f"the route of {name} is stale"
    for tick, (_, (x, y), view) in enumerate(seen):
        assert view.contains((x - 8, y - 16, 16, 16)), (name, tick)
        # A floor is in view for a fifth of a second before the leader lands on it.
        later, (_, floor), _ = seen[min(tick + 12, len(seen) - 1)]
        if later.body.grounded:
            assert floor < view.bottom, (name, tick)


@pytest.mark.parametrize("name", sample(FIRSTS, 1))
def test_a_whole_parade_plays_through_and_returns_to_the_island(name):
    game = opened(name, (160, 284), EVERYONE)
    for tick, _ in enumerate(follow_route(game)):
        if tick % 16 == 0:
            game.app.draw(0.5)
    del game.app.choose_intent
    game.finish_with("Onward")
    assert game.world.place == "island"
    assert f"lit:{name}" in game.world.progress.flags


@pytest.mark.parametrize("name", [name for name in FIRSTS if name != "night-1"])  # Dark for good.
def test_a_stage_is_dim_until_its_lantern_is_lit(name):
    dim, lit = opened(name), opened(name, flags=[f"lit:{name}"])
    assert brightness(scenery(lit)) > 1.14 * brightness(scenery(dim))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_lighting_brightens_the_picture_without_flashing(reduced_motion):
    game = opened(reduced_motion=reduced_motion)
    before_goal(game)
    reach_goal(game)
    levels = []
    for _ in range(CATCH_TICKS + WAVE_TICKS):
        game.app.tick()
        levels.append(brightness(scenery(game)))
    assert levels[-1] > 1.2 * levels[0]
    assert max(abs(b - a) for a, b in pairwise(levels)) < 0.1 * 255
    assert max(a - min(levels[n:]) for n, a in enumerate(levels) if n > CATCH_TICKS) < 5


@pytest.mark.parametrize(
    ("settings", "shakes"),
    [({}, True), ({"shake": False}, False), ({"reduced_motion": True}, False)],
)
def test_the_picture_shakes_only_if_allowed(settings, shakes):
    game = opened(**settings)
    game.tick(60)
    still = game.top.camera.view(1.0)
    game.top.view.step(game.world.play, [Event(StageEvent.MISS)])
    assert (game.top.camera.view(1.0) != still) == shakes


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_reduced_motion_stills_the_sky(reduced_motion):
    game = opened("orchard-1", UPRIGHT, reduced_motion=reduced_motion)
    skies = set()
    for _ in range(3):
        game.tick(40)
        skies.add(pygame.image.tobytes(scenery(game).subsurface(0, 0, 195, 120), "RGB"))
    assert len(skies) == (1 if reduced_motion else 3)


def test_high_contrast_darkens_the_distance_as_soon_as_it_is_chosen():
    game = opened()
    game.tick()
    usual = brightness(scenery(game).subsurface(0, 0, 320, 60))
    game.ctx.preferences.change(game.ctx.settings._replace(high_contrast=True))
    game.tick()
    assert brightness(scenery(game).subsurface(0, 0, 320, 60)) < usual * 0.6


def test_after_a_miss_the_camera_is_back_on_the_leader_at_once():
    game = opened()
    game.tick()
    home = game.top.camera.offset
    put(game, stage_of(game).width // 2, stage_of(game).height + 2 * TILE)
    game.until(lambda: game.world.play.kept.misses)
    game.until(lambda: game.world.play.phase == PLAYING, limit=42)
    assert game.top.camera.offset == home


def test_one_thumb_play_asks_for_a_touch_until_it_gets_one():
    game = opened(size=UPRIGHT, touch=True)
    game.tick(60)
    assert game.top.hints.shown == hint_for(WAITING, thumb=True)
    assert "Tap to go" in game.host.announced
    game.tap(100, 200)
    assert game.top.hints.shown != hint_for(WAITING, thumb=True)


def test_a_hint_shows_the_key_that_is_bound():
    game = opened(bindings={"keys:right": "KeyL"})
    written, draw = [], game.ctx.font.draw
    game.ctx.font.draw = lambda screen, text, *rest, **more: (
        written.append(text),
        draw(screen, text, *rest, **more),
    )[1]
    game.tick(2)
    assert {"←", "L", "Run"} <= set(written)


def test_every_hint_of_the_rules_has_words_for_some_way_of_playing():
    assert all(hint_for(kind, True) or hint_for(kind, False) for kind in TOPICS)


@pytest.mark.parametrize(
    ("records", "best"),
    [
        ({}, []),
        ({"time:orchard-1@2": 300}, [("Best", "0:05.")]),
        ({"time:orchard-1@2": 900}, [("New best!", "0:10.")]),
    ],
)
def test_the_card_compares_the_time_with_the_best_before_it(records, best):
    game = opened()
    game.ctx.session.load(Snapshot(Progress(records=records), "orchard-1"))
    game.settle()
    before_goal(game)
    reach_goal(game)
    lines = [(line.label, line.value[:5]) for line in game.top.result.lines if not line.medal]
    assert lines == [("Time", "0:10."), *best]


def test_each_stage_is_painted_during_the_wipe_and_looks_the_same_for_it(monkeypatch):
    game, painted, paint = opened("island"), [], Terrain._paint_props
    monkeypatch.setattr(Terrain, "_paint_props", lambda *to: (painted.append(to[0]), paint(*to)))
    for name in ("orchard-1", "tower-1"):
        game.ctx.session.send(Go(name))
        game.until(lambda: game.app.director.busy)
        before = len(painted)
        while game.app.director.busy:
            early = painted[before:]
            game.tick()
        warm = scenery(game)
        assert len(early) >= 6 and set(painted[before:]) == set(early)
        game.app.director.cut()
        assert pygame.image.tobytes(scenery(game), "RGB") == pygame.image.tobytes(warm, "RGB")
        game.settle()


def test_the_view_comes_round_before_a_wall_turns_the_leader():
    game = opened("orchard-1", UPRIGHT)
    framing = Framing(game.top.view.kit, UPRIGHT, game.world.play)
    play = game.world.play
    play = play._replace(body=play.body._replace(x=400.0, held=THUMB), run=Run(1, waiting=False))
    for lean in [0] * 60 + list(range(1, WALL_PAUSE)):
        framing.follow(play._replace(run=play.run._replace(lean=lean)))
    assert 400 - framing.camera.x > UPRIGHT[0] * 0.4


def test_running_is_heard():
    game = opened()
    heard = []
    game.ctx.audio.play = heard.append
    game.tick(30)
    assert "step" not in heard
    game.hold("ArrowRight")
    game.tick(50)
    assert 3 <= heard.count("step") <= 6


def test_a_stage_that_has_been_left_is_not_kept():
    game = opened("orchard-1")
    library = game.ctx.session.library
    first = library.stage("orchard-1")
    for place, kept in (("orchard-1", True), ("island", False)):
        game.ctx.session.send(Go(place))
        game.settle()
        assert (library.stage("orchard-1") is first) == kept
