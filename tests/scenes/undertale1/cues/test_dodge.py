import pytest

from models.sound import effects
from scenes.undertale1.cues.dodge import DodgeCues
from scenes.undertale1.rules.bullets import Bullet, Variation
from scenes.undertale1.rules.dodge import Dodge
from scenes.undertale1.rules.pad import Button, Pad
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.rules.steps import Aim, Drop, Fly, Form, Formation, Kind
from tests.scenes.undertale1.battle_report import dodge_of
from tests.scenes.undertale1.dodgers import BEEPS, LATE_TICKS, PADS


def listen(dodge, pad_at=lambda tick: Pad()):
    """Play a dodge to its end. Returns the ticks of the hits, and what is heard at each tick."""
    heard, hits = {}, []
    cues = DodgeCues(dodge, lambda *sound: heard.update({dodge.ticks: sound}))
    while not dodge.over:
        cues.update()
        if dodge.step(pad_at(dodge.ticks)):
            hits.append(dodge.ticks)
    return hits, heard


def one_fragment(*steps):
    return Dodge(Mood.WARY, [Bullet(Formation([Kind.SHARD], list(steps)), 0, Variation())], [])


def drifting(x, y, speed_x, speed_y):
    return one_fragment(Form(1, ((x, y),)), Drop(180, (50 * speed_x, 50 * speed_y), gravity=0))


@pytest.mark.parametrize(("x", "y"), [(-1, 0), (1, 0), (0, -1), (0, 1)])
def test_a_fragment_is_heard_from_its_side_quicker_and_louder_as_it_nears(x, y):
    _, heard = listen(drifting(26 * x, 26 * y, -x, -y))
    ticks = [tick for tick in heard if tick < 44]
    for score, place in map(heard.get, ticks):
        side, height = BEEPS[score]
        assert side * x + height * y >= 0
        assert place.pan == side
    levels = [heard[tick][1].level for tick in ticks]
    assert levels == sorted(set(levels))
    assert ticks[1] - ticks[0] > ticks[-1] - ticks[-2]


def test_a_fragment_that_will_miss_is_silent_and_so_is_a_paused_dodge():
    assert listen(drifting(-26, 9, 1, 0)) == ([], {})
    dodge, heard = drifting(-9, 0, 1, 0), []
    dodge.paused = True
    DodgeCues(dodge, lambda *sound: heard.append(sound)).update()
    assert not heard


def test_an_aimed_fragment_beeps_from_its_aim_until_the_heart_steps_aside():
    dodge = one_fragment(Form(30, ((-40, 0),)), Aim(20, arrive=10), Fly())
    hits, heard = listen(dodge, lambda tick: PADS[0, int(40 <= tick < 48)])
    assert (hits, min(heard)) == ([], 31)
    assert max(heard) < 48


@pytest.mark.parametrize("mood", Mood)
@pytest.mark.parametrize("way", [(0, 0), (1, -1), (-1, 0)])
def test_silence_is_safe(mood, way):
    """Wherever the heart stops, each hit is announced at least a reaction's time before."""
    stops_at = 20
    hits, heard = listen(
        dodge_of(mood, 3, 0), lambda tick: PADS[way if tick < stops_at else (0, 0)]
    )
    beeps = [tick for tick, (score, _) in heard.items() if score in BEEPS]
    for hit in (hit for hit in hits if hit > stops_at + 2 * LATE_TICKS):
        assert any(hit - 45 <= beep <= hit - LATE_TICKS for beep in beeps)


def test_each_wall_is_heard_once_from_its_side():
    _, heard = listen(drifting(40, 20, 0, 0), lambda tick: Pad(Button.LEFT | Button.UP))
    bumps = [(effects.BUMPS.index(score), place.pan) for score, place in heard.values()]
    assert bumps == [(0, 0), (1, -1)]
