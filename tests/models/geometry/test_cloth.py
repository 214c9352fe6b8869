from math import tau

import pytest

from models.geometry.cloth import bunched, crumpled, hemmed, knife_pleats, tucked
from models.geometry.form import Form, Ring
from models.geometry.patch import Patch, Vec3, ramp
from models.geometry.shapes import FRONT

PIPE = Form(Ring(1, 0.1, 0.1), Ring(0, 0.1, 0.1))
HANGING = [Vec3(0, 0, z) for z in ramp((1, 0), 9)]


def test_a_bunched_band_keeps_its_width_and_its_folds_wander_without_crossing():
    band = bunched(HANGING, [0.05], [0.01], FRONT, folds=4, drift=(0, tau))
    across = [[point.x for point in row] for row in band.points]
    assert all(xs == sorted(xs) and xs[-1] - xs[0] == pytest.approx(0.1) for xs in across)
    assert across[4] != pytest.approx(across[0], abs=0.002)
    assert across[-1] == pytest.approx(across[0], abs=1e-6)
    assert all(normal.dot(FRONT) > 0 for row in band.normals() for normal in row)


def test_a_hem_turns_under_on_both_edges():
    band = hemmed(bunched(HANGING, [0.05], [0.01], FRONT), 0.02)
    assert [row[end].y for row in band.points for end in (0, -1)] == pytest.approx([0.02] * 18)


def test_knife_pleats_share_out_the_angle_as_asked():
    assert knife_pleats(10, 70, (1, 2, 3))[::2] == pytest.approx([10, 20, 40, 70])


@pytest.mark.parametrize(("start", "end"), [(0, 90), (90, 0)])
def test_only_the_narrow_side_of_a_pleat_is_darkened(start, end):
    angles = sorted(knife_pleats(start, end, (1, 1)))
    sheet = Patch.of([[PIPE.point(angle, z) for angle in angles] for z in (1, 0)])
    cloth = tucked(sheet, 0.01)
    top, tints = cloth.points[0], cloth.tints[0]
    for column in range(0, len(top), 2):
        is_narrow = (top[column] - top[column + 1]).length() < 0.03
        assert (tints[column].x < 0.5) == is_narrow


def test_crumpled_cloth_ends_level_and_slants_alternately_between():
    rows = crumpled(PIPE, (0.8, 0.6, 0.4, 0.2), sides=8, depth=0.01, slant=0.05).points
    slants = [row[2].z - row[6].z for row in rows[::2]]
    assert slants == pytest.approx([0, -0.094, 0.094, 0], abs=0.001)
