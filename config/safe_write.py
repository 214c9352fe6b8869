"""Writing a file so that a crash or a full disk leaves the old one or the new one, whole."""

import os
from pathlib import Path


def write_safely(path: Path, data: bytes) -> None:
    """Replace `path` with `data`, and return once it is on disk. Raises OSError if it is not."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
