"""Runs the real program on a virtual display, and plays it with real key presses and clicks."""

import contextlib
import os
import select
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
import Xlib.display
import Xlib.error
from PIL import Image
from Xlib import X

MAIN = Path(__file__).parents[2] / "main.py"
OPENBOX_SETTINGS = Path(__file__).with_name("openbox.xml")
SILENT = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
PATIENCE = 60  # Seconds. Only a failing test waits this long.
UNFOCUS = ("search", "--name", "^Elsewhere$", "windowfocus", "--sync")  # For xdotool.


def require(*tools):
    """Skip the test where a tool is missing. In CI, nothing may be skipped."""
    for tool in tools:
        if shutil.which(tool) is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{tool} is not installed")


def wait_until(condition, what="a condition", timeout=PATIENCE):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


def end(process):
    """Ask a process to end, insist if it does not, and return its exit status."""
    process.terminate()
    try:
        return process.wait(PATIENCE)
    finally:
        process.kill()


class XConnection(Xlib.display.Display):
    def list_extensions(self):
        """Only the one that is needed, as the library mixes up the events of two servers."""
        return ["XTEST"]


class VirtualDisplay:
    """An X server of the test's own, under openbox, as windows behave differently with none."""

    def __init__(self, size=(1920, 1080), arguments=(), window_manager=True):
        require("xdotool")
        self._processes = []
        self._home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.home = Path(self._home.name)  # For the desktop's own files.
        self.env = os.environ | {
            "ALSOFT_DRIVERS": "null",
            # So that no test reaches, or starts, the user's own speech service.
            "SPEECHD_ADDRESS": f"unix_socket:{self.home}/speechd.sock",
            "SPEECHD_CMD": "/bin/false",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.home}/bus",
        }
        self._connection = None
        try:
            self.name = self.env["DISPLAY"] = self.start_server(size, arguments)
            self._connection = XConnection(self.name)
            self.root = self._connection.screen().root
            if window_manager:
                self.start_window_manager()
            self._open_elsewhere()
        except BaseException:
            self.close()
            raise

    def start_server(self, size, arguments):
        """Returns the display's name. The server picks a free one, so tests may run together."""
        screen = ["-screen", "0", "{}x{}x24".format(*size)]
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", *screen, *arguments]
        with self.spawn(*command, stdout=subprocess.PIPE).stdout as output:
            assert select.select([output], [], [], PATIENCE)[0], "gave up waiting for Xvfb"
            return f":{int(output.readline())}"

    def start_window_manager(self):
        self.start_openbox("--config-file", OPENBOX_SETTINGS)

    def start_openbox(self, *arguments):
        # It announces itself before it listens, and would miss a window that opened just then.
        self.spawn("openbox", *arguments, "--startup", "touch ready")
        wait_until((self.home / "ready").exists, "openbox")

    def spawn(self, *command, **streams):
        """Start a part of the desktop, which reads and writes none of the user's settings."""
        require(command[0])
        env = {name: value for name, value in self.env.items() if not name.startswith("XDG_")}
        env |= dict.fromkeys(["HOME", "XDG_RUNTIME_DIR"], str(self.home))
        env.pop("SESSION_MANAGER", None)
        process = subprocess.Popen(command, env=env, cwd=self.home, **SILENT | streams)
        self._processes.append(process)
        return process

    def run(self, *command, check=True):
        words = [str(word) for word in command]
        done = subprocess.run(words, env=self.env, capture_output=True, text=True, timeout=PATIENCE)
        assert not (check and done.returncode), f"{words}: {done.stderr}"
        return done.stdout

    def x_window(self, number):
        return self._connection.create_resource_object("window", int(number))

    def x_property(self, window, name):
        found = window.get_full_property(self._connection.get_atom(name), X.AnyPropertyType)
        return found.value if found else []

    def find_window(self):
        """The number of the program's topmost window that shows, or None."""
        with contextlib.suppress(Xlib.error.XError):  # Some window has just closed.
            windows = [self.root]
            for window in windows:  # A window manager puts each window in a frame, or several.
                if window.get_attributes().map_state == X.IsViewable:
                    if window.get_wm_name() == "Forgotten Build":
                        return str(window.id)
                    windows += reversed(window.query_tree().children)
        return None

    def box(self, number):
        """A window's left, top, right and bottom on the display."""
        window = self.x_window(number)
        size, corner = window.get_geometry(), self.root.translate_coords(window, 0, 0)
        return corner.x, corner.y, corner.x + size.width, corner.y + size.height

    def screenshot(self, number):
        """What the display shows where a window is. Beyond the display's edge is black."""
        left, top, right, bottom = self.box(number)
        screen = self.root.get_geometry()
        x, y = max(left, 0), max(top, 0)
        picture = Image.new("RGB", (right - left, bottom - top))
        seen = self.pixels(self.root, x, y, min(right, screen.width), min(bottom, screen.height))
        picture.paste(seen, (x - left, y - top))
        return picture

    def focus(self, number):
        self.run("xdotool", "windowfocus", "--sync", number)

    def move_pointer(self, x, y):
        """As a mouse would. xdotool warps it, which ends an Xwayland that has no real mouse."""
        self._connection.xtest_fake_input(X.MotionNotify, x=x, y=y)
        self._connection.sync()

    @staticmethod
    def pixels(window, left, top, right, bottom):
        size = right - left, bottom - top
        data = window.get_image(left, top, *size, X.ZPixmap, 0xFFFFFF).data
        return Image.frombytes("RGB", size, data, "raw", "BGRX")

    def close(self):
        if self._connection:
            with contextlib.suppress(Xlib.error.ConnectionClosedError):
                self._connection.close()
        self._connection = None
        while self._processes:
            end(self._processes.pop())
        self._home.cleanup()

    def _open_elsewhere(self):
        """A window manager hands the keyboard straight back unless another window takes it."""
        window = self.root.create_window(-1, -1, 1, 1, 0, X.CopyFromParent, override_redirect=True)
        window.set_wm_name("Elsewhere")
        window.map()
        self._connection.sync()


