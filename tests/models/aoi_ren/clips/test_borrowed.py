"""His idle on other people."""

import numpy as np
import pytest

from models.aoi_ren.clips.borrowed import borrowed_idle
from models.figure.humanoid import with_humanoid
from tests.models.figure.people import person, places


@pytest.mark.parametrize("girth", [0.12, 0.3, 0.42])
def test_its_arms_hang_just_clear_of_its_own_body_and_it_breathes(girth):
    figure = with_humanoid(person("Mixamo", girth=girth)[0])
    clip, heads = borrowed_idle(figure), []
    for seconds in np.linspace(0, clip.seconds, 8):
        pose = clip.pose_at(seconds)
        matrices, hips = figure.matrices(pose), figure.humanoid["hips"]
        to_rest = np.linalg.inv(matrices[hips]) @ figure.matrices(figure.armature.rest)[hips]
        for hand in (mesh for mesh in figure.meshes if "Hand" in mesh.name):
            across = np.abs(hand.posed(matrices @ to_rest, pose.morphs)[:, 0]).min()
            assert girth < across < max(girth + 0.18, 0.4)
        heads.append(places(figure, pose)["head"])
    assert np.ptp(heads, axis=0).max() > 0.003
    assert heads[0] == pytest.approx(heads[-1])


def test_both_feet_are_on_the_ground_though_its_hips_are_wide_for_its_legs():
    figure = with_humanoid(person("KayKit", legs=0.4)[0])
    found = places(figure, borrowed_idle(figure).pose_at(0))
    assert (found["leftFoot"][2], found["rightFoot"][2]) == pytest.approx((0.1, 0.1), abs=0.003)
