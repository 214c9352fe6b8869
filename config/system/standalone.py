"""Start-up code for the standalone binary, which calls `prepare` before it imports main.py.

Compiled modules may not be found until then, so this file imports as few as it can.
"""

import atexit
import contextlib
import io
import os
import sys

from config import FAILURE_PREFIX, MODEL_SUFFIXES, NAME

UTF8_LOCALE = "C.UTF-8"
WINDOWS_WARNING_ICON = 0x30
MAC_ALERT = ["-e", "on run said", "-e", f'display alert "{NAME}" message (item 1 of said)']
MESSAGE_BOXES = (
    ["/usr/bin/osascript", *MAC_ALERT, "-e", "end run"],
    ["zenity", "--error", "--no-markup", "--title", NAME, "--text"],
    ["kdialog", "--title", NAME, "--error"],
    ["xmessage", "-center", "-title", NAME],
)


def prepare() -> None:
    # sys.executable is the name that was typed, which may be a link or a name on the PATH.
    binary = os.path.realpath("/proc/self/exe" if sys.platform == "linux" else sys.executable)
    _restart_in_utf8(binary)
    if sys.platform == "darwin":
        _set_mac_app_paths(binary)
    else:
        sys.executable = binary
        sys.path[:] = [os.path.dirname(binary)]  # noqa: PTH120
    # Libraries look for their data beside __file__. This makes that the executable, not a guess
    # at where Python would be installed.
    sys._stdlib_dir = None  # type: ignore[attr-defined]
    if _started_from_desktop():
        _show_output_at_exit()


def _restart_in_utf8(binary: str) -> None:
    """In the C locale, frozen Python cannot open a file whose name is not ASCII."""
    if sys.getfilesystemencoding() == "ascii" and os.environ.get("LC_ALL") != UTF8_LOCALE:
        os.execve(binary, sys.argv, os.environ | {"LC_ALL": UTF8_LOCALE})


def _set_mac_app_paths(binary: str) -> None:
    # Shipped files are looked for beside the executable, and a signed app keeps them in Resources.
    sys.executable = os.path.normpath(f"{binary}/../../Resources/forgotten-build")
    sys.path.append(os.path.dirname(sys.executable))  # noqa: PTH120
    # The engine changes the working directory to there, so `export` would write into the app.
    if os.path.isdir(os.environ.get("PWD", "")):  # noqa: PTH112
        os.chdir(os.environ["PWD"])


def _started_from_desktop() -> bool:
    """If so, nobody sees what it prints."""
    if sys.stderr is None:  # The windowed program on Windows.
        return True
    has_no_command = not sys.argv[1:] or _was_given_only_a_model()
    return sys.platform != "win32" and has_no_command and not sys.stderr.isatty()


def _was_given_only_a_model() -> bool:
    return len(sys.argv) == 2 and sys.argv[1].lower().endswith(MODEL_SUFFIXES)


def _show_output_at_exit() -> None:
    if sys.stderr is None:  # Drivers write to the descriptor, so it must exist.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    sys.stdout = sys.stderr = output = io.StringIO()
    atexit.register(lambda: _show(output.getvalue().strip()))


def _show(message: str) -> None:
    is_failure = f"\n{FAILURE_PREFIX}" in f"\n{message}"
    if not message or (_was_given_only_a_model() and not is_failure):  # The window showed these.
        return
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, NAME, WINDOWS_WARNING_ICON)
    else:
        print(message, file=sys.__stderr__)
        for box in MESSAGE_BOXES:
            with contextlib.suppress(OSError):
                # The box outlives the program, so it must not hold a script's pipes open.
                closed = [(os.POSIX_SPAWN_OPEN, n, os.devnull, os.O_WRONLY, 0) for n in (1, 2)]
                os.posix_spawnp(box[0], [*box, message], os.environ, file_actions=closed)
                break
