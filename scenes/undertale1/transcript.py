"""--transcript: each text that comes onto the canvas, for screen readers and tests."""

import contextlib
import logging
from pathlib import Path
from typing import BinaryIO

from config.failure import Failure

STANDARD_OUTPUT = 1


class Transcript:
    def __init__(self, target: str | None) -> None:
        """`target` is a file's name, "-" for standard output, or None for no transcript."""
        self._file: BinaryIO | None = None
        try:
            # As unbuffered bytes: each line goes out at once, and is UTF-8 in any locale.
            if target == "-":
                self._file = open(STANDARD_OUTPUT, "wb", buffering=0, closefd=False)  # noqa: SIM115
            elif target is not None:
                self._file = Path(target).open("wb", buffering=0)  # noqa: SIM115
        except OSError as error:
            raise Failure(
                f"Cannot write the transcript {target}: {error.strerror}. Choose another file."
            ) from error

    def write(self, text: str) -> None:
        try:
            if self._file:
                self._file.write(f"{text}\n".encode())
        except OSError as error:
            # A reader that has gone away is no reason to end the game.
            logging.warning("The transcript has stopped: %s", error)
            self.close()

    def close(self) -> None:
        if self._file:
            with contextlib.suppress(OSError):
                self._file.close()
        self._file = None
