"""Saves CPU time by drawing an idle menu less often."""

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task

FRAMES_AFTER_CHANGE = 10
# The engine does not say when a covered window is uncovered, so it is redrawn this often.
IDLE_INTERVAL = 60
BEFORE_DRAWING = 49  # The engine draws at sort 50.


class RedrawThrottle(DirectObject):
    """Skips drawing while the 2D scene and the pointer are still. Input is read every frame."""

    def __init__(self, base: ShowBase) -> None:
        self._base = base
        self._pointer: tuple[float, ...] | None = None
        self._still_frames = 0
        self.accept("window-event", self._notice_change)
        self.add_task(self._decide, "throttle-redraws", sort=BEFORE_DRAWING)

    def close(self) -> None:
        self.ignore_all()
        self.remove_all_tasks()
        self._base.win.set_active(True)

    def _notice_change(self, *_: object) -> None:
        self._still_frames = 0

    def _decide(self, task: Task) -> int:
        scene, watcher = self._base.render2d.node(), self._base.mouseWatcherNode
        pointer = None  # A DirectButton's hover state does not show in the scene graph.
        if watcher.has_mouse():
            pointer = (*watcher.get_mouse(), watcher.is_button_down("mouse1"))
        # Any change under a node, even of colour, makes its bounds stale until they are asked for.
        if scene.is_bounds_stale() or pointer != self._pointer:
            self._notice_change()
        scene.get_bounds()
        self._pointer = pointer
        self._still_frames += 1
        still = self._still_frames
        # Frames go in pairs, since the engine shows one only as it starts the next.
        self._base.win.set_active(still <= FRAMES_AFTER_CHANGE or still % IDLE_INTERVAL < 2)
        return Task.DS_cont
