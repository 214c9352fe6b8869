"""Split Soul's input: drags, keys and buttons turn the turntable, and the wheel and keys zoom."""

from collections import deque
from math import tau

from direct.showbase.DirectObject import DirectObject

from config.actions import Action
from config.system.display import main_window
from gui.devices.inputs import FOCUS_LOST, PRESSED
from scenes.context import Context
from scenes.split_soul import zoom
from scenes.split_soul.turntable import NUDGE, Turntable

TURNS = {Action.LEFT: -1, Action.RIGHT: 1}
ZOOMS = {Action.DOWN: -1, Action.UP: 1}
HOLD_DELAY = 0.25  # Seconds before a held key keeps going, so that a tap is one step.
DRAG_TURN = tau / 2.2  # Radians for each metre of the stage that the pointer crosses.
FLICK_FRAMES = 4  # A drag ends in a flick if it moved in most of this many last frames.
SLOWEST_FLICK = 3.0  # Radians a second. A slower drag just stops.


class Controls(DirectObject):
    def __init__(self, context: Context, turntable: Turntable, camera_zoom: zoom.Zoom) -> None:
        self._context, self._turntable, self._zoom = context, turntable, camera_zoom
        self._window = main_window(context.base)
        self._held_for = dict.fromkeys(TURNS | ZOOMS, 0.0)
        self._drag_x: float | None = None
        self._recent_drag: deque[tuple[float, float]] = deque(maxlen=FLICK_FRAMES)
        self._metre = 1.0

        self.accept("mouse1", self._start_drag)  # A button swallows this event.
        self.accept("mouse1-up", self._end_drag)
        self.accept(FOCUS_LOST, self._end_drag)
        self.accept("wheel_up", camera_zoom.move, [zoom.STEP])
        self.accept("wheel_down", camera_zoom.move, [-zoom.STEP])
        self.accept(PRESSED, self._press)

    def nudge(self, way: int) -> None:
        self._turntable.turn(NUDGE * way)

    def advance(self, seconds: float, metre: float) -> None:
        """`metre` is the full figure's scale in pixels, which sets how far a drag turns him."""
        self._metre = metre
        if self._drag_x is not None:
            self._recent_drag.append((self._follow_drag(self._drag_x), seconds))
        held, eased = self._context.inputs.held, not self._context.settings.reduced_motion
        for action, so_far in self._held_for.items():
            self._held_for[action] = so_far + seconds if action in held else 0.0
        self._turntable.advance(seconds, self._held_way(TURNS))
        if eased:
            self._zoom.move(self._held_way(ZOOMS) * zoom.HELD_SPEED * seconds)
        else:
            self._zoom.move(self._held_way(ZOOMS))  # One cut, in place of a long glide.
        self._zoom.advance(seconds, eased)

    def _held_way(self, ways: dict[Action, int]) -> int:
        return sum(way for action, way in ways.items() if self._held_for[action] > HOLD_DELAY)

    def _press(self, action: Action) -> None:
        if action in TURNS:
            self.nudge(TURNS[action])
        elif action in ZOOMS:
            self._zoom.move(ZOOMS[action] * zoom.STEP)

    def _start_drag(self) -> None:
        self._drag_x = self._window.get_pointer(0).x
        self._recent_drag.clear()
        self._turntable.turn(0)

    def _follow_drag(self, last_x: float) -> float:
        # Unlike the mouse watcher, the window still knows of a pointer that is dragged outside it.
        self._drag_x = self._window.get_pointer(0).x
        turn = (self._drag_x - last_x) / self._metre * DRAG_TURN
        self._turntable.turn(turn)
        return turn

    def _end_drag(self) -> None:
        if self._drag_x is None:
            return
        self._follow_drag(self._drag_x)
        self._drag_x = None
        turns = [turn for turn, _ in self._recent_drag if turn]
        seconds = sum(seconds for _, seconds in self._recent_drag)
        is_flick = len(turns) > FLICK_FRAMES / 2 and abs(sum(turns)) > SLOWEST_FLICK * seconds > 0
        if is_flick and not self._context.settings.reduced_motion:
            self._turntable.coast(sum(turns) / seconds)
