"""His joints, weights and morphs."""

from dataclasses import replace

import numpy as np
import pytest

from models.aoi_ren import humanoid
from models.aoi_ren.clips import idle
from models.aoi_ren.expressions import EXPRESSIONS
from models.aoi_ren.figure import MORPHS
from models.aoi_ren.rig import DIGITS, SKELETON
from models.figure.face import blink
from models.figure.skeleton import Move, posed
from models.geometry.arrays import cross, dot, length, normalized
from tests.models.aoi_ren.posed import ARMATURE, Posed, assembled

RELEASED = "root hips chest head eyes eyelids shut_lids"
RELEASED_PAIRS = """shoulder elbow wrist leg foot side_cloth hair_tail_1 hair_tail_2 hair_tail_3
    scarf_1 scarf_2 scarf_3 sash_1 sash_2"""
# How far each joint turns from the pose that he is modelled in: heading, pitch and roll.
RANGES = {
    "spine": ((-30, 30), (-20, 30), (-20, 20)),
    "chest": ((-30, 30), (-20, 30), (-20, 20)),
    "neck": ((-35, 35), (-25, 25), (-20, 20)),
    "head": ((-40, 40), (-25, 25), (-20, 20)),
    "clavicle_left": ((-15, 15), (), (-25, 8)),
    "shoulder_left": ((-45, 45), (-110, 45), (-115, 15)),
    "elbow_left": ((), (-110, 25), ()),
    "wrist_left": ((-50, 50), (-30, 30), (-55, 55)),
    "leg_left": ((-35, 35), (-110, 30), (-45, 12)),
    "knee_left": ((), (-18, 110), ()),
    "foot_left": ((-20, 20), (-30, 40), (-15, 15)),
    "toes_left": ((), (-40, 10), ()),
    **{f"{digit}_{n}_left": ((), (), (-10, 85)) for digit in DIGITS for n in (1, 2, 3)},
}
# Where one part ends inside or against another: (part, the heights of its end, what it meets).
SEAMS = (
    ("neck", (1.55, 2), "head jaw back_strands"),
    ("neck", (0, 1.43), "scarf_ring outer_robe inner_robe"),
    ("jaw", (0, 2), "head neck"),
    ("outer_robe", (0, 1.09), "waist_wrap"),
    ("inner_robe", (0, 1.09), "waist_wrap"),
    ("lapel_left", (0, 1.44), "outer_robe inner_robe scarf_ring"),
    ("sleeve_left", (1.375, 2), "outer_robe"),
    ("sleeve_cuff_left", (0, 2), "sleeve_left"),
    ("forearm_left", (1.14, 2), "sleeve_left"),
    ("forearm_left", (0, 0.925), "glove_left"),
    ("hakama_left", (1.04, 2), "waist_wrap"),
    ("hakama_left", (0, 0.45), "knee_left"),
    ("hip_panel_left", (1.05, 2), "waist_wrap"),
    ("skirt_panel_left", (1.05, 2), "waist_wrap"),
    ("skirt_hem_left", (0, 2), "skirt_panel_left"),
    ("leg_wrap_left", (0.39, 2), "knee_left"),
    ("foot_left", (0.15, 2), "leg_wrap_left"),
    ("index_left", (0.848, 2), "glove_left"),
    ("thumb_left", (0.875, 2), "glove_thumb_left"),
)
WIDEST_GAP = 0.014  # Metres by which a vertex at a seam may leave the nearest one across it.


def extremes(joint):
    for axis, angles in enumerate(RANGES[joint]):
        for angle in angles:
            yield posed(ARMATURE, {joint: Move(hpr=tuple(np.eye(3)[axis] * angle))})


def opened_seams(poses, whole):
    rest = Posed(whole=whole)
    ends = []
    for name, (low, high), others in SEAMS:
        heights = rest.positions[:, 2]
        end = np.flatnonzero(rest.rows(name) & (low < heights) & (heights < high))
        near = np.flatnonzero(rest.rows(others))
        distances = length(rest.positions[end, None] - rest.positions[near])
        assert len(end), name
        ends.append((name, end, near[distances.argsort(axis=1)[:, :8]], distances.min(axis=1)))
    found = {}
    for pose in poses:
        at = Posed(pose, whole).positions
        for name, end, nearest, gaps in ends:
            widening = (length(at[end, None] - at[nearest]).min(axis=1) - gaps).max()
            if widening > max(WIDEST_GAP, found.get(name, 0)):
                found[name] = widening
    return found


@pytest.mark.parametrize("joint", [name for name in RANGES if name[-7:-5] not in ("_2", "_3")])
def test_no_seam_opens_through_a_joints_range(joint):
    assert opened_seams(extremes(joint), assembled()) == {}


def test_a_seam_that_does_open_is_found():
    whole = assembled()
    joints = whole.joints.copy()
    joints[Posed().rows("outer_robe")] = ARMATURE.index["chest"]
    assert "outer_robe" in opened_seams(extremes("spine"), replace(whole, joints=joints))


