"""A tour of every screen that has words on it.

Each stop is a generator. Given a function that opens a driven game, it yields that game whenever
there is something new to read on its top scene.
"""

from functools import cache
from itertools import cycle
from string import Formatter

from assets.tools import catalogues
from game.content.courses.course import Score
from game.content.endless.bands import BANDS
from game.content.library import Library
from game.content.nights.looks import SKIES
from game.content.nights.pieces import load_themes
from game.content.nights.road import TWISTS
from game.content.wardrobe import WEARABLES
from game.host.base import Quirks
from game.rules.commands import Go, Move, Warp
from game.rules.medals import Medal
from game.rules.progress import FRIENDS, VILLAGERS, Progress
from game.rules.sokoban.hints import Hint
from game.rules.stage.run import Run
from game.rules.talk.conversation import Line, Talk
from game.scenes.album.pages import PAGES
from game.scenes.album.scene import AlbumScene
from game.scenes.daily.calendar import EARLIER
from game.scenes.duties.save_warning import SaveWarningScene
from game.scenes.festival.scene import Act
from game.scenes.gallery.choices import WorkScene
from game.scenes.gallery.scene import GalleryScene, NewScene
from game.scenes.island.map import MapScene
from game.scenes.links.opening import open_link
from game.scenes.links.race import verdict
from game.scenes.menus import settings
from game.scenes.menus.confirm import ConfirmScene
from game.scenes.menus.crash import CrashScene
from game.scenes.menus.pause import PauseScene
from game.scenes.menus.rebind import RebindScene
from game.scenes.message.log import LogScene
from game.scenes.outing import Challenge, set_out
from game.scenes.shelf.levels import LevelsScene
from game.scenes.shelf.reading import open_file
from game.scenes.shelf.scene import ShelfScene
from game.scenes.stage import hints, hud
from game.scenes.stage.chatter import Saying
from game.scenes.stage.contest import Finish, Manner
from game.scenes.stage.result import ResultCard
from game.scenes.wardrobe.present import PresentScene
from game.scenes.wardrobe.scene import open_wardrobe
from game.scenes.workshop.puzzle_editor import PuzzleEditor
from game.store.bests import Best
from game.store.heights import as_best
from game.store.links import read_link
from game.store.made import digest_for
from game.store.works import Work
from tests.climbing import enter
from tests.handmade import CRATES, PARADE, STAGE
from tests.making import workshop
from tests.progress import HEARD, ISLAND, PUZZLE_IDS
from tests.racing import SAMPLE

PLACES = [place for spot in ISLAND.spots.values() for place in spot.places if place != "festival"]
FINISHED = [
    *(f"{state}:{place}" for place in PLACES for state in ("lit", "seen")),
    *(f"joined:{who}" for who in FRIENDS[1:] + VILLAGERS),
    *("opened", "summit-open", "festival", "festival-seen", "storehouse-told", *HEARD),
]
COLLECTION = b"#####\n#@$.#\n#####\n"


def set_world(game, **fields):
    session = game.ctx.session
    session.world = session.previous = session.world._replace(**fields)


def with_long_times(game):
    records = {f"assisted-time:{place}": 60 * 754 for place in PLACES}
    set_world(game, progress=game.world.progress._replace(records=records))
    return game


def each_item(game, menu):
    for focus in range(len(menu.items)):
        menu.focus = focus
        menu.place(menu.rect)
        yield game


def each_card(game):
    game.top.list.move_to(0)
    while game.top.list.focus < game.top.count() - 1:
        yield game
        game.press(*["ArrowDown"] * 3)
    yield game


def title(open_game):
    game = open_game("title")
    yield game
    game.ctx.session.begun = True
    game.tick()
    yield game
    game.top.list.items[-2].choose()
    assert isinstance(game.top, ConfirmScene)
    yield game


def links(open_game):
    game = open_game("code")
    yield game
    game.top.list.choose(0)
    yield game
    open_link(game.ctx, SAMPLE)
    game.top._ticks = 100
    yield game
    session, theirs = game.ctx.session, Challenge(Run(((1, 1 << 9),)), Score(60 * 754))
    set_out(game.ctx, read_link(SAMPLE).course)
    game.app.director.cut()
    for session.begun, ticks in ((False, 60 * 700), (True, 60 * 800), (True, 60 * 754)):
        result = verdict(game.ctx, theirs, theirs.run, Score(ticks))
        game.top.result_card = ResultCard(game.ctx, result, [0, 1, 2])
        game.top.result_card.age = 100
        yield game


def my_stages(open_game):
    game = open_game("title")
    ctx = game.ctx
    stage = ctx.works.add(Work("stage", STAGE.replace("月夜の散歩", "A"), received=True))
    solved = Work("stage", stage.text + "; Finished\n", received=True, best=4000)
    ctx.works.add(Work("puzzle", CRATES))
    ctx.works.add(solved._replace(best_on=digest_for(solved)))
    ctx.works.set_removed(ctx.works.add(Work("puzzle", PARADE)), True)
    ctx.stack.push(GalleryScene(ctx))
    yield game
    for page in (NewScene(ctx), WorkScene(ctx, stage), WorkScene(ctx, Work("puzzle", CRATES))):
        ctx.stack[2:] = [page]
        yield game
    ctx.stack[1:] = [PuzzleEditor(ctx, Work("puzzle", "#####\n#@$ #\n#####\nTitle: A"))]
    game.tick()
    yield game
    game.button("menu").act()
    yield game


