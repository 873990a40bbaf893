"""How long the way ahead is in view along each one-thumb route: `python -m tests.sightlines`."""

import pygame

from game.content.library import Library
from game.content.sprites import load_palette
from game.devtools.routes import proofs
from game.host.base import Screen
from game.rules import world
from game.rules.stage.course import PLAYING, feet
from game.rules.stage.mode import STAGE_MODE
from game.rules.stage.things.chime import ringing
from game.rules.stage.things.trick import carrier
from game.settings import Settings
from game.units import TICKS_A_SECOND
from game.view.picture import fit
from game.view.sprites import Sprites
from game.view.stage.framing import Framing, width_for
from game.view.stage.kit import Kit

UPRIGHT = Screen(1170, 2532, 3)  # A phone of 390x844.
SWING_TICKS = 30  # After a turn the camera has this long to come round.
FAR_TICKS = 120


def sightlines(library, place, screen=UPRIGHT):
    """For each tick: the ticks until the leader passes the side of the present view, the most
    speed on the way there, and the pixels in view behind. A turn ends the way ahead, and so
    does a trick, a chime or a lift that carries the leader."""
    stage, replay = library.stage(place), proofs.load(library, place, proofs.claims("thumb")[0])
    now, seen, size = replay.begin(library), [], fit(screen, width_for(stage))[0]
    kit = Kit(stage, Sprites(), load_palette().names, Settings())
    framing = Framing(kit, size, STAGE_MODE.state(now))
    for intent in replay.intents():
        now, _ = world.step(library, now, intent)
        if (state := STAGE_MODE.state(now)).phase != PLAYING:
            break
        framing.follow(state)
        view = pygame.Rect(framing.camera.view(1.0), size)
        carried = carrier(stage, state) or ringing(stage, state) or state.run.waiting
        seen.append((feet(stage, state)[0], 0 if carried else state.run.heading, view))
    for tick, (x, heading, view) in enumerate(seen):
        if not heading or any(
            each[1] != heading for each in seen[max(0, tick - SWING_TICKS) : tick]
        ):
            continue
        fastest, before = 0.0, x
        for ticks, (later, way, _) in enumerate(seen[tick : tick + FAR_TICKS]):
            fastest, before = max(fastest, abs(later - before)), later
            if way != heading:
                break
            if not view.left <= later <= view.right:
                yield ticks, fastest, x - view.left if heading > 0 else view.right - x
                break


if __name__ == "__main__":
    shipped = Library()
    print("stage      least s  median s  median px behind")
    for name in shipped.stage_files:
        lines, _, behind = map(sorted, zip(*sightlines(shipped, name), strict=True))
        least, median = lines[0] / TICKS_A_SECOND, lines[len(lines) // 2] / TICKS_A_SECOND
        print(f"{name:10} {least:7.2f} {median:9.2f} {behind[len(behind) // 2]:9.0f}")
