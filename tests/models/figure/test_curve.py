"""Animation curves."""

import numpy as np
import pytest

from models.figure.curve import Curve

KEYS = {0: 0, 0.1: 9, 1: 10, 2: 10, 2.5: -4}


def test_it_passes_through_its_keys_and_is_level_outside_them():
    assert [*map(Curve(KEYS), [-1, *KEYS, 7])] == pytest.approx([0, *KEYS.values(), -4])


def test_it_is_smooth_and_never_overshoots():
    values = np.array([*map(Curve(KEYS), np.arange(-0.1, 2.6, 0.001))])
    assert (values.min(), values.max()) == pytest.approx((-4, 10))
    assert np.abs(np.diff(values, 2)).max() < 0.01