def menus(open_game):
    game = open_game("orchard-1", one_switch=True, touch_controls="right")
    ctx = game.ctx
    pages = [page(ctx) for page in (PauseScene, *settings._Page.__subclasses__())]
    pages += [RebindScene(ctx, "keys"), RebindScene(ctx, "pad"), CrashScene(ctx, KeyError("fox"))]
    ctx.host.quirks = Quirks(silent_switch=True)
    ctx.host.touch = True
    pages += [SaveWarningScene(ctx, "frame"), SaveWarningScene(ctx, "eviction")]
    pages.append(settings.SettingsScene(ctx))
    for page in pages:
        ctx.stack[1:] = [page]
        yield from each_item(game, page.list)
        if isinstance(page, RebindScene):
            page.list.items[0].choose()
            yield game


def conversations(open_game):
    game = open_game("island", flags=FINISHED, text_speed=0, reduced_motion=True)
    game.ctx.stack.push(LogScene(game.ctx))
    yield game
    game.ctx.stack.pop()
    for name, versions in game.ctx.session.library.script().items():
        for number, version in enumerate(versions):
            for at, step in enumerate(version.steps):
                if isinstance(step, Line):
                    set_world(game, talk=Talk(name, number, at))
                    yield from _each_page(game, step)
    game.ctx.stack.push(LogScene(game.ctx))
    yield game


def _each_page(game, line):
    game.app.tick()
    if game.top.waiting:
        yield game
        game.ctx.stack[0].performance.hurry()
        game.app.tick()
    yield game
    while game.top.typewriter.turn():
        game.app.tick()
        yield game
    if line.choices:
        game.until(lambda: game.top.choices)
        yield from each_item(game, game.top.choices.list)


def island(open_game):
    game = open_game("island", flags=["opened"])
    for done in (0, 1, 5, 6, 11, 12, 17, 18, 21, 24):
        lit = [place for place in PLACES if not place.startswith("summit")][:done]
        flags = [flag for flag in FINISHED if flag.partition(":")[2] in lit or "joined" in flag]
        set_world(game, progress=Progress(frozenset([*flags, "opened", "summit-open", *HEARD])))
        game.tick()
        yield game
    game = with_long_times(open_game("island", flags=FINISHED))
    for spot in game.ctx.session.library.island().spots.values():
        if spot.kind == "door":
            game.ctx.session.send(Warp(*spot.doorstep))
            game.app.tick()
            yield game
    game.ctx.stack.push(MapScene(game.ctx))
    yield from each_item(game, game.top.list)
    game = open_game("island", flags=FINISHED)  # With every stage skipped.
    game.ctx.stack.push(MapScene(game.ctx))
    yield from each_item(game, game.top.list)
    asked = [f"asked:{errand.id}" for errand in ISLAND.errands]
    game = open_game("island", flags=[*FINISHED, *asked, "gift:pond"])
    for errand in ISLAND.errands:
        game.ctx.session.send(Warp(*errand.way[0]))
        game.app.tick()
        yield game
    game = open_game("island", flags=["opened"], one_switch=True)
    game.until(lambda: game.top.scanner)
    yield from each_item(game, game.top.scanner.list)


def stages(open_game):
    game = with_long_times(open_game("orchard-1", reduced_motion=True))
    scene, library = game.top, game.ctx.session.library
    game.tick(20)
    for place in library.stage_files:
        scene._stage = scene._stage.replace(name=library.stage(place).name)
        yield game
    for hint in dict.fromkeys([*hints._BUTTONS.values(), *hints._THUMB.values()]):
        scene.hints.shown = hint if hint.text else None
        yield game
    scene.hints.shown = None
    scene.view.state = scene.view.state._replace(time=60 * 754)
    yield game


def bubbles(open_game):
    game = open_game("orchard-1", reduced_motion=True)
    game.tick(hud.NAME_TICKS)
    chatter = game.top.bubbles.chatter
    for quips in game.ctx.session.library.quips().values():
        for quip in quips:
            chatter.saying = Saying(quip._replace(who="bear"), 0, False)
            yield game


def results(open_game):
    """Each medal as it is won, and then a slower run."""
    game = open_game("orchard-1", reduced_motion=True)
    scene, medals = game.top, [Medal(3600 * minutes) for minutes in (40, 30, 20, 10)]
    scene.contest.medals = lambda thumb: medals
    for ticks in (3600 * 59, *(medal.ticks for medal in medals), 3600 * 59):
        scene.result = scene.contest.finish(Finish(ticks, Manner(True, True), Run()))
        scene.result_card = ResultCard(game.ctx, scene.result, [0, 1, 2])
        yield game


