"""Which picture draws each kind of thing. A kind with none is not seen."""

from importlib import import_module
from typing import Any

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
from game.rules.stage.things.dark import Lookout
from game.rules.stage.things.dial import Dial
from game.rules.stage.things.door import Door
from game.rules.stage.things.firefly import Firefly
from game.rules.stage.things.floe import Floe
from game.rules.stage.things.friend import Friend
from game.rules.stage.things.gate import Gate
from game.rules.stage.things.goal import Goal
from game.rules.stage.things.great_lantern import GreatLantern
from game.rules.stage.things.gust import Gust
from game.rules.stage.things.heave import Heave
from game.rules.stage.things.icicle import Icicle
from game.rules.stage.things.jack import Jack
from game.rules.stage.things.key import Key
from game.rules.stage.things.lagoon import Lagoon
from game.rules.stage.things.lift import Lift
from game.rules.stage.things.moon import Moon
from game.rules.stage.things.moonflower import Moonflower, Thistle
from game.rules.stage.things.plate import Plate
from game.rules.stage.things.relay import Relay
from game.rules.stage.things.shadow import Shadow
from game.rules.stage.things.snowball import Snowball
from game.rules.stage.things.sparks import Sparks
from game.rules.stage.things.spire import Spire
from game.rules.stage.things.steps import Steps
from game.rules.stage.things.storm import Storm
from game.rules.stage.things.swing import Swing
from game.rules.stage.things.thaw import Slab, Thaw
from game.rules.stage.things.toss import Toss
from game.rules.stage.things.trapdoor import Trapdoor
from game.rules.stage.things.whirl import Whirl
from game.rules.stage.things.wind import Wind
from game.view.stage.things.beetle import BeetlePicture
from game.view.stage.things.bell import BellPicture
from game.view.stage.things.checkpoint import CheckpointPicture
from game.view.stage.things.door import DoorPicture
from game.view.stage.things.firefly import FireflyPicture
from game.view.stage.things.friend import FriendPicture
from game.view.stage.things.gate import GatePicture
from game.view.stage.things.goal import GoalPicture
from game.view.stage.things.icicle import IciclePicture
from game.view.stage.things.key import KeyPicture
from game.view.stage.things.lift import LiftPicture
from game.view.stage.things.picture import Picture
from game.view.stage.things.ride import RidePicture
from game.view.stage.things.sparks import SparksPicture
from game.view.stage.things.wind import WindPicture
from game.view.stage.tricks.bridge import BridgePicture
from game.view.stage.tricks.plate import PlatePicture
from game.view.stage.tricks.steps import StepsPicture
from game.view.stage.tricks.swing import SwingPicture
from game.view.stage.tricks.toss import TossPicture

PICTURES: dict[type[Thing], type[Picture[Any]]] = {
    Beetle: BeetlePicture,
    Bell: BellPicture,
    Bridge: BridgePicture,
    Checkpoint: CheckpointPicture,
    Door: DoorPicture,
    Firefly: FireflyPicture,
    Floe: RidePicture,
    Friend: FriendPicture,
    Gate: GatePicture,
    Goal: GoalPicture,
    Icicle: IciclePicture,
    Key: KeyPicture,
    Lift: LiftPicture,
    Sparks: SparksPicture,
    Plate: PlatePicture,
    Steps: StepsPicture,
    Swing: SwingPicture,
    Toss: TossPicture,
    Wind: WindPicture,
}
# Those that few stages have, named from game.view.stage. Other stages never wait for them.
RARE: dict[type[Thing], str] = {
    Apples: "things.barrel.ApplesPicture",
    Barrel: "things.barrel.BarrelPicture",
    Berth: "things.berth.BerthPicture",
    Chime: "things.chime.ChimePicture",
    Crate: "things.crate.CratePicture",
    Dial: "things.dial.DialPicture",
    Treadle: "things.berth.TreadlePicture",
    Slab: "things.thaw.SlabPicture",
    Thaw: "things.thaw.ThawPicture",
    Storm: "storm.cloud.StormPicture",
    Bolt: "storm.bolt.BoltPicture",
    Whirl: "storm.whirl.WhirlPicture",
    Snowball: "storm.snowball.SnowballPicture",
    Heave: "storm.heave.HeavePicture",
    Spire: "storm.spire.SpirePicture",
    GreatLantern: "things.great_lantern.GreatLanternPicture",
    Lagoon: "things.lagoon.LagoonPicture",
    Jack: "things.jack.JackPicture",
    Relay: "things.relay.RelayPicture",
    Moon: "things.moon.MoonPicture",
    Lookout: "things.lookout.LookoutPicture",
    Moonflower: "things.moonflower.MoonflowerPicture",
    Thistle: "things.moonflower.ThistlePicture",
    Trapdoor: "things.trapdoor.TrapdoorPicture",
    Shadow: "things.shadow.ShadowPicture",
    Gust: "things.gust.GustPicture",
}


def picture_of(kind: type[Thing]) -> type[Picture[Any]] | None:
    if kind not in PICTURES and kind in RARE:
        module, _, name = RARE[kind].rpartition(".")
        PICTURES[kind] = getattr(import_module(f"game.view.stage.{module}"), name)
    return PICTURES.get(kind)
