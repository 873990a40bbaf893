# ruff: noqa: F401
"""What the build does for the title, inside the runtime, so that no visit has to.

Nothing here, or at the top of what it imports, may ask the page, the clock or the dice.
"""

import game.app
import game.entry
import game.host.browser
import game.launch
import game.scenes.title.scene
from game.content.library import Library
from game.content.wardrobe import WEARABLES

Library().island()
for wearable in WEARABLES:
    wearable.done(())  # Compiles its pattern.
