"""Draws models in both renderers, in a process of its own: python -m ... FOLDER [PRC_LINE]."""

import sys
from contextlib import closing
from pathlib import Path

from panda3d.core import load_prc_file_data

from config.log import start_log
from scenes.split_soul.framing import Framing
from scenes.split_soul.guest import Guest
from scenes.split_soul.showcase import Showcase
from scenes.split_soul.studio import Studio

SIZE = (64, 64)


def main(folder, prc=""):
    start_log(Path(folder, "log.txt"))
    load_prc_file_data("test", prc)
    studio = Studio()
    for path in Path(folder).glob("*.glb"):
        guest = Guest(path)
        for renderer in ("pbr", "lite"):
            with studio.easel(SIZE, 1) as easel:
                framing = Framing.fitted(*SIZE, reach=guest.reach)
                with closing(Showcase(easel.buffer, renderer, guest, framing, False)) as showcase:
                    assert showcase.renderer.name == renderer
                    showcase.pose(0, 0)
                    easel.picture(transparent=True).save(path.with_suffix(f".{renderer}.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
