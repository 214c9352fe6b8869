"""His parts, as they are modelled."""

import numpy as np
import pytest

from models.aoi_ren import materials
from models.figure.mesh import merged_by_material
from models.figure.part import Paint
from models.geometry.arrays import cross, dot, length
from models.geometry.srgb import linear
from tests.models.aoi_ren.posed import Posed, assembled, built

SINGLE = """head neck nose mouth ears eye_whites outer_robe inner_robe waist_wrap
    chest_plate sword_sheath sword_guard sword_handle_wrap sword_pommel short_blade_sheath"""
PAIRED = """fringe side_locks crown back_strands hair_tail iris brow lapel sash scarf_ring
    scarf_tail hip_panel skirt_panel hakama shoulder_guard bracer shin_guard leg_wrap sandal
    crest skirt_hem thumb index middle ring little"""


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


def test_at_full_figure_distance_he_has_few_triangles():
    assert len(assembled().triangles) < 9_600 and len(assembled(True).triangles) < 70_000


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


@pytest.mark.parametrize("name", ["scarf_ring_left", "outer_robe", "inner_robe", "chest_plate"])
def test_what_wraps_round_him_faces_away_from_him(name):
    corners = Posed().triangles(name)
    assert dot(area_vectors(corners)[:, :2], corners[:, 0, :2]).sum() > 0


def test_the_halves_of_his_scarf_meet_at_the_nape():
    left, right = (Posed().points(f"scarf_ring_{side}") for side in ("left", "right"))
    ends = [half[(np.abs(half[:, 0]) < 0.002) & (half[:, 1] > 0)] for half in (left, right)]
    assert length(ends[0][:, None] - ends[1]).min(axis=1).max() < 0.008


def test_his_collar_crosses_left_over_right():
    points = Posed().points("collar_line")
    left, right = np.split(points, 2)
    assert left[left[:, 2].argmax(), 0] > 0 > right[right[:, 2].argmax(), 0]
    assert (left[:, 1] < right[:, 1].reshape(-1, 2)[:, ::-1].ravel() - 0.003).all()


def test_coat_skirt_and_trousers_are_dark_and_differ_in_value():
    paints = materials.OUTER_ROBE, materials.HIP_CLOTH, materials.SKIRT, materials.HAKAMA
    coat, hips, skirt, trousers = (sum(linear(paint.colour)) / 3 for paint in paints)
    assert hips > 2 * max(coat, skirt) and 0.13 > trousers > 3 * skirt
