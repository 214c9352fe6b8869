"""Short messages that show over any scene, in a place where they cover no control."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import dist
from typing import NamedTuple, cast

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import NodePath, PGButton

from gui.screens.hud import panel_box
from gui.widgets.drawing import Drawing
from gui.widgets.fading import Fading, overlay_unit
from gui.widgets.text import TextStyle
from gui.widgets.theme import HAIRLINE, MIST, SLATE, hairline
from models.rect import Rect

READING_SPEED = 25  # Letters a second.
BEFORE_DRAWING = 45  # A task's sort. The engine draws at 50.
GAP = 2  # The fewest pixels between a notice and a control.

# In units.
LEADING, PADDING, NARROWEST = 21, 16, 80
WIDTHS = (380, 600, 240, 150)  # To wrap the text at, in order of choice.
SCALES = (1, 0.85, 0.7)  # The same for its size.

Line = tuple[TextStyle, str]


class Layout(NamedTuple):
    box: Rect
    unit: float
    pages: list[list[Line]]  # Where only a few lines fit, they are shown in turn.


def lay_out(text: str, width: int, height: int, controls: Sequence[Rect]) -> Layout | None:
    """The whole text at once, or else in pages, or else smaller. None if nothing fits."""
    for scale, page_length, wrap in product(SCALES, (None, 2, 1), WIDTHS):
        unit = overlay_unit(width, height) * scale
        room = min(wrap * unit, width - 2 * (PADDING * unit + GAP))
        if room < NARROWEST * unit:
            continue
        lines, widest = _wrapped(text, unit, room)
        length = min(page_length or len(lines), len(lines))
        wide = widest + 2 * PADDING * unit
        tall = (length * LEADING + (PADDING / 2 if page_length else PADDING * 1.4)) * unit
        if box := _nearest_free(_usual_box(wide, tall, width, height), width, height, controls):
            return Layout(box, unit, [lines[n : n + length] for n in range(0, len(lines), length)])
    return None


def button_boxes(root: NodePath) -> list[Rect]:
    """Every DirectButton's box. Hidden ones count, so that a notice stays put when they show."""
    buttons = cast("Iterable[NodePath[PGButton]]", root.find_all_matches("**/+PGButton;+s"))
    frames = (button.node().get_frame() for button in buttons)
    return [Rect.at(left, -top, right - left, top - bottom) for left, right, bottom, top in frames]


@lru_cache(maxsize=len(SCALES) * len(WIDTHS))
def _wrapped(text: str, unit: float, room: float) -> tuple[list[Line], float]:
    """The lines, and the width of the widest."""
    heading, _, detail = text.partition("\n")
    strong, muted = TextStyle(15 * unit, "Bold"), TextStyle(14 * unit, colour=MIST)
    lines = [(strong, line) for line in strong.wrapped(heading, room)]
    lines += [(muted, line) for line in muted.wrapped(detail, room) if line]
    return lines, max(style.width(line) for style, line in lines)


def _usual_box(wide: float, tall: float, width: int, height: int) -> Rect:
    """In the upper right or, in a tall window, low in the middle."""
    if width < height:
        return Rect.at((width - wide) / 2, height * 0.87 - tall, wide, tall)
    margin = panel_box(width, height).left  # In line with Split Soul's HUD.
    return Rect.at(width - wide - margin, margin, wide, tall)


def _nearest_free(box: Rect, width: int, height: int, controls: Sequence[Rect]) -> Rect | None:
    """Move a box as little as possible, so that it is in the window and off every control."""
    window, taken = Rect(0, 0, width, height).inset(GAP), [each.inset(-GAP) for each in controls]
    # On each axis, the nearest free place either needs no move or touches an edge.
    lefts = {box.left, window.left, window.right - box.width}
    tops = {box.top, window.top, window.bottom - box.height}
    for each in taken:
        lefts |= {each.left - box.width, each.right}
        tops |= {each.top - box.height, each.bottom}
    corners = product(
        (left for left in lefts if window.left <= left <= window.right - box.width),
        (top for top in tops if window.top <= top <= window.bottom - box.height),
    )
    for corner in sorted(corners, key=lambda corner: dist(corner, (box.left, box.top))):
        moved = Rect.at(*corner, box.width, box.height)
        if not any(map(moved.overlaps, taken)):
            return moved
    return None


class Notices(Fading):
    """Shows notices one at a time. `keep_clear` gives the controls that are not DirectButtons."""

    def __init__(self, base: ShowBase, keep_clear: Callable[[], Sequence[Rect]]) -> None:
        self.layout: Layout | None = None
        self._keep_clear = keep_clear
        self._waiting: deque[str] = deque()
        self._controls: list[Rect] = []
        self._page = 0
        super().__init__(base, depth=30)

    def post(self, text: str) -> None:
        """What follows a line break is set fainter."""
        if text in self._waiting:
            return
        self._waiting.append(text)
        if len(self._waiting) == 1:
            self.add_task(self._avoid_controls, "notices", sort=BEFORE_DRAWING)
            self.redraw()

    def on_faded(self) -> None:
        if self.layout and self._page + 1 < len(self.layout.pages):
            self._page += 1
            self._clear()
            self._show_page(self.layout)
            return
        self._waiting.popleft()
        if not self._waiting:
            self.remove_all_tasks()
        self.redraw()

    def draw(self, width: int, height: int) -> None:
        """Starts the current notice again, since its pages may have changed."""
        self.layout, self._page = None, 0
        if self._waiting:
            self._controls = self._find_controls()
            self.layout = lay_out(self._waiting[0], width, height, self._controls)
            if self.layout:
                self._show_page(self.layout)
            else:
                self._stop_fade()  # It waits for a larger window, or another screen.

    def _find_controls(self) -> list[Rect]:
        return [*button_boxes(self.base.pixel2d), *self._keep_clear()]

    def _avoid_controls(self, task: Task) -> int:
        before, self._controls = self._controls, self._find_controls()
        is_clear = self.layout and not any(map(self.layout.box.overlaps, self._controls))
        if self._controls != before and not is_clear:
            self.redraw()
        return Task.DS_cont

    def _show_page(self, layout: Layout) -> None:
        box, unit, lines = layout.box, layout.unit, layout.pages[self._page]
        shapes = Drawing()
        shapes.plate(box, 14 * unit, SLATE, HAIRLINE, hairline(unit))
        shapes.node().reparent_to(self.root)
        for number, (style, line) in enumerate(lines):
            middle = box.centre[1] + (number - (len(lines) - 1) / 2) * LEADING * unit
            style.write(self.root, line, box.left + PADDING * unit, middle)
        self.show(2 + sum(len(line) for _, line in lines) / READING_SPEED)
