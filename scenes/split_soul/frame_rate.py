"""Noticing that a renderer is too slow for this machine."""

from statistics import median

SLOWEST_RATE = 45  # Frames a second.
JUDGED_SECONDS, FEWEST_FRAMES = 2.0, 7


class FrameRateMonitor:
    """Goes by the median, so that compiling a shader or a pause of the system does not count."""

    def __init__(self) -> None:
        self._frames: list[float] = []

    def too_slow(self, frame_seconds: float) -> float | None:
        """Count a frame. Every JUDGED_SECONDS, returns the frame rate if it was too slow."""
        self._frames.append(frame_seconds)
        if len(self._frames) < FEWEST_FRAMES or sum(self._frames) < JUDGED_SECONDS:
            return None
        usual, self._frames = median(self._frames), []
        return 1 / usual if usual > 1 / SLOWEST_RATE else None
