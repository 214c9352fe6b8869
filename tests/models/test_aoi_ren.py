from itertools import pairwise, product
from math import atan2, degrees

import pytest
from panda3d.core import GeomVertexReader, Thread

from models import aoi_ren, stage, wind
from models.aoi_ren import hakama, idle
from models.aoi_ren.head import SKULL
from models.aoi_ren.rig import HEAD_SIZE, TORSO
from models.mesh import triangulate
from models.patch import Vec3
from scenes.split_soul.props import AoiRen
from scenes.split_soul.showcase import SLIGHT_TRAIL

PARTS = {part.name: part for part in aoi_ren.parts()}
SINGLE = """head neck nose mouth eye_whites outer_robe inner_robe skirt_panels waist_wrap
    chest_plate sword_sheath sword_guard sword_handle_wrap sword_pommel short_blade_sheath"""
PAIRED = """fringe side_locks crown back_strands hair_tail iris brow lapel sash scarf_ring
    scarf_tail hip_panel hakama shoulder_guard bracer shin_guard leg_wrap hand sandal"""
MOMENTS = [(seconds, trail) for seconds in (0, 1.3, 2.9, 4.4, 7.7, 10.1) for trail in (-1, 0, 1)]


@pytest.fixture(scope="module")
def figure():
    return AoiRen(fine=False)


def points(figure, name):
    """Where a part's vertices are in the present pose."""
    part = next(p for p in figure.root.find_all_matches(f"**/{name}") if p.node().is_geom_node())
    data = part.node().get_geom(0).get_vertex_data()
    reader = GeomVertexReader(data.animate_vertices(True, Thread.get_current_thread()), "vertex")
    matrix = part.get_mat(figure.root)
    return [Vec3(matrix.xform_point(reader.get_data3())) for _ in range(data.get_num_rows())]


def test_every_named_part_is_a_geom_node_on_the_joint_hierarchy(figure):
    names = SINGLE.split() + [f"{n}_{side}" for n in PAIRED.split() for side in ("left", "right")]
    nodes = {path.name for path in figure.root.find_all_matches("**/+GeomNode")}
    assert set(names) <= nodes
    assert len(nodes) == len(aoi_ren.parts())
    assert figure.root.find("**/root/hips/chest/shoulder_left/elbow_left/wrist_left/hand_left")


@pytest.mark.parametrize("fine", [False, True])
def test_no_triangle_is_degenerate_and_normals_point_the_way_their_triangles_face(fine):
    for part in [*PARTS.values(), *stage.parts()]:
        mesh = triangulate(part.patches, fine)
        assert all(normal.length() == pytest.approx(1, abs=1e-3) for normal in mesh.normals)
        assert all(0 <= channel <= 1 for tint in mesh.tints for channel in tint), part.name
        area = astray = 0
        for triangle in mesh.triangles:
            a, b, c = (mesh.positions[index] for index in triangle)
            face = (b - a).cross(c - a)
            assert face.length() > 0
            area += face.length()
            if sum(face.dot(mesh.normals[index]) for index in triangle) <= 0:
                astray += face.length()
        assert astray < 0.01 * area, part.name


@pytest.mark.parametrize("name", ["scarf_ring_left", "outer_robe", "inner_robe", "chest_plate"])
def test_what_wraps_round_him_faces_away_from_him(name):
    mesh = triangulate(PARTS[name].patches)
    outward = sum(
        (mesh.positions[b] - mesh.positions[a])
        .cross(mesh.positions[c] - mesh.positions[a])
        .dot(Vec3(mesh.positions[a].x, mesh.positions[a].y, 0))
        for a, b, c in mesh.triangles
    )
    assert outward > 0


def test_his_left_is_blue_with_a_red_eye_and_no_hair_crosses_the_parting():
    for part in PARTS.values():
        xs = [point.x for point in triangulate(part.patches).positions]
        if part.material.name in ("blue hair", "red iris"):
            assert min(xs) >= 0, part.name
        if part.material.name in ("red hair", "blue iris"):
            assert max(xs) <= 0, part.name
    assert PARTS["fringe_left"].material.colour == "#2b73ff"
    assert PARTS["fringe_right"].material.colour == "#e13f4e"


