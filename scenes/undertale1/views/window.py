"""Puts the painted frames in the window, and tells the Pointer where the mouse is on them."""

from collections.abc import Callable, Iterable

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase

from config.settings import SETTINGS_CHANGED, Settings
from config.system.display import main_window
from gui.devices.inputs import Inputs
from gui.pixel_screen import PixelScreen, canvas_pixel
from scenes.undertale1.controls import ACTIONS
from scenes.undertale1.pointer.clicks import Pointer
from scenes.undertale1.rules.game import Game
from scenes.undertale1.rules.pad import Command, Pad
from scenes.undertale1.rules.space import Point
from scenes.undertale1.views.painter import Painter
from scenes.undertale1.views.pointer_marks import draw_pointer_marks
from scenes.undertale1.views.pointer_targets import target_at


class Views(DirectObject):
    def __init__(
        self,
        base: ShowBase,
        game: Game,
        settings: Settings,
        inputs: Inputs,
        transcribe: Callable[[str], None],
        choose: Callable[[Command], None],
        follow: Callable[[Iterable[Pad]], None],
    ) -> None:
        self._base = base
        self._settings = settings
        self._painter = Painter(game, lambda button: inputs.label(ACTIONS[button]), transcribe)
        self._pointer = Pointer(game, inputs, choose, follow)
        self._last_mouse: tuple[float, float] | None = None
        self.screen = PixelScreen(base, fill=settings.scaling == "fill")
        self.accept(SETTINGS_CHANGED, lambda _: self.screen.set_fill(settings.scaling == "fill"))
        self.accept("mouse1", self._press)
        self.accept("mouse1-up", self._release)
        self.accept("window-event", self._forget_mouse)
        self.update()

    def update(self) -> None:
        self._follow_mouse()
        self.frame = self._painter.paint(reduced_motion=self._settings.reduced_motion)
        hovering = self._base.mouseWatcherNode.is_mouse_open()  # In the window, and on no button.
        draw_pointer_marks(
            self.frame, self._pointer.spot if hovering else None, self._pointer.guide
        )
        self.screen.show(self.frame)

    def close(self) -> None:
        self.ignore_all()
        self._pointer.close()
        self._painter.close()
        self.screen.destroy()

    def _mouse(self) -> tuple[float, float]:
        # Unlike the mouse watcher, the window still knows of a pointer that is dragged outside it.
        pointer = main_window(self._base).get_pointer(0)
        return pointer.x, pointer.y

    def _on_canvas(self, mouse: tuple[float, float]) -> Point:
        return Point(*canvas_pixel(self.screen.box, *mouse))

    def _press(self) -> None:
        spot = self._on_canvas(self._mouse())
        target = target_at(self.frame, spot)
        self._pointer.press(spot, target.meaning if target else None)

    def _release(self) -> None:
        self._follow_mouse()
        self._pointer.release()

    def _follow_mouse(self) -> None:
        """Nothing is hovered until the mouse has moved."""
        before, self._last_mouse = self._last_mouse, self._mouse()
        if before and before != self._last_mouse:
            self._pointer.move(self._on_canvas(self._last_mouse))

    def _forget_mouse(self, _window: object) -> None:
        self._last_mouse = None  # The window may have moved under it.