def puzzles(open_game):
    game = open_game(PUZZLE_IDS[0], flags=FINISHED)
    for place in game.ctx.session.library.puzzle_files:
        game.ctx.session.send(Go(place))
        game.app.director.cut()
        game.top._age = 10**4  # A parade puzzle's tip comes late.
        yield game
    game = open_game(PUZZLE_IDS[0], flags=FINISHED)
    for kind in ("push", "walk", "take back", "impossible", "unknown"):
        game.top.adviser.hint = Hint(kind)._replace(crate=game.top.state.cell, letter="r", moves=99)
        yield game
    game.top.adviser.hint = None
    for letter in game.ctx.session.library.puzzle(PUZZLE_IDS[0]).solution:
        game.ctx.session.send(Move(letter.lower()))
    while not game.top.result:
        game.app.tick()
    yield from each_item(game, game.top.result.list)
    game.ctx.stack.push(ShelfScene(game.ctx))
    yield from each_card(game)
    open_file(game.ctx, "a.xsb", COLLECTION)
    game.until(lambda: isinstance(game.top, LevelsScene))
    yield game
    for below, index in ((game.top, 1), (game.top, 2), (ShelfScene(game.ctx), 1)):
        game.ctx.stack[1:] = [below]
        below.list.choose(index)  # Rename, remove, and paste.
        yield game


def album(open_game):
    """With everything missing, with all but the prizes, and with the finds too."""
    finds = [find.flag for find in Library().finds()]
    for flags in (["opened"], FINISHED, FINISHED + finds):
        game = with_long_times(open_game("island", flags=flags))
        game.ctx.stack.push(AlbumScene(game.ctx))
        spread = game.top.list
        for tab in range(-len(PAGES), 0):
            spread.choose(tab)
            for index in range(len(spread.entries)):
                spread.move_to(index)
                yield game


def wardrobe(open_game):
    """Each hint, and each thing as it is given."""
    game = open_game("island", flags=["opened"])
    open_wardrobe(game.ctx)
    for index in range(len(game.top.list.items)):
        game.top.list.move_to(index)
        yield game
    for things in (WEARABLES, *([thing] for thing in WEARABLES)):
        game.ctx.stack[1:] = [PresentScene(game.ctx, things)]
        yield game


def festival(open_game):
    game = with_long_times(open_game("festival", flags=FINISHED))
    set_world(game, talk=None)
    game.app.tick()
    game.top._begin(Act.TALLY)
    game.top._age = 100
    yield game


def notices(open_game):
    """Errors and the like are hard to bring about, so each sentence in the code is put up."""
    game = open_game("title")
    for sentence in _sentences():
        values = {name: "1.json" for _, name, _, _ in Formatter().parse(sentence) if name}
        question = game.ctx.tr(sentence, **values)
        game.ctx.stack[1:] = [ConfirmScene(game.ctx, question, game.ctx.tr("Import it"), print)]
        yield game


@cache
def _sentences():
    texts = [text for text in catalogues.code_texts() if text.source.startswith("game/")]
    return [text.english for text in texts if text.english.endswith((".", "}"))]


def nights(open_game):
    """Every name and twist on one night's poster, and the calendar."""
    game = open_game("daily")
    scene, road = game.top, game.top.contest.road
    scene.contest.prepare = lambda thumb: iter(())
    scene.contest.medals = lambda thumb: [Medal(60 * 119)] * 4
    game.ctx.session.keep_best(f"{road.place}/keys/assisted", Best(60 * 754, 3, "run"))
    places = [place for theme in load_themes() for place in theme.places]
    for place, sky, twist in zip(places, cycle(SKIES), cycle(TWISTS)):
        looks = road.looks._replace(place=place, sky=sky)
        scene.contest.road = road._replace(looks=looks, twist=twist)
        scene.resize()
        yield game
    game.choose(game.ctx.tr("Past nights"))
    yield game
    game.top.list.choose(EARLIER)
    yield game


def towers(open_game):
    """Each band's name, a friend's mark, and both ends of a climb."""
    game = enter(open_game("title", reduced_motion=True))
    game.ctx.session.keep_best("endless", as_best(1234))
    scene = enter(game).top
    scene.contest.challenge = Challenge(Run(((1, 1 << 9),)), Score(60, 1000))
    game.tick(30)
    yield game
    for band in BANDS:
        stage = scene.view.storey.stage.replace(name=band.name)
        scene.view.storey = scene.view.storey._replace(stage=stage)
        yield game
    scene.contest.challenge = None
    for height, swallowed in ((2000, False), (1000, False), (1000, True)):
        climb = scene.view.climb._replace(height=height, swallowed=swallowed)
        scene.result = scene.contest.ending(climb, True, 1234)
        scene.result_card = ResultCard(game.ctx, scene.result)
        scene.result_card.age = 100
        yield game


STOPS = [
    notices,
    title,
    links,
    my_stages,
    nights,
    towers,
    menus,
    conversations,
    island,
    stages,
    bubbles,
    results,
    puzzles,
    album,
    wardrobe,
    festival,
    workshop,
]
