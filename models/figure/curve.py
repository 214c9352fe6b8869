"""An animation curve: a number that passes smoothly through keys."""

from bisect import bisect_right
from collections.abc import Mapping
from itertools import pairwise


class Curve:
    """It eases in and out of each peak and hold, and never overshoots a key.

    It is level before its first key and after its last.
    """

    def __init__(self, keys: Mapping[float, float]) -> None:
        """`keys` gives the value at each time."""
        self._times = sorted(keys)
        self._values = [keys[time] for time in self._times]
        rates = [(keys[end] - keys[start]) / (end - start) for start, end in pairwise(self._times)]
        # The harmonic mean of the rates on both sides of a key is never steep enough to overshoot.
        inner = [2 * a * b / (a + b) if a * b > 0 else 0 for a, b in pairwise(rates)]
        self._slopes = [0, *inner, 0]

    def __call__(self, time: float) -> float:
        key = min(max(bisect_right(self._times, time), 1), len(self._times) - 1)
        span = self._times[key] - self._times[key - 1]
        t = min(max((time - self._times[key - 1]) / span, 0), 1)
        start, end = self._values[key - 1 : key + 1]
        leaving, arriving = self._slopes[key - 1 : key + 1]
        eased = start + (end - start) * t * t * (3 - 2 * t)
        return eased + span * t * (1 - t) * (leaving * (1 - t) - arriving * t)
