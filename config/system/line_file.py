"""A file that gets one line at a time, for --transcript, --narration and listings."""

import contextlib
import logging
from pathlib import Path
from typing import BinaryIO

from config.failure import Failure
from config.system.safe_write import refuse_read_only
from config.system.terminal import is_reader_gone, printable

STANDARD_OUTPUT = 1


class LineFile:
    """An old file is emptied only at the first line, so a start that fails loses nothing."""

    def __init__(self, target: str | None, what: str) -> None:
        """`target` is a file's name, "-" for standard output, or None to write nothing."""
        self._name = f"the {what} to {'standard output' if target == '-' else target}"
        self._file: BinaryIO | None = None
        self._holds_old_lines = False
        self._error: OSError | None = None
        try:
            # Opened as bytes, so that the text is UTF-8 in any locale.
            if target == "-":
                self._file = open(STANDARD_OUTPUT, "wb", closefd=False)  # noqa: SIM115
            elif target is not None:
                refuse_read_only(Path(target))
                self._file = Path(target).open("ab")  # noqa: SIM115
                self._holds_old_lines = Path(target).is_file()
        except OSError as error:
            raise self._failure(error) from error

    def write(self, text: str) -> None:
        """Never raises, because a full disk must not end a game. `close` reports the error."""
        if not self._file:
            return
        try:
            if self._holds_old_lines:
                self._holds_old_lines = False
                self._file.truncate(0)
            self._file.write(f"{printable(text)}\n".encode())
            self._file.flush()
        except OSError as error:
            logging.warning("Writing %s has stopped: %s", self._name, error)
            self._error = None if is_reader_gone(error) else error
            self._close_file()

    def close(self) -> None:
        """Raises Failure if a line could not be written."""
        self._close_file()
        error, self._error = self._error, None
        if error:
            raise self._failure(error) from error

    def _close_file(self) -> None:
        if self._file:
            with contextlib.suppress(OSError):
                self._file.close()
        self._file = None

    def _failure(self, error: OSError) -> Failure:
        return Failure(f"Cannot write {self._name}: {error.strerror}. Choose another file.")
