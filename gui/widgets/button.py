"""A DirectButton that is a rounded plate, with no bevel."""

from collections.abc import Callable
from typing import NamedTuple

from direct.gui import DirectGuiGlobals as DGG
from direct.gui.DirectButton import DirectButton
from panda3d.core import NodePath

from gui.widgets.drawing import Drawing, Paint
from gui.widgets.theme import (
    BLUE,
    CLEAR,
    GLASS,
    HAIRLINE,
    INK,
    MIST,
    SKY,
    colour,
    faded,
    hairline,
    mixed,
)
from models.rect import Rect


class Plate(NamedTuple):
    fill: Paint
    border: Paint


class Look(NamedTuple):
    """In the order of DirectButton's states."""

    ready: Plate
    pressed: Plate
    hovered: Plate


QUIET = Look(
    ready=Plate((faded(MIST, 0.11), faded(MIST, 0.06)), (faded(MIST, 0.26), faded(MIST, 0.12))),
    pressed=Plate(faded(BLUE, 0.62), SKY),
    hovered=Plate((faded(SKY, 0.27), faded(SKY, 0.17)), faded(SKY, 0.7)),
)
FLOATING = Look(
    ready=Plate(GLASS, HAIRLINE),
    pressed=Plate(faded(BLUE, 0.8), SKY),
    hovered=Plate(colour("#243455", 0.92), faded(SKY, 0.7)),
)
BARE = Look(
    ready=Plate(CLEAR, CLEAR),
    pressed=Plate(faded(BLUE, 0.22), CLEAR),
    hovered=Plate(faded(INK, 0.06), CLEAR),
)
SOLID = Look(
    ready=Plate(SKY, CLEAR),
    pressed=Plate(mixed(SKY, BLUE, 0.6), CLEAR),
    hovered=Plate(mixed(SKY, INK, 0.4), CLEAR),
)
UNSEEN = Look(*[Plate(CLEAR, CLEAR)] * 3)


class Button:
    """Attach a label or an icon to `face`. It is in window pixels, and drawn over the plate."""

    def __init__(
        self, parent: NodePath, box: Rect, radius: float, look: Look = QUIET, unit: float = 1
    ) -> None:
        self.box = box
        self.radius = radius
        self._unit = unit
        self._undrawn = dict(enumerate(look))
        self._widget = DirectButton(
            parent,
            relief=None,
            frameSize=(box.left, box.right, -box.bottom, -box.top),
            pressEffect=False,
            clickSound=None,
            rolloverSound=None,
        )
        self.face: NodePath = self._widget.attach_new_node("face")
        self._draw_plates(DGG.BUTTON_READY_STATE)
        self.on_enter(lambda: None)

    def on_enter(self, callback: Callable[[], object]) -> None:
        def enter() -> None:
            self._draw_plates(*self._undrawn)  # Made late, since most buttons are never hovered.
            callback()

        self._bind(DGG.ENTER, enter)

    def on_click(self, callback: Callable[[], object]) -> None:
        self._widget["command"] = callback

    def on_press(self, callback: Callable[[], object]) -> None:
        self._bind(DGG.B1PRESS, callback)

    def on_release(self, callback: Callable[[], object]) -> None:
        """Called even if the pointer has left the button since the press."""
        self._bind(DGG.B1RELEASE, callback)

    def set_opacity(self, opacity: float) -> None:
        """At 0 the button also lets clicks through."""
        self._widget.set_alpha_scale(opacity)
        if opacity:
            self._widget.show()
        else:
            self._widget.hide()

    def destroy(self) -> None:
        self._widget.destroy()

    def _bind(self, event: str, callback: Callable[[], object]) -> None:
        self._widget.bind(event, lambda _where: callback())

    def _draw_plates(self, *states: int) -> None:
        for state in states:
            fill, border = self._undrawn.pop(state)
            if fill != CLEAR:
                plate = Drawing()
                plate.plate(self.box, self.radius, fill, border, hairline(self._unit))
                plate.node().reparent_to(self._widget.stateNodePath[state])
