"""A page that asks before something is lost. The safe answer has the focus."""

from collections.abc import Callable
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase

from config.actions import Action
from gui.devices.inputs import Inputs
from gui.widgets.button import SOLID
from gui.widgets.menu import TALL_PAGE, WIDE_PAGE, Menu
from gui.widgets.text import TextStyle
from gui.widgets.theme import INK, MIST, NIGHT

# In the page's units.
WIDTH, HEIGHT, PADDING = 328, 146, 20
PILL_WIDTH, PILL_HEIGHT = 139, 32


class Answer(NamedTuple):
    label: str
    choose: Callable[[], None]


class Question(Menu):
    def __init__(
        self, base: ShowBase, inputs: Inputs, heading: str, detail: str, safe: Answer, risky: Answer
    ) -> None:
        self.title = f"{heading} {detail}"
        self._heading, self._detail = heading, detail
        self._safe, self._risky = safe, risky
        super().__init__(base, inputs, focus=safe.label)

    def act(self, action: Action) -> None:
        if action in (Action.BACK, Action.MENU):
            self._safe.choose()
        else:
            super().act(action)

    def draw_page(self) -> None:
        unit, (page_width, page_height) = self.unit, WIDE_PAGE if self.is_wide else TALL_PAGE
        left, top = (page_width - WIDTH) / 2, (page_height - HEIGHT) / 2
        self.shapes.glass(self.box(left, top, WIDTH, HEIGHT), 14 * unit, unit * 0.7)

        x, detail = left + PADDING, TextStyle(12 * unit, colour=MIST)
        TextStyle(18 * unit, "ExtraBold").write(self.root, self._heading, *self.point(x, top + 29))
        for number, line in enumerate(detail.wrapped(self._detail, (WIDTH - 2 * PADDING) * unit)):
            detail.write(self.root, line, *self.point(x, top + 55 + number * 17))

        y = top + HEIGHT - PADDING - PILL_HEIGHT
        safe = self.box(x, y, PILL_WIDTH, PILL_HEIGHT)
        risky = self.box(left + WIDTH - PADDING - PILL_WIDTH, y, PILL_WIDTH, PILL_HEIGHT)
        self.add_pill(self._safe.label, safe, self._safe.choose, SOLID, NIGHT).accent = INK
        self.add_pill(self._risky.label, risky, self._risky.choose)
