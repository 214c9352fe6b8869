"""The bullet patterns: one for each of the wraith's moods. To change one, edit its list below.

A pattern is a few formations. A formation is some bullets, and the steps that they take together:
see steps.py. Each step begins with its length in ticks. A dodge lasts 180, which is three seconds.
The last step goes on until the dodge ends. To add a bullet, add its kind, and its place to each of
the formation's shapes and spreads.

Places are in pixels from the middle of the arena, where the heart starts, with y down. The arena
reaches 57 to each side and 29 up and down.

`python -m tests.scenes.undertale1.battle_report` measures how hard and how fair each pattern is.
Replays depend on these numbers: to change a released one, follow the steps in revisions.py.
"""

from enum import Enum, auto
from random import Random

from scenes.undertale1.rules.bullets import Bullet, Variation
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.steps import (
    Aim,
    Drop,
    Fly,
    Form,
    Formation,
    Glide,
    Kind,
    Step,
    Wait,
    flipped,
    moved,
    scaled,
)

SHARD, ROCK = Kind.SHARD, Kind.ROCK
# An angry wraith throws faster for each time that FIGHT has struck it: 0, 1, 2 or 3.
SPEED_PERCENT_BY_BLOWS = (100, 100, 106, 114)


class Mood(Enum):
    """How the wraith feels, which picks its pattern. The routes are in ledger.py."""

    WARY = auto()  # At first.
    ANGRY = auto()  # After FIGHT.
    LAUGHING = auto()  # After TALK.
    HESITANT = auto()  # After MERCY that came before TALK.
    RELUCTANT = auto()  # The player is nearly dead, and has never used FIGHT.
    PLAYFUL = auto()  # On the merciful route, until the player uses FIGHT.
    NERVOUS = auto()  # On the mixed route, after TALK.
    VENGEFUL = auto()  # On the relentless route, always.


FAN = ((-40, 0), (-20, 0), (0, 0), (20, 0), (40, 0))

# Wary: an eye opens, comes over for a closer look, follows you, and blinks.
EYE = ((-25, 0), (-13, -10), (0, -13), (13, -10), (25, 0), (13, 10), (0, 13), (-13, 10))
WIDE_EYE = scaled(EYE, 145, 140)
WARY = [
    Formation(
        [SHARD] * 5 + [ROCK] * 3,
        [
            Form(12, moved(scaled(EYE, 100, 10), -32, -14)),
            Glide(10, moved(EYE, -32, -14)),
            Aim(20, arrive=26, spread=WIDE_EYE),
            Fly(26, joined=True),
            Aim(20, arrive=20, spread=WIDE_EYE),
            Fly(20, joined=True),
            Aim(22, arrive=20, spread=scaled(EYE, 145, 0)),
            Fly(joined=True),
        ],
        closed=True,
    ),
    Formation(
        [ROCK],
        [
            Form(22, ((-32, -14),)),
            Aim(20, arrive=26),
            Fly(26),
            Aim(20, arrive=20),
            Fly(20),
            Aim(22, arrive=20),
            Fly(),
        ],
    ),
]

# Angry: a mountain rises, erupts three times, and slides down on you, boulder by boulder.
MOUNTAIN = ((44, 28), (18, 4), (-6, -18), (-20, -18), (-34, 4), (-55, 28))
PLUME = ((-29, -28), (-21, -27), (-13, -29), (-5, -27), (3, -28))
ERUPTION: list[Step] = [Form(12, PLUME), Aim(24, arrive=16, spread=FAN), Fly(20)]
ANGRY = [
    Formation(
        [ROCK] * 6,
        [
            Form(10, moved(scaled(MOUNTAIN, 100, 0), 0, 28)),
            Glide(26, MOUNTAIN),
            Wait(2, stagger=18),
            Aim(22, arrive=26),
            Fly(),
        ],
    ),
    Formation([SHARD] * 5, ERUPTION * 3, joined=False),
]