def test_through_every_range_nothing_collapses_and_plates_and_swords_stay_rigid():
    made_of = [part.paint.drawn_as.name for part in assembled().parts]
    is_hard = np.isin(made_of, ("steel", "brass", "lacquer"))[assembled().owners]
    assert (assembled().weights[is_hard, 0] == 1).all()
    for joint in RANGES:
        rows = (assembled().joints == ARMATURE.index[joint]).any(axis=1)
        for pose in extremes(joint):
            assert np.linalg.det(Posed(pose).blends[rows]).min() > 0.25, joint


@pytest.mark.parametrize("fine", [False, True])
def test_each_vertex_has_at_most_four_weights_and_they_sum_to_one(fine):
    weights = assembled(fine).weights
    assert weights.shape[1] == 4 and weights.min() >= 0
    assert np.allclose(weights.sum(axis=1), 1)


def test_every_released_joint_still_moves_something():
    pairs = [f"{name}_{side}" for name in RELEASED_PAIRS.split() for side in ("left", "right")]
    carriers = {*assembled().joints[assembled().weights > 0].tolist()}
    moving = carriers.union(*map(ARMATURE.ancestors, carriers))
    assert {ARMATURE.index[name] for name in RELEASED.split() + pairs} <= moving


def test_his_legs_follow_his_hips_and_his_skirt_follows_his_thigh():
    turned = Posed(posed(ARMATURE, {"hips": Move(hpr=(90, 0, 0))}))
    assert turned.joint("foot_left")[3, 1] == pytest.approx(SKELETON["foot_left"].rest.x)
    kick = Posed(posed(ARMATURE, {"leg_left": Move(hpr=(0, -90, 0))}))
    assert kick.points("skirt_panel_left")[:, 1].min() < -0.45


def test_in_the_t_pose_his_arms_are_level_his_palms_down_and_his_soles_on_the_ground():
    figure = Posed(posed(ARMATURE, humanoid.t_pose()))
    place = {bone: figure.joint(joint)[3, :3] for bone, joint in humanoid.HUMAN_BONES.items()}
    for side, sign in (("left", 1), ("right", -1)):
        arm = [place[side + bone] for bone in ("UpperArm", "LowerArm", "Hand", "MiddleDistal")]
        assert (normalized(np.diff(arm, axis=0))[:, 0] * sign > 0.99).all()
        leg = [place[side + bone] for bone in ("UpperLeg", "LowerLeg", "Foot")]
        assert (normalized(np.diff(leg, axis=0))[:, 2] < -0.999).all()
        assert place[f"{side}Toes"][0] == pytest.approx(place[f"{side}Foot"][0], abs=1e-3)
        assert place[f"{side}ThumbDistal"][1] < place[f"{side}LittleDistal"][1] - 0.05
        assert figure.points(f"hand_plate_{side}")[:, 2].mean() > place[f"{side}Hand"][2]
        assert figure.points(f"sandal_{side}")[:, 2].min() == pytest.approx(0, abs=1e-4)


def showing(name, morph, weight=1, side=1):
    """The share of one side of a part that can be seen from straight ahead, past the skin."""
    weights = np.array([weight * (each == morph) for each in MORPHS])
    figure = Posed(ARMATURE.rest._replace(morphs=weights), assembled(True))
    points = figure.triangles(name).mean(axis=1)[::3]
    points, skin = points[points[:, 0] * side > 0, None], figure.triangles("head")
    skin = skin[(np.abs(skin[:, 0, 2] - points[..., 2].mean()) < 0.04) & (skin[:, 0, 1] < -0.05)]
    turns = cross(np.roll(skin, -1, axis=1) - skin, points[:, :, None] - skin)[..., 1]
    normals = cross(skin[:, 1] - skin[:, 0], skin[:, 2] - skin[:, 0])
    is_covered = (turns <= 0).all(axis=-1) & (dot(points - skin[:, 0], normals) < 0)
    return 1 - is_covered.any(axis=1).mean()


def test_a_blink_hides_the_eye_or_eyes_that_it_names():
    seen = {
        morph: [showing("iris", morph, side=side) > 0.05 for side in (1, -1)]
        for morph in ("aa", "blink", "blinkLeft", "blinkRight")
    }
    assert list(seen.values()) == [[True, True], [False, False], [False, True], [True, False]]


@pytest.mark.parametrize("weight", [0, 0.5, 1])
def test_his_lashes_show_all_through_a_blink(weight):
    assert showing("upper_lids", "blink", weight) > 0.7


def test_every_morph_differs_is_restrained_and_moves_only_his_face():
    whole = assembled(True)
    changes = np.array([whole.morph(name) for name in EXPRESSIONS])
    farthest = length(changes).max(axis=1)
    assert farthest.min() > 0.003 and farthest.max() < 0.035
    assert whole.positions[changes.any(axis=(0, 2)), 2].min() > 1.48
    assert len({change.tobytes() for change in changes}) == 13


def test_he_blinks_briefly():
    shut = [blink(frame / 60) > 0.9 for frame in range(round(idle.LOOP_SECONDS * 60))]
    assert 0 < sum(shut) < 0.03 * len(shut)
