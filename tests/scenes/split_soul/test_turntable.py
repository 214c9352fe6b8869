import pytest

from scenes.split_soul.turntable import NUDGE, SPIN_SPEED, Turntable


def run(turntable, seconds, fps, held=0):
    for _ in range(round(seconds * fps)):
        turntable.advance(1 / fps, held)
    return turntable


def test_he_spins_slowly_until_he_is_touched_and_then_stops_with_no_jump():
    turntable = run(Turntable(), 4, 60)
    assert turntable.yaw == pytest.approx(4 * SPIN_SPEED, rel=0.05)
    before = turntable.yaw
    turntable.turn(0)
    assert turntable.yaw == before
    assert run(turntable, 60, 60).yaw == pytest.approx(4 * SPIN_SPEED)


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
        run(run(turntable, 0.1, fps), 0.2, fps, held=-1)
        results.append((turntable.yaw, turntable.trail))
    assert results[0] == pytest.approx(results[1], abs=1e-9)


def test_cloth_trails_a_fast_turn_and_then_settles():
    turntable = Turntable()
    turntable.turn(3)
    assert run(turntable, 0.15, 60).trail > 0.6
    assert abs(run(turntable, 2, 60).trail) < 0.01
