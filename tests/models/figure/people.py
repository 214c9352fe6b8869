"""Skeletons as other tools name and save them."""

import numpy as np

from models.figure.armature import Armature
from models.figure.caption import Caption
from models.figure.clip import Clip
from models.figure.figure import Figure
from models.figure.material import Material
from models.figure.mesh import Mesh, Skin
from models.figure.pose import Pose, multiplied, quaternions, rotation_matrices
from models.geometry.arrays import normalized

# Each rig's names for its trunk, an arm, a leg and a finger. {s} is l or r, and {S} Left or Right.
RIGS = {
    "Mixamo": (
        "Hips Spine Spine1 Spine2 Neck Head",
        "{S}Shoulder {S}Arm {S}ForeArm {S}Hand",
        "{S}UpLeg {S}Leg {S}Foot {S}ToeBase",
        "{S}Hand{digit}{n}",
    ),
    "Unreal": (
        "pelvis spine_01 spine_02 spine_03 spine_04 spine_05 neck_01 neck_02 head",
        "clavicle_{s} upperarm_{s} lowerarm_{s} hand_{s}",
        "thigh_{s} calf_{s} foot_{s} ball_{s}",
        "{digit}_0{n}_{s}",
    ),
    "Godot": (
        "Hips Spine Chest UpperChest Neck Head",
        "{S}Shoulder {S}UpperArm {S}LowerArm {S}Hand",
        "{S}UpperLeg {S}LowerLeg {S}Foot {S}Toes",
        "",
    ),
    "Rigify": (
        "DEF-spine " + " ".join(f"DEF-spine.00{n}" for n in range(1, 7)),
        "DEF-shoulder.{s} DEF-upper_arm.{s} DEF-forearm.{s} DEF-hand.{s}",
        "DEF-thigh.{s} DEF-shin.{s} DEF-foot.{s} DEF-toe.{s}",
        "DEF-f_{digit}.0{n}.{s}",
    ),
    "KayKit": (
        "hips spine chest head",
        "- upperarm.{s} lowerarm.{s} hand.{s}",
        "upperleg.{s} lowerleg.{s} foot.{s} toes.{s}",
        "",
    ),
    "Quaternius": (
        "Body Hips Abdomen Torso Neck Head",
        "Shoulder.{s} UpperArm.{s} LowerArm.{s} Wrist.{s}",
        "UpperLeg.{s} LowerLeg.{s} Foot.{s} -",
        "{digit}{n}.{s}",
    ),
    "Aoi Ren": (
        "hips spine chest neck head",
        "clavicle_{S} shoulder_{S} elbow_{S} wrist_{S}",
        "leg_{S} knee_{S} foot_{S} toes_{S}",
        "{digit}_{n}_{S}",
    ),
}
HUNG_FROM_THE_ROOT = {"Quaternius": ["Foot"], "Rigify": ["UpperLeg", "Shoulder", "UpperArm"]}
ARM, LEG = ("Shoulder", "UpperArm", "LowerArm", "Hand"), ("UpperLeg", "LowerLeg", "Foot", "Toes")


def turn(axis, degrees):
    half = np.radians(degrees) / 2
    return rotation_matrices(np.array([*np.eye(3)[axis] * np.sin(half), np.cos(half)]))


