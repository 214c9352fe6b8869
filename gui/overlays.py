"""What shows for a moment over a scene: a notice, and the way back to the launcher."""

from collections import deque

from direct.gui import DirectGuiGlobals as DGG
from direct.gui.DirectFrame import DirectFrame
from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task

from config.actions import Action
from gui.box import Box
from gui.button import FLOATING, Button
from gui.drawing import Drawing
from gui.inputs import Inputs
from gui.keycap import draw_keycap
from gui.layer import Layer
from gui.lettering import Type
from gui.theme import HAIRLINE, SLATE, hairline

FADE_SECONDS = 0.4
HINT_SECONDS = 2.5
READING_SPEED = 25  # Letters a second.


def overlay_unit(width: int, height: int) -> float:
    return max(min(max(width, height) / 1280, min(width, height) / 720), 0.8)


class Fading(Layer):
    def show(self, seconds: float | None) -> None:
        """Show for that long and then fade, or with None, stay."""
        self.remove_all_tasks()
        self.root.unstash()
        self.root.clear_color_scale()
        if seconds is not None:
            self.add_task(self._fade, "fade", extraArgs=[seconds], appendTask=True)

    def faded(self) -> None:
        self.root.stash()

    def _fade(self, seconds: float, task: Task) -> int:
        opacity = 1 - (task.time - seconds) / FADE_SECONDS
        if opacity <= 0:
            self.faded()
            return Task.DS_done
        if opacity < 1:
            self.root.set_alpha_scale(opacity)
        return Task.DS_cont


class Notices(Fading):
    """Sentences in the upper right, or low in a tall window. Several wait their turn."""

    def __init__(self, base: ShowBase) -> None:
        self._waiting: deque[str] = deque()
        super().__init__(base, depth=30)

    def post(self, text: str) -> None:
        if text in self._waiting:
            return
        self._waiting.append(text)
        if len(self._waiting) == 1:
            self._show_next()

    def faded(self) -> None:
        self._waiting.popleft()
        self._show_next()

    def draw(self, width: int, height: int) -> None:
        if not self._waiting:
            return
        unit = overlay_unit(width, height)
        style, leading, padding = Type(15 * unit), 21 * unit, 18 * unit
        lines = style.wrapped(self._waiting[0], max(min(width - 4 * padding, 400 * unit), 40))
        wide = max(map(style.width, lines), default=0) + 2 * padding
        tall = len(lines) * leading + padding * 1.2
        if width < height:
            box = Box.at((width - wide) / 2, height * 0.87 - tall, wide, tall)
        else:
            box = Box.at(width - wide - 14 * unit, 58 * unit, wide, tall)
        shapes = Drawing()
        shapes.plate(box, 14 * unit, SLATE, HAIRLINE, hairline(unit))
        shapes.node().reparent_to(self.root)
        for number, line in enumerate(lines):
            middle = box.centre[1] + (number - (len(lines) - 1) / 2) * leading
            style.write(self.root, line, box.left + padding, middle)

    def _show_next(self) -> None:
        self.redraw()
        if self._waiting:
            self.show(2 + len(self._waiting[0]) / READING_SPEED)


class BackHint(Fading):
    """A button in the upper right that shows at first, and again when the pointer comes near."""

    def __init__(self, base: ShowBase, inputs: Inputs) -> None:
        self._inputs = inputs
        self._corner = DirectFrame(base.pixel2d, relief=None, state=DGG.NORMAL, suppressMouse=False)
        self._corner.bind(DGG.WITHIN, lambda _where: self.show(None))
        self._corner.bind(DGG.WITHOUT, lambda _where: self.show(0.6))
        super().__init__(base, depth=20)
        self.show(HINT_SECONDS)

    def draw(self, width: int, height: int) -> None:
        unit = overlay_unit(width, height)
        style, key = Type(13 * unit, "Bold"), self._inputs.label(Action.BACK)
        tall, margin = 34 * unit, (14 if width > height else 22) * unit
        middle = round(tall) / 2
        content = self.root.attach_new_node("content", 1)
        x = draw_keycap(content, key, 8 * unit, middle, unit) + 8 * unit
        style.write(content, "Launcher", x, middle)
        wide = x + style.width("Launcher") + 13 * unit
        box = Box.at(width - margin - wide, margin, wide, tall)
        content.set_pos(box.left, 0, -box.top)
        button = Button(self.root, box, 11 * unit, FLOATING, unit)
        button.on_click(lambda: self._inputs.tap(Action.BACK))
        self.buttons.append(button)
        self._corner["frameSize"] = (box.left - tall, width, -box.bottom - tall, 0)

    def destroy(self) -> None:
        self._corner.destroy()
        super().destroy()
