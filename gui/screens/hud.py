"""The showcase's HUD: a panel with the figure's caption, and the two buttons that turn it."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase

from gui.llvmpipe import Snapshot, is_llvmpipe
from gui.widgets.button import Button
from gui.widgets.drawing import Drawing
from gui.widgets.icons import arrowhead, circular_arrow
from gui.widgets.text import TextStyle
from gui.widgets.theme import DUSK, INK, MIST, SKY, colour, faded, hairline, mixed
from gui.widgets.ui_layer import UiLayer
from models.figure.caption import Caption
from models.rect import Rect


class Metrics(NamedTuple):
    """The panel's measures, in units. Each line's is the height of its middle."""

    margin: float
    width: float
    height: float
    padding: float
    heading: float
    name: float
    name_size: float
    description: float
    instruction: float
    text_size: float
    swatches: float
    swatch_height: float
    swatch_text_size: float


WIDE = Metrics(18, 344, 204, 16, 23, 52, 33, 85, 106, 14.5, 126, 28, 13)
LOW = Metrics(14, 500, 166, 17, 23, 52, 33, 84, 106, 15.5, 123, 27, 13.2)
NARROW = Metrics(9, 342, 104, 10, 14, 32, 21, 52, 66, 11, 77, 18, 9.4)
LEAST_UNIT = 0.72  # Below this, the smallest text cannot be read.
FACE_REACH = 0.14  # How far his hair reaches from the window's middle, as a share of its height.
CLIP_ROW_HEIGHT = 26


class ClipRow(NamedTuple):
    """The panel's last row, for a figure with clips. `on_step` is given -1 or 1."""

    name: str
    position: str  # Such as "3 / 14".
    on_step: Callable[[int], None]


def panel_layout(width: int, height: int) -> tuple[Metrics, float]:
    """The panel stands beside him in a wide window, and above him in a tall one."""
    if width < height:
        unit = min(width / 360, height / 640)
        return NARROW, min(unit, unit**0.6)  # A larger window has more room to give him.
    room = width / 2 - FACE_REACH * height
    # A low panel leaves the moon a place below it.
    if 1.15 * height <= width < 1.5 * height:
        return NARROW, min(height / 640, room / (NARROW.margin + NARROW.width))
    if 1.5 * height <= width < 2.1 * height and height / 720 >= LEAST_UNIT:
        return LOW, height / 720
    unit = max(min(height / 720, width / 1000), LEAST_UNIT)
    return WIDE, min(unit, height / 240, room / (WIDE.margin + WIDE.width))


def panel_box(width: int, height: int) -> Rect:
    """Where Aoi Ren's panel is in a window of this size. `Hud.panel_box` is for any figure."""
    metrics, unit = panel_layout(width, height)
    margin = metrics.margin * unit
    return Rect.at(margin, margin, metrics.width * unit, metrics.height * unit)


def button_boxes(width: int, height: int) -> dict[int, Rect]:
    """Where the left (-1) and the right (1) button are in a window of this size."""
    metrics, unit = panel_layout(width, height)
    side, gap = (round(n * unit) for n in ((40, 4) if width < height else (60, 8)))
    corner = round(metrics.margin * unit) + gap + side
    return {
        -1: Rect.at(width - corner - gap - side, height - corner, side, side),
        1: Rect.at(width - corner, height - corner, side, side),
    }


def tray_box(width: int, height: int) -> Rect:
    """The glass that the two buttons lie on."""
    left, right = button_boxes(width, height).values()
    return Rect(*left[:2], *right[2:]).inset(left.right - right.left)


