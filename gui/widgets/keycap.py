"""Draws a key's name on a small picture of a key."""

from panda3d.core import NodePath

from gui.widgets.drawing import Drawing
from gui.widgets.text import TextStyle
from gui.widgets.theme import MIST, faded, hairline
from models.rect import Rect

ARROWS = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→"}


def keycap_text(label: str) -> str:
    return ARROWS.get(label, label)


def draw_keycap(parent: NodePath, label: str, left: float, middle: float, unit: float) -> int:
    """Returns its right edge."""
    style, height = TextStyle(11.5 * unit, "Bold", MIST), 2 * round(10.5 * unit)
    box = Rect.at(left, middle - height / 2, max(height, style.width(label) + 13 * unit), height)
    shapes = Drawing()
    shapes.plate(box, 5 * unit, faded(MIST, 0.1), faded(MIST, 0.28), hairline(unit))
    shapes.node().reparent_to(parent)
    style.write(parent, label, *box.centre, align=0.5)
    return box.right
