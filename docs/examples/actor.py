"""Aoi Ren as an Actor under stock simplepbr. The arrows walk him about, and Shift makes him run.

python main.py export aoi-ren.bam
python -m docs.examples.actor aoi-ren.bam
"""

import sys
from pathlib import Path

import simplepbr
from direct.actor.Actor import Actor
from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d import core

SPEEDS = {"Idle": 0.0, "Walk": 1.4, "Run": 4.0}  # Metres a second at which his feet do not slide.
TURN_SPEED = 180  # Degrees a second.
KEYS = core.KeyboardButton


def move(task: Task) -> int:
    is_down, seconds = base.mouseWatcherNode.is_button_down, base.clock.dt
    clip = ("Run" if is_down(KEYS.shift()) else "Walk") if is_down(KEYS.up()) else "Idle"
    if hero.get_current_anim() != clip:
        hero.loop(clip)
    turn = is_down(KEYS.left()) - is_down(KEYS.right())
    hero.set_h(hero, turn * TURN_SPEED * seconds)
    hero.set_y(hero, -SPEEDS[clip] * seconds)  # He faces -Y.
    base.camera.set_pos(hero.get_pos() + core.Vec3(0, -5.5, 2))
    base.camera.look_at(hero, 0, 0, 0.9)
    return Task.DS_cont


base = ShowBase()
base.disable_mouse()
base.set_background_color(0.03, 0.04, 0.08)
simplepbr.init(max_lights=1, use_hardware_skinning=False)  # Its shader has room for 100 joints.
# The engine would look for a relative path beside this script, not in the current folder.
hero = Actor(core.Filename.from_os_specific(str(Path(sys.argv[1]).resolve())))
hero.reparent_to(base.render)

sun, sky = core.DirectionalLight("sun"), core.AmbientLight("sky")
sun.set_color((3, 2.8, 2.6, 1))
sun.set_direction((-1, 2, -2))
sky.set_color((0.2, 0.25, 0.4, 1))
for light in (sun, sky):
    base.render.set_light(base.render.attach_new_node(light))

tile = core.CardMaker("tile")
tile.set_frame(-0.48, 0.48, -0.48, 0.48)
tile.set_color(0.1, 0.12, 0.18, 1)
floor = base.render.attach_new_node("floor")
for at in range(400):
    floor.attach_new_node(tile.generate()).set_pos_hpr(at % 20 - 10, at // 20 - 10, 0, 0, -90, 0)
floor.flatten_strong()
base.task_mgr.add(move)
base.run()
