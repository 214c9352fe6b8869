"""Undertale1's on-screen controls. A click shows them, and a key press hides them."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from direct.gui import DirectGuiGlobals as DGG
from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task

from config.actions import Action
from config.settings import Settings
from gui.devices.inputs import BUTTON_USED, FOCUS_LOST, Inputs
from gui.pixel_screen import canvas_box
from gui.screens import pixel_faces
from gui.screens.pixel_button import PixelButton, window_rect
from gui.screens.pixel_faces import CROSS_SIZE, FADING, HOLLOW, HOVERED, PRESSED, ROUND_KEY
from gui.widgets.ui_layer import UiLayer
from models.pixel.canvas import WIDTH
from models.pixel.sprite import Sprite
from models.rect import Rect

DIRECTIONS = {Action.RIGHT: (1, 0), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.UP: (0, -1)}
DIAGONAL = math.tan(math.radians(28))  # A push within this angle of an axis is not diagonal.
DEAD_CENTRE = 0.08  # Of the cross's width.

KEY_SIZE = ROUND_KEY.width
# In the pad's own pixels, from the top left of a square the size of the cross.
CONFIRM_KEY, MENU_KEY = Rect.at(19, 1, KEY_SIZE, KEY_SIZE), Rect.at(2, 20, KEY_SIZE, KEY_SIZE)
TOP_ON_CANVAS = 124  # Between the portals and the row of hints.
INSET_ON_CANVAS = 3
SMALLEST_SCALE = 3  # Any smaller is too small for a thumb.
AFTER_THE_SCENE = 10  # A task's sort.


class PadLayout(NamedTuple):
    cross: Rect
    confirm: Rect
    menu: Rect
    covers_canvas: bool


def pad_layout(width: int, height: int, fill: bool) -> PadLayout:
    """Place the pad beside the canvas, or else below it, or else over its lower corners."""
    canvas = canvas_box(width, height, fill)
    wanted, room = max(canvas.width // WIDTH, SMALLEST_SCALE), CROSS_SIZE + 1
    beside = min(wanted, canvas.left // room, height // room)
    below = min(wanted + 1, (height - canvas.bottom) // room, width // (2 * room + 8))
    covers_canvas = max(beside, below) < SMALLEST_SCALE
    if covers_canvas:
        grid, inset, top = canvas, INSET_ON_CANVAS, TOP_ON_CANVAS
        right = WIDTH - inset - CROSS_SIZE
    else:
        if beside >= SMALLEST_SCALE:
            scale, middle = beside, height * 0.6
            margin = (canvas.left - CROSS_SIZE * scale) // 2
        else:
            scale, middle, margin = below, (canvas.bottom + height) / 2, width // 30
        half = CROSS_SIZE * scale / 2
        grid = Rect.at(margin, min(middle, height - half - 1) - half, WIDTH * scale, 0)
        inset, top, right = 0, 0, (width - 2 * margin) // scale - CROSS_SIZE
    confirm, menu = (
        window_rect(grid, key.adjusted(left=right + key.left, top=top + key.top))
        for key in (CONFIRM_KEY, MENU_KEY)
    )
    cross = window_rect(grid, Rect.at(inset, top, CROSS_SIZE, CROSS_SIZE))
    return PadLayout(cross, confirm, menu, covers_canvas)


def pushed_directions(cross: Rect, x: float, y: float) -> set[Action]:
    """One direction, or two between the arms, so that one pointer can move diagonally."""
    x, y = x - cross.centre[0], y - cross.centre[1]
    least = max(abs(x) * DIAGONAL, abs(y) * DIAGONAL, cross.width * DEAD_CENTRE)
    return {action for action, (dx, dy) in DIRECTIONS.items() if x * dx + y * dy > least}


class TouchPad(UiLayer):
    """When the pad lies over the canvas, only the buttons for the actions in `kept` show.

    A button hides while it overlaps a box of `keep_clear`. Over a box of `figures` it fades to its
    outline, and still works.
    """

    def __init__(
        self,
        base: ShowBase,
        settings: Settings,
        inputs: Inputs,
        kept: Callable[[], set[Action]],
        keep_clear: Callable[[], Sequence[Rect]],
        figures: Callable[[], Sequence[Rect]],
    ) -> None:
        self.keys: dict[Action, PixelButton] = {}  # The cross is under Action.UP.
        self._settings = settings
        self._inputs = inputs
        self._kept = kept
        self._keep_clear = keep_clear
        self._figures = figures
        self._hollow: set[Action] = set()
        self._is_shown = False
        self._is_steering = False
        self._held: set[Action] = set()
        super().__init__(base, depth=10)
        self.accept("mouse1", self._set_shown, [True])
        self.accept("mouse1-up", self._let_go)
        self.accept(BUTTON_USED, self._set_shown, [False])
        self.accept(FOCUS_LOST, self._let_go)
        self.add_task(self._follow, "touch-pad", extraArgs=[], sort=AFTER_THE_SCENE)

    def draw(self, width: int, height: int) -> None:
        if not self._is_shown:
            return
        fill = self._settings.scaling == "fill"
        canvas, layout = canvas_box(width, height, fill), pad_layout(width, height, fill)
        self._covers_canvas = layout.covers_canvas
        self._hollow = set()
        cross = PixelButton(self.root, layout.cross, canvas, self._faces(Action.UP))
        self.keys[Action.UP] = cross
        cross.widget.bind(DGG.B1PRESS, lambda _where: self._grab_cross())
        for action, box in ((Action.CONFIRM, layout.confirm), (Action.MENU, layout.menu)):
            faces = self._faces(action)
            pill = box._replace(left=box.right - round(box.width * faces[0].width / KEY_SIZE))
            key = self.keys[action] = PixelButton(self.root, pill, canvas, faces)
            key.widget.bind(DGG.B1PRESS, lambda _where, action=action: self._hold({action}))
        self._follow()

    def _clear(self) -> None:
        self._let_go()
        while self.keys:
            self.keys.popitem()[1].destroy()
        super()._clear()

    def _set_shown(self, is_shown: bool) -> None:
        if is_shown != self._is_shown:
            self._is_shown = is_shown
            self.redraw()

    def _follow(self) -> int:
        if self.keys and self._covers_canvas:
            kept, keep_clear = self._kept(), self._keep_clear()
            for action, key in self.keys.items():
                key.set_shown(action in kept and not key.covers(keep_clear))
            before, figures = self._hollow, self._figures()
            self._hollow = {action for action, key in self.keys.items() if key.covers(figures)}
            for action in before ^ self._hollow:
                self.keys[action].set_faces(self._faces(action))
            if self._is_steering and not self.keys[Action.UP].shows:
                self._let_go()
        self._steer()
        return Task.DS_cont

    def _grab_cross(self) -> None:
        self._is_steering = True
        self._steer()  # At once, since a tap may be over before any task runs.

    def _steer(self) -> None:
        if self._is_steering and (pointer := self.pointer()):
            self._hold(pushed_directions(self.keys[Action.UP].box, *pointer))

    def _let_go(self) -> None:
        self._is_steering = False
        self._hold(set())

    def _hold(self, actions: set[Action]) -> None:
        before, self._held = self._held, actions
        for action in before - actions:
            self._inputs.release(f"touch-{action.value}")
        for action in actions - before:
            self._inputs.press(f"touch-{action.value}", action)
        if actions != before:
            self.keys[Action.UP].set_faces(self._faces(Action.UP))

    def _faces(self, action: Action) -> list[Sprite]:
        """The button's sprites: idle (dim, so that it does not distract), pressed and hovered."""
        rest, hovered = (HOLLOW, HOLLOW) if action in self._hollow else (FADING, HOVERED)
        if action is Action.UP:
            lit = frozenset(self._held.intersection(DIRECTIONS))
            return [pixel_faces.cross(inks, lit) for inks in (rest, hovered, hovered)]
        label = self._inputs.label(action)
        return [pixel_faces.round_key(inks, label) for inks in (rest, PRESSED, hovered)]
