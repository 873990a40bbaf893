"""Every kind of thing. The parser, the manual's table and the tools all read this list."""

from game.rules.stage import tiles
from game.rules.stage.thing import Thing
from game.rules.stage.things.apples import Apples
from game.rules.stage.things.barrel import Barrel
from game.rules.stage.things.beetle import Beetle
from game.rules.stage.things.bell import Bell
from game.rules.stage.things.berth import Berth, Treadle
from game.rules.stage.things.bolt import Bolt
from game.rules.stage.things.bridge import Bridge
from game.rules.stage.things.checkpoint import Checkpoint
from game.rules.stage.things.chime import Chime
from game.rules.stage.things.crate import Crate
from game.rules.stage.things.dark import Dark, Lookout
from game.rules.stage.things.dial import Dial
from game.rules.stage.things.door import Door
from game.rules.stage.things.firefly import LETTERS, Firefly
from game.rules.stage.things.floe import Floe
from game.rules.stage.things.friend import Friend
from game.rules.stage.things.gate import Gate
from game.rules.stage.things.goal import Goal
from game.rules.stage.things.great_lantern import GreatLantern
from game.rules.stage.things.gust import Gust
from game.rules.stage.things.heave import Heave
from game.rules.stage.things.hint import Hint
from game.rules.stage.things.icicle import Icicle
from game.rules.stage.things.jack import Jack
from game.rules.stage.things.key import Key
from game.rules.stage.things.lagoon import Lagoon
from game.rules.stage.things.landmark import Landmark
from game.rules.stage.things.lift import Lift
from game.rules.stage.things.moon import Moon
from game.rules.stage.things.moonflower import Moonflower, Thistle
from game.rules.stage.things.plate import Plate
from game.rules.stage.things.relay import Relay
from game.rules.stage.things.remark import Remark
from game.rules.stage.things.shadow import Shadow
from game.rules.stage.things.snowball import Snowball
from game.rules.stage.things.sparks import Sparks
from game.rules.stage.things.spire import Spire
from game.rules.stage.things.start import Start
from game.rules.stage.things.steps import Steps
from game.rules.stage.things.storm import Storm
from game.rules.stage.things.swing import Swing
from game.rules.stage.things.thaw import Slab, Thaw
from game.rules.stage.things.toss import Toss
from game.rules.stage.things.trapdoor import Trapdoor
from game.rules.stage.things.whirl import Whirl
from game.rules.stage.things.wind import Wind

# Those that a file can give a letter, as in `b = beetle dx=4`.
KINDS: list[type[Thing]] = [
    Start,
    Checkpoint,
    Beetle,
    Bell,
    Chime,
    Icicle,
    Lift,
    Floe,
    Wind,
    Slab,
    Thaw,
    Gate,
    Dial,
    Landmark,
    Hint,
    Friend,
    Bridge,
    Steps,
    Plate,
    Toss,
    Swing,
    Remark,
    Crate,
    Berth,
    Treadle,
    Sparks,
    Barrel,
    Apples,
    Storm,
    Bolt,
    Whirl,
    Snowball,
    Heave,
    Spire,
    GreatLantern,
    Lagoon,
    Jack,
    Relay,
    Moon,
    Dark,
    Lookout,
    Moonflower,
    Thistle,
    Trapdoor,
    Shadow,
    Gust,
]

# Those that have a mark in every stage.
MARKS: dict[str, Thing] = {
    "S": Start(),
    "C": Checkpoint(),
    "G": Goal(),
    "K": Key(),
    tiles.DOOR: Door(),
    **{letter.upper(): Firefly(letter=letter) for letter in LETTERS},
}
