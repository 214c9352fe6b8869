"""Both renderers' frame times with no window and no HUD, for a Linux machine with no display.

Run it as `python -m tests.benchmarks.offscreen [FOLDER]`. A folder gets a picture from each.
"""

import ctypes
import statistics
import sys
import time
from contextlib import closing
from itertools import product
from pathlib import Path

from direct.task.TaskManagerGlobal import taskMgr

from models.aoi_ren.figure import build
from scenes.split_soul.offline.headless import HeadlessContext
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.showcase import Showcase
from scenes.split_soul.staged_figure import StagedFigure

SIZES = ((1280, 720), (3840, 2160))
SETTLING_FRAMES, FRAMES = 10, 300


def frame_times(showcase):
    finish = ctypes.CDLL("libGL.so.1").glFinish
    times = []
    for frame in range(SETTLING_FRAMES + FRAMES):
        start = time.perf_counter()
        showcase.pose(frame / 60, frame / 240)
        taskMgr.step()
        finish()
        times.append(1000 * (time.perf_counter() - start))
    return times[SETTLING_FRAMES:]


def main(folder=None):
    context = HeadlessContext()
    print("| Renderer | Size | Median, ms | 95th percentile, ms |\n|---|---|---|---|")
    for quality, (width, height) in product(("pbr", "lite"), SIZES):
        figure, framing = StagedFigure(build()), Framing.fitted(width, height)
        with (
            context.render_target((width, height)) as target,
            closing(Showcase(target.buffer, quality, figure, framing)) as showcase,
        ):
            showcase.pose(0, 0)
            picture = target.picture(transparent=False)
            if folder:
                picture.save(Path(folder, f"{quality}-{height}.png"))
            target.buffer.clear_render_textures()  # A window's frames are not read back.
            times = frame_times(showcase)
            median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(f"| {showcase.quality} | {width}x{height} | {median:.1f} | {slow:.1f} |")
            gsg = target.buffer.get_gsg()
    print(f"\n{gsg.driver_renderer}, OpenGL {gsg.driver_version}")


if __name__ == "__main__":
    main(*sys.argv[1:])
