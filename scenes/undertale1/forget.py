"""The `forget` command."""

from pathlib import Path

from config.failure import Failure
from config.system.terminal import print_out
from scenes.undertale1.storage.memory_file import erase_memory

QUESTION = "Erase all that Undertale1 remembers? Your save is kept. [y/N] "


def forget(data_dir: Path, yes: bool) -> None:
    if not yes and not _agreed():
        print_out("Nothing was erased.")
        return
    erase_memory(data_dir)
    if not yes:
        print_out("Forgotten.")


def _agreed() -> bool:
    try:
        return input(QUESTION).strip().lower() in ("y", "yes")
    except UnicodeDecodeError:
        return False
    except (EOFError, RuntimeError):  # RuntimeError means that there is no standard input.
        print_out("")  # End the question's line.
        raise Failure(
            "Nothing was erased, as no answer came. Add --yes to erase without the question."
        ) from None
