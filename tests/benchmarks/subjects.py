"""What is measured. Each subject is a process that draws frames when its standard input asks.

It answers a line that holds a number with that many frame times, and "memory" with its peak
resident size. Every frame is finished with glFinish, so the time includes the driver's work.
"""

import ctypes
import json
import resource
import sys
import time
from itertools import count, cycle

WIDTH, HEIGHT = 1280, 720
FRAME_NUMBERS, ZOOM_FRAME = count(), 120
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
    """His .bam as an Actor, through simplepbr with one light and no MSAA, shadows or stage."""
    import simplepbr
    from direct.actor.Actor import Actor
    from direct.showbase.ShowBase import ShowBase
    from panda3d.core import DirectionalLight, load_prc_file_data

    load_prc_file_data("", f"win-size {WIDTH} {HEIGHT}\nsync-video false")
    base = ShowBase()
    simplepbr.init(msaa_samples=0, enable_shadows=False, max_lights=1, use_hardware_skinning=False)
    base.render.set_light(base.render.attach_new_node(DirectionalLight("key")))
    actor = Actor(f"{sys.argv[2]}/aoi-ren.bam")
    actor.reparent_to(base.render)
    actor.set_pos(0, 4.3, -0.9)
    actor.loop("Idle")
    serve(base.task_mgr.step)


def zooming(director):
    """Two seconds after the start, the wheel is turned all the way in."""
    from direct.showbase.MessengerGlobal import messenger

    if next(FRAME_NUMBERS) == ZOOM_FRAME:
        for _ in range(5):
            messenger.send("wheel_up")


SUBJECTS = {
    "Pyxel": pyxel_rectangles,
    "bare ShowBase": bare_showbase,
    "stock simplepbr": stock_simplepbr,
    "lite": lambda: program("split-soul", "--quality", "lite"),
    "pbr": lambda: program("split-soul", "--quality", "pbr"),
    "lite model": lambda: program(
        "split-soul", "--quality", "lite", "--model", f"{sys.argv[2]}/model.glb"
    ),
    "lite zooming": lambda: program("split-soul", "--quality", "lite", each_frame=zooming),
    "lite motion": lambda: program(
        "split-soul", "--quality", "lite", "--motion", f"{sys.argv[2]}/motion.glb"
    ),
    "title": lambda: program("undertale1"),
    "meadow": lambda: program("undertale1", "--seed", "1", prepare=in_meadow),
    "dodge": lambda: program("undertale1", "--seed", "1", prepare=in_dodge),
    "scene switches": lambda: program(each_frame=lambda director: director.demand(next(TOUR))),
}

if __name__ == "__main__":
    SUBJECTS[sys.argv[1]]()
