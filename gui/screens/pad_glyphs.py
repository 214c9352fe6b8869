"""Draws a gamepad button by its position, since each brand labels its buttons differently."""

from panda3d.core import NodePath

from gui.widgets.drawing import Drawing
from gui.widgets.text import TextStyle
from gui.widgets.theme import INK, MIST, faded
from models.rect import Rect

FACE = {"north": (0, -1), "south": (0, 1), "west": (-1, 0), "east": (1, 0)}
DPAD = {"dpad_up": (0, -1), "dpad_down": (0, 1), "dpad_left": (-1, 0), "dpad_right": (1, 0)}
OTHERS = faded(MIST, 0.34)  # The colour of the neighbouring buttons.


def draw_pad_button(
    parent: NodePath, button: str, centre: tuple[float, float], unit: float
) -> None:
    x, y = map(round, centre)
    shapes = Drawing()
    if button in FACE:
        for name, (right, down) in FACE.items():
            at = x + right * 5.4 * unit, y + down * 5.4 * unit
            shapes.disc(
                at, (3.1 if name == button else 2.4) * unit, INK if name == button else OTHERS
            )
    elif button in DPAD:
        side = 2 * max(1, round(2.4 * unit))
        for name, (right, down) in (DPAD | {"middle": (0, 0)}).items():
            arm = Rect.at(x + (right - 0.5) * side, y + (down - 0.5) * side, side, side)
            shapes.rounded(arm, 0, INK if name == button else OTHERS)
    else:
        TextStyle(11 * unit, "Bold", INK).write(parent, button.title(), *centre, align=0.5)
        return
    shapes.node().reparent_to(parent)
