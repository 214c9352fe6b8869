from math import pi

import numpy as np
import pytest

from models.geometry import shapes
from models.geometry.form import Form, Ring
from models.geometry.patch import Patch, Vec3, as_grids
from models.geometry.srgb import linear

ROD = shapes.curve([(0, 0, 1), (0, 0, 0)], 5)
CONE = shapes.lathe([(0, 3), (1, 0), (0, 0)], 32)
SOLIDS = {
    "lathe": (CONE, pi),
    "torus": (shapes.torus(2, 0.5, 32, 24), 2 * pi**2 * 2 * 0.25),
    "tube": (shapes.tube(ROD, [0.5], 32), pi / 4),
    "mirrored": (CONE.placed(shapes.at((3, 0, 0))).mirrored(), pi),
}


def volume(grids):
    """Positive only if the triangles face outward."""
    return np.linalg.det(grids.positions[grids.triangles()]).sum() / 6


@pytest.mark.parametrize("name", SOLIDS)
def test_a_solid_is_shut_and_faces_outward(name):
    patch, true_volume = SOLIDS[name]
    assert volume(as_grids([patch])) == pytest.approx(true_volume, rel=0.025)


def test_cutting_grids_open_adds_a_column_to_closed_ones_and_keeps_their_shape():
    whole = as_grids([CONE, Patch(CONE.points, CONE.tints), CONE])
    opened = whole.cut_open()
    assert opened.sizes.tolist() == [[3, 33], [3, 32], [3, 33]] and not opened.closed.any()
    assert volume(opened) == pytest.approx(volume(whole))


def test_a_rim_is_as_wide_at_the_corners_as_along_the_sides_and_may_leave_out_the_top():
    sheet = Patch.of([[Vec3(x, 0, z) for x in (0, 1, 1, 2)] for z in (1, 0)])
    for with_top, area in ((True, 2.2 * 1.2 - 2), (False, 2.2 * 1.1 - 2)):
        grids = as_grids([shapes.rim(sheet, ((0, 0), (0.1, 0)), with_top)])
        a, b, c = grids.positions[grids.triangles().T]
        assert np.cross(b - a, c - a).sum(axis=0) / 2 == pytest.approx((0, -area, 0), abs=1e-5)


def test_a_form_passes_through_its_rings_and_is_seen_from_the_front_where_it_is():
    form = Form(Ring(1, 0.2, 0.1), Ring(0.5, 0.4, 0.3), Ring(0, 0.1, 0.1), squareness=2.5)
    assert form.point(90, 0.5).almost_equal(Vec3(0.4, 0, 0.5))
    assert form.point(0, 0.5 + 1e-6).almost_equal(Vec3(0, -0.3, 0.5), 1e-4)
    on_surface = form.point(40, 0.7)
    assert form.front(on_surface.x, 0.7).almost_equal(on_surface, 1e-5)


def test_colours_are_linearised():
    assert tuple(linear("#ff8000")) == pytest.approx((1, 0.2159, 0), abs=1e-4)
