"""Forgotten Build: reads the command line and hands over."""

import logging
import sys

from config.command_line import CommandLine, parse_command_line
from config.failure import Failure
from config.heap import collect_less_often
from config.log import start_log

INTERRUPTED = 130  # What a shell expects after Ctrl+C.


def main() -> int:
    collect_less_often()
    options = parse_command_line()
    log = options.data_dir / "log.txt"
    # Short of a crash, a replay leaves the player's folder as it found it.
    start_log(log, logging.ERROR if options.replay else logging.WARNING)
    try:
        run_command(options)
    except Failure as failure:
        logging.warning(failure)
        return report(str(failure))
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as crash:
        logging.exception("Crash")
        where = [f"The details are in {log}."] if log.is_file() else []
        notes = getattr(crash, "__notes__", [])
        return report(" ".join([f"Crashed: {type(crash).__name__}: {crash}.", *where, *notes]))
    return 0


def run_command(options: CommandLine) -> None:
    """Each command imports only what it needs, which keeps the start quick."""
    if options.command == "export":
        from scenes.split_soul.offline.export import export

        export(options.file)
    elif options.command == "render":
        from scenes.split_soul.offline.render import render

        render(
            options.file,
            model=options.model,
            size=options.size,
            yaw=options.yaw,
            sheet=options.sheet,
            transparent=options.transparent,
        )
    elif options.command == "forget":
        from scenes.undertale1.forget import forget

        forget(options.data_dir, options.yes)
    else:
        from scenes.application import play

        play(options)


def report(message: str) -> int:
    print("forgotten-build:", " ".join(message.splitlines()), file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
