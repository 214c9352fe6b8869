"""log.txt: warnings and crashes, from the program and from the engine."""

import contextlib
import logging
from pathlib import Path

LARGEST_LOG = 256 * 1024


class LogFile(logging.Handler):
    """Appends to a file that is made at the first warning, and drops its older half when full."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        entry = f"{self.format(record)}\n".encode(errors="backslashreplace")
        # A log that cannot be written is no reason to stop playing.
        with contextlib.suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a+b") as file:
                file.write(entry)
                if file.tell() > LARGEST_LOG:
                    file.seek(-LARGEST_LOG // 2, 2)
                    file.readline()
                    newest = file.read()
                    file.truncate(0)
                    file.write(newest)


def start_log(path: Path, level: int = logging.WARNING) -> None:
    logging.basicConfig(level=level, handlers=[LogFile(path)], force=True)
    logging.captureWarnings(True)
