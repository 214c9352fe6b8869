"""His stance, his idle and his springs."""

from math import atan2, degrees, pi

import numpy as np
import pytest

from models.aoi_ren.clips import idle
from models.aoi_ren.figure import MORPHS
from models.aoi_ren.rig import WAIST
from models.aoi_ren.stance import FOOTINGS
from models.figure.skeleton import Move, posed
from models.geometry.arrays import dot, length, normalized
from models.scenery import stage
from models.scenery.red_sweep import red_sweep
from scenes.split_soul.staged_figure import StagedFigure
from tests.models.aoi_ren.posed import ARMATURE, Posed, built, idling, settled

# (seconds, yaw, spin). The wind keeps its direction as he turns, so each yaw is another case.
STANDING = [(0, 0, 0), (1.3, -0.5, 0.3), (2.9, pi / 2, 0.3), (7.7, pi, 0.3), (10.1, -pi / 2, 0.3)]
SPUN = [(4.4, 0, 6), (1.3, 2, -6)]
SWORDS = "sword_sheath sword_guard short_blade_sheath short_blade_handle"
SKIRTS = "skirt_panel skirt_lining hip_panel back_skirt_panel back_hip_panel"
# What moves, and what it must keep clear of.
CLEARANCES = {
    "hair_tail": f"outer_robe scarf_ring scarf_tail shoulder_guard {SWORDS}",
    "scarf_tail": f"outer_robe sleeve glove waist_wrap {SKIRTS} {SWORDS}",
    "sash": f"hakama {SKIRTS}",
    "glove thumb index middle ring little": f"hakama {SKIRTS} {SWORDS}",
    "bracer": f"sleeve hip_panel {SWORDS}",
    "hip_panel_hem back_hip_panel_hem": "skirt_panel back_skirt_panel hakama",
    "skirt_hem": "back_skirt_panel",
    "back_skirt_hem": "skirt_panel",
    "sleeve": f"waist_wrap {SWORDS}",
    "skirt_panel back_skirt_panel": f"hakama shin_guard leg_wrap {SWORDS}",
}
TUCKED_IN = WAIST - 0.12  # Above this, the layers of the hakama meet under the waist wrap.


def crossed(figure):
    found = {}
    for moving, others in CLEARANCES.items():
        for other in others.split():
            points = figure.crossings(moving, other)
            if other in f"hakama {SKIRTS}":
                points = points[points[:, 2] < TUCKED_IN]
            if len(points):
                found[moving, other] = len(points), str(points.mean(axis=0).round(2))
    return found


@pytest.mark.parametrize("moment", STANDING + SPUN, ids=str)
def test_nothing_passes_through_anything_else(moment):
    assert crossed(settled(*moment)) == {}


def test_a_part_that_does_pass_through_another_is_found():
    figure = Posed(posed(ARMATURE, {"shoulder_left": Move(hpr=(0, 0, 17))}))
    assert len(figure.crossings("glove_left", "hip_panel_left"))


def test_when_spun_and_let_go_he_stays_inside_his_hulls_and_his_reach():
    figure, yaw = StagedFigure(built()), 0
    for frame in range(75):
        yaw += (frame > 5) * (frame < 40) * 25 / 30
        figure.advance(frame / 30, yaw)
        if frame % 6 == 0:
            points = np.vstack(figure.vertices())
            assert length(points[:, :2]).max() < figure.reach and points[:, 2].max() < figure.height
            low, high = figure.hulls.min(axis=1) - 0.025, figure.hulls.max(axis=1) + 0.025
            few = points[::7, None]
            assert ((low <= few) & (few <= high)).all(axis=2).any(axis=1).all(), frame


def test_at_rest_his_hulls_are_tight():
    figure = StagedFigure(built())
    figure.settle(0, 0)
    assert np.ptp(figure.hulls[..., 0]) < np.ptp(settled(0).positions[:, 0]) + 0.06


@pytest.mark.parametrize("side", FOOTINGS)
@pytest.mark.parametrize("moment", [STANDING[3], SPUN[0]], ids=str)
def test_each_sandal_lies_flat_on_its_footing_and_clear_of_the_red_cloth(side, moment):
    figure = settled(*moment)
    foot, sandal = figure.joint(f"foot_{side}"), figure.points(f"sandal_{side}")
    assert foot[3, :2] == pytest.approx(FOOTINGS[side][:2], abs=0.003)
    assert foot[2, :3] == pytest.approx((0, 0, 1), abs=0.005)
    assert sandal[:, 2].min() == pytest.approx(0, abs=0.003)
    cloth = length(red_sweep(stage.RADIUS).positions[:, :2]).min()
    assert length(sandal[:, :2]).max() < cloth


def test_his_knees_are_soft_and_his_hips_and_shoulders_tilt_against_each_other():
    figure = settled(0)
    hips, chest = (degrees(atan2(*figure.joint(name)[2, [0, 2]])) for name in ("hips", "chest"))
    assert hips > 2 and chest < -1
    for side in FOOTINGS:
        leg = [figure.joint(f"{name}_{side}")[3, :3] for name in ("leg", "knee", "foot")]
        assert 10 < degrees(np.arccos(dot(*normalized(np.diff(leg, axis=0))))) < 35


def test_the_sheets_eye_line_passes_through_his_irises():
    heights = settled(0).points("iris_left")[:, 2]
    assert heights.min() < settled(0).joint("eye_left")[3, 2] < heights.max()


def test_the_idle_loops_with_its_springs_and_moves_everything_that_hangs():
    motion = idling()
    first = motion.settle(0.7)
    poses = [motion.advance(0.7 + step / 5) for step in range(1, round(idle.LOOP_SECONDS * 5) + 1)]
    assert length(Posed(poses[-1]).positions - Posed(first).positions).max() < 0.001
    swings = np.ptp([pose.rotations for pose in poses], axis=0).max(axis=1)
    for joint in ("hair_tail_1", "scarf_1", "sash_1", "skirt_side_1", "shoulder", "elbow"):
        assert swings[ARMATURE.index[f"{joint}_left"]] > 0.005, joint
    assert swings[ARMATURE.index["head"]] > 0.005 and swings[ARMATURE.index["tassel_1"]] > 0.005
    assert max(pose.morphs[MORPHS.index("blink")] for pose in poses) > 0.9


def test_settling_gives_the_same_pose_whatever_came_before():
    motion = idling()
    for frame in range(10):
        motion.advance(frame / 60, frame / 3)
    assert (Posed(motion.settle(0)).positions == settled(0).positions).all()


def test_his_tails_trail_behind_a_turn_and_overshoot_when_it_stops():
    def tip(pose):
        return ARMATURE.matrices(pose)[ARMATURE.index["hair_tail_end_left"], 3, 0]

    motion = idling()
    resting = settled(0).joint("hair_tail_end_left")[3, 0]
    # Turning to his left carries his back towards -X, so what lags is left at +X.
    assert tip(motion.settle(0, 0, spin=6)) > resting + 0.1
    assert min(tip(motion.advance(frame / 30, 0)) for frame in range(1, 25)) < resting - 0.03


def test_a_spin_lifts_his_scarf_and_his_skirt():
    for name in ("scarf_stripes", "skirt_hem back_skirt_hem"):
        still, spun = (settled(*each).points(name) for each in (STANDING[0], SPUN[0]))
        assert spun[:, 2].mean() > still[:, 2].mean() + 0.04, name
