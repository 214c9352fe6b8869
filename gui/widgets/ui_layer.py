"""The base of every screen and overlay."""

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath, TransparencyAttrib

from config.system.display import window_size
from gui.widgets.button import Button


class UiLayer(DirectObject):
    """Drawn in window pixels, and redrawn at each new size, so that it is always sharp."""

    def __init__(self, base: ShowBase, depth: int = 0) -> None:
        self.base = base
        self._depth = depth
        self.root: NodePath = base.pixel2d.attach_new_node(type(self).__name__, depth)
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        self.buttons: list[Button] = []
        self._drawn_size = (0, 0)
        self.accept("window-event", self._follow_window)
        self.redraw()

    @property
    def window_size(self) -> tuple[int, int]:
        return window_size(self.base.win)

    def draw(self, width: int, height: int) -> None:
        """Attach nodes to `root`, and list any buttons in `buttons`."""
        raise NotImplementedError

    def redraw(self) -> None:
        self._clear()
        width, height = self._drawn_size = self.window_size
        self.base.pixel2d.set_scale(2 / width, 1, 2 / height)  # ShowBase does so a frame late.
        self.draw(width, height)

    def pointer(self) -> tuple[float, float] | None:
        watcher = self.base.mouseWatcherNode
        if not watcher.has_mouse():
            return None
        width, height = self.window_size
        return (1 + watcher.get_mouse_x()) * width / 2, (1 - watcher.get_mouse_y()) * height / 2

    def destroy(self) -> None:
        self.ignore_all()
        self.remove_all_tasks()
        self._clear()
        self.root.remove_node()

    def _clear(self) -> None:
        while self.buttons:
            self.buttons.pop().destroy()
        self.root.node().remove_all_children()

    def _follow_window(self, _window: object) -> None:
        if self.window_size != self._drawn_size:
            self.redraw()