def test_he_is_five_and_a_half_to_six_heads_tall(figure):
    figure.pose(0, 0)
    top = max(point.z for point in points(figure, "crown_left"))
    chin = min(point.z for point in points(figure, "head"))
    heel = min(point.z for point in points(figure, "foot_left"))
    assert 5.4 < (top - heel) / (top - chin) < 6.1
    assert top - chin > (SKULL.rings[0].z - SKULL.rings[-1].z) * HEAD_SIZE


def test_his_sandals_stay_on_the_stone_and_all_of_him_inside_the_box_that_is_drawn(figure):
    for moment in MOMENTS:
        figure.pose(*moment)
        assert min(point.z for point in points(figure, "sandal_left")) == pytest.approx(0, abs=1e-3)
        for name in PARTS:
            for point in points(figure, name)[::2]:
                assert point.get_xy().length() < figure.reach, (name, moment)
                assert point.z < figure.height, (name, moment)


def test_unless_he_is_spun_fast_he_keeps_inside_his_plan(figure):
    ways = [stage.polar(1, angle, 0) for angle in range(0, 360, 20)]
    limits = [max(way.dot(corner) for corner in figure.plan) for way in ways]
    for seconds, trail in product((0, 1.3, 2.9, 4.4, 7.7, 10.1), (-SLIGHT_TRAIL, SLIGHT_TRAIL)):
        figure.pose(seconds, trail)
        for name in PARTS:
            some = points(figure, name)[::3]
            for way, limit in zip(ways, limits, strict=True):
                assert max(map(way.dot, some)) < limit, (name, seconds, way)


def depth_inside(form, point):
    ring = form.ring(point.z)
    x, y = point.x - ring.x, point.y - ring.y
    surface = form.point(degrees(atan2(x / ring.width, -y / ring.depth)), point.z)
    return (surface - Vec3(ring.x, ring.y, point.z)).length() - Vec3(x, y, 0).length()


@pytest.mark.parametrize("name", ["hair_tail", "scarf_tail", "sash", "hand"])
def test_nothing_that_swings_passes_into_his_body(figure, name):
    for moment in MOMENTS:
        figure.pose(*moment)
        for point in points(figure, f"{name}_left") + points(figure, f"{name}_right"):
            if 0.66 < point.z < 1.42:
                body = TORSO if point.z > 1.08 else hakama.SKIRT
                assert depth_inside(body, point) < 0, (point, moment)


def test_his_tails_hang_outside_the_long_sword(figure):
    for moment in MOMENTS:
        figure.pose(*moment)
        rings = points(figure, "sword_sheath")
        axis = [sum(rings[i : i + 8], Vec3()) / 8 for i in range(0, len(rings), 8)]
        along = [a + (b - a) * step / 12 for a, b in pairwise(axis) for step in range(12)]
        for name in product(("scarf_tail", "hair_tail"), ("left", "right")):
            for point in points(figure, "_".join(name)):
                nearest = min(along, key=lambda place: (place - point).get_xz().length())
                if (nearest - point).get_xz().length() < 0.03:
                    assert point.y > nearest.y + 0.01, (name, point, moment)


def test_the_idle_loops_and_moves_everything_that_hangs():
    first, looped = idle.pose(0.7), idle.pose(0.7 + idle.LOOP_SECONDS)
    for joint, move in first.items():
        assert sum(looped[joint], ()) == pytest.approx(sum(move, ()), abs=1e-9)
    later = idle.pose(1.9)
    for joint in ("hair_tail_1", "scarf_1", "sash_1", "side_cloth", "shoulder", "elbow"):
        assert first[f"{joint}_left"].hpr != later[f"{joint}_left"].hpr
    assert first["head"] != later["head"]


def test_he_blinks_briefly():
    shut = [idle.blink(frame / 60) > 0.9 for frame in range(round(idle.LOOP_SECONDS * 60))]
    assert 0 < sum(shut) < 0.03 * len(shut)


def test_his_tails_trail_behind_a_turn(figure):
    tips = []
    for trail in (0, 1):
        figure.pose(0, trail)
        tips.append(min(points(figure, "hair_tail_left"), key=lambda point: point.z))
    # Turning to his left carries his back towards -X, so what lags is left at +X.
    assert tips[1].x > tips[0].x + 0.03


def test_fourteen_glyphs_orbit_at_different_radii_and_heights():
    orbits = wind.orbits()
    assert len({orbit.radius for orbit in orbits}) == len({orbit.height for orbit in orbits}) == 14
    assert all(orbit.place(0.3).almost_equal(orbit.place(1.3), 1e-5) for orbit in orbits)
