"""The ending, called the door's last word: three short talks, each after a pause with no text."""

from collections.abc import Callable
from enum import IntEnum

from scenes.undertale1.rules.pad import Pad
from scenes.undertale1.rules.remarks import Topic
from scenes.undertale1.rules.talk import Talk


class Stage(IntEnum):
    DIMMING = 0  # The music stops, and the candles go out.
    DEEDS = 1
    SILENCE = 2
    NAME = 3
    SONG = 4  # The light comes back, and the motif plays.
    FAREWELL = 5


PAUSE_TICKS = {Stage.DIMMING: 170, Stage.SILENCE: 90, Stage.SONG: 330}
TOPICS = {Stage.DEEDS: Topic.DEEDS, Stage.NAME: Topic.NAME, Stage.FAREWELL: Topic.FAREWELL}


class LastWord:
    def __init__(self, begin_talk: Callable[[Topic], Talk | None]) -> None:
        self.stage = Stage.DIMMING
        self.ticks = 0  # In this stage.
        self.talk: Talk | None = None
        self._begin_talk = begin_talk

    @property
    def is_silent(self) -> bool:
        return self.stage < Stage.SONG

    def step(self, pad: Pad) -> bool:
        """Play one tick, and say whether it is over. No button shortens a pause."""
        self.ticks += 1
        done = self.talk.step(pad) if self.talk else self.ticks >= PAUSE_TICKS.get(self.stage, 0)
        if not done or self.stage is Stage.FAREWELL:
            return done
        self.stage, self.ticks = Stage(self.stage + 1), 0
        self.talk = self._begin_talk(TOPICS[self.stage]) if self.stage in TOPICS else None
        return False
