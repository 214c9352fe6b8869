"""Makes the pictures of Aoi Ren for the manual and the launcher, with the `render` command.

python -m tests.pictures.split_soul
"""

import subprocess
import sys
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).parents[2]
PICTURES = {
    "gui/pictures/split-soul.png": "--size 960x540 --yaw -16 --zoom 55 --time 1",
    "docs/pictures/split-soul.png": "--size 1280x720 --yaw -16 --time 1",
    "docs/pictures/sheet.png": "--size 1920x1080 --sheet",
    "docs/pictures/walk.webp": "--size 360x450 --yaw -35 --clip Walk --no-turn",
}

if __name__ == "__main__":
    for name, options in PICTURES.items():
        command = [sys.executable, ROOT / "main.py", "render", ROOT / name, *options.split()]
        subprocess.run(command, check=True)
        if name.endswith(".png"):  # `render` compresses for speed, and these are kept.
            Image.open(ROOT / name).save(ROOT / name, optimize=True)
