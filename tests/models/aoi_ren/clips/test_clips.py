"""His clips. The general tests take every row of CLIPS, so they check a new clip too."""

from functools import cache

import numpy as np
import pytest

from models.aoi_ren.clips import CLIPS, clips
from models.aoi_ren.rig import SIDES
from models.aoi_ren.swords import SHORT
from models.figure.animator import Animator
from models.figure.skeleton import Move, posed
from models.geometry.arrays import length, transformed
from tests.models.aoi_ren.posed import ARMATURE, Posed, built

BY_NAME = {clip.name: clip for clip in clips(ARMATURE)}
STEPS = 98  # In a loop. Nearly all fall between keyframes.
TOUCHING = 0.0015  # Metres above the ground.
HANDS = "glove glove_thumb thumb index middle ring little"
SKIRTS = "skirt_panel hip_panel back_skirt_panel back_hip_panel"
TRUNK = "chest_plate belly_plates waist_wrap"
LONG_SWORD = "sword_sheath sword_guard sword_handle"
SHORT_SWORD = "short_blade_sheath short_blade_guard short_blade_handle"
# What moves, and what it must keep clear of.
CLEARANCES = {
    "hair_tail": f"outer_robe scarf_tail shoulder_guard {LONG_SWORD}",
    "crown back_strands side_locks": LONG_SWORD,
    "scarf_tail": f"outer_robe sleeve glove waist_wrap {SKIRTS} {LONG_SWORD} {SHORT_SWORD}",
    "sash": f"hakama {SKIRTS}",
    HANDS: f"hakama sash {TRUNK} {SKIRTS} {LONG_SWORD} {SHORT_SWORD}",
    "bracer sleeve": f"{TRUNK} hip_panel {LONG_SWORD} {SHORT_SWORD}",
    "skirt_panel back_skirt_panel": f"hakama shin_guard leg_wrap sandal {LONG_SWORD}",
    "short_blade_blade short_blade_guard": f"glove {TRUNK} bracer sleeve outer_robe sash",
    "sandal_left shin_guard_left": "sandal_right shin_guard_right leg_wrap_right",
    "sandal": "sword_sheath",
}
TUCKED_IN = 0.93  # At rest, cloth meets under the waist wrap above this height.


@cache
def played(name):
    """Each joint's matrix at each step of one loop, and at its end."""
    clip = BY_NAME[name]
    times = np.linspace(0, clip.seconds, STEPS + 1)
    return times, np.array([ARMATURE.matrices(clip.pose_at(seconds)) for seconds in times])


def path_of(parts, joint, name):
    """Where the vertices of rigid parts are at each step."""
    rest = Posed()
    points = rest.points(parts) - rest.joint(joint)[3, :3]
    return transformed(points, played(name)[1][:, ARMATURE.index[joint], None])


def crossed(figure, allowed=()):
    hips_at_rest = ARMATURE.matrices(ARMATURE.rest)[ARMATURE.index["hips"]]
    found, to_rest = {}, np.linalg.inv(figure.joint("hips")) @ hips_at_rest

    @cache
    def box(names):
        points = figure.points(names)
        return points.min(axis=0), points.max(axis=0)

    for moving, others in CLEARANCES.items():
        for other in others.split():
            (low, high), (other_low, other_high) = box(moving), box(other)
            if (moving, other) in allowed or (low > other_high).any() or (high < other_low).any():
                continue
            points = figure.crossings(moving, other)
            if moving != HANDS and other in f"hakama {SKIRTS}":
                points = points[transformed(points, to_rest)[:, 2] < TUCKED_IN]
            if len(points):
                found[moving, other] = len(points), str(points.mean(axis=0).round(2))
    return found


def test_he_idles_unless_asked_for_another_clip():
    assert [*BY_NAME][:5] == ["Idle", "Walk", "Run", "Bow", "Draw"]
    assert len(BY_NAME) == len(CLIPS)


