"""His parts, as they are modelled."""

import numpy as np
import pytest

from models.aoi_ren import materials
from models.aoi_ren.face import SKULL
from models.aoi_ren.rig import HEAD_SIZE
from models.figure.mesh import merged_by_material
from models.figure.part import Paint
from models.geometry.arrays import cross, dot, length
from models.geometry.mesh import triangulate
from models.geometry.srgb import linear
from models.scenery import stage, wind
from tests.models.aoi_ren.posed import Posed, assembled, built, settled

SINGLE = """head neck nose mouth ears eye_whites outer_robe inner_robe waist_wrap
    chest_plate sword_sheath sword_guard sword_handle_wrap sword_pommel short_blade_sheath"""
PAIRED = """fringe side_locks crown back_strands hair_tail iris brow lapel sash scarf_ring
    scarf_tail hip_panel skirt_panel hakama shoulder_guard bracer shin_guard leg_wrap sandal
    thumb index middle ring little"""


def part(name):
    return next(each for each in assembled().parts if each.name == name)


def area_vectors(corners):
    return cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])


@pytest.mark.parametrize("fine", [False, True])
def test_he_has_every_named_part_once(fine):
    wanted = SINGLE.split() + [f"{n}_{side}" for n in PAIRED.split() for side in ("left", "right")]
    names = [each.name for each in assembled(fine).parts]
    assert set(wanted) <= set(names)
    assert len(set(names)) == len(names)


def test_each_of_his_materials_is_one_draw_call():
    materials = {part.paint.drawn_as for part in assembled().parts}
    assert len(merged_by_material(built().meshes)) == len(materials) <= 14


def test_at_full_figure_distance_he_has_few_vertices():
    assert len(np.unique(assembled().triangles)) < 11_500


def test_no_shade_of_a_material_is_lighter_than_the_material():
    for each in vars(materials).values():
        if isinstance(each, Paint):
            assert min(linear(each.drawn_as.colour) - linear(each.colour)) >= 0, each.name


@pytest.mark.parametrize("fine", [False, True])
def test_no_triangle_is_degenerate_and_normals_point_the_way_their_triangles_face(fine):
    whole = assembled(fine)
    assert length(whole.normals) == pytest.approx(1, abs=1e-3)
    assert whole.colours.min() >= 0 and whole.colours.max() <= 1 + 1e-5
    faces = area_vectors(whole.positions[whole.triangles])
    assert length(faces).min() > 0
    is_astray = dot(faces, whole.normals[whole.triangles].sum(axis=1)) <= 0
    owners = whole.owners[whole.triangles[:, 0]]
    shares = np.bincount(owners, length(faces) * is_astray) / np.bincount(owners, length(faces))
    # Hair and the face are lit as smoother surfaces than they are, and so are their hidden backs.
    astray = [
        part.name
        for part, share in zip(whole.parts, shares, strict=True)
        if share > (0.15 if part.normals or "hair" in part.paint.name else 0.02)
    ]
    assert astray == []


def test_the_stages_normals_point_the_way_their_triangles_face():
    for each in stage.parts():
        mesh = triangulate(each.patches)
        faces = area_vectors(np.array(mesh.positions)[mesh.triangles])
        is_astray = dot(faces, np.array(mesh.normals)[mesh.triangles].sum(axis=1)) <= 0
        assert length(faces)[is_astray].sum() < 0.01 * length(faces).sum(), each.name


@pytest.mark.parametrize("name", ["scarf_ring_left", "outer_robe", "inner_robe", "chest_plate"])
def test_what_wraps_round_him_faces_away_from_him(name):
    corners = Posed().triangles(name)
    assert dot(area_vectors(corners)[:, :2], corners[:, 0, :2]).sum() > 0


def test_his_left_is_blue_with_a_red_eye_and_no_hair_crosses_the_parting():
    for whole in (assembled(False), assembled(True)):
        made_of = np.array([each.paint.name for each in whole.parts])[whole.owners]
        assert whole.positions[np.isin(made_of, ("blue hair", "red iris")), 0].min() >= 0
        assert whole.positions[np.isin(made_of, ("red hair", "blue iris")), 0].max() <= 0
    assert part("fringe_left").paint.colour == "#2b73ff"
    assert part("fringe_right").paint.colour == "#e13f4e"


def test_he_is_five_and_a_half_to_six_heads_tall():
    figure = settled(0)
    top, chin = figure.points("crown")[:, 2].max(), figure.points("head")[:, 2].min()
    assert 5.4 < (top - figure.points("foot")[:, 2].min()) / (top - chin) < 6.1
    assert top - chin > (SKULL.rings[0].z - SKULL.rings[-1].z) * HEAD_SIZE


def test_the_halves_of_his_scarf_meet_at_the_throat_and_the_nape():
    left, right = (part(f"scarf_ring_{side}").patches[0].points for side in ("left", "right"))
    assert np.array([left[0], left[-1]]) == pytest.approx(np.array([right[-1], right[0]]), abs=1e-5)


def test_fourteen_glyphs_orbit_at_different_radii_and_heights():
    orbits = wind.orbits()
    assert len({orbit.radius for orbit in orbits}) == len({orbit.height for orbit in orbits}) == 14
    assert all(orbit.place(0.3).almost_equal(orbit.place(1.3), 1e-5) for orbit in orbits)
