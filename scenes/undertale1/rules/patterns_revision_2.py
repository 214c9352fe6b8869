"""The bullet patterns of revision 2, kept for its replays. Today's are in patterns.py.

Change nothing here. Places are in pixels from the heart's start, with y down.
"""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import NamedTuple

from scenes.undertale1.rules import motions_revision_2 as motions
from scenes.undertale1.rules.bullets import FIELD, HEART_START, Bullet
from scenes.undertale1.rules.bullets_revision_2 import GaitBullet, Motion
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.rules.space import SUB, Point
from scenes.undertale1.rules.steps import Kind

SHARD, ROCK = Kind.SHARD, Kind.ROCK  # Shards wrap round the arena's edges. Rocks bounce off them.
# An angry wraith's bullets are faster for each time that FIGHT has struck it: 0, 1, 2 or 3.
SPEED_PERCENT_BY_BLOWS = (100, 100, 115, 130)


@dataclass(frozen=True)
class Row:
    """Evenly spaced bullets that fly alike."""

    kind: Kind
    count: int
    at: tuple[int, int]  # Where the first starts.
    speed: tuple[int, int]  # 100 is one pixel a tick.
    spacing: tuple[int, int] = (0, 0)  # From where each starts to where the next does.
    gravity: int = 0  # Added to the downward speed in each tick. 256 is one pixel a tick.
    motion: Motion | None = None  # In place of the formation's.
    head_start: int = 0  # Ticks of flight that each has over the one before it.


class Formation(NamedTuple):
    name: str
    motion: Motion  # How its bullets hop, sway or pause on their way.
    rows: list[Row]


