"""A glTF file in three.js, in headless Chromium, on a page served from localhost.

To look at one: python -m tests.benchmarks.three_peer MODEL.glb PICTURE.png [YAW_DEGREES [SECONDS]]
"""

import base64
import contextlib
import json
import math
import os
import queue
import shutil
import subprocess
import sys
import tempfile
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode

from tests.node import package

PAGE = Path(__file__).with_suffix(".html")
PATIENCE = 120  # Seconds.
CHROMIUM_OPTIONS = [
    "--headless",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)


def is_available():
    return bool(chromium() and shutil.which("npm"))


class ThreePeer:
    """Draws one frame when asked and idles between, so it can be interleaved with other peers."""

    def __init__(self, model, size=(1280, 720)):
        self._orders, self._results = queue.Queue(), queue.Queue()
        self._frames = 0
        with contextlib.ExitStack() as stack:
            folders = {"three": package("three"), "model": Path(model).parent, "page": PAGE.parent}
            server = stack.enter_context(serve(folders, self._orders, self._results))
            query = urlencode({"width": size[0], "height": size[1], "file": Path(model).name})
            url = f"http://127.0.0.1:{server.server_port}/page/{PAGE.name}?{query}"
            stack.enter_context(browser(url))
            self.about = self._result()  # Its version, driver, and samples for each pixel.
            self.close = stack.pop_all().close

    def frame(self):
        """Draw the next frame of the idle and the turn, and return its milliseconds."""
        self._frames += 1
        self._orders.put({"seconds": self._frames / 60, "yaw": self._frames / 230})
        return self._result()["milliseconds"]

    def picture(self, seconds=0.0, yaw=0.0):
        """The bytes of a PNG."""
        self._orders.put({"seconds": seconds, "yaw": yaw, "picture": True})
        return base64.b64decode(self._result()["picture"].partition(",")[2])

    def _result(self):
        result = self._results.get(timeout=PATIENCE)
        if "error" in result:
            raise RuntimeError(f"three.js: {result['error']}")
        return result


@contextlib.contextmanager
def serve(folders, orders, results):
    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            folder, _, rest = path[1:].partition("/")
            self.directory = str(folders.get(folder, PAGE.parent))
            return super().translate_path(f"/{rest}")

        def do_POST(self):
            results.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            if order := orders.get():
                self.send_response(200)
                self.end_headers()
                self.wfile.write(json.dumps(order).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            orders.put(None)
            server.shutdown()


@contextlib.contextmanager
def browser(url):
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [chromium(), *CHROMIUM_OPTIONS, *as_root, f"--user-data-dir={profile}", url]
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as process:
            try:
                yield
            finally:
                process.terminate()


def main(model, picture, yaw=0, seconds=0):
    with contextlib.closing(ThreePeer(model)) as peer:
        Path(picture).write_bytes(peer.picture(float(seconds), math.radians(float(yaw))))


if __name__ == "__main__":
    main(*sys.argv[1:])
