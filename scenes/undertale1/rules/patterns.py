"""The bullet patterns. To change one, change its row in FORMATIONS.

Places are in pixels from the middle of the arena, where the heart starts, with y down. The arena
reaches 57 to each side and 29 up and down. Speeds are in hundredths of a pixel a tick. Each throw
is mirrored half the time, and nudged a little. A gait is a rhythm of movement, from gaits.py.

`python -m tests.scenes.undertale1.battle_report` measures how hard and how fair each formation is.
Replays depend on these numbers, so see revisions.py before changing any that have been released.
"""

from enum import Enum, auto
from fractions import Fraction
from random import Random
from typing import NamedTuple

from scenes.undertale1.rules import gaits
from scenes.undertale1.rules.bullets import FIELD, HEART_START, Bullet, Gait, Kind
from scenes.undertale1.rules.space import SUB, Point

SHARD, ROCK = Kind.SHARD, Kind.ROCK  # Shards wrap round the arena's edges. Rocks bounce off them.
PERCENT_BY_BLOWS = (100, 100, 115, 130)  # Of an angry formation's speed.


class Mood(Enum):
    WARY = auto()  # At first.
    ANGRY = auto()  # After FIGHT.
    LAUGHING = auto()  # After TALK.
    HESITANT = auto()  # After MERCY that came too early.
    RELUCTANT = auto()  # The player is nearly dead, and has never struck it.
    PLAYFUL = auto()  # On the merciful route, until it is struck.
    NERVOUS = auto()  # On the mixed route, after TALK.
    VENGEFUL = auto()  # On the relentless route, always.


class Row(NamedTuple):
    """Fragments that fly alike. The first starts `at`, and each next one a `step` further on."""

    kind: Kind
    number: int
    at: tuple[int, int]
    speed: tuple[int, int]
    step: tuple[int, int] = (0, 0)
    gravity: int = 0  # In sub-pixels a tick, each tick.
    gait: Gait | None = None  # In place of the formation's.
    lead: int = 0  # Ticks by which each is ahead of the one before, along its own course.


class Formation(NamedTuple):
    name: str
    gait: Gait
    rows: list[Row]


