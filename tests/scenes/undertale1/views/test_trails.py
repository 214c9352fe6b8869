import pytest

from scenes.undertale1.rules.bullets import FORMING_TICKS, Kind
from scenes.undertale1.rules.motions import (
    ADVANCE,
    ADVANCE_AND_RETREAT,
    RETREAT,
    THREE_HOPS_AND_REST,
)
from scenes.undertale1.views.trails import TRAIL_TICKS
from tests.scenes.undertale1.views.moments import FIGHT, ITEM, MERCY, TALK, Viewer


def shard_trails(command, ticks_of_flight):
    with Viewer() as viewer:
        dodge = viewer.in_battle().dodging(command, 0).battle.dodge
        viewer.until(lambda: dodge.bullets[0].age == FORMING_TICKS - 1 + ticks_of_flight)
        return [trail for trail in viewer.paint().trails if trail.bullet.kind is Kind.SHARD]


@pytest.mark.parametrize("command", [FIGHT, TALK, MERCY, ITEM])
def test_a_trail_is_where_its_fragment_was_even_if_no_frame_showed_it(command):
    with Viewer() as viewer:
        bullets = viewer.in_battle().dodging(command, 0).battle.dodge.bullets
        places = {}
        for _ in range(120):
            places[bullets[0].age] = [bullet.position for bullet in bullets]
            viewer.wait(1)
        before = [places[bullets[0].age - ago] for ago in range(1, TRAIL_TICKS + 1)]
        trails = [tuple(trail.spots) for trail in viewer.paint().trails]
    assert trails == list(zip(*before, strict=True))


def test_a_hesitant_trail_lies_ahead_of_a_fragment_that_backs_off():
    def sides(ticks):
        return {
            (trail.spots[6].x - trail.bullet.position.x) * trail.bullet.speed_x > 0
            for trail in shard_trails(MERCY, ticks)
        }

    assert sides(len(ADVANCE)) == {False}
    assert sides(ADVANCE_AND_RETREAT.index(RETREAT[0]) + len(RETREAT)) == {True}


def test_a_laughing_trail_hops_and_runs_out_while_the_fragment_draws_breath():
    for trail in shard_trails(TALK, 24):
        heights = [spot.y for spot in trail.spots]
        assert max(heights) - min(heights) >= 5
    for trail in shard_trails(TALK, len(THREE_HOPS_AND_REST)):
        assert {spot.x for spot in trail.spots} == {trail.bullet.position.x}
