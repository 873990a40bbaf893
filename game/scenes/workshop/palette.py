"""All that can be put on a map: each tile, each mark, and each kind in the registry of things."""

from functools import lru_cache

import pygame

from game.content.text import mark
from game.rules.stage import tiles
from game.rules.stage.thing import Thing
from game.rules.stage.things.kinds import KINDS, MARKS
from game.scenes.context import Context
from game.scenes.workshop.bars import Swatch
from game.units import TILE
from game.view.autotile import Autotiler
from game.view.sprites import Sprites, clear_surface

# By marks or kind, the most used first: a sprite, a name and a line of help. A kind that is not
# here comes last, with its line from the manual.
ENTRIES = {
    "#": ("ground", mark("Ground"), mark("Solid underfoot.")),
    "^": ("thorns", mark("Thorns"), mark("A miss when touched.")),
    "=": ("ledge", mark("Ledge"), mark("Holds only from above.")),
    "lift": ("workshop/lift", mark("Lift"), mark("Carries you there and back.")),
    "bridge": ("parade/sign-bridge", mark("Bridge"), mark("Friends span a gap. Tap the gap.")),
    "beetle": ("things/beetle", mark("Beetle"), mark("Patrols. Bounce on its back.")),
    "M": ("things/spring", mark("Spring"), mark("Throws you high.")),
    "XYZ": ("things/firefly", mark("Firefly"), mark("A prize. There can be three.")),
    "C": ("things/checkpoint", mark("Checkpoint"), mark("A miss comes back here.")),
    "G": ("things/goal", mark("Goal"), mark("The lantern that ends the stage.")),
    "S": ("cast/fox-idle", mark("Start"), mark("Where the leader sets off.")),
    "friend": ("cast/rabbit-side", mark("Friend"), mark("Joins the parade when passed.")),
    "steps": ("parade/sign-steps", mark("Steps"), mark("Friends stack up at a wall.")),
    "toss": ("parade/sign-toss", mark("Blanket"), mark("Friends toss you up.")),
    "swing": ("parade/sign-swing", mark("Swing"), mark("A chain of friends swings you over.")),
    "plate": ("parade/sign-plate", mark("Plate"), mark("Friends pile on to lift a gate.")),
    "%": ("block", mark("Block"), mark("As solid as ground.")),
    "~": ("things/water", mark("Water"), mark("A miss to fall into.")),
    "-": ("things/crumbling", mark("Rotten plank"), mark("Gives way, and comes back.")),
    "_": ("things/thin-ice", mark("Thin ice"), mark("Bears only a runner.")),
    "V": ("thorns-hanging", mark("Hanging thorns"), mark("A miss when touched.")),
    "*": ("bramble", mark("Bramble"), mark("A miss when touched.")),
    "<": ("things/turn", mark("Turn left"), mark("Turns a one-thumb runner round.")),
    ">": ("things/turn", mark("Turn right"), mark("Turns a one-thumb runner round.")),
    "R": ("things/rest", mark("Rest"), mark("A one-thumb runner waits here.")),
    "K": ("things/key", mark("Key"), mark("Opens any one door.")),
    "D": ("things/door", mark("Door"), mark("Paint a column. A key opens it.")),
    "gate": ("things/gate", mark("Gate"), mark("Another friend leads beyond it.")),
    "bell": ("things/bell", mark("Bell"), mark("Swings. A miss when touched.")),
    "chime": ("peal/bell", mark("Chime"), mark("Jump on the beat, and it throws you.")),
    "icicle": ("things/icicle", mark("Icicle"), mark("Falls when you pass below.")),
    "floe": ("parade/floe", mark("Floe"), mark("A lift made of ice.")),
    "wind": ("workshop/wind", mark("Wind"), mark("Blows you along, or up.")),
    "slab": ("thaw/brash", mark("Ice ramp"), mark("Floats on water. Jump up its slope.")),
    "thaw": ("workshop/thaw", mark("Wave"), mark("Chases you across water.")),
    "crate": ("storehouse/crate", mark("Crate"), mark("The bear can push it.")),
    "berth": ("crates/mark", mark("Crate mark"), mark("Where a crate belongs.")),
    "treadle": ("crates/plate", mark("Crate switch"), mark("A crate on it opens a gate.")),
    "barrel": ("barrel/barrel", mark("Barrel"), mark("Rolls to the right. Ride it.")),
    "apples": ("barrel/apples", mark("Apples"), mark("For a barrel to scatter.")),
    "storm": ("storm/glare", mark("Storm"), mark("Hangs over the whole stage.")),
    "bolt": ("workshop/bolt", mark("Lightning"), mark("Strikes as you come near.")),
    "whirl": ("workshop/whirl", mark("Whirlwind"), mark("Carries you up or down.")),
    "snowball": ("storm/ball-1", mark("Snowball"), mark("Rolls at you. Bounce on it.")),
    "heave": ("cast/bear-push-side", mark("Giant snowball"), mark("The bear throws it back.")),
    "spire": (
        "storm/sign-spire",
        mark("Living tower"),
        mark("Climb a tower of friends, and leap."),
    ),
    "great-lantern": (
        "workshop/great-lantern",
        mark("Grand goal"),
        mark("The Great Lantern, as the goal."),
    ),
    "dark": ("night/dark", mark("Darkness"), mark("Only lanterns light the way.")),
    "lookout": ("night/lantern", mark("Lookout"), mark("A friend brings a lantern here.")),
    "moonflower": ("night/flower-gold", mark("Moonflower"), mark("Each jump opens or shuts it.")),
    "thistle": ("night/thistle-blue", mark("Thistle"), mark("A miss while its colour is open.")),
    "trapdoor": ("night/trapdoor", mark("Trapdoor"), mark("A jump on it drops you through.")),
    "shadow": ("night/shadow", mark("Shadow"), mark("Follows your path. Bounce on it.")),
    "gust": ("night/gust-live", mark("Gusts"), mark("Jump again in the air, on the beat.")),
    "lagoon": ("moon/fish", mark("Lagoon"), mark("Fall in, and you fall upward.")),
    "jack": ("moon/jack", mark("Jack-in-the-box"), mark("Push it, and it pushes back.")),
    "relay": ("moon/badge", mark("Relay"), mark("The lead changes at every jump.")),
    "moon": ("moon/moon", mark("Moon"), mark("The sleeping moon, as the goal.")),
    "sparks": ("sparks/spark", mark("Sparks"), mark("Strung along a jump from here.")),
    "hint": ("effects/thumb", mark("Tip"), mark("Shows a line of help.")),
    "remark": ("workshop/remark", mark("Remark"), mark("A follower says something.")),
    "123456789": ("workshop/waypoint", mark("Waypoint"), mark("The check passes these in order.")),
    "landmark": (
        "orchard-landmarks/windmill",
        mark("Landmark"),
        mark("A great sight behind the play."),
    ),
    "dial": ("workshop/dial", mark("Clock face"), mark("Only for show.")),
    "T": ("large", mark("Large scenery"), mark("Only for show.")),
    "&": ("medium", mark("Middling scenery"), mark("Only for show.")),
    '"': ("small", mark("Small scenery"), mark("Only for show.")),
    "|": ("post", mark("Post"), mark("Only for show.")),
    ":": ("back", mark("Back wall"), mark("Only for show.")),
    "H": ("veil", mark("Veil"), mark("Hides a secret behind it.")),
}
# Where a thing's defaults would stand still or do nothing.
_LIVELIER: dict[str, dict[str, object]] = {
    "lift": {"dy": -3},
    "floe": {"dx": 4},
    "wind": {"push": 1},
    "slab": {"rise": 2},
    "gate": {"right": "sparrow"},
    "friend": {"perch": "basket"},
    "landmark": {"name": "windmill"},
    "remark": {"topic": "windmill"},
    "barrel": {"ride": 12},
    "thaw": {"length": 12},
    "relay": {"second": "sparrow"},
}
_JOINED = tiles.GROUND + tiles.BLOCK + tiles.BACK_WALL + tiles.VEIL
_SIDE = 18


