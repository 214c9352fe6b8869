from itertools import pairwise
from random import Random

import pytest

from scenes.undertale1.ticker import Ticker


@pytest.mark.parametrize("speed", [50, 75, 100])
@pytest.mark.parametrize("frame_rate", [15, 30, 59.94, 60, 144, 240])
def test_a_minute_has_the_same_ticks_on_every_display(frame_rate, speed):
    ticker = Ticker()
    ticks = sum(ticker.ticks_for(1 / frame_rate, speed) for _ in range(round(60 * frame_rate)))
    assert ticks == pytest.approx(36 * speed, abs=1)


def test_uneven_frames_at_60_hz_get_one_tick_each():
    ticker, random = Ticker(), Random(0)
    times = [(frame + random.uniform(-0.3, 0.3)) / 60 for frame in range(600)]
    frames = [later - earlier for earlier, later in pairwise(times)]
    assert {ticker.ticks_for(seconds, 100) for seconds in frames} == {1}


@pytest.mark.parametrize(("seconds", "ticks"), [(2, 1), (0.2, 5)])
def test_lost_time_is_never_made_up(seconds, ticks):
    ticker = Ticker()
    assert [ticker.ticks_for(frame, 100) for frame in (seconds, 1 / 60, 1 / 60)] == [ticks, 1, 1]
