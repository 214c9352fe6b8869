"""Puts the painted frames in the window, and turns taps on hints into presses."""

from collections.abc import Callable

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsWindow

from config.settings import SETTINGS_CHANGED, Settings
from gui.devices.inputs import Inputs
from gui.pixel_screen import PixelScreen
from models.pixel.canvas import Box
from scenes.undertale1.controls import ACTIONS
from scenes.undertale1.rules.game import Game
from scenes.undertale1.rules.pad import Button, Command
from scenes.undertale1.views.painter import Painter


class Views(DirectObject):
    def __init__(
        self,
        base: ShowBase,
        game: Game,
        settings: Settings,
        inputs: Inputs,
        transcribe: Callable[[str], None],
        choose: Callable[[Command], None],
    ) -> None:
        self._window = base.win
        self._settings = settings
        self._inputs = inputs
        self._choose = choose
        self._taps: list[tuple[Box, Button | Command]] = []
        self._painter = Painter(game, lambda button: inputs.label(ACTIONS[button]), transcribe)
        self.screen = PixelScreen(base, fill=settings.scaling == "fill")
        self.accept(SETTINGS_CHANGED, lambda _: self.screen.set_fill(settings.scaling == "fill"))
        self.accept("mouse1", self._tap)
        self.update()

    def update(self) -> None:
        frame = self._painter.paint(calm=self._settings.reduced_motion)
        self._taps = frame.taps
        self.screen.show(frame)

    def close(self) -> None:
        self.ignore_all()
        self._painter.close()
        self.screen.destroy()

    def _tap(self) -> None:
        if not isinstance(self._window, GraphicsWindow):
            return
        pointer = self._window.get_pointer(0)
        spot = self.screen.to_canvas(pointer.x, pointer.y)
        target = next((target for box, target in self._taps if spot and box.holds(*spot)), None)
        if isinstance(target, Command):
            self._choose(target)
        elif target:
            self._inputs.tap(ACTIONS[target])