FORMATIONS = {
    Mood.WARY: [
        Formation(
            "patrol",
            gaits.STEADY,
            [
                Row(SHARD, 3, at=(-56, -25), speed=(85, 0), step=(0, 16)),
                Row(SHARD, 2, at=(56, -17), speed=(-85, 0), step=(0, 17)),
                Row(ROCK, 3, at=(-52, 13), speed=(131, 0), step=(15, 0), gravity=8),
            ],
        ),
        Formation(
            "drizzle",
            gaits.STEADY,
            [
                Row(SHARD, 5, at=(-41, -25), speed=(94, 66), step=(21, 0)),
                Row(ROCK, 2, at=(-41, -13), speed=(-66, 0), step=(80, 0), gravity=2),
            ],
        ),
        Formation(
            "criss-cross",
            gaits.STEADY,
            [
                Row(SHARD, 2, at=(-54, -19), speed=(100, -26), step=(25, 0)),
                Row(SHARD, 2, at=(56, 18), speed=(-81, -41), step=(-27, 0)),
                Row(ROCK, 3, at=(-35, -27), speed=(111, 0), step=(39, 0), gravity=3),
            ],
        ),
    ],
    Mood.ANGRY: [
        Formation(
            "arrowhead",
            gaits.STEADY,
            [
                Row(SHARD, 3, at=(-26, 0), speed=(215, 0), step=(-12, -11)),
                Row(SHARD, 2, at=(-38, 11), speed=(215, 0), step=(-12, 11)),
                Row(ROCK, 4, at=(-42, -26), speed=(117, 0), step=(23, 0), gravity=9),
            ],
        ),
        Formation(
            "rockslide",
            gaits.STEADY,
            [
                Row(SHARD, 2, at=(-34, 0), speed=(-156, 0), step=(60, 0)),
                Row(SHARD, 2, at=(-54, -1), speed=(-162, 0), step=(30, 9)),
                Row(ROCK, 5, at=(-49, -25), speed=(158, 0), step=(19, 0), gravity=14),
            ],
        ),
        Formation(
            "crossfire",
            gaits.STEADY,
            [
                Row(SHARD, 3, at=(-57, -27), speed=(145, 70), step=(37, 0)),
                Row(SHARD, 2, at=(24, -14), speed=(-140, 71), step=(-57, 31)),
                Row(ROCK, 3, at=(-31, -26), speed=(90, 0), step=(30, 0), gravity=9),
            ],
        ),
    ],
    Mood.LAUGHING: [
        Formation(
            "giggle",
            gaits.HA_HA_HA,
            [
                Row(SHARD, 3, at=(-57, 23), speed=(-74, 0), step=(35, 0)),
                Row(SHARD, 2, at=(56, 1), speed=(126, 0), step=(-32, 8)),
                Row(ROCK, 4, at=(-46, -24), speed=(83, 0), step=(28, 0), gravity=6),
            ],
        ),
        Formation(
            "belly laugh",
            gaits.HA_HA_HA,
            [
                Row(SHARD, 5, at=(-38, -26), speed=(39, 148), step=(19, 0)),
                Row(ROCK, 4, at=(-48, 26), speed=(92, -133), step=(22, 0), gravity=8),
            ],
        ),
        Formation(
            "in stitches",
            gaits.HA_HA_HA,
            [
                Row(SHARD, 3, at=(-54, -29), speed=(112, 67), step=(23, 0)),
                Row(SHARD, 2, at=(42, -1), speed=(-145, 7), step=(-68, 14)),
                Row(ROCK, 4, at=(-45, -24), speed=(79, 0), step=(30, 0), gravity=6),
            ],
        ),
    ],
    Mood.HESITANT: [
        Formation(
            "cold feet",
            gaits.SECOND_THOUGHTS,
            [
                Row(SHARD, 5, at=(-50, -6), speed=(109, 0), step=(0, 8)),
                Row(ROCK, 4, at=(12, -29), speed=(-80, 0), step=(15, 0), gravity=11),
            ],
        ),
        Formation(
            "after you",
            gaits.SECOND_THOUGHTS,
            [
                Row(SHARD, 3, at=(-33, -9), speed=(150, 0), step=(0, 15)),
                Row(SHARD, 2, at=(46, 0), speed=(-137, 0), step=(0, 26), lead=29),
                Row(ROCK, 3, at=(-41, -28), speed=(225, 0), step=(31, 0), gravity=10),
            ],
        ),
        Formation(
            "toe in the water",
            gaits.SECOND_THOUGHTS,
            [
                Row(SHARD, 5, at=(-50, -28), speed=(121, 38), step=(21, 0), lead=10),
                Row(ROCK, 3, at=(-44, 27), speed=(-174, -225), step=(47, 0), gravity=3),
            ],
        ),
    ],
    Mood.RELUCTANT: [
        Formation(
            "parting",
            gaits.STEADY,
            [
                Row(SHARD, 2, at=(-55, -4), speed=(76, 0), gait=gaits.SWERVE_UP, lead=16),
                Row(SHARD, 2, at=(-55, 4), speed=(76, 0), gait=gaits.SWERVE_DOWN, lead=16),
                Row(ROCK, 1, at=(-40, -28), speed=(-12, 0), gravity=4),
                Row(ROCK, 1, at=(40, -28), speed=(12, 0), gravity=4),
            ],
        ),
        Formation(
            "curtains",
            gaits.STEADY,
            [
                Row(SHARD, 2, at=(-22, -26), speed=(-10, 45), step=(-12, 10)),
                Row(SHARD, 2, at=(22, -26), speed=(10, 45), step=(12, 10)),
                Row(ROCK, 2, at=(-50, 22), speed=(45, 0), step=(20, 0), gravity=2),
            ],
        ),
        Formation(
            "over your head",
            gaits.STEADY,
            [
                Row(SHARD, 4, at=(-40, -23), speed=(60, 0), gait=gaits.FLOAT, lead=26),
                Row(ROCK, 2, at=(54, 20), speed=(-50, 0), step=(-24, 0), gravity=3),
            ],
        ),
    ],
    Mood.PLAYFUL: [
        Formation(
            "follow my leader",
            gaits.SNAKE_DOWN,
            [
                Row(SHARD, 5, at=(-53, 0), speed=(178, 0), step=(9, 0), gait=gaits.SNAKE, lead=5),
                Row(ROCK, 5, at=(57, 0), speed=(-44, 0), step=(-7, 0), lead=5),
            ],
        ),
        Formation(
            "ring of roses",
            gaits.RING_DOWN,
            [
                Row(SHARD, 5, at=(0, 25), speed=(135, 0), step=(-8, 0), gait=gaits.RING, lead=20),
                Row(ROCK, 5, at=(0, -25), speed=(-135, 0), step=(8, 0), lead=20),
            ],
        ),
        Formation(
            "leapfrog",
            gaits.STEADY,
            [
                Row(SHARD, 4, at=(-55, -17), speed=(102, 0), step=(12, 0), gait=gaits.HOP, lead=24),
                Row(ROCK, 5, at=(57, -9), speed=(-43, 0), step=(-6, 0), gravity=20, lead=9),
            ],
        ),
    ],
    Mood.NERVOUS: [
        Formation(
            "forced smile",
            gaits.TITTER,
            [
                Row(SHARD, 2, at=(-29, 2), speed=(-233, 0), step=(57, 0)),
                Row(SHARD, 3, at=(53, -20), speed=(92, 0), step=(-4, 21)),
                Row(ROCK, 5, at=(-44, -28), speed=(79, 0), step=(21, 0), gravity=6),
            ],
        ),
        Formation(
            "cold sweat",
            gaits.TITTER,
            [
                Row(SHARD, 5, at=(-29, -26), speed=(101, 32), step=(17, 0), lead=6),
                Row(ROCK, 5, at=(-44, 28), speed=(-100, -171), step=(20, 0), gravity=10),
            ],
        ),
        Formation(
            "too loud",
            gaits.TITTER,
            [
                Row(SHARD, 3, at=(-56, -18), speed=(74, 26), step=(37, 0)),
                Row(SHARD, 2, at=(32, -9), speed=(-148, 72), step=(-77, 37)),
                Row(ROCK, 5, at=(-53, -27), speed=(81, 0), step=(16, 0), gravity=13),
            ],
        ),
    ],
    Mood.VENGEFUL: [
        Formation(
            "knife cuts",
            gaits.STAB,
            [
                Row(SHARD, 5, at=(-47, -27), speed=(-59, 275), step=(26, 0), lead=4),
                Row(
                    ROCK,
                    5,
                    at=(-57, -23),
                    speed=(125, 0),
                    step=(25, 0),
                    gravity=15,
                    gait=gaits.STEADY,
                ),
            ],
        ),
        Formation(
            "landslide",
            gaits.STEADY,
            [
                Row(SHARD, 5, at=(-27, -19), speed=(337, 100), step=(0, 12)),
                Row(ROCK, 5, at=(57, -9), speed=(-199, 0), step=(-11, -3), gravity=9),
            ],
        ),
        Formation(
            "save and load",
            gaits.RELOAD,
            [
                Row(SHARD, 3, at=(-56, -20), speed=(175, 64), step=(35, 0)),
                Row(SHARD, 2, at=(29, -2), speed=(-206, 5), step=(-56, 27)),
                Row(ROCK, 5, at=(-29, -29), speed=(185, 0), step=(19, 0), gravity=22),
            ],
        ),
    ],
}


