"""Notes how far along its stage each firefly is, for the album: `python -m assets.tools.fireflies`.

The measure is the time at which the stored one-thumb route catches it, since stages double back.
"""

import json

from game.content.library import Library
from game.devtools.routes import proofs
from game.rules import world
from game.rules.stage.events import StageEvent
from game.scenes.album.stages import WHEREABOUTS

_STEP = 10  # Per cent. A hint, and no map.


def whereabouts(library: Library, place: str) -> dict[str, int]:
    """Per cent of the way, by letter, in the order in which they are met."""
    replay = proofs.load(library, place, proofs.claims("thumb")[-1])
    now, found = replay.begin(library), {}
    for intent in replay.intents():
        now, events = world.step(library, now, intent)
        for event in events:
            if event.kind is StageEvent.FIREFLY:
                share = round(100 * now.tick / replay.length / _STEP) * _STEP
                found[event.name] = min(max(share, _STEP), 100 - _STEP)
    return found


if __name__ == "__main__":
    shipped = Library()
    table = {place: whereabouts(shipped, place) for place in shipped.stage_files}
    WHEREABOUTS.write_text(json.dumps(table, separators=(",", ":")) + "\n", encoding="ascii")
