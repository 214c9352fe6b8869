"""How a command ends: its exit status, and the one line that reports a failure."""

import contextlib
import logging
import signal
from collections.abc import Callable, Iterator

from config import FAILURE_PREFIX
from config.command_line import CommandLine
from config.failure import Failure
from config.system.log import start_log
from config.system.terminal import say

SIGNALLED = 128  # Shells expect this plus the signal's number, such as 130 after Ctrl+C.
# Chosen by name, because Windows has no SIGHUP.
STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def run_and_report(command: Callable[[CommandLine], None], options: CommandLine) -> int:
    """Returns the exit status."""
    log = options.data_dir / "log.txt"
    # A replay writes nothing in the player's folder, unless it crashes.
    start_log(log, logging.ERROR if options.replay else logging.WARNING)
    try:
        command(options)
    except Failure as failure:
        logging.warning(failure)
        return _report(str(failure))
    except KeyboardInterrupt:
        return SIGNALLED + signal.SIGINT
    except MemoryError:
        return _report(_out_of_memory(options))
    except Exception as crash:
        logging.exception("Crash")
        where = [f"The details are in {log}."] if log.is_file() else []
        notes = getattr(crash, "__notes__", [])
        return _report(" ".join([f"Crashed: {type(crash).__name__}: {crash}.", *where, *notes]))
    return 0


@contextlib.contextmanager
def cleaning_up_on_signals() -> Iterator[None]:
    """Ctrl+C, `kill` and a closed terminal raise SystemExit, so temporary files are removed."""

    def stop(number: int, _frame: object) -> None:
        for each in before:
            signal.signal(each, signal.SIG_IGN)  # A second signal must not stop the clean-up.
        raise SystemExit(SIGNALLED + number)

    handlers = {each: signal.getsignal(each) for each in STOP_SIGNALS}
    # `nohup` asks for SIGHUP to be ignored.
    before = {each: handler for each, handler in handlers.items() if handler != signal.SIG_IGN}
    try:
        for each in before:
            signal.signal(each, stop)
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def _out_of_memory(options: CommandLine) -> str:
    has_size = options.command not in ("export", "clips", "parts", "forget")
    smaller = ["a smaller --size"] if has_size else []
    if options.model:
        smaller.append("a model with smaller textures or fewer vertices")
    advice = f"Use {' or '.join(smaller)}, or close" if smaller else "Close"
    return f"There is not enough memory. {advice} other programs."


def _report(message: str) -> int:
    say(FAILURE_PREFIX + message.replace("\n", " "))
    return 1
