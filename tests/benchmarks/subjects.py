"""What is measured. Each subject is a process that draws frames when its standard input asks.

It answers a line that holds a number with that many frame times, and "memory" with its peak
resident size. Every frame is finished with glFinish, so the time includes the driver's work.
"""

import ctypes
import json
import resource
import sys
import time
from itertools import cycle
from math import radians

WIDTH, HEIGHT = 1280, 720
TOUR = cycle(("SplitSoul", "Launcher", "Undertale1", "Launcher"))


def serve(draw, prepare=lambda: None):
    finish = ctypes.CDLL("libGL.so.1").glFinish
    draw()
    finish()
    print("ready", flush=True)
    for request in sys.stdin:
        if request.strip() == "memory":
            print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, flush=True)
            continue
        times = []
        for _ in range(int(request)):
            prepare()
            start = time.perf_counter()
            draw()
            finish()
            times.append(1000 * (time.perf_counter() - start))
        print(json.dumps(times), flush=True)


def pyxel_rectangles():
    import pyxel

    pyxel.init(WIDTH // 4, HEIGHT // 4, fps=10_000, display_scale=4)

    def draw():
        pyxel.cls(1)
        for index in range(330):
            pyxel.rect((index * 37 + pyxel.frame_count) % 312, index * 53 % 172, 8, 8, index % 16)
        pyxel.flip()

    serve(draw)


def bare_showbase():
    from direct.showbase.ShowBase import ShowBase
    from panda3d.core import load_prc_file_data

    load_prc_file_data("", f"win-size {WIDTH} {HEIGHT}\nsync-video false")
    serve(ShowBase().task_mgr.step)


def program(*arguments, prepare=None, each_frame=None):
    """The real program, started as main.py starts it, with the benchmark as its main loop."""
    from config.system.heap import collect_less_often

    collect_less_often()  # main() does this before it imports the engine.

    from panda3d.core import ClockObject

    import main
    from scenes.application import Application

    def play(application, scene):
        base, director = application.context.base, application.director
        director.demand(scene)
        base.clock.set_mode(ClockObject.M_non_real_time)  # No cap, and one tick in every frame.
        base.clock.set_dt(1 / 60)

        def draw():
            if each_frame:
                each_frame(director)
            base.task_mgr.step()

        serve(draw, lambda: prepare and prepare(director))

    Application.play = play
    sys.argv[1:] = [*arguments, "--size", f"{WIDTH}x{HEIGHT}", "--data-dir", sys.argv[2]]
    sys.exit(main.main())


def in_meadow(director):
    from tests.scenes.undertale1.player import Player

    if not director.run.in_progress:
        Player(director.run.game).start()


def in_dodge(director):
    from scenes.undertale1.rules.pad import Command
    from tests.scenes.undertale1.player import Player

    game = director.run.game
    if not (game.battle and game.battle.dodge):
        Player(game).start().meet_wraith().choose(Command.TALK).reach_dodge()


def stock_simplepbr():
    """The same meshes, lights, scenery and HUD, through simplepbr with no MSAA and no shadows."""
    import simplepbr
    from direct.showbase.ShowBase import ShowBase
    from panda3d.core import CullBinManager, load_prc_file_data

    from gui.screens.hud import Hud, panel_box
    from models.aoi_ren.figure import build
    from scenes.split_soul.rendering import glsl, props
    from scenes.split_soul.rendering.framing import Framing, stand_at_eye
    from scenes.split_soul.rendering.lighting import light_up
    from scenes.split_soul.rendering.scenery import Scenery
    from scenes.split_soul.staged_figure import StagedFigure

    load_prc_file_data("", f"win-size {WIDTH} {HEIGHT}\nsync-video false")
    base = ShowBase()
    base.disable_mouse()
    framing = Framing.fitted(WIDTH, HEIGHT, panel_box(WIDTH, HEIGHT))
    base.cam.node().set_lens(framing.lens(framing.full_rect))
    stand_at_eye(base.camera)
    simplepbr.init(msaa_samples=0, enable_shadows=False, enable_fog=True, max_lights=3)
    light_up(base.render)

    figure = StagedFigure(build())
    turntable = props.turntable(figure, base.win.get_gsg(), grounded=True).root
    turntable.reparent_to(base.render)
    props.pedestal(fine=False).root.reparent_to(base.render)
    backdrop = base.render.attach_new_node("backdrop")
    backdrop.set_depth_write(False)
    backdrop.set_two_sided(True)
    bins = CullBinManager.get_global_ptr()
    bins.set_bin_sort("fixed", bins.get_bin_sort("opaque") - 1)
    scenery = Scenery(backdrop, base.win.get_gsg())
    plane = framing.pixel_plane(backdrop)
    sky = scenery.frame(framing, plane)
    sky.reparent_to(plane)
    # The sky's shaders are meant to run once. In every frame they would make this peer look slow.
    for node in (sky, *sky.children):
        glsl.shade(node, base.win.get_gsg(), "paint.vert", "paint.frag")
    Hud(base, print)

    def draw():
        seconds = base.clock.frame_count / 60
        turntable.set_h(15 * seconds)
        figure.advance(seconds, radians(15 * seconds))
        scenery.pose(seconds)
        base.task_mgr.step()

    serve(draw)


SUBJECTS = {
    "Pyxel": pyxel_rectangles,
    "bare ShowBase": bare_showbase,
    "stock simplepbr": stock_simplepbr,
    "lite": lambda: program("split-soul", "--quality", "lite"),
    "pbr": lambda: program("split-soul", "--quality", "pbr"),
    "lite model": lambda: program(
        "split-soul", "--quality", "lite", "--model", f"{sys.argv[2]}/model.glb"
    ),
    "title": lambda: program("undertale1"),
    "meadow": lambda: program("undertale1", "--seed", "1", prepare=in_meadow),
    "dodge": lambda: program("undertale1", "--seed", "1", prepare=in_dodge),
    "scene switches": lambda: program(each_frame=lambda director: director.demand(next(TOUR))),
}

if __name__ == "__main__":
    SUBJECTS[sys.argv[1]]()
