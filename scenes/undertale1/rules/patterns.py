"""The wraith's moods, as the fragments that it throws."""

from enum import Enum, auto
from random import Random

from scenes.undertale1.rules.bullets import FIELD, Bullet, Kind


class Mood(Enum):
    WARY = auto()
    ANGRY = auto()
    LAUGHING = auto()
    HESITANT = auto()
    RELUCTANT = auto()


def throw(mood: Mood, blows: int, random: Random) -> list[Bullet]:
    gait = ((16, 0),)
    return [
        Bullet(Kind.ROCK, random.randint(FIELD.left, FIELD.right), FIELD.top, 120, 0, 10, gait)
        for _ in range(3)
    ] + [
        Bullet(Kind.SHARD, FIELD.left, random.randint(FIELD.top, FIELD.bottom), 200, 0, 0, gait)
        for _ in range(3)
    ]
