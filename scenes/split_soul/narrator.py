"""Describes whoever is on the stage, and says which way they face as they are turned."""

from math import tau

from direct.showbase.DirectObject import DirectObject

from config.actions import Action
from gui.narration import WHERE_ASKED, narrate
from models.figure.caption import Caption
from scenes.context import Context

# The way that the figure faces at each eighth of a turn.
VIEWS = (
    "Facing you",
    "Half turned to your right",
    "In profile, facing right",
    "Turned away, to the right",
    "Facing away",
    "Turned away, to the left",
    "In profile, facing left",
    "Half turned to your left",
)
DISTANCES = ("Full figure", "Closer", "Portrait")


class ShowcaseNarrator(DirectObject):
    def __init__(self, context: Context, caption: Caption) -> None:
        self._inputs = context.inputs
        self._caption = caption
        self._view: int | None = None
        self._distance = 0
        self._spinning = False
        self.accept(WHERE_ASKED, self._describe)

    def update(self, yaw: float, zoom: float, spinning: bool) -> None:
        """Call each frame. Yaw is in radians toward screen right, and zoom runs from 0 to 1."""
        view, distance = self._view, self._distance
        was_spinning, self._spinning = self._spinning, spinning
        self._view = round(yaw / tau * len(VIEWS)) % len(VIEWS)
        self._distance = round(zoom * (len(DISTANCES) - 1))
        if view is None:
            self._describe()
        elif not spinning and (was_spinning or self._view != view):
            narrate(VIEWS[self._view], *self._caption.views[self._view : self._view + 1])
        elif self._distance != distance:
            narrate(DISTANCES[self._distance])

    def close(self) -> None:
        self.ignore_all()

    def _describe(self) -> None:
        key = self._inputs.label
        way, caption = VIEWS[self._view or 0], self._caption
        narrate(
            "Split Soul",
            caption.description or f"{caption.name} stands on a moonlit stone stage.",
            f"{way}, and slowly turning" if self._spinning else way,
            DISTANCES[self._distance] if self._distance else "",
            f"{key(Action.LEFT)} and {key(Action.RIGHT)} turn the figure, "
            f"{key(Action.UP)} comes closer, {key(Action.BACK)} goes to the launcher.",
        )
