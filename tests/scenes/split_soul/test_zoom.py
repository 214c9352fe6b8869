from itertools import pairwise

import pytest

from scenes.split_soul.zoom import STEP, Zoom


def values(zoom, seconds, fps):
    return [zoom.advance(1 / fps) or zoom.value for _ in range(round(seconds * fps))]


def test_it_eases_in_and_out_and_arrives_exactly():
    zoom = Zoom()
    zoom.move(5)
    steps = [later - earlier for earlier, later in pairwise([0, *values(zoom, 2, 60)])]
    assert min(steps) >= 0
    assert steps[0] < max(steps) / 4
    assert zoom.value == 1


def test_as_many_steps_back_return_exactly_to_the_full_figure():
    zoom = Zoom()
    for way in (1, 1, 1, -1, -1, -1):
        zoom.move(way * STEP)
        values(zoom, 0.1, 60)
    assert values(zoom, 2, 60)[-1] == 0


def test_frame_rate_plays_no_part():
    slow, quick = Zoom(), Zoom()
    slow.move(1)
    quick.move(1)
    assert values(slow, 0.3, 10)[-1] == pytest.approx(values(quick, 0.3, 240)[-1])


def test_without_easing_it_cuts():
    zoom = Zoom()
    zoom.move(STEP)
    zoom.advance(0.001, eased=False)
    assert zoom.value == STEP
