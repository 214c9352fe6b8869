import pytest

from models.scenery import wind
from models.scenery.wind import LOOP_SECONDS

MOMENTS = [step * 0.37 for step in range(33)]


def test_the_wind_loops_with_the_idle_and_never_drops_or_turns():
    for seconds in MOMENTS:
        assert wind.gust(seconds + LOOP_SECONDS) == pytest.approx(wind.gust(seconds))
        assert wind.drift(seconds + LOOP_SECONDS) == pytest.approx(
            wind.drift(seconds) + LOOP_SECONDS
        )
        assert 0.25 < wind.velocity(seconds).x <= 1


def test_glyphs_hurry_in_the_same_gusts_that_push_the_cloth():
    for seconds in MOMENTS:
        speed = (wind.drift(seconds + 1e-5) - wind.drift(seconds)) / 1e-5
        assert speed * wind.MEAN_STRENGTH == pytest.approx(wind.gust(seconds), abs=1e-3)


def test_a_gust_crosses_the_stage_from_the_left():
    assert wind.gust(1 + 1 / wind.GUST_SPEED, 0.5) == pytest.approx(wind.gust(1, -0.5))
