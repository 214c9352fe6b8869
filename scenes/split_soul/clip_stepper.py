"""Stepping through a figure's clips in the window, by keys and by the panel's buttons."""

from collections.abc import Callable

from direct.showbase.DirectObject import DirectObject

from config.actions import Action
from config.failure import Failure
from gui.devices.inputs import PRESSED
from gui.narration import narrate
from gui.screens.hud import ClipRow, Hud
from scenes.context import Context
from scenes.split_soul.staged_figure import StagedFigure

WAYS = {Action.CONFIRM: 1, Action.MENU: -1}


class ClipStepper(DirectObject):
    """The rest pose comes between the last clip and the first. Call `ignore_all` when done.

    `on_change` is called after each step, as another clip may need more room in the picture.
    """

    def __init__(
        self, context: Context, figure: StagedFigure, hud: Hud, on_change: Callable[[], None]
    ) -> None:
        self._context, self._figure, self._hud, self._on_change = context, figure, hud, on_change
        self._clips = [figure.rest_clip, *figure.figure.clips]
        self._numbered = len(figure.figure.clips)
        # A default that is none of the file's own clips, such as a borrowed idle, has no number.
        if figure.default_clip not in self._clips:
            self._clips.append(figure.default_clip)
        self._number = self._clips.index(figure.clip)
        if len(self._clips) > 1:
            self._name_clip()
            self.accept(PRESSED, self._press)

    @property
    def description(self) -> str:
        """For narration."""
        name = self._clips[self._number].name
        return f"{name}, clip {self._number} of {self._numbered}" if self._is_numbered else name

    @property
    def _is_numbered(self) -> bool:
        return 1 <= self._number <= self._numbered

    def step(self, way: int) -> None:
        self._number = (self._number + way) % len(self._clips)
        try:
            self._figure.play(self._clips[self._number], since=self._figure.seconds)
        except Failure as failure:  # One damaged clip is no reason to close the window.
            self._figure.play(self._figure.rest_clip)
            self._context.notice(str(failure))
        if notes := self._figure.note_fit():
            self._context.notice(" ".join(notes))
        self._name_clip()
        narrate(self.description)
        self._on_change()

    def _press(self, action: Action) -> None:
        if action in WAYS:
            self.step(WAYS[action])

    def _name_clip(self) -> None:
        position = f"{self._number} / {self._numbered}" if self._is_numbered else ""
        keys = " and ".join(map(self._context.inputs.label, WAYS))
        row = ClipRow(self._clips[self._number].name, position, self.step)
        self._hud.show_clip(row, f"Drag to rotate. {keys} change the clip.")
