"""--transcript: each text that comes onto the canvas, whole and unwrapped."""

from config.system.line_file import LineFile


class Transcript(LineFile):
    def __init__(self, target: str | None) -> None:
        super().__init__(target, "transcript")
