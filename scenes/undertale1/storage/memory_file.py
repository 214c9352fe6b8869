"""memory.json: the ledger, which outlives every save."""

import logging
from collections.abc import Callable
from dataclasses import asdict, fields
from pathlib import Path

from config.failure import Failure
from config.system.safe_write import locked
from scenes.undertale1.rules.ledger import Entry, Heard, Ledger
from scenes.undertale1.rules.progress import Outcome
from scenes.undertale1.storage.document import Damaged, Newer, Value, encode
from scenes.undertale1.storage.kept_file import KeptFile

NAME = "memory.json"
VERSION = 1
HIGHEST_COUNT = 999_999  # So that a remark that shows a count still fits its box.
MOST_HEARD = 1000  # Far more ids than there are lines.


def parse_ledger(document: Value) -> Ledger:
    ledger = Ledger()
    for field in fields(Ledger):
        if (value := document.get(field.name)) is None:
            continue
        if field.type is int:
            setattr(ledger, field.name, min(value.integer(least=0), HIGHEST_COUNT))
        elif field.type is bool:
            setattr(ledger, field.name, value.flag())
        elif field.name == "heard":
            ledger.heard = tuple(each.text().lower() for each in value.items()[-MOST_HEARD:])
        else:
            setattr(ledger, field.name, value.member(Outcome))
    return ledger


class MemoryFile:
    """A read or write error never stops play. `notice` reports each kind once."""

    def __init__(self, folder: Path, notice: Callable[[str], None]) -> None:
        self._file = KeptFile(folder / NAME, parse_ledger, VERSION)
        self._notice = notice
        self._unwritten: list[Entry | Heard] = []
        self._reported: set[str] = set()

    def read(self) -> Ledger:
        try:
            return self._read_or_recover()
        except OSError as error:
            self._report(f"{NAME} could not be read", error)
            return Ledger()

    def keep(self, entries: list[Entry | Heard]) -> None:
        """Add to the file as it is now, which another copy of the program may have changed.

        Entries that cannot be written are tried again with the next ones.
        """
        self._unwritten += entries
        if not self._unwritten:
            return
        ledger = None
        try:
            with locked(self._file.path.parent):
                before = self._read_or_recover()
                ledger = before.after(*self._unwritten)
                self._file.write(encode(asdict(ledger), VERSION))
        except OSError as error:
            self._report(f"{NAME} could not be written", error)
            # The last step can fail with the file already in place: do not count twice.
            if self.read() != ledger:
                return
        self._unwritten = []

    def _read_or_recover(self) -> Ledger:
        try:
            return self._file.read() or Ledger()
        except Damaged as damage:
            previous = self._file.read_previous()
            remedy = "the previous one is used" if previous else "a new one is begun"
            self._report(f"{NAME} is damaged, so {remedy}", damage)
            return previous or Ledger()
        except Newer:
            self._report(f"{NAME} is from a newer version, so a new one is begun", "a copy is kept")
            return Ledger()

    def _report(self, trouble: str, cause: object) -> None:
        if trouble not in self._reported:
            self._reported.add(trouble)
            logging.warning("%s: %s", trouble, cause)
            self._notice(f"{trouble}.")


def erase_memory(folder: Path) -> None:
    if not folder.exists():
        return
    try:
        with locked(folder):
            KeptFile(folder / NAME, parse_ledger).erase()
    except OSError as error:
        raise Failure(
            f"Cannot erase {folder / NAME}: {error.strerror}. Check its permissions."
        ) from error
