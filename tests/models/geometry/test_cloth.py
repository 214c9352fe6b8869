from dataclasses import replace

import numpy as np
import pytest

from models.geometry.cloth import SHADOW, Pleats, Row, Streamer, folds
from models.geometry.patch import Vec3, as_grids
from models.geometry.shapes import FRONT

PLEATS = Pleats(lambda x, down, lift: Vec3(x, -lift, -down), (0, 1, 3), (0, 0.5), 0.1, columns=3)
HANGING = Streamer([Vec3(0, 0, 1), Vec3(0, 0, 0)], FRONT, [0.05], [0], [0], [0.2], slant=0)


def seen_area(patches):
    """From the front. What faces away counts against it."""
    grids = as_grids(patches)
    a, b, c = grids.positions[grids.triangles().T]
    return -np.cross(b - a, c - a)[:, 1].sum() / 2


def test_a_fold_overhangs_the_next_and_shades_the_share_of_it_that_is_asked_for():
    lines = [[Vec3(x, 0, z) for x in (0, 1)] for z in (2, 1, 0)]
    _, face, underside, shadow, *_ = patches = folds(lines, 0.1, ([0], [0.25]))
    assert face.points[-1, 0, 1] == pytest.approx(-0.1) and seen_area([underside]) < 0
    assert seen_area([shadow]) == pytest.approx(0.25, abs=0.02)
    assert seen_area(patches) == pytest.approx(2)


def test_bands_of_pleats_meet_along_a_zigzag_and_cover_the_cloth_once():
    zigzag = Row(0.8, peak=0.2)
    upper, lower = PLEATS.band([Row(0), zigzag]), PLEATS.band([zigzag, Row(1)])
    assert all((a.points[-1] == b.points[0]).all() for a, b in zip(upper, lower, strict=True))
    assert lower[0].points[0, :, 2] == pytest.approx([-0.8, -0.6, -0.8])
    assert seen_area(upper + lower) == pytest.approx(3)


def test_a_pleats_shadow_is_a_wedge_from_where_it_opens():
    wedge = PLEATS.band([Row(0), Row(0.5), Row(1)])[-1]
    assert wedge.tints[0, 0] == pytest.approx([*SHADOW])
    assert np.ptp(wedge.points[..., 0], axis=1) == pytest.approx([0, 0, 0.52])


def test_a_lining_faces_the_other_way_from_behind_the_cloth():
    lining = PLEATS.lining([Row(0), Row(1)], thickness=0.01)
    assert seen_area([lining]) == pytest.approx(-3)
    assert lining.points[-1, 1, 1] == pytest.approx(0.11)


def test_a_streamers_normals_point_sideways_at_its_edges_so_that_it_has_an_outline():
    grids = as_grids(HANGING.band((0, 0.5, 1))).with_normals()
    for edge in (-1, 1):
        at_edge = grids.positions[:, 0] * edge > 0.0499
        assert at_edge.sum() == 3 and (grids.normals[at_edge, 0] * edge > 0.99).all()


def test_the_two_faces_of_a_twisted_streamer_never_cross():
    twisted = replace(HANGING, twists=(0, 150))
    grids = as_grids(twisted.band((0, 0.5, 1)))
    middles = grids.positions[grids.triangles()].mean(axis=1)
    gaps = np.sort(np.linalg.norm(middles[:, None] - middles, axis=2), axis=1)[:, 1]
    assert np.median(gaps) < 0.003  # Each triangle has its twin just behind it.


def test_stripes_lie_where_they_are_asked_for():
    cloth, stripes = HANGING.striped([(0.8, 0.9)], rows=3)
    assert set(as_grids(stripes).positions[:, 2].round(3)) == {np.float32(0.1), np.float32(0.2)}
    assert np.ptp(as_grids(cloth).positions[:, 2]) == pytest.approx(1)
