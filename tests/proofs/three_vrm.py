"""Loads the .vrm with @pixiv/three-vrm in Chromium, shows its expressions, and plays clips on it.

A clip is a .vrma, or MODEL.glb:NAME for one of a model with Unreal's bone names (thigh.l, calf.l),
which is retargeted through the humanoid map. Any warning in the browser fails the proof.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from config.command_line import CommandLine
from scenes.split_soul.offline.export import export
from tests.benchmarks import three_peer
from tests.proofs import contact_sheet, image_of, page_report

PAGE = Path(__file__).with_suffix(".html")
COLUMNS = 8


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
        report = page_report(PAGE, folder, {"clips": orders, "columns": COLUMNS})
    pictures = [(label, image_of(url)) for label, url in report["pictures"]]
    contact_sheet(pictures, COLUMNS).save(picture)
    print(*report["notes"], sep="\n")
    sys.exit("\n".join(report["warnings"]) or None)


if __name__ == "__main__":
    main(*sys.argv[1:])
