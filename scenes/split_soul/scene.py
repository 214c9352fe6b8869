"""Split Soul in the window: the showcase, its HUD and its controls, stepped in each frame."""

import logging
from math import radians

from direct.showbase.DirectObject import DirectObject
from direct.task.Task import Task
from panda3d.core import ClockObject

from config.system.display import is_software_driver, main_window, window_size
from gui.draw_once import AFTER_DRAWING
from gui.screens.hud import Hud, tray_box
from scenes.context import Context
from scenes.split_soul.clip_stepper import ClipStepper
from scenes.split_soul.controls import Controls
from scenes.split_soul.frame_rate import FrameRateMonitor
from scenes.split_soul.narrator import ShowcaseNarrator
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.showcase import Showcase
from scenes.split_soul.staged_figure import StagedFigure
from scenes.split_soul.turntable import OPENING_YAW, Turntable
from scenes.split_soul.zoom import Zoom

CALM_PACE = 0.5  # How fast the idle and the wind go when motion is reduced.


class SplitSoulScene(DirectObject):
    def __init__(self, context: Context, quality: str, figure: StagedFigure) -> None:
        self._context, options = context, context.options
        self._window = main_window(context.base)
        self._monitor = None
        if quality == "auto":
            quality = "lite" if is_software_driver(self._window.get_gsg()) else "pbr"
            self._monitor = FrameRateMonitor()

        yaw = radians(options.yaw % 360) if options.yaw_given else OPENING_YAW
        self.turntable = Turntable(spinning=not context.settings.reduced_motion, yaw=yaw)
        self.zoom = Zoom()
        self._controls = Controls(context, self.turntable, self.zoom)
        self._figure, caption = figure, figure.figure.caption
        self._hud = Hud(context.base, self._controls.nudge, caption)
        self._narrator = ShowcaseNarrator(context, caption)
        # Without one of these flags he only idles, and there is no clip to choose.
        has_clip_row = options.model or options.motion or options.clip
        self._clip_stepper = has_clip_row and ClipStepper(context, figure, self._hud, self.reframe)
        if figure.notes:
            context.notice(" ".join(figure.notes))
        self._framing = self._fit_window()
        self._window.set_clear_color_active(False)  # The sky covers every pixel.
        self.showcase = Showcase(self._window, quality, self._figure, self._framing)
        self._seconds = 0.0
        self._last_frame: float | None = None
        self.showcase.animate(self._seconds, yaw)
        self.add_task(self._update, "split-soul")
        self.add_task(self._animate, "split-soul-animation", sort=AFTER_DRAWING)

    def reframe(self) -> None:
        """Compose the picture again, for a window or a figure of another size."""
        self._framing = self._fit_window()
        self.showcase.frame(self._framing)

    def close(self) -> None:
        self.remove_all_tasks()
        self._controls.ignore_all()
        if self._clip_stepper:
            self._clip_stepper.ignore_all()
        self._narrator.close()
        self._hud.destroy()
        self.showcase.close()
        self._window.set_clear_color_active(True)

    def _fit_window(self) -> Framing:
        size = window_size(self._window)
        return Framing.of(self._figure, *size, self._hud.panel_box, tray_box(*size))

    def _update(self, task: Task) -> int:
        if window_size(self._window) != (self._framing.width, self._framing.height):
            self.reframe()

        # The clock's own dt would count the time that the scene took to load.
        now = ClockObject.get_global_clock().get_frame_time()
        elapsed = 0.0 if self._last_frame is None else now - self._last_frame
        self._last_frame = now

        self._keep_frame_rate(elapsed)
        self._controls.advance(elapsed, self._framing.metre)
        self._seconds += elapsed * (CALM_PACE if self._context.settings.reduced_motion else 1)
        self.showcase.set_zoom(self.zoom.value, self.zoom.target)
        self.showcase.turn(self.turntable.yaw)
        self._narrator.update(self.turntable.target, self.zoom.target, self.turntable.spinning)
        return Task.cont

    def _animate(self, task: Task) -> int:
        """Work out the next frame's pose while the driver is still drawing this one."""
        self.showcase.animate(self._seconds, self.turntable.yaw, self.turntable.trail)
        return Task.cont

    def _keep_frame_rate(self, elapsed: float) -> None:
        # A system may slow a window that is minimised or behind another, whatever it draws.
        properties = self._window.get_properties()
        is_in_use = properties.get_foreground() and not properties.get_minimized()
        if not (self._monitor and self.showcase.quality == "pbr" and is_in_use):
            return
        if rate := self._monitor.too_slow(elapsed):
            logging.warning("The pbr renderer drew %.0f frames a second; using lite.", rate)
            self.showcase.use_lite()
