"""Atomic file writes: after a crash or a full disk, the old or the new file is intact."""

import contextlib
import errno
import glob
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

LOCK_TIMEOUT = 2.0  # Seconds.
# On Windows a virus scanner or an indexer locks a file for a moment after each write.
RETRY_SECONDS = 1.0 if sys.platform == "win32" else 0.0
WRITE_BITS = 0o222
UNSUPPORTED = {errno.EINVAL, errno.ENOTSUP, errno.ENOSYS, errno.ENOLCK}

Result = TypeVar("Result")


def write_safely(path: Path, data: bytes, permissions_of: Path | None = None) -> None:
    """Replace `path` with `data`, and return once it is on disk. Raises OSError if it is not.

    A read-only file is refused. The new file gets the permissions of the old one, or those of
    `permissions_of`, so that a copy of a private file is private too.
    """
    path, draft = _target_and_draft(path)
    try:
        with draft.open("wb") as file:
            with contextlib.suppress(OSError):  # No old file, or a disk without permissions.
                shutil.copymode(permissions_of or path, draft)
            file.write(data)
            file.flush()
            _sync(file.fileno())
        retry_if_locked(lambda: draft.replace(path))
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def retry_if_locked(operation: Callable[[], Result]) -> Result:
    deadline = time.monotonic() + RETRY_SECONDS
    while True:
        try:
            return operation()
        except PermissionError:
            if time.monotonic() >= deadline:
                raise
            time.sleep(0.02)


def check_writable(path: Path) -> None:
    """Raise the OSError that `write_safely` would meet at its start, and leave `path` as it is."""
    _, draft = _target_and_draft(path)
    draft.touch()
    draft.unlink()


def refuse_read_only(path: Path) -> None:
    """Raise for a read-only file. The system lets a rename, or root, overwrite one."""
    if path.is_file() and not (path.stat().st_mode & WRITE_BITS and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))


def remove_drafts(path: Path) -> None:
    """Remove temporary files left by a killed `write_safely`. Call with the folder locked."""
    for draft in path.parent.glob(f".{glob.escape(path.name)}.*.tmp"):
        with contextlib.suppress(OSError):
            draft.unlink()


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of the program from writing in `folder`, for the length of the block."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as file:
        deadline = time.monotonic() + LOCK_TIMEOUT
        while not _try_lock(file.fileno()):
            if time.monotonic() > deadline:
                raise OSError(errno.EBUSY, "Another copy of the program is writing", str(folder))
            time.sleep(0.002)
        yield


def _target_and_draft(path: Path) -> tuple[Path, Path]:
    path = Path(os.path.realpath(path))  # Replace a link's target, not the link.
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "Not an ordinary file", str(path))
    refuse_read_only(path)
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


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        import fcntl

        with contextlib.suppress(OSError):  # Network folders lack this call.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """A rename is only on disk once its folder is. Windows has no such call."""
    if sys.platform == "win32":
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        _sync(descriptor)
    except OSError as error:
        if error.errno not in UNSUPPORTED:
            raise
    finally:
        os.close(descriptor)
