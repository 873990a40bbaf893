"""Turns the times of display frames into whole ticks of 1/60 s."""

TICKS_A_SECOND = 60
_MOST_TICKS = 6
_STALL = 0.25  # Seconds. A longer gap was a hidden tab or a breakpoint, and is not made up.


class Pacer:
    def __init__(self) -> None:
        self.blend = 1.0  # How far the picture should be from the last tick but one to the last.
        self._last: float | None = None
        self._usual = 1.0  # The length of a frame lately, in ticks.
        self._owed = 0.0

    def ticks(self, now: float, speed: float = 1.0, catch_up: bool = True) -> int:
        """How many ticks to run for a frame shown at this time."""
        last, self._last = self._last, now
        if last is None or not 0 <= now - last <= _STALL:
            return 1
        elapsed = min((now - last) * TICKS_A_SECOND, _MOST_TICKS)
        # Limited, so that one dropped frame does not pass for a new refresh rate.
        self._usual += max(-0.3, min(0.3, elapsed - self._usual)) * 0.05
        if not catch_up and elapsed > self._usual + 0.5:
            elapsed = self._usual
        self._owed += elapsed * speed
        steady = round(self._usual * speed)
        if steady and abs(self._usual * speed - steady) < 0.06:
            # The display keeps our time, so keep its step, and stray only by a whole tick owed.
            # Otherwise a jittery timer would give a frame of no ticks and then one of two.
            ticks = max(0, steady + int(self._owed - steady))
            self._owed -= ticks
            self.blend = 1.0
        else:
            ticks = max(0, int(self._owed))
            self._owed -= ticks
            self.blend = max(0.0, self._owed)
        return ticks
