import pygame
import pytest

from game.content.library import Library
from game.content.sprites import load_palette
from game.rules.island import placing
from game.rules.island.party import EAST
from game.rules.progress import Progress
from game.settings import Settings
from game.units import TILE
from game.view.island.lamps import Lamps
from game.view.island.moods import Moods
from game.view.island.picture import IslandPicture
from game.view.island.pieces import scenery
from game.view.island.walkers import Figure, Walkers
from game.view.sprites import Sprites
from tests.driver import Driver
from tests.progress import RELEASE_1_PLACES, THE_END

ISLAND = Library().island()
COLOURS = load_palette().names
EVERYWHERE = pygame.Rect(0, 0, len(ISLAND.ground[0]) * TILE, len(ISLAND.ground) * TILE)


@pytest.fixture
def sprites():
    Driver("island")  # Opens the display, which sprites are converted for.
    return Sprites()


def dusk_at(door, lit=()):
    col, row = ISLAND.spots[door].cell
    patch = pygame.Surface((TILE, TILE))
    Moods(ISLAND, set(lit), 0, False).paint(patch, patch.get_rect(x=col * TILE, y=row * TILE))
    return tuple(patch.get_at((8, 8)))[:3]


def test_each_district_has_its_own_dusk_which_lifts_round_a_lit_door():
    doors = ["orchard-3", "tower-3", "harbour-3", "storehouse", "summit-2"]
    assert len({tuple(part // 8 for part in dusk_at(door)) for door in doors}) == len(doors)
    assert sum(dusk_at("tower-3", ["tower-3"])) > sum(dusk_at("tower-3")) + 40
    assert dusk_at("harbour-3", ["tower-3"]) == dusk_at("harbour-3")


def test_lamplight_on_the_coast_leaves_the_sea_see_through(sprites):
    progress = Progress(frozenset(THE_END))
    state = placing.start(ISLAND, progress)
    picture = IslandPicture(
        ISLAND, {}, scenery(ISLAND, progress, sprites), progress, state, sprites, COLOURS
    )
    picture.resize(EVERYWHERE.size, Settings())
    screen = pygame.Surface(EVERYWHERE.size)
    picture.draw(screen, state, 1)
    assert not pygame.mask.from_threshold(screen, (220, 0, 200), (70, 36, 70)).count()


def test_a_villager_strolls_until_the_fox_comes_near_and_then_waits_in_place():
    progress = Progress(frozenset())
    walkers = Walkers(ISLAND, progress, placing.start(ISLAND, progress))
    x, y = (part * TILE for part in ISLAND.spots["badger"].cell)

    def watch(leader, ticks):
        seen = []
        for tick in range(ticks):
            walkers.update(leader)
            waiting = walkers.waiting(Figure("fox", *leader), EVERYWHERE, tick)
            seen += [(each.x - x, each.facing) for each in waiting if each.who == "badger"]
        return seen

    alone = watch((0, 0), 620)
    assert len({facing for _, facing in alone}) == 4
    assert 0 < max(abs(strayed) for strayed, _ in alone) < TILE // 2
    assert alone[-1][0]
    assert set(watch((x + TILE, y), 400)[200:]) == {(0, EAST)}


def test_a_door_added_since_release_1_puts_out_no_lamp_but_its_own(sprites):
    old = {
        name: spot for name, spot in ISLAND.spots.items() if set(spot.places) <= RELEASE_1_PLACES
    }
    pieces = scenery(ISLAND, Progress(frozenset(THE_END)), sprites)
    before, now = (Lamps(each, pieces, sprites) for each in (ISLAND._replace(spots=old), ISLAND))
    added = [lantern.at for lantern in now.lanterns if lantern not in before.lanterns]
    own = {lamp.rect.midbottom for lamp in now.all if any(map(lamp.rect.collidepoint, added))}
    quay = pygame.Rect(61 * TILE, 43 * TILE, 9 * TILE, 10 * TILE)  # It came with the lofts.
    on_quay = {lamp.rect.midbottom for lamp in now.all if quay.collidepoint(lamp.rect.midbottom)}
    flags = [f"lit:{lantern.place}" for lantern in before.lanterns]

    def burning(lamps, flags):
        lamps.show(Progress(frozenset(flags)), False)
        return {lamp.rect.midbottom for lamp in lamps._on.all}

    for count in range(len(flags) + 1):
        assert burning(before, flags[:count]) - burning(now, flags[:count]) <= own | on_quay
    assert own
    assert own - on_quay <= burning(now, THE_END) - burning(now, flags)
