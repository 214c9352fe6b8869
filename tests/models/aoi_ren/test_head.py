"""His head and hair."""

import numpy as np
import pytest

from models.aoi_ren import face, head, head_paints
from models.aoi_ren.head_surface import in_head
from models.figure.part import Paint
from models.geometry.srgb import linear
from tests.models.aoi_ren.posed import Posed, assembled, settled

HAIR = ("fringe", "side_locks", "crown", "back_strands", "hair_tail")


def paint_of(name):
    return next(each.paint for each in assembled().parts if each.name == name)


def test_no_shade_is_lighter_than_its_base():
    for each in vars(head_paints).values():
        if isinstance(each, Paint):
            assert min(linear(each.drawn_as.colour) - linear(each.colour)) >= 0, each.name


@pytest.mark.parametrize("fine", [False, True])
def test_his_left_is_blue_with_a_red_eye_and_the_colours_interlock_only_at_the_parting(fine):
    figure = Posed(whole=assembled(fine))
    for side, sign, colour, iris in (
        ("left", 1, "#2b73ff", "red"),
        ("right", -1, "#e13f4e", "blue"),
    ):
        names = [f"{name}_{side}" for name in HAIR]
        across = in_head(figure.points(" ".join(names)))[:, 0] * sign
        assert {paint_of(name).colour for name in names} == {colour}
        assert -35 < across.min() < -10 and (across < 0).mean() < 0.12
        assert paint_of(f"iris_{side}").name == f"{iris} iris"
        assert (figure.points(f"iris_{side}")[:, 0] * sign > 0).all()


def test_he_is_five_and_a_half_to_six_heads_tall():
    figure = settled(0)
    top, chin = figure.points("crown")[:, 2].max(), figure.points("head")[:, 2].min()
    assert 5.4 < (top - figure.points("foot")[:, 2].min()) / (top - chin) < 6.1


def test_the_shadow_on_his_face_is_one_shape_under_any_light():
    z = np.linspace(face.CHIN, 90, 60)[:, None]
    x = face.half_width(z) * np.linspace(-1, 1, 81)
    assert (np.diff(face.turn_of_normals(face.on_face(x, z + 0 * x))) > 0).all()


@pytest.mark.parametrize("fine", [False, True])
def test_aa_drops_his_chin(fine):
    whole = assembled(fine)
    rows = Posed(whole=whole).rows("head")
    chin = whole.positions[rows, 2].argmin()
    assert whole.morph("aa")[rows][chin, 2] < -0.007


@pytest.mark.parametrize("fine", [False, True])
def test_his_lips_lie_either_side_of_the_line_that_the_morphs_part(fine):
    above, below = head.half_face(fine)
    for lip, sign in (above.points[-1], 1), (below.points[0], -1):
        x, _, z = lip[lip[:, 0] < face.MOUTH_WIDTH - 0.5].T
        assert (sign * (z - face.height_of(face.MOUTH, x)) > 0).all()


def test_in_a_three_quarter_view_the_far_eye_is_two_fifths_as_wide_as_the_near_one():
    corners = np.array([face.UPPER_LID[0], face.UPPER_LID[-1]])
    across, back, _ = np.diff(face.on_face(*corners.T), axis=0)[0]
    assert (across - back) / (across + back) > 0.4


@pytest.mark.parametrize("seconds", [0, 7.7])
def test_his_hair_keeps_clear_of_his_scarf_and_his_ears(seconds):
    hair = "fringe side_locks crown back_strands hair_ties"
    assert not len(settled(seconds).crossings(hair, "scarf_ring"))
    assert not len(settled(seconds).crossings("fringe side_locks crown", "ears"))


def test_at_full_figure_his_head_has_few_triangles():
    whole = assembled()
    is_above_neck = whole.positions[whole.triangles[:, 0], 2] > 1.52
    assert is_above_neck.sum() < 4000
