"""Which picture draws each kind of thing. A kind with none is not seen."""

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
from game.view.stage.storm.bolt import BoltPicture
from game.view.stage.storm.cloud import StormPicture
from game.view.stage.storm.heave import HeavePicture
from game.view.stage.storm.snowball import SnowballPicture
from game.view.stage.storm.spire import SpirePicture
from game.view.stage.storm.whirl import WhirlPicture
from game.view.stage.things.barrel import ApplesPicture, BarrelPicture
from game.view.stage.things.beetle import BeetlePicture
from game.view.stage.things.bell import BellPicture
from game.view.stage.things.berth import BerthPicture, TreadlePicture
from game.view.stage.things.checkpoint import CheckpointPicture
from game.view.stage.things.chime import ChimePicture
from game.view.stage.things.crate import CratePicture
from game.view.stage.things.dial import DialPicture
from game.view.stage.things.door import DoorPicture
from game.view.stage.things.firefly import FireflyPicture
from game.view.stage.things.friend import FriendPicture
from game.view.stage.things.gate import GatePicture
from game.view.stage.things.goal import GoalPicture
from game.view.stage.things.great_lantern import GreatLanternPicture
from game.view.stage.things.gust import GustPicture
from game.view.stage.things.icicle import IciclePicture
from game.view.stage.things.jack import JackPicture
from game.view.stage.things.key import KeyPicture
from game.view.stage.things.lagoon import LagoonPicture
from game.view.stage.things.lift import LiftPicture
from game.view.stage.things.lookout import LookoutPicture
from game.view.stage.things.moon import MoonPicture
from game.view.stage.things.moonflower import MoonflowerPicture, ThistlePicture
from game.view.stage.things.picture import Picture
from game.view.stage.things.relay import RelayPicture
from game.view.stage.things.ride import RidePicture
from game.view.stage.things.shadow import ShadowPicture
from game.view.stage.things.sparks import SparksPicture
from game.view.stage.things.thaw import SlabPicture, ThawPicture
from game.view.stage.things.trapdoor import TrapdoorPicture
from game.view.stage.things.wind import WindPicture
from game.view.stage.tricks.bridge import BridgePicture
from game.view.stage.tricks.plate import PlatePicture
from game.view.stage.tricks.steps import StepsPicture
from game.view.stage.tricks.swing import SwingPicture
from game.view.stage.tricks.toss import TossPicture

PICTURES: dict[type[Thing], type[Picture[Any]]] = {
    Apples: ApplesPicture,
    Barrel: BarrelPicture,
    Beetle: BeetlePicture,
    Bell: BellPicture,
    Bridge: BridgePicture,
    Berth: BerthPicture,
    Checkpoint: CheckpointPicture,
    Chime: ChimePicture,
    Crate: CratePicture,
    Dial: DialPicture,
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
    Treadle: TreadlePicture,
    Slab: SlabPicture,
    Thaw: ThawPicture,
    Wind: WindPicture,
    Storm: StormPicture,
    Bolt: BoltPicture,
    Whirl: WhirlPicture,
    Snowball: SnowballPicture,
    Heave: HeavePicture,
    Spire: SpirePicture,
    GreatLantern: GreatLanternPicture,
    Lagoon: LagoonPicture,
    Jack: JackPicture,
    Relay: RelayPicture,
    Moon: MoonPicture,
    Lookout: LookoutPicture,
    Moonflower: MoonflowerPicture,
    Thistle: ThistlePicture,
    Trapdoor: TrapdoorPicture,
    Shadow: ShadowPicture,
    Gust: GustPicture,
}
