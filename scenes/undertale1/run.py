"""One sitting of Undertale1. It outlives the scene, so that the launcher can resume it."""

import contextlib
import logging
import random
from collections.abc import Callable, Iterator
from pathlib import Path

from config.command_line import CommandLine
from config.failure import Failure
from config.safe_write import check_writable
from scenes.undertale1.replay import Playback, Recording
from scenes.undertale1.rules.game import Screen
from scenes.undertale1.rules.ledger import Ledger
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.pad import Button, Pad
from scenes.undertale1.storage.memory_file import MemoryFile
from scenes.undertale1.storage.replay_file import read_replay, write_replay
from scenes.undertale1.storage.save_file import SaveFile
from scenes.undertale1.transcript import Transcript

CRASH_REPLAY = "crash-replay.json"


class Run:
    """Needs no window. Raises Failure for a file on the command line that cannot be used."""

    def __init__(self, options: CommandLine) -> None:
        self._options = options
        self.notices: list[str] = []  # For the player, once there is a window to show them in.
        self.tape: Recording | Playback
        if options.replay:
            self.tape = Playback(read_replay(options.replay))
        else:
            seed = random.getrandbits(32) if options.seed is None else options.seed
            memory = _memory(options, self.notices.append)
            self.tape = Recording(seed, SaveFile(options.data_dir), memory)
        self.game = self.tape.game
        outputs = [Path(name) for name in (options.record, options.transcript) if name]
        if any(path.parent == options.data_dir for path in outputs):
            with contextlib.suppress(OSError):  # The file's own refusal will name the cause.
                options.data_dir.mkdir(parents=True, exist_ok=True)
        if options.record:  # A bad path is better found before the run than after it.
            with _refusing(options.record):
                check_writable(options.record)
        self.transcript = Transcript(options.transcript)

    @property
    def in_progress(self) -> bool:
        """Whether there is anything to resume."""
        return self.game.screen not in (Screen.TITLE, Screen.ARCHIVE)

    def to_title(self) -> None:
        self.tape.step(Pad(pressed=Button.TITLE))

    def close(self) -> None:
        """The player is leaving on purpose. Not for a crash, which must forgive."""
        self.game.memory.settle()
        self.transcript.close()
        self._write_recording()

    def rescue(self) -> Path | None:
        """After a crash, write the run so far beside the log, and say where."""
        if not isinstance(self.tape, Recording):
            return None
        path = self._options.data_dir / CRASH_REPLAY
        try:
            self._write_recording()
        except Failure as failure:
            logging.warning("%s", failure)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_replay(path, self.tape.replay)
        except OSError as error:
            logging.warning("%s could not be written: %s", path, error)
            return None
        return path

    def _write_recording(self) -> None:
        path = self._options.record
        if path and isinstance(self.tape, Recording):
            with _refusing(path):
                write_replay(path, self.tape.replay)


@contextlib.contextmanager
def _refusing(replay: Path) -> Iterator[None]:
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
