"""Runs the real program on a virtual display, and plays it with real key presses and clicks."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image, ImageGrab

MAIN = Path(__file__).parents[2] / "main.py"
SILENT = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
PATIENCE = 60  # Seconds. Only a failing test waits this long.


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


class VirtualDisplay:
    """An X server of the test's own, with no window manager unless one is asked for."""

    def __init__(self, size=(1920, 1080), arguments=(), window_manager=False):
        require("Xvfb", "xdotool")
        screen = ["-screen", "0", "{}x{}x24".format(*size)]
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", *screen, *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self._processes = [server]
        with server.stdout:
            self.name = f":{int(server.stdout.readline())}"
        self.env = os.environ | {"DISPLAY": self.name, "ALSOFT_DRIVERS": "null"}
        if window_manager:
            require("openbox", "xprop")
            self._processes.append(subprocess.Popen(["openbox"], env=self.env, **SILENT))
            wait_until(lambda: "#" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))

    def run(self, *command, check=True):
        words = [str(word) for word in command]
        done = subprocess.run(words, env=self.env, capture_output=True, text=True, timeout=PATIENCE)
        assert not (check and done.returncode), f"{words}: {done.stderr}"
        return done.stdout

    def close(self):
        for process in reversed(self._processes):
            process.terminate()
            process.wait()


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
        search = ["xdotool", "search", "--onlyvisible", "--name", "^Forgotten Build$"]
        self.window = self.wait_until(
            lambda: self.display.run(*search, check=False).split(), "the window"
        )[-1]
        self.focus()
        if min(self.size) > 16:
            self.wait_until(lambda: self.screenshot().getcolors(2) is None, "the first frame")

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
        require("xwininfo")
        lines = self.display.run("xwininfo", "-id", self.window).splitlines()
        facts = dict(line.strip().split(": ", 1) for line in lines if ": " in line)
        left, top = int(facts["Absolute upper-left X"]), int(facts["Absolute upper-left Y"])
        return left, top, left + int(facts["Width"]), top + int(facts["Height"])

    @property
    def size(self):
        left, top, right, bottom = self.box
        return right - left, bottom - top

    def screenshot(self) -> Image.Image:
        return ImageGrab.grab(self.box, xdisplay=self.display.name).convert("RGB")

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
        self.xdotool("mousemove", round(left + x), round(top + y))

    def mouse_down(self):
        self.xdotool("mousedown", 1)

    def mouse_up(self):
        self.xdotool("mouseup", 1)

    def click(self, x, y):
        self.move(x, y)
        self.xdotool("click", 1)

    def resize(self, width, height):
        self.xdotool("windowsize", "--sync", self.window, width, height)

    def focus(self):
        self.xdotool("windowfocus", "--sync", self.window)

    def unfocus(self):
        """Take the keyboard away, as a switch to another program does."""
        self.xdotool("windowfocus", 0)

    def close(self):
        """End the program as a system that shuts down does, and return its exit status."""
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()
