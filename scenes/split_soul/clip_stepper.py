"""Stepping through a loaded model's clips in the window, by keys and by the panel's buttons."""

from collections.abc import Callable

from direct.showbase.DirectObject import DirectObject

from config.actions import Action
from config.failure import Failure
from gui.devices.inputs import PRESSED
from gui.narration import narrate
from gui.screens.hud import ClipRow, Hud
from scenes.context import Context
from scenes.split_soul.loaded_model import LoadedModel

WAYS = {Action.CONFIRM: 1, Action.MENU: -1}
REST_NAME = "Rest pose"


class ClipStepper(DirectObject):
    """The rest pose comes between the last clip and the first. Call `ignore_all` when done.

    `on_change` is called after each step, as another clip may need more room in the picture.
    """

    def __init__(
        self, context: Context, figure: LoadedModel, hud: Hud, on_change: Callable[[], None]
    ) -> None:
        self._context, self._figure, self._hud, self._on_change = context, figure, hud, on_change
        self._names = [REST_NAME, *figure.model.clip_names]
        self._number = figure.model.clip.number
        if figure.model.clip_names:
            self._name_clip()
            self.accept(PRESSED, self._press)

    @property
    def description(self) -> str:
        """For narration. Empty for a model with no clips."""
        count, name = len(self._names) - 1, self._names[self._number]
        return f"{name}, clip {self._number} of {count}" if self._number else name * (count > 0)

    def step(self, way: int) -> None:
        self._number = (self._number + way) % len(self._names)
        try:
            self._figure.play(self._number, since=self._figure.seconds)
        except Failure as failure:  # One damaged clip is no reason to close the window.
            self._figure.play(0)
            self._context.notice(str(failure))
        self._name_clip()
        narrate(self.description)
        self._on_change()

    def _press(self, action: Action) -> None:
        if action in WAYS:
            self.step(WAYS[action])

    def _name_clip(self) -> None:
        position = f"{self._number} / {len(self._names) - 1}" if self._number else ""
        keys = " and ".join(map(self._context.inputs.label, WAYS))
        row = ClipRow(self._names[self._number], position, self.step)
        self._hud.show_clip(row, f"Drag to rotate it. {keys} change the clip.")
