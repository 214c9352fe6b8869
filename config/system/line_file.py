"""A file that gets one line at a time, for --transcript and --narration."""

import contextlib
import logging
from pathlib import Path
from typing import BinaryIO

from config.failure import Failure
from config.system.terminal import printable

STANDARD_OUTPUT = 1


class LineFile:
    """An old file lasts until the first line is written, so a start that fails loses nothing."""

    def __init__(self, target: str | None, what: str) -> None:
        """`target` is a file's name, "-" for standard output, or None to write nothing."""
        self._what = what
        self._file: BinaryIO | None = None
        self._holds_old_lines = False
        try:
            # As unbuffered bytes: each line goes out at once, and is UTF-8 in any locale.
            if target == "-":
                self._file = open(STANDARD_OUTPUT, "wb", buffering=0, closefd=False)  # noqa: SIM115
            elif target is not None:
                self._file = Path(target).open("ab", buffering=0)  # noqa: SIM115
                self._holds_old_lines = Path(target).is_file()
        except OSError as error:
            raise Failure(
                f"Cannot write the {what} {target}: {error.strerror}. Choose another file."
            ) from error

    def write(self, text: str) -> None:
        if not self._file:
            return
        try:
            if self._holds_old_lines:
                self._holds_old_lines = False
                self._file.truncate(0)
            self._file.write(f"{printable(text)}\n".encode())
        except OSError as error:
            # A reader that has gone away is no reason to end the game.
            logging.warning("The %s has stopped: %s", self._what, error)
            self.close()

    def close(self) -> None:
        if self._file:
            with contextlib.suppress(OSError):
                self._file.close()
        self._file = None