def throw(
    mood: Mood, blows: int, random: Random, shown: list[Formation] | None = None
) -> list[Bullet]:
    """Throw the mood's formation that was `shown` longest ago, or never, and add it to the list."""
    shown = [] if shown is None else shown
    unseen = [each for each in FORMATIONS[mood] if each not in shown]
    formation = random.choice(unseen or [next(each for each in shown if each in FORMATIONS[mood])])
    shown[:] = [*(each for each in shown if each is not formation), formation]
    return spawn(formation, PERCENT_BY_BLOWS[blows] if mood is Mood.ANGRY else 100, random)


def spawn(formation: Formation, percent: int, random: Random) -> list[Bullet]:
    """The formation's fragments, at `percent` of their speed."""
    mirror = random.choice((-1, 1))
    percent += random.randint(-3, 3)
    bullets = []
    for row in formation.rows:
        nudge_x, nudge_y = random.randint(-2, 2), random.randint(-1, 1)
        speed_x, speed_y = (speed * SUB * percent // 100**2 for speed in row.speed)
        gravity = round(Fraction(percent, 100) ** 2 * row.gravity)  # So that arcs keep their shape.
        gait = row.gait or formation.gait
        for index in range(row.number):
            x = row.at[0] + index * row.step[0] + nudge_x
            y = row.at[1] + index * row.step[1] + nudge_y
            place = FIELD.clamp(Point(HEART_START.x + mirror * x * SUB, HEART_START.y + y * SUB))
            bullet = Bullet(row.kind, *place, mirror * speed_x, speed_y, gravity, gait)
            bullets.append(bullet.ahead_by(index * row.lead))
    return bullets