class Program:
    """One run of the program. Positions are in window pixels; keys have xdotool's names."""

    def __init__(self, display, folder, arguments, *, data_dir, env=None, command=None):
        self.display = display
        self.data_dir = data_dir
        folder.mkdir(parents=True)
        self._stdout, self._stderr = folder / "stdout", folder / "stderr"
        self._lines_read = 0
        with self._stdout.open("wb") as stdout, self._stderr.open("wb") as stderr:
            self.process = subprocess.Popen(
                [*(command or [sys.executable, MAIN]), *arguments, "--data-dir", data_dir],
                env=display.env | (env or {}),
                cwd=folder,
                stdout=stdout,
                stderr=stderr,
            )
        self.window = None

    def wait_for_window(self):
        """Wait for the first drawn frame, and give the window the keyboard."""

        def is_drawn():
            self.window = self.display.find_window()
            with contextlib.suppress(Xlib.error.XError):  # An earlier run's window, closing.
                return self.window and (min(self.size) <= 16 or not self.screenshot().getcolors(2))
            return False

        self.wait_until(is_drawn, "the first frame")
        self.focus()

    def wait_until(self, condition, what="a condition", timeout=PATIENCE):
        def holds():
            ended = self.process.poll() is not None
            value = condition()
            assert value or not ended, f"the program ended before {what}: {self.stderr}{self.log}"
            return value

        return wait_until(holds, what, timeout)

    def wait_for_text(self, text, timeout=PATIENCE):
        """Wait for a transcript line that contains `text`, later than the last one waited for."""

        def find():
            for number, line in enumerate(self.transcript[self._lines_read :], self._lines_read):
                if text in line:
                    self._lines_read = number + 1
                    return line
            return None

        return self.wait_until(find, repr(text), timeout)

    def wait_for_exit(self):
        return self.process.wait(PATIENCE)

    @property
    def transcript(self):
        """The whole lines on standard output, where `--transcript -` sends them."""
        return self._stdout.read_text("utf-8", "replace").split("\n")[:-1]

    @property
    def stderr(self):
        return self._stderr.read_text("utf-8", "replace")

    @property
    def log(self):
        path = self.data_dir / "log.txt"
        return path.read_text("utf-8") if path.is_file() else ""

    @property
    def box(self):
        """The window's left, top, right and bottom on the display."""
        return self.display.box(self.window)

    @property
    def size(self):
        left, top, right, bottom = self.box
        return right - left, bottom - top

    def screenshot(self) -> Image.Image:
        return self.display.screenshot(self.window)

    def xdotool(self, *words):
        return self.display.run("xdotool", *words)

    def key(self, *keys):
        self.xdotool("key", *keys)

    def key_down(self, key):
        self.xdotool("keydown", key)

    def key_up(self, key):
        self.xdotool("keyup", key)

    def move(self, x, y):
        left, top, _, _ = self.box
        self.display.move_pointer(round(left + x), round(top + y))

    def mouse_down(self):
        self.xdotool("mousedown", 1)

    def mouse_up(self):
        self.xdotool("mouseup", 1)

    def click(self, x, y):
        self.move(x, y)
        self.xdotool("click", 1)

    def resize(self, width, height):
        self.xdotool("windowsize", self.window, width, height)
        self.wait_until(lambda: self.size == (width, height), f"a size of {width}x{height}")

    def focus(self):
        self.display.focus(self.window)

    def unfocus(self):
        """Take the keyboard away, as a switch to another program does."""
        self.xdotool(*UNFOCUS)

    def close(self):
        """End the program as a system that shuts down does, and return its exit status."""
        return end(self.process)
