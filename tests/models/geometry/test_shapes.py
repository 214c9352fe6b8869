from math import pi

import pytest
from models.figure.released import weights

from models.figure.skeleton import Joint
from models.geometry import shapes
from models.geometry.form import Form, Ring
from models.geometry.mesh import triangulate
from models.geometry.patch import Patch, Vec3, ramp
from models.geometry.srgb import linear

ROD = shapes.curve([(0, 0, 1), (0, 0, 0)], 5)
SOLIDS = {
    "sphere": (shapes.sphere(1, 32), 4 / 3 * pi),
    "capsule": (shapes.capsule(1, 2, 32), 4 / 3 * pi + 2 * pi),
    "cylinder": (shapes.cylinder(1, 2, 32), 2 * pi),
    "torus": (shapes.torus(2, 0.5, 32, 12), 2 * pi**2 * 2 * 0.25),
    "box": (shapes.box(1, 2, 3, bevel=0.01), 6),
    "tube": (shapes.tube(ROD, [0.5], 32), pi / 4),
    "mirrored": (shapes.sphere(1, 32).placed(shapes.at((3, 0, 0))).mirrored(), 4 / 3 * pi),
}


def volume(mesh):
    """Positive only if the triangles face outward."""
    corners = ([mesh.positions[index] for index in triangle] for triangle in mesh.triangles)
    return sum(a.dot(b.cross(c)) for a, b, c in corners) / 6


@pytest.mark.parametrize("name", SOLIDS)
def test_a_solid_faces_outward_and_refining_brings_it_nearer_its_true_volume(name):
    patch, true_volume = SOLIDS[name]
    assert volume(triangulate([patch])) == pytest.approx(true_volume, rel=0.08)
    assert volume(triangulate([patch], fine=True)) == pytest.approx(true_volume, rel=0.025)


def test_a_slab_is_as_thick_as_it_was_asked_to_be():
    sheet = Patch.of([[Vec3(x, 0, z) for x in (0, 1, 2)] for z in (1, 0)])
    assert volume(triangulate(shapes.slab(sheet, 0.1))) == pytest.approx(0.2)


def test_refining_keeps_a_sharp_corner_sharp():
    diamond = Patch.of([[Vec3(0, 0, 1)] * 2, [Vec3(-1, 0, 0), Vec3(1, 0, 0)], [Vec3(0, 0, -1)] * 2])
    for point in triangulate([diamond], fine=True).positions:
        assert abs(point.x) + abs(point.z) <= 1 + 1e-6


def test_a_form_passes_through_its_rings_and_is_seen_from_the_front_where_it_is():
    form = Form(Ring(1, 0.2, 0.1), Ring(0.5, 0.4, 0.3), Ring(0, 0.1, 0.1), squareness=2.5)
    assert form.point(90, 0.5).almost_equal(Vec3(0.4, 0, 0.5))
    assert form.point(0, 0.5 + 1e-6).almost_equal(Vec3(0, -0.3, 0.5), 1e-4)
    on_surface = form.point(40, 0.7)
    assert form.front(on_surface.x, 0.7).almost_equal(on_surface, 1e-5)


def test_weights_sum_to_one_and_move_down_a_chain():
    chain = [Joint(name, None, Vec3(0, 0, z)) for name, z in (("a", 0), ("b", 2), ("c", 1))]
    assert weights(chain, 2.5) == (("a", 1),)
    assert weights(chain, 1.5) == (("a", 0.5), ("b", 0.5))
    assert weights(chain, -5) == (("c", 1),)
    assert all(sum(dict(weights(chain, z)).values()) == 1 for z in ramp((3, -1), 50))


def test_colours_are_linearised():
    assert tuple(linear("#ff8000")) == pytest.approx((1, 0.2159, 0), abs=1e-4)
