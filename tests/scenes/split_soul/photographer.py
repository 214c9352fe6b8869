"""Draws models in both renderers, in a process of its own: python -m ... FOLDER [PRC_LINE]."""

import sys
from contextlib import closing
from pathlib import Path

from panda3d.core import load_prc_file_data

from config.command_line import CommandLine
from config.system.log import start_log
from scenes.split_soul.offline.headless import HeadlessContext
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.showcase import Showcase
from scenes.split_soul.staged_figure import stage_figure

SIZE = (64, 64)


def main(folder, prc=""):
    start_log(Path(folder, "log.txt"))
    load_prc_file_data("test", prc)
    context = HeadlessContext()
    for path in Path(folder).glob("*.glb"):
        model = stage_figure(CommandLine(model=path))
        for renderer in ("pbr", "lite"):
            with context.render_target(SIZE) as target:
                framing = Framing.fitted(*SIZE, reach=model.reach)
                with closing(Showcase(target.buffer, renderer, model, framing, None)) as showcase:
                    assert showcase.quality == renderer
                    showcase.pose(0, 0)
                    target.picture(transparent=True).save(path.with_suffix(f".{renderer}.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