FORMATIONS = {
    Mood.WARY: [
        Formation(
            "patrol",
            motions.STEADY,
            [
                Row(SHARD, 3, at=(-56, -25), speed=(85, 0), spacing=(0, 16)),
                Row(SHARD, 2, at=(56, -17), speed=(-85, 0), spacing=(0, 17)),
                Row(ROCK, 3, at=(-52, 13), speed=(131, 0), spacing=(15, 0), gravity=8),
            ],
        ),
        Formation(
            "drizzle",
            motions.STEADY,
            [
                Row(SHARD, 5, at=(-41, -25), speed=(94, 66), spacing=(21, 0)),
                Row(ROCK, 2, at=(-41, -13), speed=(-66, 0), spacing=(80, 0), gravity=2),
            ],
        ),
        Formation(
            "criss-cross",
            motions.STEADY,
            [
                Row(SHARD, 2, at=(-54, -19), speed=(100, -26), spacing=(25, 0)),
                Row(SHARD, 2, at=(56, 18), speed=(-81, -41), spacing=(-27, 0)),
                Row(ROCK, 3, at=(-35, -27), speed=(111, 0), spacing=(39, 0), gravity=3),
            ],
        ),
    ],
    Mood.ANGRY: [
        Formation(
            "arrowhead",
            motions.STEADY,
            [
                Row(SHARD, 3, at=(-26, 0), speed=(215, 0), spacing=(-12, -11)),
                Row(SHARD, 2, at=(-38, 11), speed=(215, 0), spacing=(-12, 11)),
                Row(ROCK, 4, at=(-42, -26), speed=(117, 0), spacing=(23, 0), gravity=9),
            ],
        ),
        Formation(
            "rockslide",
            motions.STEADY,
            [
                Row(SHARD, 2, at=(-34, 0), speed=(-156, 0), spacing=(60, 0)),
                Row(SHARD, 2, at=(-54, -1), speed=(-162, 0), spacing=(30, 9)),
                Row(ROCK, 5, at=(-49, -25), speed=(158, 0), spacing=(19, 0), gravity=14),
            ],
        ),
        Formation(
            "crossfire",
            motions.STEADY,
            [
                Row(SHARD, 3, at=(-57, -27), speed=(145, 70), spacing=(37, 0)),
                Row(SHARD, 2, at=(24, -14), speed=(-140, 71), spacing=(-57, 31)),
                Row(ROCK, 3, at=(-31, -26), speed=(90, 0), spacing=(30, 0), gravity=9),
            ],
        ),
    ],
    Mood.LAUGHING: [
        Formation(
            "giggle",
            motions.THREE_HOPS_AND_REST,
            [
                Row(SHARD, 3, at=(-57, 23), speed=(-74, 0), spacing=(35, 0)),
                Row(SHARD, 2, at=(56, 1), speed=(126, 0), spacing=(-32, 8)),
                Row(ROCK, 4, at=(-46, -24), speed=(83, 0), spacing=(28, 0), gravity=6),
            ],
        ),
        Formation(
            "belly laugh",
            motions.THREE_HOPS_AND_REST,
            [
                Row(SHARD, 5, at=(-38, -26), speed=(39, 148), spacing=(19, 0)),
                Row(ROCK, 4, at=(-48, 26), speed=(92, -133), spacing=(22, 0), gravity=8),
            ],
        ),
        Formation(
            "in stitches",
            motions.THREE_HOPS_AND_REST,
            [
                Row(SHARD, 3, at=(-54, -29), speed=(112, 67), spacing=(23, 0)),
                Row(SHARD, 2, at=(42, -1), speed=(-145, 7), spacing=(-68, 14)),
                Row(ROCK, 4, at=(-45, -24), speed=(79, 0), spacing=(30, 0), gravity=6),
            ],
        ),
    ],
    Mood.HESITANT: [
        Formation(
            "cold feet",
            motions.ADVANCE_AND_RETREAT,
            [
                Row(SHARD, 5, at=(-50, -6), speed=(109, 0), spacing=(0, 8)),
                Row(ROCK, 4, at=(12, -29), speed=(-80, 0), spacing=(15, 0), gravity=11),
            ],
        ),
        Formation(
            "after you",
            motions.ADVANCE_AND_RETREAT,
            [
                Row(SHARD, 3, at=(-33, -9), speed=(150, 0), spacing=(0, 15)),
                Row(SHARD, 2, at=(46, 0), speed=(-137, 0), spacing=(0, 26), head_start=29),
                Row(ROCK, 3, at=(-41, -28), speed=(225, 0), spacing=(31, 0), gravity=10),
            ],
        ),
        Formation(
            "toe in the water",
            motions.ADVANCE_AND_RETREAT,
            [
                Row(SHARD, 5, at=(-50, -28), speed=(121, 38), spacing=(21, 0), head_start=10),
                Row(ROCK, 3, at=(-44, 27), speed=(-174, -225), spacing=(47, 0), gravity=3),
            ],
        ),
    ],
    Mood.RELUCTANT: [
        Formation(
            "parting",
            motions.STEADY,
            [
                Row(SHARD, 2, at=(-55, -4), speed=(76, 0), motion=motions.SWERVE_UP, head_start=16),
                Row(
                    SHARD, 2, at=(-55, 4), speed=(76, 0), motion=motions.SWERVE_DOWN, head_start=16
                ),
                Row(ROCK, 1, at=(-40, -28), speed=(-12, 0), gravity=4),
                Row(ROCK, 1, at=(40, -28), speed=(12, 0), gravity=4),
            ],
        ),
        Formation(
            "curtains",
            motions.STEADY,
            [
                Row(SHARD, 2, at=(-22, -26), speed=(-10, 45), spacing=(-12, 10)),
                Row(SHARD, 2, at=(22, -26), speed=(10, 45), spacing=(12, 10)),
                Row(ROCK, 2, at=(-50, 22), speed=(45, 0), spacing=(20, 0), gravity=2),
            ],
        ),
        Formation(
            "over your head",
            motions.STEADY,
            [
                Row(
                    SHARD, 4, at=(-40, -23), speed=(60, 0), motion=motions.SLOW_WAVE, head_start=26
                ),
                Row(ROCK, 2, at=(54, 20), speed=(-50, 0), spacing=(-24, 0), gravity=3),
            ],
        ),
    ],
    Mood.PLAYFUL: [
        Formation(
            "follow my leader",
            motions.SNAKE_DOWN,
            [
                Row(
                    SHARD,
                    5,
                    at=(-53, 0),
                    speed=(178, 0),
                    spacing=(9, 0),
                    motion=motions.SNAKE,
                    head_start=5,
                ),
                Row(ROCK, 5, at=(57, 0), speed=(-44, 0), spacing=(-7, 0), head_start=5),
            ],
        ),
        Formation(
            "ring of roses",
            motions.RING_DOWN,
            [
                Row(
                    SHARD,
                    5,
                    at=(0, 25),
                    speed=(135, 0),
                    spacing=(-8, 0),
                    motion=motions.RING,
                    head_start=20,
                ),
                Row(ROCK, 5, at=(0, -25), speed=(-135, 0), spacing=(8, 0), head_start=20),
            ],
        ),
        Formation(
            "leapfrog",
            motions.STEADY,
            [
                Row(
                    SHARD,
                    4,
                    at=(-55, -17),
                    speed=(102, 0),
                    spacing=(12, 0),
                    motion=motions.WAVE,
                    head_start=24,
                ),
                Row(
                    ROCK, 5, at=(57, -9), speed=(-43, 0), spacing=(-6, 0), gravity=20, head_start=9
                ),
            ],
        ),
    ],
    Mood.NERVOUS: [
        Formation(
            "forced smile",
            motions.QUICK_UNEVEN_HOPS,
            [
                Row(SHARD, 2, at=(-29, 2), speed=(-233, 0), spacing=(57, 0)),
                Row(SHARD, 3, at=(53, -20), speed=(92, 0), spacing=(-4, 21)),
                Row(ROCK, 5, at=(-44, -28), speed=(79, 0), spacing=(21, 0), gravity=6),
            ],
        ),
        Formation(
            "cold sweat",
            motions.QUICK_UNEVEN_HOPS,
            [
                Row(SHARD, 5, at=(-29, -26), speed=(101, 32), spacing=(17, 0), head_start=6),
                Row(ROCK, 5, at=(-44, 28), speed=(-100, -171), spacing=(20, 0), gravity=10),
            ],
        ),
        Formation(
            "too loud",
            motions.QUICK_UNEVEN_HOPS,
            [
                Row(SHARD, 3, at=(-56, -18), speed=(74, 26), spacing=(37, 0)),
                Row(SHARD, 2, at=(32, -9), speed=(-148, 72), spacing=(-77, 37)),
                Row(ROCK, 5, at=(-53, -27), speed=(81, 0), spacing=(16, 0), gravity=13),
            ],
        ),
    ],
    Mood.VENGEFUL: [
        Formation(
            "knife cuts",
            motions.WAIT_AND_DASH,
            [
                Row(SHARD, 5, at=(-47, -27), speed=(-59, 275), spacing=(26, 0), head_start=4),
                Row(
                    ROCK,
                    5,
                    at=(-57, -23),
                    speed=(125, 0),
                    spacing=(25, 0),
                    gravity=15,
                    motion=motions.STEADY,
                ),
            ],
        ),
        Formation(
            "landslide",
            motions.STEADY,
            [
                Row(SHARD, 5, at=(-27, -19), speed=(337, 100), spacing=(0, 12)),
                Row(ROCK, 5, at=(57, -9), speed=(-199, 0), spacing=(-11, -3), gravity=9),
            ],
        ),
        Formation(
            "save and load",
            motions.RUN_AND_REWIND,
            [
                Row(SHARD, 3, at=(-56, -20), speed=(175, 64), spacing=(35, 0)),
                Row(SHARD, 2, at=(29, -2), speed=(-206, 5), spacing=(-56, 27)),
                Row(ROCK, 5, at=(-29, -29), speed=(185, 0), spacing=(19, 0), gravity=22),
            ],
        ),
    ],
}


