import numpy as np
import pytest

from models.geometry.arrays import cross, dot, length
from models.geometry.patch import as_grids
from models.scenery import stage, wind
from models.scenery.red_sweep import red_sweep

PARTS = {
    "cloth": lambda: red_sweep(stage.RADIUS),
    "ring": lambda: as_grids([stage.ink_ring()]),
    "stones": lambda: as_grids([*stage.flagstones(), *stage.plinth()]),
}


@pytest.mark.parametrize("name", PARTS)
def test_normals_point_the_way_their_triangles_face(name):
    grids = PARTS[name]().with_normals()
    a, b, c = grids.positions[grids.triangles().T]
    faces = cross(b - a, c - a)
    is_astray = dot(faces, grids.normals[grids.triangles()].sum(axis=1)) <= 0
    assert length(faces)[is_astray].sum() < 0.01 * length(faces).sum()


def test_the_cloth_lies_on_the_stone_and_hangs_outside_it_within_the_outline():
    points = red_sweep(stage.RADIUS).positions
    radii, heights = length(points[:, :2]), points[:, 2]
    assert (heights[radii < stage.RADIUS - 0.005] > 0).all()
    assert radii.min() > 0.46  # Clear of his sandals as he turns.
    assert heights.min() < -stage.HEIGHT / 2
    assert (stage.outline().min(axis=0) < points.min(axis=0)).all()
    assert (points.max(axis=0) < stage.outline().max(axis=0) + 0.02).all()


@pytest.mark.parametrize("in_front", [True, False])
def test_grass_keeps_to_the_ring_that_figures_are_fitted_inside(in_front):
    rows = wind.grass(in_front).get_geom(0).get_vertex_data().get_array(0).get_handle().get_data()
    points = np.frombuffer(rows, np.float32).reshape(-1, 8)[:, :3]
    assert points[:, 2].max() < stage.GRASS_HEIGHT
    assert length(points[points[:, 2] < 0.01, :2]).min() > stage.CLEAR_RADIUS
    assert ((points[:, 1] < 0) == in_front).all()


@pytest.mark.parametrize("reach", [0.2, 0.8, 1.55])
def test_glyphs_orbit_outside_a_figure_of_any_reach(reach):
    assert min(orbit.radius - 1.5 * orbit.size for orbit in wind.orbits(1, reach)) > reach


def test_fourteen_glyphs_orbit_at_different_radii_and_heights():
    orbits = wind.orbits(1, 0.6)
    assert len({each.radius for each in orbits}) == len({each.height for each in orbits}) == 14
