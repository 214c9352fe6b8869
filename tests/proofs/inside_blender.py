"""Run by Blender, for blender.py. He faces -Y, his left is +X, and he starts in a T."""

import sys
from math import cos, radians, sin
from pathlib import Path

import bpy
import numpy
from mathutils import Matrix, Vector

FOLDER = Path(sys.argv[-1])
LIMBS = {"shoulder": "elbow", "elbow": "wrist", "leg": "knee", "knee": "foot"}


def both(**turns):
    """Each joint's turns on his left, and their mirror image on his right."""
    mirrored = {
        f"{joint}_right": [(axis, angle if axis == "X" else -angle) for axis, angle in steps]
        for joint, steps in turns.items()
    }
    return {f"{joint}_left": steps for joint, steps in turns.items()} | mirrored


ARMS_DOWN = both(shoulder=[("Y", 62)], elbow=[("Z", -25)])
SQUAT = {"spine": [("X", 16)], "chest": [("X", 12)], "neck": [("X", -20)]} | both(
    leg=[("X", -100), ("Z", 20)],
    knee=[("X", 125)],
    foot=[("X", -25)],
    shoulder=[("Z", -70)],
    elbow=[("Z", -30)],
)
KICK = both(shoulder=[("Y", 35)], elbow=[("Z", -115)]) | {
    "hips": [("X", -15)],
    "leg_right": [("X", -110)],
    "foot_right": [("X", 35)],
    "leg_left": [("X", 15)],
}
OVERHEAD = both(clavicle=[("Y", -22)], shoulder=[("Y", -52)], elbow=[("Z", -15)])
BEND = ARMS_DOWN | {"spine": [("X", 30), ("Z", 30)], "chest": [("X", 30), ("Z", 30)]}
FIST = both(
    thumb_1=[("X", 35)],
    thumb_2=[("Z", 25), ("X", 25)],
    thumb_3=[("Z", 50)],
    **{
        f"{finger}_{number}": [("Y", angle)]
        for finger in ("index", "middle", "ring", "little")
        for number, angle in ((1, 85), (2, 100), (3, 65))
    },
)
BOW = ARMS_DOWN | {"neck": [("X", 25)], "head": [("X", 25)]}
# (label, pose, the joint in the middle, metres high, degrees round from the front)
SHOTS = (
    ("rest", {}, "hips", 2.3, 10),
    ("squat", SQUAT, "hips", 1.8, 40),
    ("squat, behind", SQUAT, "hips", 1.8, 135),
    ("high kick", KICK, "hips", 2.2, 50),
    ("high kick, outside", KICK, "hips", 2.2, -80),
    ("arms overhead", OVERHEAD, "neck", 1.5, 20),
    ("60 degree bend and twist", BEND, "chest", 1.5, -30),
    ("bend and twist, behind", BEND, "chest", 1.5, -130),
    ("fist", FIST, "middle_1_left", 0.26, 35),
    ("bowed head", BOW, "head", 0.55, 100),
)


def set_pose(armature, pose):
    for bone in armature.pose.bones:
        turn, axes = Matrix.Identity(3), bone.bone.matrix_local.to_3x3()
        for axis, angle in pose.get(bone.name, ()):
            turn = Matrix.Rotation(radians(angle), 3, axis) @ turn
        bone.matrix_basis = (axes.inverted() @ turn @ axes).to_4x4()
    bpy.context.view_layer.update()


def report(armature):
    meshes = [each for each in bpy.data.objects if each.type == "MESH" and each.parent == armature]
    bones = armature.data.bones
    misses = [
        (bones[f"{joint}_{side}"].tail_local - bones[f"{child}_{side}"].head_local).length
        for joint, child in LIMBS.items()
        for side in ("left", "right")
    ]
    if max(misses) > 0.001:
        raise ValueError(f"A limb's bone ends {max(misses):.3f} m from the next joint.")
    keys = [key.name for m in meshes if m.data.shape_keys for key in m.data.shape_keys.key_blocks]
    return (
        f"Blender {bpy.app.version_string}: {len(bones)} bones, each limb's ending at the next.\n"
        f"Meshes: {', '.join(each.name for each in meshes)}.\nShape keys: {', '.join(keys)}."
    )


def set_up_picture(scene):
    scene.render.engine, scene.cycles.samples, scene.cycles.use_denoising = "CYCLES", 10, False
    scene.cycles.max_bounces = 1
    scene.render.resolution_x, scene.render.resolution_y = 400, 500
    scene.view_settings.view_transform = "Standard"
    scene.world = bpy.data.worlds.new("sky")
    scene.world.color = 0.6, 0.65, 0.72
    bpy.ops.object.camera_add()
    scene.camera = bpy.context.object
    scene.camera.data.type = "ORTHO"
    bpy.ops.object.light_add(type="SUN", rotation=(-0.5, 0.4, 0))
    bpy.context.object.data.energy, bpy.context.object.parent = 2.2, scene.camera


def main():
    numpy.bool = bool  # Blender 3.4's importer still uses this name.
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=str(FOLDER / "aoi_ren.glb"))
    armature = next(each for each in bpy.data.objects if each.type == "ARMATURE")
    armature.animation_data_clear()
    (FOLDER / "report.txt").write_text(report(armature))

    scene = bpy.context.scene
    set_up_picture(scene)
    for number, (label, pose, middle, metres, degrees) in enumerate(SHOTS):
        set_pose(armature, pose)
        away = Vector((sin(radians(degrees)), -cos(radians(degrees)), 0.12))
        scene.camera.location = armature.pose.bones[middle].head + away * 4
        scene.camera.rotation_euler = away.to_track_quat("Z", "Y").to_euler()
        scene.camera.data.ortho_scale = metres
        scene.render.filepath = str(FOLDER / f"{number:02} {label}.png")
        bpy.ops.render.render(write_still=True)


main()