# Laughing: a face around the heart bursts three times. First the grin flies, then the eyes.
GRIN = ((-36, 10), (-22, 24), (0, 29), (22, 24), (36, 10))
LEFT_EYE = ((-33, -13), (-23, -25), (-13, -13))
RIGHT_EYE = flipped(LEFT_EYE)
LEFT_TEARS, RIGHT_TEARS = ((-20, 20), (0, 0), (0, -20)), ((20, -20), (20, 0), (20, 20))
HA: list[Step] = [Form(14, GRIN), Aim(22, arrive=14, spread=FAN), Fly(20)]
LEFT_HA: list[Step] = [Form(10, LEFT_EYE), Aim(22, arrive=20, spread=LEFT_TEARS), Fly(24)]
RIGHT_HA: list[Step] = [Form(10, RIGHT_EYE), Aim(22, arrive=20, spread=RIGHT_TEARS), Fly(24)]
LAUGHING = [
    Formation([ROCK] * 5, HA * 3),
    Formation([SHARD] * 3, [Form(14, LEFT_EYE), Wait(16), *LEFT_HA[1:], *LEFT_HA * 2]),
    Formation([SHARD] * 3, [Form(14, RIGHT_EYE), Wait(16), *RIGHT_HA[1:], *RIGHT_HA * 2]),
]

# Hesitant: a question mark starts a throw, pulls back, and then throws.
QUESTION = ((-54, -15), (-47, -28), (-30, -28), (-24, -14), (-39, -3), (-39, 10))
DOTS = ((36, 24), (23, 24), (10, 24), (-3, 24), (-16, 24), (-39, 24))
HESITANT = [
    Formation(
        [SHARD] * 6,
        [
            Form(16, QUESTION),
            Aim(20, arrive=24, spread=moved(QUESTION, 39, 3)),
            Fly(14, joined=True),
            Wait(12),
            Glide(18, QUESTION),
            Wait(16),
            Aim(24, arrive=26, spread=moved(QUESTION, 39, 3)),
            Fly(joined=True),
        ],
    ),
    Formation(
        [ROCK] * 6,
        [Form(16, DOTS), Wait(0, stagger=21), Aim(20, arrive=16), Fly()],
        joined=False,
    ),
]

# Reluctant: a heart closes round yours, breaks in two, and falls away to each side.
HALF_HEART = ((-3, -15), (-14, -27), (-29, -21), (-29, -1), (-3, 27))
RELUCTANT = [
    Formation(
        [kind] * 5,
        [
            Form(30, half),
            Wait(36),
            Glide(40, moved(half, 16 * side, 2)),
            Wait(10, stagger=6),
            Drop(180, speed=(14 * side, 0), gravity=4),
        ],
    )
    for kind, half, side in ((SHARD, HALF_HEART, -1), (ROCK, flipped(HALF_HEART), 1))
]

# Playful: a kite takes off, dives twice, and throws the bows of its tail in arcs.
KITE = ((0, -13), (11, -4), (0, 15), (-11, -4))
SWOOPING_KITE = scaled(KITE, 170, 140)
TAIL = ((-30, 26), (-29, 14), (-20, 19), (-17, 9), (-8, 13), (-1, 6))
PLAYFUL = [
    Formation(
        [SHARD] * 4,
        [
            Form(12, moved(KITE, -40, 0)),
            Glide(16, moved(KITE, -26, -15)),
            Aim(22, arrive=22, spread=SWOOPING_KITE),
            Fly(22, joined=True),
            Wait(6),
            Glide(30, moved(KITE, 38, -15)),
            Aim(22, arrive=24, spread=moved(SWOOPING_KITE, 18, 6)),
            Fly(joined=True),
        ],
        closed=True,
    ),
    Formation(
        [ROCK] * 6,
        [
            Form(12, moved(TAIL, -40, 15)),
            Glide(16, moved(TAIL, -26, 0)),
            Wait(0, stagger=15),
            Aim(20, arrive=22, gravity=7),
            Fly(),
        ],
    ),
]

