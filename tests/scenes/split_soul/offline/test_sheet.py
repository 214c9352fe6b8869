"""The sheet's layout, which needs no drawing."""

from dataclasses import replace

import pytest

from models.figure.springs import SpringRig
from scenes.split_soul.offline.sheet import _Sheet
from scenes.split_soul.staged_figure import StagedFigure
from tests.models.aoi_ren.posed import built


def test_the_close_ups_follow_him_down_into_a_bow():
    bow = next(clip for clip in built().clips if clip.name == "Bow")
    figure = StagedFigure(replace(built(), springs=SpringRig()), bow)  # Springs are slow.
    face, armour = _Sheet(figure, (1600, 900), yaw=90, seconds=2.7).close_ups
    eye, chest = (figure.joint_position(built().humanoid[bone]) for bone in ("leftEye", "chest"))
    assert face.view.centre == pytest.approx((-eye[1], eye[2]), abs=0.1)
    assert face.view.metre > 400  # The head fills its panel.
    assert armour.view.centre[1] == pytest.approx(chest[2], abs=0.08)
