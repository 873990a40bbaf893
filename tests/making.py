"""Works the stage editor by touch, in a driven game."""

from functools import partial

from game.content.workshop import edits, placing
from game.host.parts import NotHere
from game.rules.stage.things.kinds import KINDS
from game.scenes.menus.base import MenuScene
from game.scenes.parts import FetchingScene
from game.scenes.workshop import options, palette


def bench(open_game, **settings):
    game = open_game("workshop", **settings)
    game.rest()
    return game


def on_screen(game, cell):
    """The middle of a cell, which is first brought into view."""
    game.top.lens.reveal(cell)
    return game.top.lens.rect_of(cell).center


def drag(game, *points):
    game.rest()
    game.send("down", "touch", *points[0])
    for point in points[1:]:
        game.tick()
        game.send("move", "touch", *point)
    game.tick()
    game.send("up", "touch", *points[-1])
    game.tick(2)


def stroke(game, *cells):
    on_screen(game, cells[0])
    drag(game, *(game.top.lens.rect_of(cell).center for cell in cells))


def pick(game, name):
    """From the whole palette."""
    index = [swatch.name for swatch in game.top.strip.swatches].index(name)
    game.touch_button("palette")
    game.rest()
    game.tap(*game.top.list.item_rect(index).center)


def put(game, name, cell):
    pick(game, name)
    stroke(game, cell)


def marks(game, *cells):
    return "".join(edits.mark_at(game.top.value, cell) for cell in cells)


def with_a_lift(open_game):
    game = bench(open_game)
    put(game, "lift", (6, 9))
    return game


def with_palette(open_game):
    game = bench(open_game)
    game.touch_button("palette")
    return game


def with_menu(open_game):
    game = bench(open_game)
    game.touch_button("menu")
    return game


def with_options(open_game):
    game = with_a_lift(open_game)
    game.touch_button("options")
    return game


def fetching(open_game):
    """As if the download had failed."""
    game = open_game("title")
    scene = FetchingScene(game.ctx, NotHere("workshop"), print)
    scene.failed = True
    scene.resize()
    scene.update = partial(MenuScene.update, scene)
    game.ctx.stack.push(scene)
    return game


def workshop(open_game):
    """For proofreading: each caption, each line of the palette, and each menu."""
    yield fetching(open_game)
    game = with_a_lift(open_game)
    scene, ctx = game.top, game.ctx
    for tool in scene.tools:
        scene.use(tool)
        yield game
    for index in range(len(scene.strip.swatches)):
        scene.strip.pick(index)
        yield game
    game.touch_button("palette")
    for game.top.list.focus in range(len(scene.strip.swatches)):
        yield game
    game.top.close()
    game.touch_button("menu")
    yield game
    game.top.close()
    scene.tune("", partial(options.stage_items, scene))
    yield game
    for kind in (kind for kind in KINDS if kind.options):
        game.top.close()
        scene.history.value = placing.define(scene.value, (6, 9), palette.fresh(kind.kind, "fox"))
        scene.tune(ctx.tr("Workshop"), partial(options.thing_items, scene, (6, 9)))
        yield game
