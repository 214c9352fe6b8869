import numpy as np
import pytest

from models.figure.part import welded


def test_welding_joins_the_normals_of_a_crease_and_leaves_a_thin_sheets_alone():
    points = np.array([(0, 0, 0), (0, 0, 0), (1, 0, 0), (1, 0, 0), (2, 0, 0)], float)
    normals = np.array([(1, 0, 0), (0, 1, 0), (0, 0, 1), (0, 0, -1), (0, 1, 0)], float)
    result = welded(points, normals)
    assert result[:2] == pytest.approx(np.array([(0.707, 0.707, 0)] * 2), abs=0.01)
    assert result[2:] == pytest.approx(normals[2:])
