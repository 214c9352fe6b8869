"""A line of text that appears letter by letter."""

from typing import NamedTuple

from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.pad import Button, Pad
from scenes.undertale1.rules.script import Speaker

LETTER_TICKS = 2
HURRIED_LETTERS = 3  # In a tick.
PAUSE_TICKS = {",": 8, ":": 10, ".": 16, "!": 16, "?": 16}


class Words(NamedTuple):
    """One line of a talk, before it is typed."""

    text: str
    id: str | None = None  # Entered in the ledger once the line has been shown.
    remembered: bool = False  # From remarks.py, and not from script.py.
    known: bool = False  # The player has heard it before.


class Line:
    def __init__(
        self,
        text: str,
        outbox: list[Fact],
        speaker: Speaker = Speaker.NARRATOR,
        remembered: bool = False,
    ) -> None:
        self.text = text
        self.speaker = speaker
        self.remembered = remembered  # From remarks.py, and not from script.py.
        self.shown = 0
        self._wait = 0
        self._outbox = outbox
        outbox.append(Fact.LINE_BEGUN)
        if remembered:
            outbox.append(Fact.REMARK_BEGUN)

    @property
    def complete(self) -> bool:
        return self.shown == len(self.text)

    def finish(self) -> None:
        self.shown = len(self.text)

    def hurry(self) -> None:
        self.shown = min(self.shown + HURRIED_LETTERS, len(self.text))

    def type_next(self, pad: Pad) -> None:
        if pad.instant_text:
            self.finish()
        self._wait -= 1
        if self.complete or self._wait > 0:
            return
        letter = self.text[self.shown]
        self.shown += 1
        self._wait = PAUSE_TICKS.get(letter, LETTER_TICKS)
        if letter.isalnum():
            self._outbox.append(Fact.LETTER_TYPED)

    def read(self, pad: Pad) -> bool:
        """Play one tick. True if Confirm dismissed it; while typing, Confirm only completes it."""
        if Button.CONFIRM not in pad.pressed:
            self.type_next(pad)
            return False
        if not self.complete and not pad.instant_text:
            self.finish()
            return False
        self._outbox.append(Fact.CONFIRMED)
        return True
