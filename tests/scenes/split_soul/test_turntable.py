from itertools import pairwise
from math import degrees, tau

import pytest

from scenes.split_soul.turntable import NUDGE, OPENING_YAW, SPIN_SPEED, Turntable


def run(turntable, seconds, fps, held=0):
    for _ in range(round(seconds * fps)):
        turntable.advance(1 / fps, held)
    return turntable


def test_he_spins_slowly_until_he_is_touched_and_then_stops_with_no_jump():
    turntable = run(Turntable(), 24, 60)
    assert turntable.yaw == pytest.approx(24 * SPIN_SPEED) == pytest.approx(tau)
    before = turntable.yaw
    turntable.turn(0)
    assert turntable.yaw == before
    assert 0 < run(turntable, 60, 60).yaw - before < 0.02


@pytest.mark.parametrize("yaw", [OPENING_YAW, 0, 2, tau - 0.1])
def test_the_spin_starts_at_once_from_where_he_stands_and_never_stops(yaw):
    turntable = Turntable(yaw=yaw)
    yaws = [yaw] + [run(turntable, 0.1, 10).yaw for _ in range(300)]
    assert all(0.5 < degrees(later - earlier) < 2.5 for earlier, later in pairwise(yaws))


def test_he_opens_at_three_quarters_and_shows_his_face_for_the_first_ten_seconds():
    turntable = Turntable(yaw=OPENING_YAW)
    assert 25 <= abs(degrees(turntable.yaw)) <= 45
    assert 25 < degrees(run(turntable, 10, 60).yaw) < 65


def test_a_nudge_eases_to_its_target_and_never_overshoots():
    turntable = Turntable()
    turntable.turn(-NUDGE)
    yaws = [run(turntable, 0.1, 60).yaw for _ in range(30)]
    assert yaws == sorted(yaws, reverse=True)
    assert -0.2 < yaws[0] < -0.1
    assert yaws[-1] == pytest.approx(-0.28)


def test_the_same_time_gives_the_same_yaw_at_30_and_240_frames_a_second():
    results = []
    for fps in (30, 240):
        turntable = run(Turntable(), 1, fps)
        turntable.turn(2)
        run(run(turntable, 0.1, fps), 0.2, fps, held=-1).coast(6)
        run(turntable, 0.3, fps)
        results.append((turntable.yaw, turntable.trail))
    assert results[0] == pytest.approx(results[1], abs=1e-9)


def test_cloth_trails_a_fast_turn_and_then_settles():
    turntable = Turntable()
    turntable.turn(3)
    assert run(turntable, 0.15, 60).trail > 0.6
    assert abs(run(turntable, 2, 60).trail) < 0.01


def test_let_go_he_runs_on_and_slows_to_a_stop_unless_he_is_caught():
    free, caught = Turntable(), Turntable()
    free.coast(1000)
    assert 3 < run(free, 1, 60).yaw < run(free, 9, 60).yaw < tau
    assert free.yaw == pytest.approx(run(free, 5, 60).yaw)
    caught.coast(8)
    run(caught, 0.2, 60).turn(0)
    assert caught.target == pytest.approx(run(caught, 3, 60).yaw)
