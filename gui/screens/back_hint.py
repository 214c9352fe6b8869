"""The hint in a corner of each work, with a button that goes back to the launcher."""

from direct.gui import DirectGuiGlobals as DGG
from direct.gui.DirectFrame import DirectFrame
from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from config.actions import Action
from gui.devices.inputs import DEVICE_CHANGED, Inputs
from gui.screens.hud import panel_box
from gui.screens.pad_glyphs import DPAD, FACE, draw_pad_button
from gui.widgets.button import FLOATING, Button
from gui.widgets.drawing import Drawing
from gui.widgets.fading import Fading, overlay_unit
from gui.widgets.keycap import draw_keycap, keycap_text
from gui.widgets.text import TextStyle
from gui.widgets.theme import INK, MIST
from models.rect import Rect

# In units.
HEIGHT, RADIUS, GAP = 34, 11, 6


class BackHint(Fading):
    """Shows at first, and again when the pointer comes near. A subclass draws it."""

    first_seconds = 2.5

    def __init__(self, base: ShowBase, inputs: Inputs) -> None:
        self._inputs = inputs
        self._corner = DirectFrame(base.pixel2d, relief=None, state=DGG.NORMAL, suppressMouse=False)
        self._corner.bind(DGG.WITHIN, lambda _where: self.show(None))
        self._corner.bind(DGG.WITHOUT, lambda _where: self.show(0.6))
        super().__init__(base, depth=20)
        self.show(self.first_seconds)

    def destroy(self) -> None:
        self._corner.destroy()
        super().destroy()

    def _show_near(self, area: Rect) -> None:
        self._corner["frameSize"] = (area.left, area.right, -area.bottom, -area.top)

    def _go_back(self) -> None:
        self._inputs.tap(Action.BACK)


class ShowcaseHint(BackHint):
    """Split Soul's hint also says how to zoom. It names the buttons of the device in use."""

    first_seconds = 4

    def __init__(self, base: ShowBase, inputs: Inputs) -> None:
        super().__init__(base, inputs)
        self.accept(DEVICE_CHANGED, self.redraw)

    def draw(self, width: int, height: int) -> None:
        unit = overlay_unit(width, height)
        tall, margin = round(HEIGHT * unit), panel_box(width, height).left

        def place(content: NodePath, wide: float, row: int) -> Rect:
            offset = margin + row * (tall + GAP * unit)
            if width < height:  # There the HUD's panel takes all of the top.
                box = Rect.at(margin, height - offset - tall, wide, tall)
            else:
                box = Rect.at(width - margin - wide, offset, wide, tall)
            content.set_pos(box.left, 0, -box.top)
            return box

        back = self.root.attach_new_node("back", 1)
        box = place(back, self._draw_back(back, tall / 2, unit), row=0)
        button = Button(self.root, box, RADIUS * unit, FLOATING, unit)
        button.on_click(self._go_back)
        self.buttons.append(button)
        self._show_near(box.inset(-tall))

        zoom, plate = self.root.attach_new_node("zoom", 1), Drawing()
        self.zoom_box = place(zoom, self._draw_zoom(zoom, tall / 2, unit), row=1)
        plate.glass(self.zoom_box, RADIUS * unit, unit)
        plate.node().reparent_to(self.root)

    def _draw_back(self, parent: NodePath, middle: float, unit: float) -> float:
        """Returns its width, as `_draw_zoom` does."""
        style, chevron = TextStyle(13 * unit, "Bold"), Drawing()
        for way in (-1, 1):
            tail = 17.5 * unit, middle + way * 4.5 * unit
            chevron.stroke([(13 * unit, middle), tail], 1.8 * unit, INK)
        chevron.node().reparent_to(parent)
        style.write(parent, "Launcher", 25 * unit, middle)
        x = style.width("Launcher") + 34 * unit
        return self._draw_binding(parent, Action.BACK, x, middle, unit) + 7 * unit

    def _draw_zoom(self, parent: NodePath, middle: float, unit: float) -> float:
        style = TextStyle(13 * unit, "Bold", MIST)
        style.write(parent, "Zoom", 13 * unit, middle)
        x = style.width("Zoom") + 22 * unit
        if not self._inputs.uses_gamepad:
            x = draw_keycap(parent, "Wheel", x, middle, unit) + 3 * unit
        for action in (Action.UP, Action.DOWN):
            x = self._draw_binding(parent, action, x, middle, unit) + 3 * unit
        return x + 4 * unit

    def _draw_binding(
        self, parent: NodePath, action: Action, left: float, middle: float, unit: float
    ) -> float:
        """Draw an action's key or gamepad button, and return its right edge."""
        button = self._inputs.pad_button(action) if self._inputs.uses_gamepad else None
        if button and button in FACE | DPAD:
            draw_pad_button(parent, button, (left + 10.5 * unit, middle), unit)
            return left + 21 * unit
        label = button.title() if button else keycap_text(self._inputs.label(action))
        return draw_keycap(parent, label, left, middle, unit)
