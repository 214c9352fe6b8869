"""The showcase's HUD: the character panel, and the two buttons that turn him."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase

from gui.llvmpipe import Snapshot, is_llvmpipe
from gui.widgets.button import Button
from gui.widgets.drawing import Drawing
from gui.widgets.icons import circular_arrow
from gui.widgets.rect import Rect
from gui.widgets.text import TextStyle
from gui.widgets.theme import BLUE, DUSK, INK, MIST, RED, SKY, colour, faded, hairline, mixed
from gui.widgets.ui_layer import UiLayer

HEADING = "CHARACTER CONCEPT"
NAME = "Aoi Ren"
DESCRIPTION = "17 • Korean-Japanese • moonlit ronin design"
INSTRUCTION = "Drag anywhere to rotate him."
SWATCHES = {
    "Hair left": BLUE,
    "Hair right": RED,
    "Eye left": RED,
    "Eye right": BLUE,
    "Ronin layers": colour("#14161f"),
}

GUEST_HEADING = "GUEST MODEL"
GUEST_INSTRUCTION = "Drag anywhere to rotate it."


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


WIDE = Metrics(24, 348, 234, 22, 27, 61, 40, 98, 124, 14, 154, 26)
NARROW = Metrics(12, 336, 158, 14, 19, 41, 26, 65, 83, 12, 100, 20)
FACE_REACH = 0.14  # How far his hair reaches from the window's middle, as a share of its height.


def panel_layout(width: int, height: int) -> tuple[Metrics, float]:
    """The panel stands beside him in a wide window, and above him in a tall one."""
    if width < height:
        return NARROW, min(width / 360, height / 640)
    room = (width / 2 - FACE_REACH * height) / (WIDE.margin + WIDE.width)
    return WIDE, min(max(height / 720, 0.7), height / 300, room)


def panel_box(width: int, height: int) -> Rect:
    """Where the panel is in a window of this size."""
    metrics, unit = panel_layout(width, height)
    margin = metrics.margin * unit
    return Rect.at(margin, margin, metrics.width * unit, metrics.height * unit)


class Hud(UiLayer):
    """`on_turn` is given -1 by the left button and 1 by the right."""

    def __init__(
        self, base: ShowBase, on_turn: Callable[[int], None], guest_name: str | None = None
    ) -> None:
        self._on_turn = on_turn
        self._guest_name = guest_name
        self._snapshot: Snapshot | None = None
        super().__init__(base)

    @property
    def panel_box(self) -> Rect:
        return panel_box(*self.window_size)

    def draw(self, width: int, height: int) -> None:
        metrics, unit = panel_layout(width, height)
        panel, shapes = self.root.attach_new_node("panel"), Drawing()
        self._words = panel.attach_new_node("words", 1)
        if self._guest_name is None:
            self._draw_panel(shapes, metrics, unit)
        else:
            self._draw_guest_panel(shapes, metrics, unit, self._guest_name)
        shapes.node().reparent_to(panel)
        self._words.flatten_strong()  # One Geom for each font, not one for each line or letter.
        box = self.panel_box
        if is_llvmpipe(self.base.win) and box.width > 0 and box.height > 0:
            self._snapshot = Snapshot(self.base.win, panel, box)

        tray = Drawing()
        self._draw_controls(tray, unit)
        tray.node().reparent_to(self.root, -1)

    def _clear(self) -> None:
        super()._clear()
        if self._snapshot:
            self._snapshot.close()
            self._snapshot = None

    def _draw_panel(self, shapes: Drawing, metrics: Metrics, unit: float) -> None:
        panel = self.panel_box
        shapes.glass(panel, metrics.padding * 0.85 * unit, unit)
        self._write_title(metrics, unit, HEADING, NAME)
        self._write(
            TextStyle(metrics.text_size * unit, colour=MIST), DESCRIPTION, metrics.description
        )
        self._write(
            TextStyle(metrics.text_size * unit, colour=DUSK), INSTRUCTION, metrics.instruction
        )

        inside = panel.inset(metrics.padding * unit)
        label = TextStyle((metrics.text_size - 1.5) * unit, "Bold", faded(INK, 0.92))
        height = round(metrics.swatch_height * unit)
        gap, x, y = height * 0.23, float(inside.left), panel.top + metrics.swatches * unit
        column = label.width("Hair right")  # Hair and eyes line up.
        for number, (name, swatch) in enumerate(SWATCHES.items()):
            if number == 2:  # The hair has the first row to itself.
                x, y = inside.left, y + height + gap
            pill = Rect.at(x, y, max(label.width(name), column) + height * 1.4, height)
            shapes.plate(pill, height, faded(MIST, 0.09), faded(MIST, 0.16), hairline(unit))
            dot = Rect.at(x, y, height, height).inset(height * 0.25)
            is_dark = max(swatch[:3]) < 0.2  # Without a sheen, it would be a hole in the glass.
            shapes.rounded(dot, height, (mixed(swatch, MIST, 0.42), swatch) if is_dark else swatch)
            label.write(self._words, name, x + height, pill.centre[1])
            x = pill.right + gap

    def _draw_guest_panel(self, shapes: Drawing, metrics: Metrics, unit: float, name: str) -> None:
        panel = self.panel_box
        bottom = panel.top + round((metrics.description + metrics.heading) * unit)
        shapes.glass(panel._replace(bottom=bottom), metrics.padding * 0.85 * unit, unit)
        self._write_title(metrics, unit, GUEST_HEADING, name)
        text = TextStyle(metrics.text_size * unit, colour=MIST)
        self._write(text, GUEST_INSTRUCTION, metrics.description)

    def _write_title(self, metrics: Metrics, unit: float, heading: str, name: str) -> None:
        eyebrow = TextStyle((metrics.text_size - 1.5) * unit, "Bold", SKY, tracking=0.16)
        self._write(eyebrow, heading, metrics.heading)
        room = (metrics.width - 2 * metrics.padding) * unit
        large = TextStyle(metrics.name_size * unit, "ExtraBold")
        if large.width(name) > room:
            large = TextStyle(large.size * 0.6, "ExtraBold")
        self._write(large, large.shortened(name, room), metrics.name)

    def _write(self, style: TextStyle, text: str, middle: float) -> None:
        metrics, unit = panel_layout(*self.window_size)
        panel = self.panel_box
        style.write(
            self._words, text, panel.left + metrics.padding * unit, panel.top + middle * unit
        )

    def _draw_controls(self, shapes: Drawing, unit: float) -> None:
        boxes = button_boxes(*self.window_size)
        padding = boxes[1].left - boxes[-1].right
        tray = Rect(*boxes[-1][:2], *boxes[1][2:]).inset(-padding)
        radius = tray.height * 0.3
        shapes.glass(tray, radius, unit)
        for way, box in boxes.items():
            button = Button(self.root, box, radius - padding, unit=unit)
            button.on_press(partial(self._on_turn, way))
            icon = Drawing()
            circular_arrow(icon, box.centre, box.height * 0.205, way, INK)
            icon.node().reparent_to(button.face)
            self.buttons.append(button)


def button_boxes(width: int, height: int) -> dict[int, Rect]:
    """Where the left (-1) and the right (1) button are in a window of this size."""
    metrics, unit = panel_layout(width, height)
    side, gap = (round(n * unit) for n in ((64, 10) if metrics is WIDE else (46, 6)))
    corner = round(metrics.margin * unit) + gap + side
    return {
        -1: Rect.at(width - corner - gap - side, height - corner, side, side),
        1: Rect.at(width - corner, height - corner, side, side),
    }
