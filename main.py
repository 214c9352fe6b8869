"""Forgotten Build: reads the command line and hands over."""

import logging
import os
import signal
import sys
from pathlib import Path

from config import FAILURE_PREFIX
from config.command_line import CommandLine, parse_command_line
from config.failure import Failure
from config.system.heap import collect_less_often
from config.system.log import start_log
from config.system.overwrites import refuse_overwrites
from config.system.terminal import say
from gui.devices.speech import is_speech_running

INTERRUPTED = 130  # What a shell expects after Ctrl+C.


def main() -> int:
    collect_less_often()
    # numpy's arrays here are small, and its idle threads would take time from drawing.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    options = parse_command_line()
    log = options.data_dir / "log.txt"
    # A replay writes nothing in the player's folder, unless it crashes.
    start_log(log, logging.ERROR if options.replay else logging.WARNING)
    status = run_and_report(options, log)
    if is_speech_running():  # Its service is still starting, or hangs.
        os._exit(status)
    return status


def run_and_report(options: CommandLine, log: Path) -> int:
    """Returns the exit status."""
    try:
        run_command(options)
    except Failure as failure:
        logging.warning(failure)
        return report(str(failure))
    except KeyboardInterrupt:
        return INTERRUPTED
    except MemoryError:
        return report(out_of_memory(options))
    except Exception as crash:
        logging.exception("Crash")
        where = [f"The details are in {log}."] if log.is_file() else []
        notes = getattr(crash, "__notes__", [])
        return report(" ".join([f"Crashed: {type(crash).__name__}: {crash}.", *where, *notes]))
    return 0


def run_command(options: CommandLine) -> None:
    """Each command imports only what it needs, which keeps the start quick."""
    # The engine crashes if it is interrupted while it loads, and so far there is nothing to keep.
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    refuse_overwrites(options, model_files(options))
    if options.command == "export":
        from scenes.split_soul.offline.export import export

        signal.signal(signal.SIGINT, usual)
        export(options.file)
    elif options.command == "render":
        from scenes.split_soul.offline.render import render

        signal.signal(signal.SIGINT, usual)
        render(
            options.file,
            model=options.model,
            size=options.size,
            yaw=options.yaw,
            sheet=options.sheet,
            transparent=options.transparent,
            zoom=options.zoom,
            time=options.time,
            clip=options.clip,
            title=options.title,
        )
    elif options.command in ("clips", "parts"):
        from scenes.split_soul.clip_list import print_clips

        if options.command == "parts" or options.model is None:
            raise Failure("So far only a file's clips can be listed. Use: clips FILE")
        print_clips(options.model)
    elif options.command == "forget":
        from scenes.undertale1.forget import forget

        forget(options.data_dir, options.yes)
    else:
        from scenes.application import play

        play(options)


def model_files(options: CommandLine) -> list[Path]:
    if options.model is None or options.command in ("clips", "parts"):
        return []
    from models.gltf_io.document import files_of

    return files_of(options.model)


def out_of_memory(options: CommandLine) -> str:
    smaller = ["a smaller --size"] if options.command not in ("export", "clips", "forget") else []
    if options.model or options.command == "clips":
        smaller.append("a model with smaller textures or fewer vertices")
    advice = f"Use {' or '.join(smaller)}, or close" if smaller else "Close"
    return f"There is not enough memory. {advice} other programs."


def report(message: str) -> int:
    say(FAILURE_PREFIX + message.replace("\n", " "))
    return 1


if __name__ == "__main__":
    sys.exit(main())
