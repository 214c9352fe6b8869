"""Makes the pictures of Aoi Ren for the manual and the launcher, with the `render` command.

python -m tests.pictures.split_soul
"""

import subprocess
import sys
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).parents[2]
LAUNCHER_CARD = "gui/pictures/split-soul.png"
PICTURES = {
    LAUNCHER_CARD: "--size 2240x1260 --yaw -14",
    "docs/pictures/split-soul.png": "--size 1280x720 --yaw -14",
    "docs/pictures/sheet.png": "--size 1920x1080 --sheet",
    "docs/pictures/turn.webp": "--size 240x300",
}
WAIST_UP = (380, 6, 1340, 546)

if __name__ == "__main__":
    for name, options in PICTURES.items():
        command = [sys.executable, ROOT / "main.py", "render", ROOT / name, *options.split()]
        subprocess.run(command, check=True)
    Image.open(ROOT / LAUNCHER_CARD).crop(WAIST_UP).save(ROOT / LAUNCHER_CARD, optimize=True)