@pytest.mark.parametrize("name", BY_NAME)
def test_a_clip_loops_without_a_jump(name):
    places = played(name)[1][..., 3, :3]
    assert places[-1] == pytest.approx(places[0], abs=1e-4)
    steps = np.diff(places, axis=0)
    jolts = length(steps - np.roll(steps, 1, axis=0)).max(axis=1)
    assert jolts[0] <= max(2 * jolts[1:].max(), 0.001)  # The start is on a keyframe, a small kink.


@pytest.mark.parametrize("name", BY_NAME)
def test_a_sandal_never_enters_the_ground_and_does_not_slide_on_it(name):
    times, speed = played(name)[0], BY_NAME[name].speed
    for side, _ in SIDES:
        points = path_of(f"sandal_{side}", f"foot_{side}", name)
        points[..., 1] -= speed * times[:, None]
        assert points[..., 2].min() > -TOUCHING
        is_down = points[..., 2] < TOUCHING
        assert is_down.any(axis=1).mean() > 0.25
        slides = np.diff(points[..., :2], axis=0) * (is_down[1:] & is_down[:-1])[..., None]
        assert length(slides.cumsum(axis=0)).max() < 0.01


@pytest.mark.parametrize(("name", "fewest", "most"), [("Walk", 1, 2), ("Run", 0, 1)])
def test_a_walk_keeps_a_foot_down_and_a_run_flies(name, fewest, most):
    heights = [path_of(f"sandal_{s}", f"foot_{s}", name)[..., 2].min(axis=1) for s, _ in SIDES]
    feet_down = (np.array(heights) < TOUCHING).sum(axis=0)
    assert (feet_down.min(), feet_down.max()) == (fewest, most)


@pytest.mark.parametrize("name", [name for name, clip in BY_NAME.items() if clip.speed])
def test_his_shoulders_turn_against_his_hips_and_each_arm_swings_against_its_leg(name):
    matrices = played(name)[1]
    hips, chest = (matrices[:, ARMATURE.index[joint], 0, 1] for joint in ("hips", "chest"))
    hand, knee = (matrices[:, ARMATURE.index[j], 3, 1] for j in ("wrist_left", "knee_left"))
    assert np.corrcoef(hips, chest)[0, 1] < -0.8 and np.corrcoef(hand, knee)[0, 1] < -0.5


def test_the_blade_leaves_along_its_sheath_and_his_hand_stays_on_its_grip():
    matrices = played("Draw")[1]
    sheath, hilt, hand = (
        matrices[:, ARMATURE.index[joint]] for joint in (SHORT.joint, SHORT.hilt, "wrist_right")
    )
    is_out = length(hilt[:, 3, :3] - sheath[:, 3, :3]) > 0.001
    grips = (hand @ np.linalg.inv(hilt))[is_out]
    assert is_out.mean() > 0.5 and np.ptp(grips[:, 3], axis=0).max() < 0.003
    assert np.ptp(grips[:, :3], axis=0).max() < 0.03

    drawn = length(hilt[:, 3, :3] - sheath[:, 3, :3])
    assert drawn.max() > SHORT.length
    for seconds in played("Draw")[0][is_out & (drawn < SHORT.length + 0.02)][::2]:
        figure = Posed(BY_NAME["Draw"].pose_at(seconds))
        assert not len(figure.crossings("short_blade_blade", "short_blade_sheath")), seconds


@pytest.mark.parametrize("name", BY_NAME)
def test_with_the_springs_running_nothing_passes_through_anything_else(name):
    clip = BY_NAME[name]
    animator, gripping = Animator(built(), clip), [(HANDS, "short_blade_handle")] * (name == "Draw")
    for frame in range(round(max(clip.seconds, 2) * 5)):
        pose = animator.advance(frame / 5)
        if frame % 5 == 2 or (clip.speed and frame >= 6):
            assert crossed(Posed(pose), gripping) == {}, frame / 5


def test_the_long_hilt_is_clear_of_his_hair_when_he_tilts_his_head_to_it():
    tilt = Move(hpr=(-15, -8, -16))
    figure = Posed(posed(ARMATURE, {"neck": tilt, "head": tilt}))
    assert not len(figure.crossings("crown back_strands side_locks", LONG_SWORD))
