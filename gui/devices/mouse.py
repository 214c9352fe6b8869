"""Two desktop conventions: the pointer hides while unused, and a focusing click only focuses."""

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import GraphicsWindow, MouseWatcherRegion

from config.system.display import main_window, set_cursor_hidden

# A click may arrive this long after the focus that it gave.
FOCUS_CLICK_SECONDS = 0.2
ABOVE_EVERY_WIDGET = 1 << 30


class Cursor(DirectObject):
    """The system's pointer. Once hidden, it comes back when it moves or clicks."""

    def __init__(self, base: ShowBase) -> None:
        self._window = main_window(base)
        self._hidden_at: tuple[float, float] | None = None
        self.accept("mouse1-up", self.show)

    def hide(self) -> None:
        if self._hidden_at is None:
            self._hidden_at = self._position()
            set_cursor_hidden(self._window, True)
            self.add_task(self._show_if_moved, "hidden-cursor")

    def show(self) -> None:
        if self._hidden_at is not None:
            self._hidden_at = None
            set_cursor_hidden(self._window, False)
            self.remove_all_tasks()

    def _position(self) -> tuple[float, float]:
        pointer = self._window.get_pointer(0)
        return pointer.x, pointer.y

    def _show_if_moved(self, task: Task) -> int:
        if self._position() != self._hidden_at:
            self.show()
        return Task.DS_cont


class FocusClickFilter(DirectObject):
    """While the window has no focus, an invisible region covers it and takes the next click."""

    def __init__(self, base: ShowBase) -> None:
        self._window = main_window(base)
        self._watcher = base.mouseWatcherNode
        self._has_focus = self._window.get_properties().foreground
        self._cover = MouseWatcherRegion("unfocused", -1, 1, -1, 1)
        self._cover.set_sort(ABOVE_EVERY_WIDGET)
        self._cover.set_suppress_flags(MouseWatcherRegion.SF_mouse_button)
        self._watcher.set_button_down_pattern("button-down-%r")  # %r is the region's name.
        self.accept("window-event", self._follow_focus)
        self.accept("button-down-unfocused", self._uncover_after_click)

    def _follow_focus(self, _window: GraphicsWindow) -> None:
        had_focus, self._has_focus = self._has_focus, self._window.get_properties().foreground
        if had_focus and not self._has_focus:
            self.remove_all_tasks()
            self._uncover()
            self._watcher.add_region(self._cover)
        elif self._has_focus and not had_focus and self._watcher.has_region(self._cover):
            self.do_method_later(FOCUS_CLICK_SECONDS, self._uncover, "focus-click", extraArgs=[])

    def _uncover_after_click(self, _region: MouseWatcherRegion, button: str) -> None:
        """Some desktops never give the focus back, and the pointer must still work there."""
        if button == "mouse1":
            self._uncover()

    def _uncover(self) -> None:
        self._watcher.remove_region(self._cover)
