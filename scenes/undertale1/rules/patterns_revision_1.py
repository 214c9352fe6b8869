"""The bullet patterns of revision 1, kept for its replays. Today's are in patterns.py.

Change nothing here. Places are in pixels from the heart's start, and speeds in sub-pixels a tick.
"""

from random import Random

from scenes.undertale1.rules import motions_revision_2 as motions
from scenes.undertale1.rules.bullets import FIELD, HEART_START, Bullet
from scenes.undertale1.rules.bullets_revision_2 import FULL_PACE, GaitBullet, Motion
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.rules.space import SUB
from scenes.undertale1.rules.steps import Kind

SIDE = (FIELD.right - HEART_START.x) // SUB

STEADY: Motion = ((FULL_PACE, 0),)

HICCUP: Motion = tuple((26, lift) for lift in (0, 3, 5, 6, 7, 7, 6, 5, 3, 0)) + ((0, 0),) * 2
QUIVER: Motion = ((0, 0), (0, 0), (0, 1), (0, 1))
HA_HA_HA: Motion = HICCUP * 3 + QUIVER * 4

ADVANCE: Motion = tuple((pace, 0) for pace in (6, 14, 22, 24, 24, 22, 14, 6) for _ in range(3))
RETREAT: Motion = tuple((pace, 0) for pace in (-8, -18, -18, -8) for _ in range(3))
SECOND_THOUGHTS: Motion = ADVANCE + ((0, 0),) * 8 + RETREAT + ((0, 0),) * 6

CROSSING_TICKS = 150


def spawn_next(mood: Mood, blows: int, random: Random, shown: list[str]) -> list[Bullet]:
    """Each mood has one formation, so `shown` goes unused."""
    match mood:
        case Mood.WARY:
            bullets = _feel_out(random)
        case Mood.ANGRY:
            bullets = _lash_out(random, blows)
        case Mood.LAUGHING:
            bullets = _hiccup(random)
        case Mood.HESITANT:
            bullets = _dither(random)
        case Mood.RELUCTANT:
            bullets = _go_wide(random)
    if random.randrange(2):
        for bullet in bullets:
            bullet.x, bullet.speed_x = 2 * HEART_START.x - bullet.x, -bullet.speed_x
    return bullets


def _feel_out(random: Random) -> list[Bullet]:
    """Few, slow and far apart."""
    roll = random.randint
    shards = [
        _shard(-SIDE, roll(-2, 2), roll(130, 150), 0),
        _shard(roll(14, 24), roll(-24, -16), -roll(110, 140), 0),
        _shard(SIDE, roll(16, 24), -roll(110, 140), 0),
    ]
    rocks = [_rock(side * roll(34, 50), -side * roll(50, 80), 4) for side in (-1, 1)]
    return shards + rocks


def _lash_out(random: Random, blows: int) -> list[Bullet]:
    """An arrowhead at the heart, and rocks that slam down. Tighter and faster with each blow."""
    roll = random.randint
    spacing = 13 - 2 * blows
    speed = 220 + 90 * blows
    climb = random.choice((-1, 1)) * roll(20, 36)
    tip = -SIDE + 16
    aim = tip * climb // speed  # So that the tip crosses the heart's start.
    wings = (-1, 0, 1) if blows == 1 else (-2, -1, 0, 1, 2)
    shards = [_shard(tip - 7 * abs(wing), aim + wing * spacing, speed, climb) for wing in wings]
    rocks = [
        _rock(x + roll(-5, 5), (-1 if x > 0 else 1) * (roll(50, 80) + 20 * blows), 8 + 5 * blows)
        for x in ((46, -24, 22) if blows < 3 else (48, -26, 24, -48))
    ]
    return shards + rocks


def _hiccup(random: Random) -> list[Bullet]:
    """Three hops and a pause, all together."""
    roll = random.randint
    shards = []
    for row, y in enumerate((-21, -9, 2, 15, 27)):
        side = 1 if row % 2 else -1
        x = side * (roll(40, SIDE) if abs(y) < 12 else roll(18, SIDE))
        shards.append(_shard(x, y + roll(-1, 1), -side * roll(170, 220), 0, HA_HA_HA))
    rocks = [
        _rock(x + roll(-6, 6), random.choice((-1, 1)) * roll(80, 130), roll(5, 7), HA_HA_HA)
        for x in (-45, -17, 17, 45)
    ]
    return shards + rocks


def _dither(random: Random) -> list[Bullet]:
    """They advance, stop, retreat and advance again."""
    roll = random.randint
    shards = []
    for x, y in ((-SIDE, roll(-8, 8)), (SIDE, roll(-24, -14)), (SIDE, roll(14, 24))):
        ticks_away = roll(44, 56)
        shards.append(_shard(x, y, -x * SUB // ticks_away, -y * SUB // ticks_away, SECOND_THOUGHTS))
    rocks = [
        _rock(x + roll(-5, 5), (-1 if x > 0 else 1) * roll(60, 110), 11, SECOND_THOUGHTS)
        for x in (-44, -18, 28)
    ]
    return shards + rocks


def _go_wide(random: Random) -> list[Bullet]:
    """The shards curve round the heart, and the rocks stay at the sides."""
    roll = random.randint
    speed = 2 * SIDE * SUB // CROSSING_TICKS
    shards = []
    for side, head_start in ((-1, 0), (1, 0), (-1, 16), (1, 16)):
        bow = motions.bow(-side * roll(17, 21), CROSSING_TICKS)
        x = -SIDE + head_start * speed // SUB
        shards.append(_shard(x, side * 4, speed, 0, bow[head_start:] + bow[:head_start]))
    rocks = [_rock(side * roll(36, 44), side * roll(24, 40), 4) for side in (-1, 1)]
    return shards + rocks


def _shard(x: int, y: int, speed_x: int, speed_y: int, gait: Motion = STEADY) -> Bullet:
    x, y = HEART_START.x + x * SUB, HEART_START.y + y * SUB
    return GaitBullet(Kind.SHARD, x, y, speed_x, speed_y, 0, gait)


def _rock(x: int, speed_x: int, gravity: int, gait: Motion = STEADY) -> Bullet:
    return GaitBullet(Kind.ROCK, HEART_START.x + x * SUB, FIELD.top, speed_x, 0, gravity, gait)
