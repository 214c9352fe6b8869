"""A file in the data folder that keeps its previous good version, and a copy of any bad one."""

import contextlib
import logging
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from config.system.safe_write import refuse_read_only, remove_drafts, retry_if_locked, write_safely
from scenes.undertale1.storage.document import (
    FIRST_VERSION,
    Damaged,
    Newer,
    Value,
    check_size,
    decode,
    encode,
    read_bytes,
)

LARGEST = 1024 * 1024

Content = TypeVar("Content")


class KeptFile(Generic[Content]):
    def __init__(
        self, path: Path, parse: Callable[[Value], Content], version: int = FIRST_VERSION
    ) -> None:
        self.path = path
        self._previous = path.with_suffix(".previous.json")
        self._parse = parse
        self._version = version

    def read(self) -> Content | None:
        """None if there is no such file. Raises Damaged, Newer or OSError."""
        try:
            return self._read(self.path)
        except FileNotFoundError:
            if self.path.is_symlink():  # A broken link is an error: its drive may be unplugged.
                raise
            return None

    def read_previous(self) -> Content | None:
        with contextlib.suppress(Damaged, Newer, OSError):
            return self._read(self._previous)
        return None

    def write(self, data: bytes) -> None:
        """Call with the folder locked. Raises OSError.

        The old file is copied, not moved, so that it never appears to have been deleted.
        """
        check_size(data, LARGEST)
        refuse_read_only(self.path)
        remove_drafts(self.path)
        remove_drafts(self._previous)
        try:
            if self.read() is not None:
                old = retry_if_locked(self.path.read_bytes)
                write_safely(self._previous, old, permissions_of=self.path)
        except Damaged:
            self._keep_copy("damaged")
        except Newer:
            self._keep_copy("newer")
        write_safely(self.path, data)

    def erase(self) -> None:
        """Call with the folder locked. Erases every copy, and then the file itself."""
        refuse_read_only(self.path)
        remove_drafts(self.path)
        remove_drafts(self._previous)
        copies = [
            copy
            for kind in ("damaged", "newer")
            for copy in self.path.parent.glob(f"{self.path.stem}.{kind}-*.json")
        ]
        for path in (*copies, self._previous, self.path):
            if path.is_symlink():  # Removing the link would leave the data. Empty its target.
                write_safely(path, encode({}, self._version))
            else:
                path.unlink(missing_ok=True)

    def _read(self, path: Path) -> Content:
        return self._parse(decode(read_bytes(path, LARGEST), self._version))

    def _keep_copy(self, kind: str) -> None:
        data = retry_if_locked(self.path.read_bytes)
        copy = self.path.with_suffix(f".{kind}-{zlib.crc32(data):08x}.json")
        write_safely(copy, data, permissions_of=self.path)
        logging.warning("The %s %s is kept as %s", kind, self.path.name, copy.name)
