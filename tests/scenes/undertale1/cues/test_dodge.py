from random import Random
from statistics import mean

import pytest

from models.sound import effects
from scenes.undertale1.cues.dodge import DodgeCues
from scenes.undertale1.rules.bullets import FORMING_TICKS, FULL_PACE, HEART_START, Bullet, Kind
from scenes.undertale1.rules.dodge import Dodge
from scenes.undertale1.rules.pad import Button, Pad
from scenes.undertale1.rules.patterns import Mood, spawn_next
from scenes.undertale1.rules.space import SUB

LATE_TICKS, TAP_TICKS, TICKS_BETWEEN_TAPS = 15, 8, 20
BEEPS = {
    beep: (x - 1, y - 1) for x, side in enumerate(effects.FRAGMENTS) for y, beep in enumerate(side)
}
AWAY_FROM_SIDE = (Button.RIGHT, Button.NONE, Button.LEFT)
AWAY_FROM_HEIGHT = (Button.DOWN, Button.NONE, Button.UP)


def listen(dodge, pad_for):
    """Play a dodge to its end. Returns the HP lost, and the score and place heard at each tick."""
    heard, lost = {}, 0
    cues = DodgeCues(dodge, lambda *sound: heard.update({dodge.ticks: sound}))
    while not dodge.over:
        cues.update()
        lost += dodge.step(pad_for(heard))
    return lost, heard


def hp_lost_by_ear(dodge):
    """A player who sees nothing, hears 250 ms late, and taps away from a beep thrice a second."""
    pad, tapped = Pad(), -TICKS_BETWEEN_TAPS

    def pad_for(heard):
        nonlocal pad, tapped
        score, _ = heard.get(dodge.ticks - LATE_TICKS, (None, None))
        if score in BEEPS and dodge.ticks >= tapped + TICKS_BETWEEN_TAPS:
            x, y = BEEPS[score]
            pad, tapped = Pad(AWAY_FROM_SIDE[x + 1] | AWAY_FROM_HEIGHT[y + 1]), dodge.ticks
        return pad if dodge.ticks < tapped + TAP_TICKS else Pad()

    return listen(dodge, pad_for)[0]


def hp_lost_keeping_still(dodge):
    return sum(dodge.step(Pad()) for _ in range(180))


def one_fragment(x, y, speed_x, speed_y):
    place = HEART_START.x + x * SUB, HEART_START.y + y * SUB
    speed = speed_x * SUB // 2, speed_y * SUB // 2
    bullet = Bullet(Kind.SHARD, *place, *speed, 0, ((FULL_PACE, 0),), age=FORMING_TICKS)
    return Dodge(Mood.WARY, [bullet], [])


@pytest.mark.parametrize(("x", "y"), [(-1, 0), (1, 0), (0, -1), (0, 1)])
def test_a_fragment_is_heard_from_its_side_quicker_and_louder_as_it_nears(x, y):
    _, heard = listen(one_fragment(26 * x, 26 * y, -x, -y), lambda heard: Pad())
    ticks = [tick for tick in heard if tick < 44]
    for score, place in map(heard.get, ticks):
        side, height = BEEPS[score]
        assert side * x + height * y == 1
        assert place.pan == side
    levels = [heard[tick][1].level for tick in ticks]
    assert levels == sorted(set(levels))
    assert ticks[1] - ticks[0] > ticks[-1] - ticks[-2]


def test_a_fragment_that_will_miss_is_silent_and_so_is_a_paused_dodge():
    assert listen(one_fragment(-26, 9, 1, 0), lambda heard: Pad()) == (0, {})
    dodge, heard = one_fragment(-9, 0, 1, 0), []
    dodge.paused = True
    DodgeCues(dodge, lambda *sound: heard.append(sound)).update()
    assert not heard


def test_each_wall_is_heard_once_from_its_side():
    _, heard = listen(one_fragment(40, 20, 0, 0), lambda heard: Pad(Button.LEFT | Button.UP))
    bumps = [(effects.BUMPS.index(score), place.pan) for score, place in heard.values()]
    assert bumps == [(0, 0), (1, -1)]


def test_tapping_away_from_the_beeps_saves_over_half_the_hp():
    def mean_loss(player):
        throws = [(mood, spawn_next(mood, 1, Random(seed))) for mood in Mood for seed in range(4)]
        return mean(player(Dodge(mood, bullets, [])) for mood, bullets in throws)

    assert mean_loss(hp_lost_by_ear) < mean_loss(hp_lost_keeping_still) / 2
