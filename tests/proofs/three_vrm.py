"""Loads the .vrm with @pixiv/three-vrm in Chromium, shows its expressions, and plays clips on it.

A clip is a .vrma, or MODEL.glb:NAME for one of a model with Unreal's bone names (thigh.l, calf.l),
which is retargeted through the humanoid map. Any warning in the browser fails the proof.
"""

import base64
import io
import queue
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image

from config.command_line import CommandLine
from scenes.split_soul.offline.export import export
from tests.benchmarks import three_peer
from tests.node import package
from tests.proofs import contact_sheet

PAGE = Path(__file__).with_suffix(".html")
COLUMNS = 8


def prove(folder, clips):
    """The page's report, given a folder that holds aoi_ren.vrm, and orders for the clips."""
    orders, results = queue.Queue(), queue.Queue()
    folders = {"npm": package("@pixiv/three-vrm").parents[1], "files": folder, "page": PAGE.parent}
    orders.put({"clips": clips, "columns": COLUMNS})
    with (
        three_peer.serve(folders, orders, results) as server,
        three_peer.browser(f"http://127.0.0.1:{server.server_port}/page/{PAGE.name}"),
    ):
        first = results.get(timeout=three_peer.PATIENCE)
        return first if "error" in first else results.get(timeout=900)


def main(picture, *clips):
    if not three_peer.is_available():
        sys.exit("This proof needs Chromium and npm on the PATH.")
    with tempfile.TemporaryDirectory() as folder:
        export(CommandLine(file=Path(folder, "aoi_ren.vrm")))
        orders = []
        for number, clip in enumerate(clips):
            path, _, name = (clip, "", "") if Path(clip).exists() else clip.rpartition(":")
            shutil.copy(path, Path(folder, f"{number}.glb"))
            orders.append({"file": f"{number}.glb", "name": name, "label": name or Path(path).name})
        report = prove(folder, orders)
    if "error" in report:
        sys.exit(report["error"])
    pictures = [
        (label, Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))))
        for label, url in report["pictures"]
    ]
    contact_sheet(pictures, COLUMNS).save(picture)
    print(*report["notes"], sep="\n")
    sys.exit("\n".join(report["warnings"]) or None)


if __name__ == "__main__":
    main(*sys.argv[1:])
