"""What shows for a moment over a scene: a notice, and the way back to the launcher."""

from collections import deque

from direct.gui import DirectGuiGlobals as DGG
from direct.gui.DirectFrame import DirectFrame
from direct.interval.FunctionInterval import Func, Wait
from direct.interval.Interval import Interval
from direct.interval.LerpInterval import LerpColorScaleInterval
from direct.interval.MetaInterval import Sequence
from direct.showbase.ShowBase import ShowBase
from panda3d.direct import CInterval

from config.actions import Action
from gui.devices.inputs import Inputs
from gui.screens.hud import panel_box
from gui.widgets.button import FLOATING, Button
from gui.widgets.drawing import Drawing
from gui.widgets.keycap import draw_keycap
from gui.widgets.rect import Rect
from gui.widgets.text import TextStyle
from gui.widgets.theme import HAIRLINE, INK, MIST, SLATE, hairline
from gui.widgets.ui_layer import UiLayer

FADE_SECONDS = 0.4
HINT_SECONDS = 2.5
HINT_HEIGHT = 34
READING_SPEED = 25  # Letters a second.


def overlay_unit(width: int, height: int) -> float:
    return max(min(max(width, height) / 1280, min(width, height) / 720), 0.8)


def overlay_margin(width: int, height: int) -> int:
    return panel_box(width, height).left  # In line with the showcase's HUD.


class Fading(UiLayer):
    _fade: Sequence | None = None

    def show(self, seconds: float | None) -> None:
        """Show for that long and then fade, or with None, stay."""
        self._stop_fade()
        self.root.unstash(self._depth)
        self.root.clear_color_scale()
        if seconds is not None:
            steps = Wait(seconds), *self._fade_out(), Func(self.on_faded)
            self._fade = Sequence(*steps)  # type: ignore[call-overload]
            self._fade.start()

    def on_faded(self) -> None:
        self.root.stash(self._depth)

    def destroy(self) -> None:
        self._stop_fade()
        super().destroy()

    def _fade_out(self) -> list[Interval | CInterval]:
        return [LerpColorScaleInterval(self.root, FADE_SECONDS, (1, 1, 1, 0))]

    def _stop_fade(self) -> None:
        if self._fade is not None:
            self._fade.pause()
        self._fade = None


class Notices(Fading):
    """Sentences in the upper right, or low in a tall window. Several wait their turn."""

    def __init__(self, base: ShowBase) -> None:
        self._waiting: deque[str] = deque()
        super().__init__(base, depth=30)

    def post(self, text: str) -> None:
        """What follows a line break is set fainter."""
        if text in self._waiting:
            return
        self._waiting.append(text)
        if len(self._waiting) == 1:
            self._show_next()

    def on_faded(self) -> None:
        self._waiting.popleft()
        self._show_next()

    def draw(self, width: int, height: int) -> None:
        if not self._waiting:
            return
        unit = overlay_unit(width, height)
        leading, padding, margin = 21 * unit, 16 * unit, overlay_margin(width, height)
        room = max(min(width - 2 * (margin + padding), 380 * unit), 40)
        heading, _, detail = self._waiting[0].partition("\n")
        strong, muted = TextStyle(15 * unit, "Bold"), TextStyle(14 * unit, colour=MIST)
        lines = [(strong, line) for line in strong.wrapped(heading, room)]
        lines += [(muted, line) for line in muted.wrapped(detail, room) if line]
        wide = max(style.width(line) for style, line in lines) + 2 * padding
        tall = len(lines) * leading + padding * 1.4
        if width < height:
            box = Rect.at((width - wide) / 2, height * 0.87 - tall, wide, tall)
        else:
            box = Rect.at(width - wide - margin, margin + (HINT_HEIGHT + 10) * unit, wide, tall)
        shapes = Drawing()
        shapes.plate(box, 14 * unit, SLATE, HAIRLINE, hairline(unit))
        shapes.node().reparent_to(self.root)
        for number, (style, line) in enumerate(lines):
            middle = box.centre[1] + (number - (len(lines) - 1) / 2) * leading
            style.write(self.root, line, box.left + padding, middle)

    def _show_next(self) -> None:
        self.redraw()
        if self._waiting:
            self.show(2 + len(self._waiting[0]) / READING_SPEED)


class BackHint(Fading):
    """A button in a corner that shows at first, and again when the pointer comes near."""

    def __init__(self, base: ShowBase, inputs: Inputs) -> None:
        self._inputs = inputs
        self._corner = DirectFrame(base.pixel2d, relief=None, state=DGG.NORMAL, suppressMouse=False)
        self._corner.bind(DGG.WITHIN, lambda _where: self.show(None))
        self._corner.bind(DGG.WITHOUT, lambda _where: self.show(0.6))
        super().__init__(base, depth=20)
        self.show(HINT_SECONDS)

    def draw(self, width: int, height: int) -> None:
        unit = overlay_unit(width, height)
        style, key = TextStyle(13 * unit, "Bold"), self._inputs.label(Action.BACK)
        tall, margin = round(HINT_HEIGHT * unit), overlay_margin(width, height)
        content, chevron = self.root.attach_new_node("content", 1), Drawing()
        for way in (-1, 1):
            chevron.stroke(
                [(13 * unit, tall / 2), (17.5 * unit, tall / 2 + way * 4.5 * unit)], 1.8 * unit, INK
            )
        chevron.node().reparent_to(content)
        style.write(content, "Launcher", 25 * unit, tall / 2)
        wide = (
            draw_keycap(content, key, style.width("Launcher") + 34 * unit, tall / 2, unit)
            + 7 * unit
        )
        if width < height:  # There the showcase's panel takes all of the top.
            box = Rect.at(margin, height - margin - tall, wide, tall)
        else:
            box = Rect.at(width - margin - wide, margin, wide, tall)
        content.set_pos(box.left, 0, -box.top)
        button = Button(self.root, box, 11 * unit, FLOATING, unit)
        button.on_click(self._go_back)
        self.buttons.append(button)
        self._show_near(box.inset(-tall))

    def destroy(self) -> None:
        self._corner.destroy()
        super().destroy()

    def _show_near(self, area: Rect) -> None:
        self._corner["frameSize"] = (area.left, area.right, -area.bottom, -area.top)

    def _go_back(self) -> None:
        self._inputs.tap(Action.BACK)
