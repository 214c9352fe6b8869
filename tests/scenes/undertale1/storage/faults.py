"""Interrupts the nth step of I/O, with an error or by killing the process."""

import contextlib
import os
import signal
from pathlib import Path
from unittest import mock

from scenes.undertale1.rules.ledger import Entry
from scenes.undertale1.rules.progress import Progress
from scenes.undertale1.storage.memory_file import MemoryFile
from scenes.undertale1.storage.save_file import SaveFile


class WatchedFile:
    def __init__(self, file, step):
        self._file, self._step = file, step
        self.fileno = file.fileno

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._file.close()
        self._step("close")

    def read(self, *size):
        self._step("read")
        return self._file.read(*size)

    def write(self, data):
        self._step("write")
        self._file.write(data[: len(data) // 2])
        self._file.flush()
        self._step("write the second half")
        self._file.write(data[len(data) // 2 :])

    def flush(self):
        self._step("flush")
        self._file.flush()


@contextlib.contextmanager
def interrupting(number=None, fault=None):
    """Call `fault` in place of step `number`, and yield the names of the steps taken."""
    steps = []

    def step(name):
        steps.append(name)
        if len(steps) - 1 == number:
            fault()

    def watched(owner, name, wrap=lambda result: result):
        real = getattr(owner, name)

        def call(*arguments, **keywords):
            step(name)
            return wrap(real(*arguments, **keywords))

        return mock.patch.object(owner, name, call)

    with (
        watched(Path, "open", lambda file: WatchedFile(file, step)),
        watched(os, "mkdir"),
        watched(os, "open"),
        watched(os, "fsync"),
        watched(os, "replace"),
    ):
        yield steps


def write(folder, what):
    if what == "save":
        SaveFile(folder).save(Progress(gold=2))
    else:
        MemoryFile(folder, print).keep([Entry.BLOW])


def write_until_killed(folder, what, step):
    kill = getattr(signal, "SIGKILL", signal.SIGTERM)
    with interrupting(step, lambda: os.kill(os.getpid(), kill)):
        write(folder, what)