class Hud(UiLayer):
    """`on_turn` is given -1 by the left button and 1 by the right."""

    def __init__(self, base: ShowBase, on_turn: Callable[[int], None], caption: Caption) -> None:
        self._on_turn = on_turn
        self._caption = caption
        self._clip: ClipRow | None = None
        self._snapshot: Snapshot | None = None
        super().__init__(base)

    @property
    def panel_box(self) -> Rect:
        box = panel_box(*self.window_size)
        if self._caption.swatches and not self._clip:
            return box
        metrics, unit = panel_layout(*self.window_size)
        bottom = self.clip_box.bottom if self._clip else self._below_text() - metrics.text_size / 2
        return box._replace(bottom=round(bottom + metrics.padding * unit))

    @property
    def clip_box(self) -> Rect:
        """The row that names the clip. It has a square button at each end."""
        metrics, unit = panel_layout(*self.window_size)
        inside = panel_box(*self.window_size).inset(metrics.padding * unit)
        top = inside.bottom + 6 * unit if self._caption.swatches else self._below_text()
        return Rect.at(inside.left, top, inside.width, CLIP_ROW_HEIGHT * unit)

    def show_clip(self, clip: ClipRow, instruction: str) -> None:
        """Name a clip. After the first time only the name is drawn again."""
        is_first, self._clip = self._clip is None, clip
        if is_first or instruction != self._caption.instruction:
            self._caption = self._caption._replace(instruction=instruction)
            self.redraw()
        else:
            self._write_clip(clip)

    def draw(self, width: int, height: int) -> None:
        metrics, unit = panel_layout(width, height)
        box = self.panel_box
        panel, shapes = self.root.attach_new_node("panel"), Drawing()
        self._words = panel.attach_new_node("words", 1)
        shapes.glass(box, metrics.padding * unit, unit)
        self._write_caption(metrics, unit)
        self._draw_swatches(shapes, metrics, unit)
        if self._clip:
            shapes.rounded(self.clip_box, self.clip_box.height * 0.3, faded(MIST, 0.07))
        shapes.node().reparent_to(panel)
        self._words.flatten_strong()  # One Geom for each font, not one for each line or letter.
        if is_llvmpipe(self.base.win) and box.width > 0 and box.height > 0:
            self._snapshot = Snapshot(self.base.win, panel, box)

        self._draw_turn_buttons(unit)
        if self._clip:
            self._draw_clip_buttons(self._clip.on_step, unit)
            self._clip_words = self.root.attach_new_node("clip", 1)
            self._write_clip(self._clip)

    def _clear(self) -> None:
        super()._clear()
        if self._snapshot:
            self._snapshot.close()
            self._snapshot = None

    def _below_text(self) -> float:
        """Where the swatches or the clip begin."""
        metrics, unit = panel_layout(*self.window_size)
        more = (len(self._caption.lines) - 1) * (metrics.instruction - metrics.description)
        return (metrics.margin + metrics.swatches + more) * unit

    def _write_caption(self, metrics: Metrics, unit: float) -> None:
        caption, panel = self._caption, self.panel_box
        left = panel.left + metrics.padding * unit
        room = panel.width - 1.5 * metrics.padding * unit

        def write(style: TextStyle, text: str, middle: float) -> None:
            style.write(self._words, style.shortened(text, room), left, panel.top + middle * unit)

        heading = TextStyle((metrics.text_size - 1.5) * unit, "Bold", SKY, tracking=0.16)
        write(heading, caption.heading, metrics.heading)
        size = metrics.name_size * unit
        overflow = TextStyle(size, "ExtraBold").width(caption.name) / max(room * 0.96, 1)
        write(TextStyle(size / min(max(overflow, 1), 1.8), "ExtraBold"), caption.name, metrics.name)
        lines = [*((line, MIST) for line in caption.lines), (caption.instruction, DUSK)]
        for number, (line, ink) in enumerate(lines):
            middle = metrics.description + number * (metrics.instruction - metrics.description)
            write(TextStyle(metrics.text_size * unit, colour=ink), line, middle)

    def _draw_swatches(self, shapes: Drawing, metrics: Metrics, unit: float) -> None:
        """Two rows in the tall panel, with hair above eyes; one in the others."""
        in_rows = metrics is WIDE
        label = TextStyle(metrics.swatch_text_size * unit, "Bold", faded(INK, 0.92))
        height = round(metrics.swatch_height * unit)
        left = self.panel_box.left + metrics.padding * unit
        gap, x, y = height * 0.2, left, self._below_text()
        names = [name for name, _ in self._caption.swatches]
        column = max(map(label.width, names[:2]), default=0) if in_rows else 0
        indent, end = (0.92 * height, 0.33 * height) if in_rows else (0.8 * height, 0.3 * height)
        for number, (name, code) in enumerate(self._caption.swatches):
            if in_rows and number == 2:
                x, y = left, y + height + gap
            pill = Rect.at(x, y, indent + max(label.width(name), column) + end, height)
            shapes.plate(pill, height, faded(MIST, 0.09), faded(MIST, 0.16), hairline(unit))
            dot, fill = Rect.at(x, y, indent, indent).inset(indent * 0.24), colour(code)
            dot = Rect.at(dot.left, pill.centre[1] - dot.height / 2, dot.width, dot.height)
            is_dark = max(fill[:3]) < 0.2  # Without a sheen, it would be a hole in the glass.
            shapes.rounded(dot, height, (mixed(fill, MIST, 0.42), fill) if is_dark else fill)
            label.write(self._words, name, x + indent, pill.centre[1])
            x = pill.right + gap

    def _draw_turn_buttons(self, unit: float) -> None:
        tray, shapes = tray_box(*self.window_size), Drawing()
        radius = tray.height * 0.3
        shapes.glass(tray, radius, unit)
        shapes.node().reparent_to(self.root, -1)
        for way, box in button_boxes(*self.window_size).items():
            icon = Drawing()
            circular_arrow(icon, box.centre, box.height * 0.205, way, INK)
            button = self._add_button(box, radius - (box.top - tray.top), icon, unit)
            button.on_press(partial(self._on_turn, way))

    def _draw_clip_buttons(self, on_step: Callable[[int], None], unit: float) -> None:
        row = self.clip_box
        for way, left in ((-1, row.left), (1, row.right - row.height)):
            box, icon = Rect.at(left, row.top, row.height, row.height), Drawing()
            arrowhead(icon, box.centre, row.height * 0.2, math.acos(way), INK)
            self._add_button(box, row.height * 0.3, icon, unit).on_press(partial(on_step, way))

    def _add_button(self, box: Rect, radius: float, icon: Drawing, unit: float) -> Button:
        self.buttons.append(button := Button(self.root, box, radius, unit=unit))
        icon.node().reparent_to(button.face)
        return button

    def _write_clip(self, clip: ClipRow) -> None:
        metrics, unit = panel_layout(*self.window_size)
        row, words = self.clip_box, self._clip_words
        left, right, middle = (
            row.left + row.height * 1.35,
            row.right - row.height * 1.35,
            row.centre[1],
        )
        words.node().remove_all_children()
        count = TextStyle((metrics.text_size - 1.5) * unit, colour=DUSK)
        count.write(words, clip.position, right, middle, align=1)
        name = TextStyle(metrics.text_size * unit, "Bold")
        room = right - left - count.width(clip.position) - 6 * unit
        name.write(words, name.shortened(clip.name, room), left, middle)
