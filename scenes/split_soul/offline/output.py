"""The file that `export` or `render` writes: checked before the work, and written whole."""

import os
from collections.abc import Sequence
from pathlib import Path

from config.failure import Failure
from config.system.safe_write import check_writable, write_safely


def check_output(path: Path, suffixes: Sequence[str]) -> None:
    if path.suffix.lower() not in suffixes:
        endings = " or ".join(suffixes)
        raise Failure(f"Cannot write {path}: unknown format. End its name in {endings}.")
    try:
        target = Path(os.path.realpath(path))
        if not target.parent.is_dir():
            raise Failure(f"Cannot write {path}: its folder does not exist. Create it first.")
        if target.exists() and not target.is_file():
            raise Failure(f"Cannot write {path}: it is not an ordinary file. Choose another name.")
        check_writable(target)
    except OSError as error:
        raise _unwritable(path, error) from error


def write_output(path: Path, data: bytes) -> None:
    try:
        write_safely(path, data)
    except OSError as error:
        raise _unwritable(path, error) from error


def _unwritable(path: Path, error: OSError) -> Failure:
    return Failure(f"Cannot write {path}: {error.strerror}. Choose another place.")
