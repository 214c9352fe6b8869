"""Undertale1's on-screen controls. They come with the pointer, and go with the first key."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task

from config.actions import Action
from config.settings import Settings
from gui.devices.inputs import BUTTON_USED, FOCUS_LOST, Inputs
from gui.pixel_screen import canvas_box
from gui.widgets.button import UNSEEN, Button, Look, Plate
from gui.widgets.drawing import Drawing
from gui.widgets.icons import arrowhead
from gui.widgets.rect import Rect
from gui.widgets.text import TextStyle
from gui.widgets.theme import INK, MINT, NIGHT, colour, faded, hairline
from gui.widgets.ui_layer import UiLayer

DIRECTIONS = {Action.RIGHT: (1, 0), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.UP: (0, -1)}
DIAGONAL = math.tan(math.radians(28))  # Nearer than this to an axis, a push is a straight one.
DEAD_CENTRE = 0.08  # Of the cross's width.
FAINT = 0.3
SMALLEST_CROSS = 96  # Pixels. In a margin narrower than this, it would be too small for a thumb.

LOOK = Look(
    ready=Plate((colour("#16383a", 0.92), colour("#0b1d22", 0.92)), faded(MINT, 0.6)),
    pressed=Plate(colour("#3f9580"), MINT),
    hovered=Plate(colour("#1f4d4b", 0.95), MINT),
)


class PadLayout(NamedTuple):
    cross: Rect
    confirm: Rect
    menu: Rect
    covers_canvas: bool


def pad_layout(width: int, height: int, fill: bool) -> PadLayout:
    """Beside the canvas, or else below it, or else over its lower corners."""
    canvas = canvas_box(width, height, fill)
    wanted = max(min(width, height) * 0.24, 132)
    beside, below = canvas.left * 0.88, min((height - canvas.bottom) * 0.7, width * 0.42)
    if beside >= SMALLEST_CROSS:
        side = min(wanted, beside, height)
        inset, middle = (canvas.left - side) / 2, min(height * 0.6, height - side / 2)
    elif below >= SMALLEST_CROSS:
        side = min(wanted * 1.2, below)
        inset, middle = width * 0.05, canvas.bottom + (height - canvas.bottom) * 0.44
    else:
        side = canvas.height * 0.25  # The gap between the portals and the row of hints.
        inset, middle = side * 0.1, canvas.top + canvas.height * 0.77
    top, right, key = middle - side / 2, width - inset, side * 0.46
    return PadLayout(
        cross=Rect.at(inset, top, side, side),
        confirm=Rect.at(right - key, top + side * 0.08, key, key),
        menu=Rect.at(right - side * 0.94, top + side * 0.92 - key, key, key),
        covers_canvas=max(beside, below) < SMALLEST_CROSS,
    )


def pushed_directions(cross: Rect, x: float, y: float) -> set[Action]:
    """One direction, or two between the arms, so that one pointer can move diagonally."""
    x, y = x - cross.centre[0], y - cross.centre[1]
    least = max(abs(x) * DIAGONAL, abs(y) * DIAGONAL, cross.width * DEAD_CENTRE)
    return {action for action, (dx, dy) in DIRECTIONS.items() if x * dx + y * dy > least}


class TouchPad(UiLayer):
    """Over the canvas it makes way for text. `kept` then names the buttons that stay, faintly."""

    def __init__(
        self, base: ShowBase, settings: Settings, inputs: Inputs, kept: Callable[[], set[Action]]
    ) -> None:
        self._settings = settings
        self._inputs = inputs
        self._kept = kept
        self._is_shown = False
        self._held: set[Action] = set()
        super().__init__(base, depth=10)
        self.accept("mouse1", self._set_shown, [True])
        self.accept(BUTTON_USED, self._set_shown, [False])
        self.accept(FOCUS_LOST, self._let_go)

    def draw(self, width: int, height: int) -> None:
        self._let_go()
        self.remove_all_tasks()
        if not self._is_shown:
            return
        layout = pad_layout(width, height, self._settings.scaling == "fill")
        self._cross, self._unit = layout.cross, layout.cross.width / 110
        self.add_task(self._follow, "touch-pad", extraArgs=[layout.covers_canvas], sort=10)
        self._cross_button = Button(self.root, layout.cross, 0, UNSEEN)
        self._cross_button.on_press(self._grab_cross)
        self._cross_button.on_release(self._let_go)
        self._round_buttons = {
            Action.CONFIRM: self._round_button(Action.CONFIRM, layout.confirm),
            Action.MENU: self._round_button(Action.MENU, layout.menu),
        }
        self.buttons += [self._cross_button, *self._round_buttons.values()]
        self._faint: set[Action] = set()
        self._draw_arms(set())

    def destroy(self) -> None:
        self._let_go()
        super().destroy()

    def _round_button(self, action: Action, box: Rect) -> Button:
        button = Button(self.root, box, box.width, LOOK, self._unit)
        button.on_press(partial(self._inputs.tap, action))
        label = self._inputs.label(action)
        style = TextStyle(box.height * (0.4 if len(label) < 3 else 0.25), "Bold", faded(INK, 0.9))
        style.write(button.face, label, *box.centre, align=0.5)
        return button

    def _set_shown(self, is_shown: bool) -> None:
        if is_shown != self._is_shown:
            self._is_shown = is_shown
            self.redraw()

    def _follow(self, covers_canvas: bool) -> int:
        self._steer()
        if covers_canvas and (kept := self._kept()) != self._faint:
            self._faint = kept
            self._let_go()
            usual = 0 if kept else 1
            self._cross_button.set_opacity(usual)
            for action, button in self._round_buttons.items():
                button.set_opacity(FAINT if action in kept else usual)
        return Task.DS_cont

    def _draw_arms(self, lit: set[Action]) -> None:
        shapes, size, (x, y) = Drawing(), self._cross.width, self._cross.centre
        shapes.plate(self._cross, size, *LOOK.ready, hairline(self._unit))
        shapes.disc((x, y), size * 0.09, faded(MINT, 0.12))
        for action, (dx, dy) in DIRECTIONS.items():
            arm, is_lit = (x + dx * size / 3.15, y + dy * size / 3.15), action in lit
            if is_lit:
                shapes.disc(arm, size * 0.15, MINT)
            arrowhead(shapes, arm, size * 0.085, math.atan2(dy, dx), NIGHT if is_lit else INK)
        face = self._cross_button.face
        face.node().remove_all_children()
        shapes.node().reparent_to(face)

    def _grab_cross(self) -> None:
        self._is_steering = True
        self._steer()  # At once, since a tap may be over before any task runs.

    def _steer(self) -> None:
        if self._is_steering and (pointer := self.pointer()):
            self._hold(pushed_directions(self._cross, *pointer))

    def _let_go(self) -> None:
        self._is_steering = False
        self._hold(set())

    def _hold(self, directions: set[Action]) -> None:
        if directions == self._held:
            return
        for action in self._held - directions:
            self._inputs.release(f"touch-{action.value}")
        for action in directions - self._held:
            self._inputs.press(f"touch-{action.value}", action)
        self._held = directions
        if self.buttons:
            self._draw_arms(directions)
