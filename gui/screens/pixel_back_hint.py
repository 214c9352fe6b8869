"""The button that goes back to the launcher, in Undertale1's pixel art."""

from collections.abc import Callable, Sequence

from direct.interval.FunctionInterval import Func, Wait
from direct.interval.Interval import Interval
from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.direct import CInterval

from config.actions import Action
from config.settings import Settings
from gui.devices.inputs import Inputs
from gui.pixel_screen import canvas_box
from gui.screens.back_hint import BackHint
from gui.screens.pixel_button import PixelButton, window_rect
from gui.screens.pixel_faces import CHIP_HEIGHT, FADING, STATES, Inks, launcher_chip
from gui.screens.touch_pad import AFTER_THE_SCENE
from gui.widgets.fading import FADE_SECONDS
from models.pixel.canvas import WIDTH
from models.rect import Rect

INSET = 2  # In the chip's own pixels.


def chip_box(width: int, canvas: Rect, chip_width: int) -> Rect:
    """In the upper right: in the margin where there is room, or else on the canvas."""
    scale = max(2, canvas.width // WIDTH)
    box = Rect.at(
        width - (chip_width + INSET) * scale, INSET * scale, chip_width * scale, CHIP_HEIGHT * scale
    )
    if box.left >= canvas.right or (box.left >= 0 and box.bottom <= canvas.top):
        return box
    return window_rect(canvas, Rect.at(WIDTH - INSET - chip_width, INSET, chip_width, CHIP_HEIGHT))


class PixelBackHint(BackHint):
    """It hides while it would lie on any box of `keep_clear`."""

    def __init__(
        self,
        base: ShowBase,
        settings: Settings,
        inputs: Inputs,
        keep_clear: Callable[[], Sequence[Rect]],
    ) -> None:
        self._settings = settings
        self._keep_clear = keep_clear
        self.chip: PixelButton | None = None
        super().__init__(base, inputs)
        self.add_task(self._avoid_text, "back-hint", extraArgs=[], sort=AFTER_THE_SCENE)

    def draw(self, width: int, height: int) -> None:
        canvas = canvas_box(width, height, self._settings.scaling == "fill")
        faces = [launcher_chip(inks, self._inputs.label(Action.BACK)) for inks in STATES]
        box = chip_box(width, canvas, faces[0].width)
        self.chip = PixelButton(self.root, box, canvas, faces)
        self.chip.widget["command"] = self._go_back
        self._show_near(box.inset(-box.height)._replace(top=0, right=width))
        self._avoid_text()

    def show(self, seconds: float | None) -> None:
        self._paint(*STATES)
        super().show(seconds)

    def _fade_out(self) -> list[Interval | CInterval]:
        """Switch to darker inks, since blending would give colours outside the palette."""
        return [Func(self._paint, FADING), Wait(FADE_SECONDS / 2)]

    def _paint(self, *states: Inks) -> None:
        if self.chip:
            key = self._inputs.label(Action.BACK)
            self.chip.set_faces([launcher_chip(inks, key) for inks in states])

    def _avoid_text(self) -> int:
        if self.chip and not self.root.is_stashed():
            self.chip.set_shown(not self.chip.covers(self._keep_clear()))
        return Task.DS_cont

    def _clear(self) -> None:
        if self.chip:
            self.chip.destroy()
        self.chip = None
        super()._clear()
