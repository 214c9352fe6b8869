import pytest

from scenes.split_soul.frame_rate import FrameRateMonitor


def first_verdict(frames):
    return next(filter(None, map(FrameRateMonitor().too_slow, frames)), None)


@pytest.mark.parametrize("rate", [2, 30, 43])
def test_a_slow_renderer_is_noticed_within_four_seconds(rate):
    assert first_verdict([1 / rate] * 4 * rate) == pytest.approx(rate)


def test_a_slow_start_and_odd_pauses_do_not_count():
    assert first_verdict([3.0, 0.5] + ([1 / 47] * 30 + [2.5]) * 20) is None