# Nervous: a worried face trembles while sweat flies off it, and then it goes to pieces.
GRITTED = ((-35, 14), (-21, 26), (-7, 14), (7, 26), (21, 14), (35, 26))
LEFT_BROW = ((-30, -12), (-10, -23))
SWEAT = ((42, -25), (48, -13))
DRIP: list[Step] = [Form(10, SWEAT), Aim(18, arrive=16, spread=((0, 0), (0, 19))), Fly(26)]
NERVOUS = [
    Formation(
        [ROCK] * 6,
        [
            Form(14, GRITTED),
            Wait(22),
            Aim(18, arrive=16, spread=moved(GRITTED, 7, -14)),
            Fly(22, joined=True),
            Form(10, GRITTED),
            Wait(4, stagger=7),
            Aim(18, arrive=14),
            Fly(),
        ],
    ),
    Formation([SHARD] * 2, DRIP * 3, joined=False),
    Formation([SHARD] * 2, [Form(14, LEFT_BROW), Wait(84, stagger=16), Aim(18, arrive=12), Fly()]),
    Formation(
        [SHARD] * 2, [Form(14, flipped(LEFT_BROW)), Wait(92, stagger=16), Aim(18, arrive=12), Fly()]
    ),
]

# Vengeful: your own knife stabs, stabs again from the other side, and shatters.
BLADE = ((-24, 0), (0, 0), (22, 0), (8, 12), (-8, 12), (-24, 12))
HILT = ((-28, -8), (-28, 20), (-28, 6), (-38, 6), (-48, 6))
SPLINTERS = ((-16, -16), (0, 0), (16, -16), (16, 16), (0, 30), (-16, 16))
VENGEFUL = [
    Formation(
        [SHARD] * 6,
        [
            Form(12, moved(BLADE, -8, -22)),
            Aim(18, arrive=8, spread=BLADE),
            Fly(12, joined=True),
            Form(10, moved(flipped(BLADE), 8, 8)),
            Aim(18, arrive=8, spread=flipped(BLADE)),
            Fly(8, joined=True),
            Aim(18, arrive=10, spread=SPLINTERS),
            Fly(20),
            Aim(18, arrive=10, spread=SPLINTERS),
            Fly(),
        ],
        closed=True,
    ),
    Formation(
        [ROCK] * 5,
        [
            Form(12, moved(HILT, -8, -22)),
            Aim(18, arrive=8, spread=HILT),
            Fly(12, joined=True),
            Form(10, moved(flipped(HILT), 8, 8)),
            Aim(18, arrive=8, spread=flipped(HILT)),
            Fly(8, joined=True),
            Wait(6, stagger=10),
            Aim(18, arrive=14),
            Fly(),
        ],
    ),
]

PATTERNS = {
    Mood.WARY: WARY,
    Mood.ANGRY: ANGRY,
    Mood.LAUGHING: LAUGHING,
    Mood.HESITANT: HESITANT,
    Mood.RELUCTANT: RELUCTANT,
    Mood.PLAYFUL: PLAYFUL,
    Mood.NERVOUS: NERVOUS,
    Mood.VENGEFUL: VENGEFUL,
}


def spawn_next(mood: Mood, blows: int, random: Random, shown: list[str]) -> list[Bullet]:
    """The mood's bullets, mirrored half the time and varied a little. `shown` is not used."""
    variation = Variation(
        mirror=1 if mood is Mood.HESITANT else random.choice((-1, 1)),  # Never mirror the "?".
        nudge=Point(random.randint(-3, 3), random.randint(-1, 1)),
        spread_percent=random.randint(90, 112),
        speed_percent=SPEED_PERCENT_BY_BLOWS[blows] if mood is Mood.ANGRY else 100,
    )
    return [
        Bullet(formation, member, variation)
        for formation in PATTERNS[mood]
        for member in range(len(formation.kinds))
    ]
