"""The canvas that the views share for one frame, with the game and the time of each fact."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from models.pixel.canvas import WIDTH, Canvas
from models.pixel.font import NARROW, Font
from models.pixel.palette import Ink
from models.rect import Rect
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.game import Game
from scenes.undertale1.rules.pad import Button, Command
from scenes.undertale1.rules.script import Hints
from scenes.undertale1.views.trails import Trail

MIDDLE = WIDTH // 2
LONG_AGO = 1 << 20
WOBBLE = (2, -2, 2, -2, 0, 2, 0, -2)

T = TypeVar("T")


class Frame(Canvas):
    def __init__(
        self,
        game: Game,
        fact_ticks: Mapping[Fact, int],
        key_name: Callable[[Button], str],
        reduced_motion: bool,
    ) -> None:
        super().__init__()
        self.game = game
        self.reduced_motion = reduced_motion
        self.clock = 0 if reduced_motion else game.ticks  # drives idle animations
        self.click_targets: list[tuple[Rect, Button | Command]] = []
        self.figures: list[Rect] = []  # The touch pad fades where it covers one of these.
        self.trails: list[Trail] = []
        self._fact_ticks = fact_ticks
        self.key_name = key_name

    def ticks_since(self, fact: Fact) -> int:
        """Ticks since the rules last announced this fact."""
        return self.game.ticks - self._fact_ticks.get(fact, -LONG_AGO)

    def cycle(self, steps: Sequence[T], ticks_each: int, lag: int = 0) -> T:
        """The present step of an idle animation."""
        return steps[(self.clock - lag) // ticks_each % len(steps)]

    def wobble(self, fact: Fact) -> int:
        """The sideways offset, in pixels, of a shake that began with this fact."""
        step = self.ticks_since(fact) // 4
        return WOBBLE[step] if step < len(WOBBLE) and not self.reduced_motion else 0

    def hints(
        self,
        hints: Hints,
        x: int,
        top: int,
        ink: Ink = Ink.GRAY,
        font: Font = NARROW,
        *,
        from_right: bool = False,
    ) -> Rect:
        """Draw a row of hints around `x`. Each names its key in gold, and can be clicked."""
        parts = [text.format(key=self.key_name(button)) for button, text in hints.parts]
        row = (" " * hints.gap).join(parts)
        box = (self.text_right if from_right else self.text_centered)(row, x, top, ink, font)
        left = box.left
        for (button, text), part in zip(hints.parts, parts, strict=True):
            key = font.render(self.key_name(button), Ink.GOLD)
            self.put(key, left + text.index("{key}") * font.advance, top)
            self.click_targets.append(
                (Rect.at(left, top, font.width(part), font.height).inset(-4), button)
            )
            left += (len(part) + hints.gap) * font.advance
        return box

    def meter(self, box: Rect, value: int, most: int, ink: Ink) -> None:
        self.panel(box, Ink.NAVY, Ink.SLATE)
        inside = box.inset(1)
        self.fill(inside.adjusted(width=-(-inside.width * value // most)), ink)
