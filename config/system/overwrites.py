"""The files that a command writes, none of which may replace a file that must be kept."""

import contextlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from config.command_line import CommandLine
from config.failure import Failure
from config.system.folders import default_data_dir

# Each file that the program keeps in a data folder.
PLAYERS_FILES = """
    save.json save.previous.json save.damaged-*.json save.newer-*.json
    memory.json memory.previous.json memory.damaged-*.json memory.newer-*.json
    settings.toml log.txt log.txt.1 crash-replay.json .lock screenshots/*
"""


def refuse_overwrites(options: CommandLine, model_files: Iterable[Path] = ()) -> None:
    """Raise Failure if an output is an input, one of the player's files, or another output."""
    outputs = list(outputs_of(options))
    if not outputs:
        return
    kept = [(path, "a file of the model") for path in model_files]
    kept += [(options.replay, "the replay being played")] if options.replay else []
    for folder in {options.data_dir, default_data_dir()}:
        kept += [(path, f"your {path.name}") for path in _players_files(folder)]
    for output, name in outputs:
        for path, what in kept:
            if _is_same_file(output, path):
                raise Failure(f"Cannot write {output}: it is {what}. Choose another name.")
        kept.append((output, f"also the {name}"))


def make_data_dir_for_outputs(options: CommandLine) -> None:
    """The data folder is made when first needed, and an output in it is such a need."""
    if any(output.parent == options.data_dir for output, _ in outputs_of(options)):
        with contextlib.suppress(OSError):  # The file's own refusal will name the cause.
            options.data_dir.mkdir(parents=True, exist_ok=True)


def outputs_of(options: CommandLine) -> Iterator[tuple[Path, str]]:
    if options.command in ("render", "export"):
        yield options.file, "output"
    if options.record:
        yield options.record, "recording"
    for target, name in ((options.transcript, "transcript"), (options.narration, "narration")):
        if target and target != "-":
            yield Path(target), name


def _players_files(folder: Path) -> Iterator[Path]:
    for pattern in PLAYERS_FILES.split():
        with contextlib.suppress(OSError):
            yield from folder.glob(pattern) if "*" in pattern else [folder / pattern]


def _is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other) and one.is_file()  # Two outputs may share /dev/null.
    except OSError:
        # One has yet to be made. Windows and macOS would give both names to the same file.
        return os.path.realpath(one).casefold() == os.path.realpath(other).casefold()
