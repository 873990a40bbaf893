"""Hours, weathers and landmarks."""

from itertools import combinations, product
from random import Random

import pygame
import pytest

from game.content.library import Library
from game.content.sprites import load_palette
from game.content.stage import plan
from game.content.stage.compiler import compile_stage
from game.rules import flags
from game.rules.intent import RIGHT
from game.rules.progress import Progress, is_night_stage
from game.rules.stage.play import start
from game.rules.stage.things.landmark import REGION_OF, Landmark
from game.rules.stage.things.thaw import Thaw
from game.settings import Settings
from game.units import TILE
from game.view.sprites import Sprites
from game.view.stage import tint
from game.view.stage.canvas import Canvas
from game.view.stage.hours import HOURS
from game.view.stage.kit import Kit
from game.view.stage.landmarks import MOTIONS
from game.view.stage.props import Props
from game.view.stage.things.picture import Memory
from game.view.stage.view import StageView
from game.view.stage.weathers import WEATHERS
from tests.staging import PROFILES, Play

COLOURS = load_palette().names
UPRIGHT = (195, 422)
ROWS = ("." * 40,) * 12 + ("..S...l" + "." * 31 + "G.", "#" * 40, "#" * 40)
WALLED = (*(".....###" + "." * 32,) * 9, *ROWS[9:])


@pytest.fixture(scope="module")
def sprites():
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    return Sprites()


def viewed(sprites, region="orchard", thing=None, rows=ROWS, lit=False, settings=None, **fields):
    rows = rows if thing else tuple(row.replace("l", ".") for row in rows)
    legend = {"l": thing} if thing else {}
    made = plan.StagePlan(2, "A", "B", region, "fox", (plan.Panel(rows),), legend, **fields)
    stage = compile_stage(made, "a", PROFILES)
    kit = Kit(stage, sprites, COLOURS, settings or Settings())
    return StageView(kit, UPRIGHT, start(stage), Progress(frozenset([flags.lit("a")] * lit)))


def picture(view, ticks=0):
    view.tick += ticks
    screen = pygame.Surface(UPRIGHT)
    view.draw(screen, 1.0)
    return screen


def pixels(surface, area=(0, 0, *UPRIGHT)):
    return pygame.image.tobytes(surface.subsurface(area), "RGB")


def grey(surface, area):
    return pygame.transform.average_color(pygame.transform.grayscale(surface.subsurface(area)))[0]


def test_whatever_a_file_can_name_is_drawn(sprites):
    assert (set(HOURS), set(WEATHERS)) == (set(plan.HOURS), set(plan.WEATHERS))
    drawn = {name for region in plan.REGIONS for name in sprites.names(f"{region}-landmarks")}
    named = {name: f"{region}-landmarks/{name}" for name, region in REGION_OF.items()}
    assert drawn == {*named.values(), *(f"{named[name]}-moving" for name in MOTIONS)}


def test_in_any_light_a_floor_is_brighter_than_the_air_above_it(sprites, soak):
    looks = list(product(plan.REGIONS, ("", *HOURS), ("", *WEATHERS), (False, True)))
    for look in looks if soak else Random(1).sample(looks, 16):
        region, hour, weather, lit = look
        view = viewed(sprites, region, lit=lit, hour=hour, weather=weather)
        screen, floor = picture(view, 40), 13 * TILE - view.camera.offset[1]
        edge = max(grey(screen, (100, floor + down, 90, 1)) for down in (0, 1))
        assert edge > grey(screen, (100, floor - 14, 90, 8)) + 20, look


def test_no_two_hours_have_a_like_sky(sprites):
    skies = {hour: picture(viewed(sprites, hour=hour, weather="clear")) for hour in HOURS}
    low = {
        hour: pygame.transform.average_color(sky, (0, 90, 195, 120)) for hour, sky in skies.items()
    }
    for one, other in combinations(HOURS, 2):
        assert sum(abs(a - b) for a, b in zip(low[one], low[other], strict=True)) > 30, (one, other)


