"""A full screen of controls for the keyboard, a gamepad or the pointer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from direct.gui import DirectGuiGlobals as DGG
from direct.gui.DirectFrame import DirectFrame
from direct.showbase.ShowBase import ShowBase

from config.actions import Action
from gui.devices.inputs import PRESSED, Inputs
from gui.narration import WHERE_ASKED, narrate
from gui.widgets.button import QUIET, Button, Look
from gui.widgets.drawing import Drawing
from gui.widgets.menu_background import draw_sky
from gui.widgets.redraw_throttle import RedrawThrottle
from gui.widgets.text import TextStyle
from gui.widgets.theme import INK, SKY, Colour, faded
from gui.widgets.ui_layer import UiLayer
from models.rect import Rect

STEPS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}

# A page's size in units. In the smallest usual windows, a unit is a pixel.
WIDE_PAGE, TALL_PAGE = (640, 360), (360, 640)
MARGIN = 16
ROOMY_SHARE = 0.84  # In a larger window, the page leaves a border of background.
SETTLING_FRAMES = 3
DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_PIXELS = 0.5, 5


@dataclass
class Control:
    button: Button
    activate: Callable[[], object]
    adjust: Callable[[int], object] | None = None  # Takes Left and Right, as -1 and 1.
    show_focus: Callable[[bool], object] | None = None
    anchor: Rect | None = None  # Where the focus steps to and from, if not the whole button.
    accent: Colour = SKY
    spoken: Callable[[], str] | None = None  # What speech says, if more than its name.


def nearest(boxes: dict[str, Rect], start: str, step: tuple[int, int]) -> str:
    """The nearest box in that direction, or `start` if there is none."""
    here = boxes[start]
    costs = {}
    for name, box in boxes.items():
        gap_x = max(box.left - here.right, here.left - box.right)
        gap_y = max(box.top - here.bottom, here.top - box.bottom)
        x, y = box.centre[0] - here.centre[0], box.centre[1] - here.centre[1]
        along, across, drift = (gap_x, gap_y, abs(y)) if step[0] else (gap_y, gap_x, abs(x))
        if x * step[0] + y * step[1] > 0 and along >= -1:
            costs[name] = across > 0, along + 2 * max(across, 0), drift
    return min(costs, key=costs.__getitem__, default=start)


class Menu(UiLayer):
    """Subclasses lay a page out in units. It is centred, and scaled to the window."""

    title = ""

    def __init__(self, base: ShowBase, inputs: Inputs, focus: str) -> None:
        self.inputs = inputs
        self.focus = focus
        self.controls: dict[str, Control] = {}
        self._throttle = RedrawThrottle(base)
        super().__init__(base)
        self.accept(PRESSED, self.act)
        self.accept(WHERE_ASKED, self.describe)
        self.describe()

    def destroy(self) -> None:
        self._throttle.close()
        super().destroy()

    def draw_page(self) -> None:
        raise NotImplementedError

    def draw(self, width: int, height: int) -> None:
        self.is_wide = width >= height
        page_width, page_height = WIDE_PAGE if self.is_wide else TALL_PAGE
        fit = min(width / page_width, height / page_height)
        self.unit = max(min(fit, 1), fit * ROOMY_SHARE)
        self._origin = (width - page_width * self.unit) / 2, (height - page_height * self.unit) / 2
        self._drawn_frame, self._drawn_pointer = self.base.clock.frame_count, self.pointer()
        self.controls = {}
        draw_sky(self.root, width, height, self.box(0, 0, page_width, page_height), self.unit)
        self.shapes = Drawing()  # Lies under the controls.
        self.draw_page()
        self.shapes.node().reparent_to(self.root, -1)
        self._ring = self.root.attach_new_node("focus", 1)
        self.set_focus(self.focus)

    def box(self, left: float, top: float, width: float, height: float) -> Rect:
        """From the page's units to the window's pixels."""
        return Rect.at(*self.point(left, top), width * self.unit, height * self.unit)

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self._origin[0] + x * self.unit, self._origin[1] + y * self.unit

    def write_heading(self, text: str) -> None:
        TextStyle(26 * self.unit, "ExtraBold").write(self.root, text, *self.point(MARGIN, 28))

    def add_control(
        self, name: str, box: Rect, radius: float, look: Look, activate: Callable[[], object]
    ) -> Control:
        button = Button(self.root, box, radius * self.unit, look, self.unit * 0.7)
        button.on_enter(partial(self.point_at, name))
        button.on_press(partial(self.set_focus, name))
        button.on_click(partial(self._click, activate))
        self.buttons.append(button)
        self.controls[name] = Control(button, activate)
        return self.controls[name]

    def add_pill(
        self,
        label: str,
        box: Rect,
        activate: Callable[[], object],
        look: Look = QUIET,
        ink: Colour = INK,
    ) -> Control:
        control = self.add_control(label, box, box.height, look, activate)
        TextStyle(12 * self.unit, "Bold", ink).write(
            control.button.face, label, *box.centre, align=0.5
        )
        return control

    def point_at(self, name: str) -> None:
        """The focus follows the pointer, once it has moved since the page opened."""
        has_settled = self.base.clock.frame_count > self._drawn_frame + SETTLING_FRAMES
        if has_settled and self.pointer() != self._drawn_pointer:
            self.set_focus(name)

    def describe(self) -> None:
        """Say which page this is, what has the focus, and which keys to use."""
        narrate(self.title, self.spoken_focus(), self.spoken_keys())

    def spoken_focus(self) -> str:
        spoken = self.controls[self.focus].spoken
        return spoken() if spoken else self.focus

    def spoken_keys(self) -> str:
        return f"Arrows move, {self.inputs.label(Action.CONFIRM)} chooses."

    def set_focus(self, name: str) -> None:
        before, self.focus = self.focus, name
        if name != before:
            narrate(self.spoken_focus())
        for each, control in self.controls.items():
            if control.show_focus:
                control.show_focus(each == name)
        button, accent, ring = self.controls[name].button, self.controls[name].accent, Drawing()
        ring.glow(button.box, button.radius, 9 * self.unit, faded(accent, 0.16))
        ring.border(button.box, button.radius, accent, 1.2 * self.unit)
        self._ring.node().remove_all_children()
        ring.node().reparent_to(self._ring)

    def act(self, action: Action) -> None:
        control = self.controls[self.focus]
        if action is Action.CONFIRM:
            control.activate()
        elif control.adjust and action in (Action.LEFT, Action.RIGHT):
            control.adjust(STEPS[action][0])
        elif action in STEPS:
            boxes = {name: c.anchor or c.button.box for name, c in self.controls.items()}
            self.set_focus(nearest(boxes, self.focus, STEPS[action]))

    def _click(self, activate: Callable[[], object]) -> None:
        activate()
        if self.root.is_empty():  # The click has closed this page.
            self._swallow_double_click()

    def _swallow_double_click(self) -> None:
        """Otherwise its second click would land on the next scene, perhaps on Quit."""
        (x, y), reach = self.pointer() or (0, 0), DOUBLE_CLICK_PIXELS
        frame = x - reach, x + reach, -y - reach, -y + reach
        shield = DirectFrame(
            self.base.pixel2d, relief=None, state=DGG.NORMAL, frameSize=frame, sortOrder=100
        )
        self.base.task_mgr.do_method_later(DOUBLE_CLICK_SECONDS, shield.destroy, "shield", [])