def spawn_next(mood: Mood, blows: int, random: Random, shown: list[str]) -> list[Bullet]:
    """Spawn the mood's formation that was `shown` longest ago, or never, and add it to the list."""
    formations = {each.name: each for each in FORMATIONS[mood]}
    unseen = [name for name in formations if name not in shown]
    name = random.choice(unseen or [next(each for each in shown if each in formations)])
    shown[:] = [*(each for each in shown if each != name), name]
    formation = formations[name]
    return spawn(formation, SPEED_PERCENT_BY_BLOWS[blows] if mood is Mood.ANGRY else 100, random)


def spawn(formation: Formation, percent: int, random: Random) -> list[Bullet]:
    """Its bullets at `percent` of their speed, mirrored half the time and varied a little."""
    mirror = random.choice((-1, 1))
    percent += random.randint(-3, 3)
    bullets: list[Bullet] = []
    for row in formation.rows:
        nudge_x, nudge_y = random.randint(-2, 2), random.randint(-1, 1)
        speed_x, speed_y = (speed * SUB * percent // 100**2 for speed in row.speed)
        gravity = round(Fraction(percent, 100) ** 2 * row.gravity)  # So that arcs keep their shape.
        motion = row.motion or formation.motion
        for index in range(row.count):
            x = row.at[0] + index * row.spacing[0] + nudge_x
            y = row.at[1] + index * row.spacing[1] + nudge_y
            place = FIELD.clamp(Point(HEART_START.x + mirror * x * SUB, HEART_START.y + y * SUB))
            bullet = GaitBullet(row.kind, *place, mirror * speed_x, speed_y, gravity, motion)
            bullets.append(bullet.ahead_by(index * row.head_start))
    return bullets