def test_each_weather_shows_and_stands_still_for_reduced_motion(sprites):
    seen = {pixels(picture(viewed(sprites, weather=weather), 40)) for weather in WEATHERS}
    assert len(seen) == len(WEATHERS)
    calm, above = Settings(reduced_motion=True), (0, 0, 195, 220)
    for weather in WEATHERS:
        view = viewed(
            sprites, thing=Landmark(name="windmill"), lit=True, settings=calm, weather=weather
        )
        assert pixels(picture(view), above) == pixels(picture(view, 50), above), weather


def test_no_two_shipped_stages_of_a_region_share_a_look_or_a_landmark():
    library = Library()
    stages = [library.stage(place) for place in library.stage_files]
    for one, other in combinations([each for each in stages if each.every(Landmark)], 2):
        # A night stage goes back to a place that the story has been to.
        if is_night_stage(one.id) == is_night_stage(other.id):
            assert one.every(Landmark)[0].name != other.every(Landmark)[0].name
        assert (one.region, one.hour, one.weather) != (other.region, other.hour, other.weather)


@pytest.mark.parametrize("distance", ["", "far"])
def test_a_landmark_turns_behind_the_ground(sprites, distance):
    mill = Landmark(name="windmill", distance=distance)
    bare, view = (viewed(sprites, thing=it, rows=WALLED, weather="clear") for it in (None, mill))
    without, first, later = picture(bare), picture(view), picture(view, 20)
    left, top = view.camera.offset
    wall = pygame.Rect(5 * TILE - left, -top, 3 * TILE, 5 * TILE).inflate(-8, -8)
    beside = wall.move(3 * TILE, 0)
    assert pixels(without, wall) == pixels(later, wall)
    assert len({pixels(each, beside) for each in (without, first, later)}) == 3


def test_a_landmarks_windows_catch_as_the_leader_comes_near(sprites):
    def brightened(rows):
        view = viewed(sprites, thing=Landmark(name="toadstool"), rows=rows, weather="clear")
        before, (left, top) = picture(view), view.camera.offset
        window = (rows[12].index("l") * TILE + 2 - left, 13 * TILE - 112 - top, 10, 10)
        return grey(picture(view, 60), window) - grey(before, window)

    assert brightened(ROWS) > 60
    assert brightened((*ROWS[:12], "S.........l" + "." * 27 + "G.", *ROWS[13:])) == 0


def test_in_grey_a_follower_parts_from_the_dark_and_the_leader_from_a_follower(sprites):
    def rim(image):
        whole = pygame.transform.grayscale(tint.plain(image))
        edge = pygame.mask.from_surface(tint.plain(image)).outline()
        return sorted(whole.get_at(point)[0] for point in edge)[len(edge) // 2]

    bear = sprites.get("cast/bear-idle")
    assert rim(tint.follower(bear)) > sum(COLOURS["navy"]) / 3 + 30
    assert rim(tint.leader(bear)) > rim(tint.follower(bear)) + 80


def test_lamplight_on_snow_is_amber(sprites):
    view = viewed(sprites, "summit", weather="clear")
    screen, (left, top) = picture(view), view.camera.offset
    red, green, blue, _ = pygame.transform.average_color(screen, (52 - left, 208 - top, 16, 1))
    assert red > green > blue + 15


@pytest.mark.parametrize("calm", [False, True])
def test_the_wave_and_its_ice_stand_still_only_for_reduced_motion(sprites, calm):
    stage = Library().stage("harbour-6")
    state = Play(stage).hold(RIGHT, 270).state
    assert stage.every(Thaw)[0].front(state)
    kit = Kit(stage, sprites, COLOURS, Settings(reduced_motion=calm))
    props, seen = Props(kit, Memory()), set()
    for tick in range(20):
        props.step(state, tick)
    for tick in (20, 27):
        canvas = Canvas(pygame.Surface((320, 180)), (int(state.body.x) - 160, 100), tick)
        props.draw(canvas, state)
        canvas.screen.fblits([*canvas.dim, *canvas.bright])
        seen.add(pixels(canvas.screen, (0, 0, 160, 180)))
    assert len(seen) == (1 if calm else 2)
