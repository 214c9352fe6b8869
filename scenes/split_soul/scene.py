"""Split Soul in the window: the showcase, its HUD, and the input that turns him."""

from math import tau
from pathlib import Path

from direct.showbase.DirectObject import DirectObject
from direct.task.Task import Task
from panda3d.core import ClockObject

from config.actions import Action
from config.display import is_software_driver, main_window, window_size
from gui.devices.inputs import FOCUS_LOST, PRESSED
from gui.screens.hud import Hud, panel_box
from scenes.context import Context
from scenes.split_soul.aoi_ren_figure import AoiRen
from scenes.split_soul.figure import Figure
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.showcase import Showcase
from scenes.split_soul.turntable import NUDGE, Turntable

WAYS = {Action.LEFT: -1, Action.RIGHT: 1}
HOLD_DELAY = 0.25  # Seconds before a held key keeps turning him, so that a tap is one nudge.
DRAG_TURN = tau / 2.2  # Radians for each metre of the stage that the pointer crosses.
CALM_PACE = 0.5  # How fast the idle and the wind go when motion is reduced.


class SplitSoulScene(DirectObject):
    def __init__(self, context: Context, quality: str, model: Path | None = None) -> None:
        self._context = context
        self._window = main_window(context.base)
        if quality == "auto":
            quality = "lite" if is_software_driver(self._window.get_gsg()) else "pbr"

        figure, guest_name = self._choose_figure(model, quality)
        self._reach = figure.reach
        self._framing = self._fit_window()
        self._window.set_clear_color_active(False)  # The sky covers every pixel.
        self.showcase = Showcase(self._window, quality, figure, self._framing)
        self.turntable = Turntable(spinning=not context.settings.reduced_motion)
        self._hud = Hud(context.base, self._nudge, guest_name)
        self._seconds = 0.0
        self._held_for = 0.0
        self._drag_x: float | None = None
        self._last_frame: float | None = None

        self.accept("mouse1", self._start_drag)  # A button swallows this event.
        self.accept("mouse1-up", self._end_drag)
        self.accept(FOCUS_LOST, self._end_drag)
        self.accept(PRESSED, self._press)
        self.add_task(self._update, "split-soul")

    def close(self) -> None:
        self.ignore_all()
        self.remove_all_tasks()
        self._hud.destroy()
        self.showcase.close()
        self._window.set_clear_color_active(True)

    def _choose_figure(self, model: Path | None, quality: str) -> tuple[Figure, str | None]:
        if model is None:
            return AoiRen(fine=quality == "pbr"), None
        from scenes.split_soul.loaded_model import load_model  # Slow to import.

        guest = load_model(model)
        if guest.notes:
            self._context.notice(" ".join(guest.notes))
        return guest, guest.name

    def _fit_window(self) -> Framing:
        size = window_size(self._window)
        return Framing.fitted(*size, panel_box(*size), self._reach)

    def _update(self, task: Task) -> int:
        if window_size(self._window) != (self._framing.width, self._framing.height):
            self._framing = self._fit_window()
            self.showcase.frame(self._framing)

        # The clock's own dt would count the time that the scene took to load.
        now = ClockObject.get_global_clock().get_frame_time()
        elapsed = 0.0 if self._last_frame is None else now - self._last_frame
        self._last_frame = now

        self._follow_drag()
        self.turntable.advance(elapsed, self._held_way(elapsed))
        self._seconds += elapsed * (CALM_PACE if self._context.settings.reduced_motion else 1)
        self.showcase.pose(self._seconds, self.turntable.yaw, self.turntable.trail)
        return Task.cont

    def _held_way(self, elapsed: float) -> int:
        way = sum(way for action, way in WAYS.items() if action in self._context.inputs.held)
        self._held_for = self._held_for + elapsed if way else 0.0
        return way if self._held_for > HOLD_DELAY else 0

    def _press(self, action: Action) -> None:
        if action in WAYS:
            self._nudge(WAYS[action])

    def _nudge(self, way: int) -> None:
        self.turntable.turn(NUDGE * way)

    def _start_drag(self) -> None:
        self._drag_x = self._window.get_pointer(0).x
        self.turntable.turn(0)

    def _follow_drag(self) -> None:
        # Unlike the mouse watcher, the window still knows of a pointer that is dragged outside it.
        if self._drag_x is not None:
            x = self._window.get_pointer(0).x
            self.turntable.turn((x - self._drag_x) / self._framing.metre * DRAG_TURN)
            self._drag_x = x

    def _end_drag(self) -> None:
        self._follow_drag()
        self._drag_x = None
