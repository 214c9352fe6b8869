"""One run of Undertale1. It outlives the scene, so that the launcher can resume it."""

import contextlib
import copy
import logging
import random
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from config.command_line import CommandLine
from config.failure import Failure
from config.system.line_file import LineFile
from config.system.overwrites import make_data_dir_for_outputs
from config.system.safe_write import check_writable
from scenes.undertale1.replay import Playback, Recording
from scenes.undertale1.rules.game import Screen
from scenes.undertale1.rules.ledger import Ledger
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.pad import Button, Pad
from scenes.undertale1.storage.memory_file import MemoryFile
from scenes.undertale1.storage.replay_file import Replay, read_replay, write_replay
from scenes.undertale1.storage.save_file import SaveFile

CRASH_REPLAY = "crash-replay.json"
FLUSH_SECONDS = 2.0


class Run:
    """Needs no window. Raises Failure for a file on the command line that cannot be used."""

    def __init__(self, options: CommandLine) -> None:
        self._options = options
        self.notices: list[str] = []  # For the player, once there is a window to show them in.
        self.driver: Recording | Playback
        if options.replay:
            self.driver = Playback(read_replay(options.replay))
        else:
            seed = random.getrandbits(32) if options.seed is None else options.seed
            memory = _memory(options, self.notices.append)
            self.driver = Recording(seed, SaveFile(options.data_dir), memory)
        self.game = self.driver.game
        self._flushed_at = time.monotonic()
        self._writer = threading.Thread()
        make_data_dir_for_outputs(options)
        if options.record:  # Refuse a bad path now, not when the run is over.
            with _reporting_write_errors(options.record):
                check_writable(options.record)
        self.transcript = LineFile(options.transcript, "transcript")

    @property
    def in_progress(self) -> bool:
        """Whether there is anything to resume."""
        return self.game.screen not in (Screen.TITLE, Screen.ARCHIVE)

    def to_title(self) -> None:
        self.driver.step(Pad(pressed=Button.TITLE))

    def check_replay(self) -> None:
        """Raises Failure if a replay was being played, and it stopped early or diverged."""
        driver, path = self.driver, self._options.replay
        if not isinstance(driver, Playback):
            return
        if not driver.finished:
            raise Failure(
                f"{path} was stopped at tick {self.game.ticks} of {driver.length}, so it was not "
                "checked. Let it play to its end."
            )
        if driver.diverged:
            raise Failure(
                f"{path} diverged from its recording. "
                "Watch it unedited, with the version of the game that made it."
            )

    def flush_recording(self, at_once: bool = False) -> None:
        """Write the recording every few seconds, since a lost display aborts the process."""
        path, now = self._options.record, time.monotonic()
        is_due = at_once or now - self._flushed_at > FLUSH_SECONDS
        if path and is_due and not self._writer.is_alive() and isinstance(self.driver, Recording):
            self._flushed_at = now
            # In a thread, because syncing the disk can take several frames.
            self._writer = threading.Thread(
                target=_write_quietly, args=(path, _snapshot(self.driver.replay))
            )
            self._writer.start()

    def close(self) -> None:
        """Call on a deliberate exit only: a victory lost to a crash must not count as undone."""
        self.game.memory.settle()
        self._write_recording()
        self.transcript.close()

    def rescue(self) -> Path | None:
        """After a crash, write the run as a replay in the data folder, and return its path."""
        if not isinstance(self.driver, Recording):
            return None
        path = self._options.data_dir / CRASH_REPLAY
        try:
            self._write_recording()
        except Failure as failure:
            logging.warning("%s", failure)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_replay(path, self.driver.replay)
        except OSError as error:
            logging.warning("%s could not be written: %s", path, error)
            return None
        return path

    def _write_recording(self) -> None:
        if self._writer.is_alive():
            self._writer.join()
        path = self._options.record
        if path and isinstance(self.driver, Recording):
            with _reporting_write_errors(path):
                write_replay(path, self.driver.replay)


def _snapshot(replay: Replay) -> Replay:
    """A copy for the writing thread. Later ticks add to the lists, and change the last stretch."""
    stretches = [*replay.stretches[:-1], *map(copy.copy, replay.stretches[-1:])]
    return replace(replay, slot=replay.slot[:], remarks=replay.remarks[:], stretches=stretches)


def _write_quietly(path: Path, replay: Replay) -> None:
    with contextlib.suppress(OSError):  # The last write, at the end of the run, reports it.
        write_replay(path, replay)


@contextlib.contextmanager
def _reporting_write_errors(replay: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Failure(
            f"Cannot write the replay {replay}: {error.strerror}. Choose another file."
        ) from error


def _memory(options: CommandLine, notice: Callable[[str], None]) -> Memory:
    if options.no_memory:
        return Memory(Ledger(), enabled=False)
    file = MemoryFile(options.data_dir, notice)
    return Memory(file.read(), file.keep)
