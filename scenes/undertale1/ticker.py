"""Converts each frame's elapsed time into a whole number of ticks."""

from scenes.undertale1.rules.game import TICKS_PER_SECOND

MOST_TICKS_A_FRAME = 5
STALL_SECONDS = 0.25
SLACK = 0.75  # In ticks. Lets slightly uneven frames at 60 Hz each get exactly one tick.


class Ticker:
    def __init__(self) -> None:
        self._owed = 0.0

    def ticks_for(self, seconds: float, speed_percent: int) -> int:
        if seconds > STALL_SECONDS:
            return 1  # After a stall, do not catch up.
        self._owed += min(seconds * TICKS_PER_SECOND * speed_percent / 100, MOST_TICKS_A_FRAME)
        ticks = 1 if abs(self._owed - 1) < SLACK else max(0, round(self._owed))
        ticks = min(ticks, MOST_TICKS_A_FRAME)
        self._owed -= ticks
        return ticks
