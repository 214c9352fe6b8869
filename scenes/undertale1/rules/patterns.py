"""The bullet patterns. To change one, change its row in FORMATIONS.

Places are in pixels from the middle of the arena, where the heart starts, with y down. The arena
reaches 57 to each side and 29 up and down. Speeds are in hundredths of a pixel a tick. Each throw
is mirrored half the time, and nudged a little.

`python -m tests.scenes.undertale1.battle_report` measures how hard and how fair each formation is.
"""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from scenes.undertale1.rules.bullets import FIELD, HEART_START, Bullet, Gait, Kind
from scenes.undertale1.rules.gaits import (
    HA_HA_HA,
    RELOAD,
    SECOND_THOUGHTS,
    STAB,
    STEADY,
    TITTER,
    bow,
    loop,
    wave,
)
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
    step: tuple[int, int]
    speed: tuple[int, int]
    gravity: int = 0  # In sub-pixels a tick, each tick.
    gait: Gait | None = None  # In place of the formation's.
    lag: int = 0  # Ticks by which each is behind the one before it in the gait.


class Formation(NamedTuple):
    name: str
    gait: Gait
    rows: list[Row]


FORMATIONS = {
    Mood.WARY: [
        Formation(
            "patrol",
            STEADY,
            [
                Row(SHARD, 3, (-56, -24), (0, 16), (80, 0)),
                Row(SHARD, 2, (56, -16), (0, 16), (-80, 0)),
                Row(ROCK, 3, (-50, 12), (18, 0), (70, 0), 3),
            ],
        ),
        Formation(
            "drizzle",
            STEADY,
            [
                Row(SHARD, 5, (-46, -28), (23, 0), (55, 55)),
                Row(ROCK, 2, (-40, -10), (80, 0), (-50, 0), 3),
            ],
        ),
        Formation(
            "circling",
            STEADY,
            [
                Row(SHARD, 2, (-54, -20), (24, 0), (70, 35)),
                Row(SHARD, 2, (54, 20), (-24, 0), (-70, -35)),
                Row(ROCK, 3, (-40, -28), (40, 0), (50, 0), 3),
            ],
        ),
    ],
    Mood.ANGRY: [
        Formation(
            "arrowhead",
            STEADY,
            [
                Row(SHARD, 3, (-26, 0), (-12, -11), (170, 0)),
                Row(SHARD, 2, (-38, 11), (-12, 11), (170, 0)),
                Row(ROCK, 4, (-45, -28), (30, 0), (60, 0), 13),
            ],
        ),
        Formation(
            "rockslide",
            STEADY,
            [
                Row(SHARD, 2, (-28, 0), (57, 0), (-150, 0)),
                Row(SHARD, 2, (-50, -22), (30, 8), (-150, 0)),
                Row(ROCK, 5, (-54, -28), (20, 0), (110, 0), 12),
            ],
        ),
        Formation(
            "crossfire",
            STEADY,
            [
                Row(SHARD, 3, (-57, -29), (38, 0), (140, 71)),
                Row(SHARD, 2, (28, -14), (-57, 29), (-140, 71)),
                Row(ROCK, 3, (-30, -28), (30, 0), (90, 0), 12),
            ],
        ),
    ],
    Mood.LAUGHING: [
        Formation(
            "giggle",
            HA_HA_HA,
            [
                Row(SHARD, 3, (-56, 3), (34, 0), (-130, 0)),
                Row(SHARD, 2, (50, -21), (-40, 10), (110, 0)),
                Row(ROCK, 4, (-45, -28), (30, 0), (60, 0), 7),
            ],
        ),
        Formation(
            "belly laugh",
            HA_HA_HA,
            [
                Row(SHARD, 5, (-46, -26), (23, 0), (40, 90)),
                Row(ROCK, 4, (-45, 26), (30, 0), (60, -150), 7),
            ],
        ),
        Formation(
            "in stitches",
            HA_HA_HA,
            [
                Row(SHARD, 3, (-57, -26), (38, 0), (110, 56)),
                Row(SHARD, 2, (28, -11), (-57, 29), (-110, 56)),
                Row(ROCK, 4, (-45, -28), (30, 0), (60, 0), 7),
            ],
        ),
    ],
    Mood.HESITANT: [
        Formation(
            "cold feet",
            SECOND_THOUGHTS,
            [
                Row(SHARD, 5, (-56, -24), (0, 12), (150, 0)),
                Row(ROCK, 4, (20, -28), (12, 0), (-110, 0), 10),
            ],
        ),
        Formation(
            "after you",
            SECOND_THOUGHTS,
            [
                Row(SHARD, 3, (-56, -24), (0, 24), (150, 0)),
                Row(SHARD, 2, (56, -12), (0, 24), (-150, 0), lag=29),
                Row(ROCK, 3, (-40, -28), (40, 0), (80, 0), 10),
            ],
        ),
        Formation(
            "toe in the water",
            SECOND_THOUGHTS,
            [
                Row(SHARD, 5, (-46, -28), (23, 0), (70, 100), lag=10),
                Row(ROCK, 3, (-40, 26), (40, 0), (-100, -200), 10),
            ],
        ),
    ],
    Mood.RELUCTANT: [
        Formation(
            "parting",
            STEADY,
            [
                Row(SHARD, 2, (-57, -4), (12, 0), (76, 0), gait=bow(20, 150), lag=-16),
                Row(SHARD, 2, (-57, 4), (12, 0), (76, 0), gait=bow(-20, 150), lag=-16),
                Row(ROCK, 1, (-40, -28), (0, 0), (-12, 0), 4),
                Row(ROCK, 1, (40, -28), (0, 0), (12, 0), 4),
            ],
        ),
        Formation(
            "curtains",
            STEADY,
            [
                Row(SHARD, 2, (-22, -26), (-12, 10), (-10, 45)),
                Row(SHARD, 2, (22, -26), (12, 10), (10, 45)),
                Row(ROCK, 2, (-50, 22), (20, 0), (45, 0), 2),
            ],
        ),
        Formation(
            "over your head",
            STEADY,
            [
                Row(SHARD, 4, (-54, -23), (16, 0), (60, 0), gait=wave(3, 80), lag=-20),
                Row(ROCK, 2, (54, 20), (-24, 0), (-50, 0), 3),
            ],
        ),
    ],
    Mood.PLAYFUL: [
        Formation(
            "follow my leader",
            wave(24, 64),
            [
                Row(SHARD, 5, (-24, 0), (-8, 0), (110, 0), lag=7),
                Row(ROCK, 4, (-45, -28), (30, 0), (60, 0), 5, gait=STEADY),
            ],
        ),
        Formation(
            "loop the loop",
            loop(9, 60, 22, 14),
            [
                Row(SHARD, 3, (-56, -10), (0, 19), (85, 0), lag=12),
                Row(SHARD, 2, (56, 0), (0, 19), (-85, 0), lag=12),
                Row(ROCK, 3, (-40, -28), (40, 0), (50, 0), 5, gait=STEADY),
            ],
        ),
        Formation(
            "leapfrog",
            STEADY,
            [
                Row(SHARD, 4, (-54, -16), (28, 0), (-80, 0), gait=wave(9, 48), lag=24),
                Row(ROCK, 5, (-54, -2), (7, 0), (90, 0), 9),
            ],
        ),
    ],
    Mood.NERVOUS: [
        Formation(
            "forced smile",
            TITTER,
            [
                Row(SHARD, 3, (-56, 3), (34, 0), (-150, 0)),
                Row(SHARD, 2, (50, -21), (-40, 10), (140, 0)),
                Row(ROCK, 5, (-50, -28), (25, 0), (90, 0), 8),
            ],
        ),
        Formation(
            "cold sweat",
            TITTER,
            [
                Row(SHARD, 5, (-46, -26), (23, 0), (60, 100), lag=6),
                Row(ROCK, 5, (-50, 26), (25, 0), (-90, -150), 7),
            ],
        ),
        Formation(
            "too loud",
            TITTER,
            [
                Row(SHARD, 3, (-57, -26), (38, 0), (130, 66)),
                Row(SHARD, 2, (28, -11), (-57, 29), (-130, 66)),
                Row(ROCK, 5, (-50, -28), (25, 0), (80, 0), 8),
            ],
        ),
    ],
    Mood.VENGEFUL: [
        Formation(
            "four cuts",
            STAB,
            [
                Row(SHARD, 5, (-46, -28), (23, 0), (-150, 130), lag=4),
                Row(ROCK, 5, (-50, -28), (25, 0), (130, 0), 16, gait=STEADY),
            ],
        ),
        Formation(
            "landslide",
            STEADY,
            [
                Row(SHARD, 5, (-56, -24), (0, 12), (210, 30)),
                Row(ROCK, 5, (56, -28), (-6, 10), (-190, 0), 18),
            ],
        ),
        Formation(
            "save and load",
            RELOAD,
            [
                Row(SHARD, 3, (-57, -29), (38, 0), (180, 92)),
                Row(SHARD, 2, (28, -14), (-57, 29), (-180, 92)),
                Row(ROCK, 5, (-50, -28), (25, 0), (140, 0), 14),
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
    bullets = []
    for row in formation.rows:
        nudge_x, nudge_y = random.randint(-2, 2), random.randint(-1, 1)
        pace = percent + random.randint(-3, 3)
        speed_x, speed_y = (speed * SUB * pace // 100**2 for speed in row.speed)
        gravity = (row.gravity * pace**2 + 100**2 // 2) // 100**2  # So that arcs keep their shape.
        gait = row.gait or formation.gait
        for index in range(row.number):
            x = row.at[0] + index * row.step[0] + nudge_x
            y = row.at[1] + index * row.step[1] + nudge_y
            place = FIELD.clamp(Point(HEART_START.x + mirror * x * SUB, HEART_START.y + y * SUB))
            beat = -index * row.lag % len(gait)
            own_gait = gait[beat:] + gait[:beat]
            bullets.append(Bullet(row.kind, *place, mirror * speed_x, speed_y, gravity, own_gait))
    return bullets
