"""The lines of one talk in the dialogue box: the script's, and then the memory's."""

from collections.abc import Sequence

from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.line import Line
from scenes.undertale1.rules.pad import Button, Pad
from scenes.undertale1.rules.script import Speaker

HOLD_TICKS = 15  # Longer than any ordinary press.


class Talk:
    def __init__(
        self,
        speaker: Speaker,
        lines: Sequence[str],
        remarks: Sequence[str],
        outbox: list[Fact],
        may_hurry: bool = False,
    ) -> None:
        self.texts = [*lines, *remarks]
        self.first_remark = len(lines)  # An index into `texts`, as `number` is.
        self._speaker = speaker
        self._outbox = outbox
        self._may_hurry = may_hurry
        self._held_ticks = 0
        self._begin(0)

    @property
    def can_hurry(self) -> bool:
        return self._may_hurry and not self.line.remembered

    def step(self, pad: Pad) -> bool:
        """Play one tick, and say whether the talk is over. Holding Confirm never ends it."""
        self._held_ticks = self._held_ticks + 1 if Button.CONFIRM in pad.held else 0
        is_last = self.number == len(self.texts) - 1
        if Button.CONFIRM in pad.pressed:
            self._held_ticks = 0
        if self.can_hurry and self._held_ticks >= HOLD_TICKS:
            dismissed = self.line.complete and not is_last
            self.line.hurry()
        else:
            dismissed = self.line.read(pad)
        if dismissed and not is_last:
            self._begin(self.number + 1)
        return dismissed and is_last

    def _begin(self, number: int) -> None:
        self.number = number
        remembered = number >= self.first_remark
        self.line = Line(self.texts[number], self._outbox, self._speaker, remembered)