def names() -> list[str]:
    marked = {type(thing) for thing in MARKS.values()}
    return list(dict.fromkeys([*ENTRIES, *(kind.kind for kind in KINDS if kind not in marked)]))


def is_tile(name: str) -> bool:
    return len(name) == 1 and name in tiles.ALL


def fresh(name: str, leader: str) -> Thing | str:
    """What a swatch that is no tile puts down: a thing, or some marks to choose from."""
    for kind in KINDS:
        if kind.kind == name:
            own = {"sparks": {"who": leader}, "gate": {"left": leader}}.get(name, {})
            return kind().replace(**_LIVELIER.get(name, {}), **own)
    return name


def name_of(letter: str, thing: Thing | None) -> str:
    """Which swatch stands for something on the map."""
    for marks, other in MARKS.items():
        if type(other) is type(thing):
            letter = marks
    marked = (name for name in ENTRIES if not name.islower() and letter in name)
    return next(marked, thing.kind if thing else "")


def swatches(ctx: Context, region: str, leader: str) -> list[Swatch]:
    manual = {kind.kind: ("parade/pip", kind.kind, kind.help) for kind in KINDS}
    found = []
    for name in names():
        sprite, label, words = ENTRIES.get(name) or manual[name]
        sprite = sprite.replace("fox", leader) if "/" in sprite else f"{region}/{sprite}"
        found.append(Swatch(name, ctx.tr(label), ctx.tr(words), _image(ctx.sprites, name, sprite)))
    return found


@lru_cache(maxsize=256)
def _image(sprites: Sprites, name: str, sprite: str) -> pygame.Surface:
    if name in _JOINED:
        image = clear_surface((TILE, TILE))
        image.fblits(Autotiler(sprites, sprite).blits(lambda _, row: row >= 0, 0, 0, (0, 0)))
        return image
    if "/sign-" in sprite:
        image = sprites.get("workshop/trick").convert_alpha()
        image.blit(sign := sprites.get(sprite), sign.get_rect(midtop=(image.width // 2, 3)))
        return image
    source = sprites.get(sprite, name in ("C", "G"), flip=name == tiles.TURN_LEFT)
    image = pygame.Surface(source.size, pygame.SRCALPHA)
    image.blit(source, (0, 0))
    image = image.subsurface(image.get_bounding_rect())
    if max(image.size) > _SIDE + 2:
        return pygame.transform.smoothscale_by(image, _SIDE / max(image.size))
    return image
