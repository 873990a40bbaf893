"""Every screen that has something to press, each as a function that opens it in a driven game."""

from functools import partial

from game.content.courses.course import Score
from game.content.wardrobe import WEARABLES
from game.rules.commands import Move, SkipTalk, Travel
from game.rules.talk.conversation import Line
from game.scenes.album.pages import PAGES
from game.scenes.duties.save_warning import SaveWarningScene
from game.scenes.festival.scene import Act
from game.scenes.gallery.scene import GalleryScene
from game.scenes.links.race import Race
from game.scenes.menus import settings
from game.scenes.menus.pause import PauseScene
from game.scenes.menus.rebind import RebindScene
from game.scenes.outing import Challenge, set_out
from game.scenes.shelf.reading import open_file
from game.scenes.shelf.scene import open_shelf
from game.scenes.stage.help import HelpScene
from game.scenes.wardrobe.present import PresentScene
from game.scenes.wardrobe.scene import WardrobeScene
from game.scenes.workshop.puzzle_editor import PuzzleEditor
from game.store.links import read_link
from game.store.works import Work
from tests import climbing, making
from tests.handmade import CRATES
from tests.placing import before_goal
from tests.progress import THE_END
from tests.racing import SAMPLE, finish_with_run
from tests.talking import open_talk

FIRST = ["opened", "lit:orchard-1", "seen:orchard-1", "joined:rabbit"]
LEVELS = b"#####\n#@$.#\n#####\n\n####\n#@$#\n####\n"
HALL = b"40#|#@$.35-#|37(#38-#|)40#"


def title(open_game):
    return open_game("title")


def title_with_a_save(open_game):
    game = open_game("title", flags=FIRST)
    game.ctx.session.begun = True
    return game


def island(open_game, **options):
    return open_game("island", flags=FIRST, **options)


def island_by_one_switch(open_game):
    return island(open_game, one_switch=True)


def at_a_door(open_game):
    game = island(open_game)
    game.ctx.session.send(Travel("orchard-2"))
    game.settle()
    return game


def talking(name, open_game):
    game = island(open_game, text_speed=0)
    open_talk(game, name)
    return game


def at_the_well(open_game):
    game = island(open_game, text_speed=20)
    open_talk(game, "secret-well")
    return game


def log(open_game):
    game = talking("join-bear", open_game)
    for number in range(40):
        game.ctx.said.append(Line(f"{number}", "owl"))
    game.press("KeyL")
    return game


def stage(open_game):
    """Running, by one thumb."""
    game = open_game("orchard-1", flags=["opened"])
    game.tap(*game.ctx.display.safe.center)
    return game


def stage_result(open_game):
    game = stage(open_game)
    before_goal(game)
    game.until(lambda: game.top.result_card)
    return game


def race_result(open_game):
    game, link = open_game("title"), read_link(SAMPLE)
    set_out(game.ctx, link.course, contest=Race(game.ctx, Challenge(link.run, Score(99))))
    return finish_with_run(game, link.run)


def tower_result(open_game):
    game = climbing.enter(title(open_game))
    return climbing.to_result(climbing.follow(game, climbing.run_to(5, 10)))


def puzzle(open_game, moves="rl"):
    game = open_game("storehouse-1", flags=THE_END)
    for command in (SkipTalk(), *map(Move, moves)):
        game.ctx.session.send(command)
    return game


def solved_puzzle(open_game):
    game = puzzle(open_game, "rrr")
    game.until(lambda: game.ctx.stack[0].result)
    return game


def levels(open_game, data=LEVELS):
    game = puzzle(open_game)
    open_shelf(game.ctx)
    open_file(game.ctx, "pasted.txt", data)
    game.until(lambda: game.top.name == "levels")
    return game


def large_puzzle(open_game):
    game = levels(open_game, HALL)
    game.top.list.choose(0)
    game.settle()
    return game


def shelf(open_game):
    game = levels(open_game)
    game.top.close()
    return game


def festival(act, open_game):
    game = open_game("festival", flags=THE_END)
    game.ctx.session.send(SkipTalk())
    game.tick()
    game.top._begin(act)
    game.tick(40)
    return game


def my_stages(open_game):
    game = title(open_game)
    game.ctx.works.add(Work("puzzle", CRATES))
    game.ctx.stack.push(GalleryScene(game.ctx))
    return game


def crash(open_game):
    game = island(open_game)
    game.app.recover(KeyError("fox"))
    return game


def over(below, scene, *values):
    def opened(open_game):
        game = below(open_game)
        game.ctx.stack.push(scene(game.ctx, *values))
        return game

    return opened


def chosen(below, label_or_index):
    def opened(open_game):
        game = below(open_game)
        game.tick(2)
        menu, index = game.top.list, label_or_index
        if isinstance(index, str):
            index = [item.label for item in menu.items].index(game.ctx.tr(index))
        menu.choose(index)
        return game

    return opened


SCREENS = {
    "title": title,
    "title with a save": title_with_a_save,
    "new game?": chosen(title_with_a_save, "New Game"),
    "enter a code": chosen(title, "Enter a code"),
    "tonight's road": chosen(title, "Tonight's Road"),
    "past nights": chosen(chosen(title, "Tonight's Road"), "Past nights"),
    "island": island,
    "island by one switch": island_by_one_switch,
    "door": at_a_door,
    "map": chosen(over(island, PauseScene), "Map"),
    "album": chosen(over(island, PauseScene), "Album"),
    "medals": chosen(chosen(over(island, PauseScene), "Album"), 1 - len(PAGES)),
    "wardrobe": over(island, WardrobeScene),
    "present": over(island, PresentScene, WEARABLES),
    "message": partial(talking, "join-bear"),
    "well": at_the_well,
    "choices": partial(talking, "secret-well"),
    "log": log,
    "stage": stage,
    "paused on the island": over(island, PauseScene),
    "paused in a stage": over(stage, PauseScene),
    "help": over(stage, HelpScene),
    "skip?": chosen(over(stage, PauseScene), "Skip this stage"),
    "result": stage_result,
    "race result": race_result,
    "tower result": tower_result,
    "puzzle": puzzle,
    "large puzzle": large_puzzle,
    "solved puzzle": solved_puzzle,
    "paused in a puzzle": over(puzzle, PauseScene),
    "shelf": shelf,
    "paste": chosen(shelf, 1),
    "levels": levels,
    "bad level": chosen(levels, 1),
    "rename": chosen(levels, 2),
    "remove?": chosen(levels, 3),
    "my stages": my_stages,
    "a new one": chosen(my_stages, 0),
    "one of my stages": chosen(my_stages, 2),
    "puzzle editor": over(title, PuzzleEditor, Work("puzzle", CRATES)),
    "workshop": making.with_a_lift,
    "palette": making.with_palette,
    "workshop menu": making.with_menu,
    "thing's options": making.with_options,
    "fetching": making.fetching,
    "credits": partial(festival, Act.CREDITS),
    "tally": partial(festival, Act.TALLY),
    "crash": crash,
    "save warning": over(island, SaveWarningScene, "frame"),
    "rebind": over(island, RebindScene, "keys"),
    "listen": chosen(over(island, RebindScene, "keys"), "Jump"),
    **{page.__name__: over(title_with_a_save, page) for page in settings._Page.__subclasses__()},
}
