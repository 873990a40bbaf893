"""Turns the controls into what the player means in a stage."""

from game.input.controls import BUTTON_BITS, Controls
from game.rules.intent import JUMP, THUMB, Intent
from game.rules.stage.course import PLAYING, StageState
from game.scenes.stage.hints import Hints

# From the touch that sets off. No start or checkpoint is so near an edge as to need a jump in it.
SLIP_TICKS = 18


def wants_retry(controls: Controls) -> bool:
    """A key that has been bound to steering as well only steers."""
    return "restart" in controls.pressed and not controls.pressed & {*BUTTON_BITS}


class Steering:
    def __init__(self) -> None:
        self.resumed = False  # The scene has just come to the top.
        self._setting_off = False  # The touch that ended the wait is still down, and is no jump.
        self._at_start = True  # Or back at a checkpoint, and yet to set off.
        self._slip_left = 0  # Ticks in which a touch is the second of a double tap.
        self._touching = False

    def intent(self, buttons: int, state: StageState, hints: Hints) -> Intent | None:
        if self.resumed and buttons & THUMB and state.phase == PLAYING and not state.run.waiting:
            # Running on at once would be into whatever was ahead, so it waits for a touch.
            if not buttons & JUMP:
                hints.ask_for_touch()
                return None
            self._setting_off = True
        self.resumed = False
        self._setting_off |= self._slips(buttons, state)
        self._setting_off &= buttons & JUMP != 0
        return Intent(buttons & ~JUMP if self._setting_off else buttons)

    def _slips(self, buttons: int, state: StageState) -> bool:
        """Whether a touch has landed straight after the one that left the start or a checkpoint."""
        touching = buttons & JUMP != 0
        landed, self._touching = touching and not self._touching, touching
        self._slip_left = max(0, self._slip_left - 1)
        if state.phase != PLAYING:
            self._at_start, self._slip_left = True, 0
        elif self._at_start and not state.run.waiting:
            self._at_start, self._slip_left = False, SLIP_TICKS - 1
        elif state.body.vx and not buttons & THUMB:
            self._at_start, self._slip_left = False, 0
        return landed and self._slip_left > 0 and buttons & THUMB != 0
