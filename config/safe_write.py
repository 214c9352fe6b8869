"""Writing a file so that a crash or a full disk leaves the old one or the new one, whole."""

import contextlib
import errno
import glob
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

LOCK_PATIENCE = 2.0  # Seconds.
UNSUPPORTED = {errno.EINVAL, errno.ENOTSUP, errno.ENOSYS, errno.ENOLCK}


def write_safely(path: Path, data: bytes) -> None:
    """Replace `path` with `data`, and return once it is on disk. Raises OSError if it is not."""
    path, draft = _target_and_draft(path)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def check_writable(path: Path) -> None:
    """Raise the OSError that `write_safely` would meet at its start, and leave `path` as it is."""
    _, draft = _target_and_draft(path)
    draft.touch()
    draft.unlink()


def remove_drafts(path: Path) -> None:
    """Clear away what killed writers of `path` left. Only for one who holds its lock."""
    for draft in path.parent.glob(f".{glob.escape(path.name)}.*.tmp"):
        with contextlib.suppress(OSError):
            draft.unlink()


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of the program from writing in `folder`. A killed holder lets go."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as file:
        deadline = time.monotonic() + LOCK_PATIENCE
        while not _try_lock(file.fileno()):
            if time.monotonic() > deadline:
                raise OSError(errno.EBUSY, "Another copy of the program is writing", str(folder))
            time.sleep(0.002)
        yield


def _target_and_draft(path: Path) -> tuple[Path, Path]:
    path = Path(os.path.realpath(path))  # Write through a link, and leave it a link.
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "Not an ordinary file", str(path))
    return path, path.with_name(f".{path.name}.{os.getpid()}.tmp")


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno in UNSUPPORTED  # Some network folders have no locks: go on without.
    return True


def _sync_folder(folder: Path) -> None:
    """A rename is only on disk once its folder is. Windows has no such call."""
    if sys.platform == "win32":
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in UNSUPPORTED:
            raise
    finally:
        os.close(descriptor)
