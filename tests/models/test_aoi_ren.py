from itertools import product

import pytest

from models import aoi_ren
from models.aoi_ren import idle
from models.aoi_ren.head import SKULL
from models.aoi_ren.rig import HEAD_SIZE, LID_DEPTH, WAIST
from models.aoi_ren.stance import FOOTINGS
from models.geometry.mesh import triangulate
from models.geometry.patch import Vec3
from models.scenery import stage, wind
from scenes.split_soul.aoi_ren_figure import AoiRen
from scenes.split_soul.offline import sheet
from scenes.split_soul.rendering.showcase import SLIGHT_TRAIL
from tests.models.crossings import Surface, points

PARTS = {part.name: part for part in aoi_ren.parts()}
SINGLE = """head neck nose mouth eye_whites outer_robe inner_robe waist_wrap
    chest_plate sword_sheath sword_guard sword_handle_wrap sword_pommel short_blade_sheath"""
PAIRED = """fringe side_locks crown back_strands hair_tail iris brow lapel sash scarf_ring
    scarf_tail hip_panel skirt_panel hakama shoulder_guard bracer shin_guard leg_wrap hand sandal"""
MOMENTS = [(seconds, trail) for seconds in (0, 1.3, 2.9, 4.4, 7.7, 10.1) for trail in (-1, 0, 1)]


@pytest.fixture(scope="module")
def figure():
    return AoiRen(fine=False)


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


def on_both_sides(names):
    return [name for name in PARTS if name.removesuffix("_left").removesuffix("_right") in names]


SWORDS = "sword_sheath sword_guard short_blade_sheath short_blade_handle"
SKIRTS = "skirt_panel skirt_lining hip_panel"
# What moves, and what it must keep clear of.
CLEARANCES = {
    "hair_tail": f"outer_robe scarf_ring scarf_tail shoulder_guard {SWORDS}",
    "scarf_tail": f"outer_robe sleeve hand waist_wrap {SKIRTS} {SWORDS}",
    "sash": f"hakama {SKIRTS}",
    "hand": f"hakama {SKIRTS} {SWORDS}",
    "bracer": f"sleeve hip_panel {SWORDS}",
    "sleeve": f"waist_wrap {SWORDS}",
    "skirt_panel": f"hakama shin_guard leg_wrap {SWORDS}",
}
TUCKED_IN = WAIST - 0.1  # Above this, the layers of the hakama meet under the waist wrap.


@pytest.mark.parametrize("moment", MOMENTS[::2], ids=str)
def test_nothing_passes_through_anything_else(figure, moment):
    figure.pose(*moment)
    names = on_both_sides(" ".join([*CLEARANCES, *CLEARANCES.values()]).split())
    surfaces = {name: Surface(figure, name) for name in names}
    for moving, others in CLEARANCES.items():
        for a, b in product(on_both_sides([moving]), on_both_sides(others.split())):
            found = surfaces[a].crossings(surfaces[b])
            if b.startswith("hakama"):
                found = [point for point in found if point.z < TUCKED_IN]
            assert found == [], (a, b)


def test_a_part_that_does_pass_through_another_is_found(figure):
    figure.pose(0, 0)
    figure.root.find("**/shoulder_left").set_r(8)
    assert Surface(figure, "hand_left").crossings(Surface(figure, "hip_panel_left"))


@pytest.mark.parametrize("side", FOOTINGS)
def test_each_sandal_lies_flat_on_its_footing_and_clear_of_the_red_cloth(figure, side):
    figure.pose(1.3, 1)
    foot = figure.root.find(f"**/foot_{side}")
    assert tuple(foot.get_pos(figure.root).get_xy()) == pytest.approx(FOOTINGS[side][:2], abs=1e-4)
    assert tuple(foot.get_hpr(figure.root))[1:] == pytest.approx((0, 0), abs=0.01)
    cloth = min(point.get_xy().length() for row in stage.red_sweep().points for point in row)
    assert max(point.get_xy().length() for point in points(figure, f"sandal_{side}")) < cloth


def test_his_hips_and_shoulders_tilt_against_each_other(figure):
    figure.pose(0, 0)
    hips, chest = (
        figure.root.find(f"**/{joint}").get_r(figure.root) for joint in ("hips", "chest")
    )
    assert hips > 2 and chest < -1


def test_the_sheets_eye_line_passes_through_his_irises(figure):
    figure.pose(0, 0)
    heights = [point.z for point in points(figure, "iris_left")]
    assert min(heights) < sheet.GUIDES["EYES"] < max(heights)


def test_the_halves_of_his_scarf_meet_at_the_throat_and_the_nape():
    left, right = (PARTS[f"scarf_ring_{side}"].patches[0].points for side in ("left", "right"))
    for end in (0, -1):
        for a, b in zip(left[end], reversed(right[end]), strict=True):
            assert (a - b).length() < 0.006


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


def test_his_lashes_show_all_through_a_blink():
    for step in range(101):
        moves = idle.blinking(step / 100)
        sunk, waiting = moves["eyelids"].shift[1], LID_DEPTH + moves["shut_lids"].shift[1]
        assert min(sunk, waiting) == pytest.approx(0)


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
