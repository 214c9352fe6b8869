"""log.txt: warnings and crashes, from the program and from the engine."""

import logging
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

ROTATED_AT = 96 * 1024  # Bytes. With one long entry each, the two files stay under 256 KiB.


class LogFile(RotatingFileHandler):
    """Makes its file and folder at the first warning."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "a", ROTATED_AT, 1, "utf-8", delay=True, errors="backslashreplace")
        self.path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message).8000s"))

    def handleError(self, record: logging.LogRecord) -> None:
        """If the log cannot be written, carry on silently."""

    def _open(self) -> TextIOWrapper:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return super()._open()


def start_log(path: Path, level: int = logging.WARNING) -> None:
    logging.basicConfig(level=level, handlers=[LogFile(path)], force=True)
    logging.captureWarnings(True)
