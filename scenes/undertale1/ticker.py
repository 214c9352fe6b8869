"""From frames of any length to whole ticks."""

from scenes.undertale1.rules.game import TICKS_PER_SECOND

MOST_TICKS_A_FRAME = 5
STALL_SECONDS = 0.25
SLACK = 0.75  # Of a tick: a 60 Hz display's uneven frames still get exactly one each.


class Ticker:
    def __init__(self) -> None:
        self._owed = 0.0

    def ticks_for(self, seconds: float, speed_percent: int) -> int:
        if seconds > STALL_SECONDS:
            return 1  # The player saw none of that time, so none of it is played.
        self._owed += min(seconds * TICKS_PER_SECOND * speed_percent / 100, MOST_TICKS_A_FRAME)
        ticks = 1 if abs(self._owed - 1) < SLACK else max(0, round(self._owed))
        ticks = min(ticks, MOST_TICKS_A_FRAME)
        self._owed -= ticks
        return ticks
