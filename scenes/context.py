"""What every scene is given."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from direct.showbase.ShowBase import ShowBase

from config.command_line import CommandLine
from config.settings import Settings
from gui.devices.inputs import Inputs


@dataclass(frozen=True)
class Context:
    """To end the program with status 1 and a one-line message, raise `Failure`."""

    base: ShowBase
    settings: Settings
    inputs: Inputs
    options: CommandLine
    notice: Callable[[str], None]  # Shows a sentence for a few seconds, over any scene.

    @property
    def data_dir(self) -> Path:
        """The player's folder. It may not exist until something is written there."""
        return self.options.data_dir

    @property
    def is_narrated(self) -> bool:
        """Whether anyone hears or reads the narration."""
        return self.settings.speech or self.options.narration is not None

    def quit(self) -> None:
        """End the program with status 0, once this frame is over."""
        # As a task, so that it also works before the main loop has started.
        self.base.task_mgr.add(lambda _task: self.base.task_mgr.stop(), "quit", sort=100)
