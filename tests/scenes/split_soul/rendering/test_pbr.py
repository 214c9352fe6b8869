from math import pi

import numpy as np
import pytest

from models.geometry.patch import Vec3
from scenes.split_soul.rendering.lighting import Lamp, Lighting
from scenes.split_soul.rendering.pbr import MATTE, environment

MOON = Lamp("moon", "#ffffff", 5, Vec3(0, 0, 1))
AXES = [sign * axis for axis in np.eye(3) for sign in (1, -1)]


def light_on(normal, lighting):
    """What a white surface shows, by the formula of `irradiance_from_sh` in simplepbr.frag."""
    x, y, z = normal
    weights = [0.282095, 0.488603 * x, 0.488603 * z, 0.488603 * y, 0, 0, 0]
    weights += [0.946176 * z * z - 0.315392, 0.546274 * (x * x - y * y)]
    return weights @ np.array(list(environment(lighting).sh_coefficients)) * MATTE / pi


def test_the_environment_has_the_sky_above_the_ground_below_and_not_the_first_lamp():
    lighting = Lighting((MOON,), sky=(0.1, 0.2, 0.4), ground=(0.3, 0.1, 0))
    assert light_on((0, 0, 1), lighting) == pytest.approx(lighting.sky, abs=1e-4)
    assert light_on((0, 0, -1), lighting) == pytest.approx(lighting.ground, abs=1e-4)


@pytest.mark.parametrize("source", AXES, ids=str)
def test_a_lamp_added_to_the_table_lights_the_side_that_faces_it(source):
    green = Lamp("extra", "#00ff00", 0.5, Vec3(*source))
    lighting = Lighting((MOON, green), sky=(0, 0, 0), ground=(0, 0, 0))
    assert light_on(source, lighting) == pytest.approx((0, 0.5, 0), abs=0.06)
    assert light_on(-source, lighting) == pytest.approx((0, 0, 0), abs=0.06)
