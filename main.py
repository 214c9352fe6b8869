"""Forgotten Build: parses the command line and runs the command.

The program's own modules are imported inside the functions. That way Ctrl+C is handled from the
first moment, and each command loads only what it needs.
"""

from __future__ import annotations

import os
import signal
import sys

TYPE_CHECKING = False  # Like typing.TYPE_CHECKING, without the time to import typing.
if TYPE_CHECKING:
    from collections.abc import Iterator
    from pathlib import Path

    from config.command_line import CommandLine


def main() -> int:
    # There is nothing to clean up yet, and the engine crashes if it is interrupted while it loads.
    signal.signal(signal.SIGINT, lambda *_: os._exit(128 + signal.SIGINT))

    from config.command_line import parse_command_line
    from config.system.exits import run_and_report
    from config.system.heap import collect_less_often
    from gui.devices.speech import is_speech_running

    collect_less_often()
    # numpy's arrays here are small, and its idle threads would take time from drawing.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    status = run_and_report(run_command, parse_command_line())
    if is_speech_running():  # The speech service is still starting, or hangs. Do not wait for it.
        os._exit(status)
    return status


def run_command(options: CommandLine) -> None:
    from config.system.exits import cleaning_up_on_signals
    from config.system.overwrites import refuse_overwrites

    refuse_overwrites(options, input_files(options))
    if options.command == "export":
        from scenes.split_soul.offline.export import export

        with cleaning_up_on_signals():
            export(options)
    elif options.command == "render":
        from scenes.split_soul.offline.render import render

        with cleaning_up_on_signals():
            render(options)
    elif options.command in ("clips", "parts"):
        from scenes.split_soul.listings import print_clips, print_parts

        (print_clips if options.command == "clips" else print_parts)(options)
    elif options.command == "forget":
        from scenes.undertale1.forget import forget

        forget(options.data_dir, options.yes)
    else:
        from scenes.application import play

        play(options)


def input_files(options: CommandLine) -> Iterator[Path]:
    """The --model and --motion files, and the buffers and images that they name."""
    for path in filter(None, (options.model, options.motion)):
        from models.gltf_io.document import files_of

        yield from files_of(path, options.assets)


if __name__ == "__main__":
    sys.exit(main())
