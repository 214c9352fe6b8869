"""Imports the .glb into Blender, and renders him in hard poses: no gap, tear or collapsed joint."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from config.command_line import CommandLine
from scenes.split_soul.offline.export import export
from tests.proofs import contact_sheet

SCRIPT = Path(__file__).with_name("inside_blender.py")


def main(picture):
    if not shutil.which("blender"):
        sys.exit("This proof needs Blender on the PATH.")
    with tempfile.TemporaryDirectory() as folder:
        export(CommandLine(file=Path(folder, "aoi_ren.glb")))
        options = ["--background", "--factory-startup", "--python-exit-code", "1"]
        command = ["blender", *options, "--python", SCRIPT, "--", folder]
        done = subprocess.run(command, capture_output=True, text=True, timeout=900)
        if done.returncode:
            sys.exit(done.stdout[-2000:] + done.stderr)
        print(Path(folder, "report.txt").read_text())
        shots = sorted(Path(folder).glob("*.png"))
        contact_sheet([(shot.stem[3:], Image.open(shot)) for shot in shots], 5).save(picture)


if __name__ == "__main__":
    main(*sys.argv[1:])