def person(rig, *, rename=str, droop=0, legs=1.0, girth=0.12, saved=None, seed=0):
    """A figure with no humanoid map, and the joint that each bone of its limbs should get.

    Its arms `droop` by degrees from a T, each joint has random axes, and `saved` moves it all.
    """
    trunk, arm, leg, finger = RIGS[rig]
    names, parents, places, bones = ["root"], [-1], [np.zeros(3)], {}

    def add(name, parent, place):
        names.append(rename(name)), parents.append(parent), places.append(np.array(place, float))
        return len(names) - 1

    hips, joint = 0.1 + 0.8 * legs, 0
    heights = np.linspace(hips, hips + 0.6, len(trunk.split()))
    spine = [joint := add(n, joint, (0, 0, z)) for n, z in zip(trunk.split(), heights, strict=True)]
    bones |= {"hips": spine[0], "head": spine[-1]}
    chest = spine[{"KayKit": -2, "Rigify": -4, "Unreal": -4}.get(rig, -3)]
    for side, sign in (("left", 1), ("right", -1)):
        words, out = {"s": side[0], "S": side.title()}, turn(1, sign * droop)[0, :3] * sign
        shoulder, x = np.array([0.17 * sign, 0, hips + 0.42]), 0.09 * sign
        arm_places = [shoulder * (0.2, 1, 1), *(shoulder + out * far for far in (0, 0.28, 0.54))]
        leg_places = [(x, 0, hips), (x, -0.02, hips / 2), (x, 0, 0.1), (x, -0.13, 0.02)]
        for joint, *limb in ((chest, ARM, arm, arm_places), (spine[0], LEG, leg, leg_places)):
            for bone, name, place in zip(limb[0], limb[1].split(), limb[2], strict=True):
                if name != "-":
                    parent = 0 if bone in HUNG_FROM_THE_ROOT.get(rig, ()) else joint
                    joint = bones[side + bone] = add(name.format(**words), parent, place)
        for digit, y in (("Index", -0.02), ("Middle", 0), ("Ring", 0.02)) if finger else ():
            joint = bones[side + "Hand"]
            for n, part in enumerate(("Proximal", "Intermediate", "Distal"), 1):
                place = shoulder + out * (0.6 + 0.03 * n) + (0, y, 0)
                name = finger.format(digit=digit, n=n, **words)
                joint = bones[side + digit + part] = add(name, joint, place)

    count, saved = len(names), np.eye(4) if saved is None else saved
    world = rotation_matrices(normalized(np.random.default_rng(seed).normal(size=(count, 4))))
    world[:, 3, :3] = places
    local = world @ np.linalg.inv(np.vstack([world, [np.eye(4)]])[parents])
    rest = Pose(local[:, 3, :3], quaternions(local[:, :3, :3]), np.ones((count, 3)), np.zeros(0))
    armature = Armature(names, parents, rest, np.array([saved, *[np.eye(4)] * (count - 1)]))

    def block(bone, low, high):
        points = np.stack(np.meshgrid(*np.linspace(low, high, 7).T), axis=-1).reshape(-1, 3)
        points = (points @ np.linalg.inv(world[bones[bone], :3, :3])).astype(np.float32)
        indices = np.arange(len(points))[:, None]
        return Mesh(bone, Material(bone), indices, points, Skin.rigid(len(points), bones[bone]))

    meshes = [
        block("hips", (-girth, -0.1, -0.2), (girth, 0.1, 0.25)),
        *(block(s + "Foot", (-0.04, -0.18, -0.1), (0.04, 0.06, 0)) for s in ("left", "right")),
        *(block(s + "Hand", [-0.03] * 3, [0.03] * 3) for s in ("left", "right")),
    ]
    return Figure(Caption(rig), armature, meshes, source=f"{rig}.glb"), bones


def flailing(figure, bones):
    """A clip in which each of these bones swings by up to 40 degrees, about an axis of its own."""
    joints = list(bones.values())
    axes = normalized(np.random.default_rng(1).normal(size=(len(joints), 3)))

    def pose_at(seconds):
        pose, half = figure.armature.rest.copy(), 0.35 * np.sin(seconds * np.pi)
        swings = np.hstack([axes * np.sin(half), np.full((len(joints), 1), np.cos(half))])
        pose.rotations[joints] = multiplied(pose.rotations[joints], swings)
        return pose

    return Clip("Flail", 2.0, pose_at)


def places(figure, pose):
    matrices = figure.matrices(pose)
    return {bone: matrices[joint, 3, :3] for bone, joint in figure.humanoid.items()}
