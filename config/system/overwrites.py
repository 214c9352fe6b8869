"""Checks, before a command starts, that none of its outputs would destroy a file."""

import contextlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from config.command_line import CommandLine
from config.failure import Failure
from config.system.file_kinds import is_export, is_plain_text, is_replay
from config.system.folders import default_data_dir

# Each file that the program keeps in a data folder.
PLAYERS_FILES = """
    save.json save.previous.json save.damaged-*.json save.newer-*.json
    memory.json memory.previous.json memory.damaged-*.json memory.newer-*.json
    settings.toml window.json log.txt log.txt.1 crash-replay.json .lock screenshots/*
"""
# What each output may replace without --force. A render replaces any picture of its name.
REPLACEABLE = {
    "export": ("an earlier export", is_export),
    "recording": ("a replay", is_replay),
    "transcript": ("plain text", is_plain_text),
    "narration": ("plain text", is_plain_text),
}


def refuse_overwrites(options: CommandLine, model_files: Iterable[Path]) -> None:
    """Raise Failure if an output would replace a file that must be kept.

    Inputs, the player's files and the other outputs are kept even with --force.
    """
    outputs = list(_outputs(options))
    if not outputs:
        return
    inputs = {"the --motion file": options.motion, "the replay being played": options.replay}
    kept = [(path, what) for what, path in inputs.items() if path]
    if any(os.path.lexists(output) for output, _ in outputs):  # Listing them parses the model.
        kept += [(path, "a file of the model") for path in model_files]
    for folder in {options.data_dir, default_data_dir()}:
        kept += [(path, f"your {path.name}") for path in _players_files(folder)]
    for output, name in outputs:
        for path, what in kept:
            if _is_same_file(output, path):
                raise Failure(f"Cannot write {output}: it is {what}. Choose another name.")
        kept.append((output, f"also the {name}"))
        if name in REPLACEABLE and not options.force:
            _refuse_another_kind(output, name)


def make_data_dir_for_outputs(options: CommandLine) -> None:
    """Make the data folder now if an output goes into it. Otherwise it is made when needed."""
    if any(output.parent == options.data_dir for output, _ in _outputs(options)):
        with contextlib.suppress(OSError):  # Opening the output will report the cause.
            options.data_dir.mkdir(parents=True, exist_ok=True)


def _refuse_another_kind(output: Path, name: str) -> None:
    kind, is_of_kind = REPLACEABLE[name]
    try:
        if not output.is_file() or output.stat().st_size == 0:
            return
        with output.open("rb") as file:
            if is_of_kind(file):
                return
    except OSError as error:
        raise Failure(f"Cannot write {output}: {error.strerror}. Choose another name.") from error
    raise Failure(
        f"Cannot write the {name} to {output}: that file exists, and is not {kind}. "
        "Choose another name, or add --force to replace it."
    )


def _outputs(options: CommandLine) -> Iterator[tuple[Path, str]]:
    if options.command in ("render", "export"):
        yield options.file, options.command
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
        # One does not exist yet, so compare the names. Windows and macOS ignore letter case.
        return os.path.realpath(one).casefold() == os.path.realpath(other).casefold()
