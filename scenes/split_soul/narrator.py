"""Describes whoever is on the stage, and says which way they face as they are turned."""

from math import tau

from direct.showbase.DirectObject import DirectObject

from config.actions import Action
from gui.narration import WHERE_ASKED, narrate
from scenes.context import Context

AOI_REN = (
    "Aoi Ren, 17, a Korean-Japanese ronin, stands on a round stone stage under a pale moon. "
    "His hair is blue on his left and red on his right, and his eyes are the other way round. "
    "He wears dark layered robes, grey armour and wooden sandals, with two sheathed swords. "
    "Wind lifts his long scarf."
)
# One for each eighth of a turn: the way that the figure faces, and what that shows of Aoi Ren.
VIEWS = (
    ("Facing you", "A calm, level gaze over a crossed collar."),
    ("Half turned to your right", "His red hair and blue eye are nearer."),
    ("In profile, facing right", "His red side, and the long sword."),
    ("Turned away, to the right", "A red tail of hair hangs behind his shoulder."),
    ("Facing away", "Two tails of hair, blue and red, and the long sheath across his back."),
    ("Turned away, to the left", "A blue tail of hair hangs behind his shoulder."),
    ("In profile, facing left", "His blue side, and the short blade at his hip."),
    ("Half turned to your left", "His blue hair and red eye are nearer."),
)
DISTANCES = ("Full figure", "Closer", "Portrait")


class ShowcaseNarrator(DirectObject):
    def __init__(self, context: Context, name: str | None) -> None:
        """`name` is a loaded model's, or None for Aoi Ren."""
        self._inputs = context.inputs
        self._name = name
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
            way, sight = VIEWS[self._view]
            narrate(way, sight if self._name is None else "")
        elif self._distance != distance:
            narrate(DISTANCES[self._distance])

    def close(self) -> None:
        self.ignore_all()

    def _describe(self) -> None:
        key = self._inputs.label
        way, _ = VIEWS[self._view or 0]
        narrate(
            "Split Soul",
            AOI_REN if self._name is None else f"{self._name} stands on a moonlit stone stage.",
            f"{way}, and slowly turning" if self._spinning else way,
            DISTANCES[self._distance] if self._distance else "",
            f"{key(Action.LEFT)} and {key(Action.RIGHT)} turn the figure, "
            f"{key(Action.UP)} comes closer, {key(Action.BACK)} goes to the launcher.",
        )
