"""One talk in the dialogue box: some lines, each typed out and then dismissed."""

from collections.abc import Callable, Sequence

from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.line import Line, Words
from scenes.undertale1.rules.pad import Button, Pad
from scenes.undertale1.rules.script import Speaker

HOLD_TICKS = 15  # Longer than any ordinary press.


class Talk:
    def __init__(
        self,
        speaker: Speaker,
        lines: Sequence[Words],
        outbox: list[Fact],
        on_shown: Callable[[Words], None],
        may_hurry: bool,
    ) -> None:
        self.lines = lines
        self._speaker = speaker
        self._outbox = outbox
        self._on_shown = on_shown
        self._may_hurry = may_hurry
        self._held_ticks = 0
        self._begin(0)

    @property
    def to_come(self) -> Sequence[Words]:
        return self.lines[self.number + 1 :]

    @property
    def can_hurry(self) -> bool:
        return self._may_hurry and not self.line.remembered

    @property
    def can_leave(self) -> bool:
        """Whether Menu ends the talk, which it does when only known lines are left."""
        return bool(self.to_come) and all(words.known for words in self.to_come)

    def step(self, pad: Pad) -> bool:
        """Play one tick, and say whether the talk is over. Holding Confirm never ends it."""
        if Button.MENU in pad.pressed and self.can_leave:
            self._outbox.append(Fact.CONFIRMED)
            return True
        self._held_ticks = self._held_ticks + 1 if Button.CONFIRM in pad.held else 0
        is_last = not self.to_come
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
        words = self.lines[number]
        self.line = Line(words.text, self._outbox, self._speaker, words.remembered)
        self._on_shown(words)
