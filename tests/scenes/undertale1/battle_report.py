"""How hard and how fair each pattern is: python -m tests.scenes.undertale1.battle_report

It takes a few minutes. To measure only some moods, name them: ... battle_report angry wary
"""

import sys
from functools import partial
from random import Random
from statistics import median

from scenes.undertale1.rules.bullets import ARENA
from scenes.undertale1.rules.dodge import Dodge
from scenes.undertale1.rules.patterns import Mood, spawn_next
from tests.scenes.undertale1 import dodgers
from tests.scenes.undertale1.late_player import hits_when_late
from tests.scenes.undertale1.solver import safe_path

SEEDS = range(100)
# Each mood, with the number of blows struck. Only an angry wraith counts them.
PATTERNS = [(mood, blows) for mood in Mood for blows in ((1, 2, 3) if mood is Mood.ANGRY else (0,))]


def dodge_of(mood, blows, seed):
    return Dodge(mood, spawn_next(mood, blows, Random(seed), []), [])


def cost(player, pattern, seeds):
    """The median HP lost."""
    return median(player(dodge_of(*pattern, seed)) for seed in seeds)


def cost_of_holding(pattern, seeds):
    """Of the eight directions, the cheapest."""
    return min(
        cost(partial(dodgers.repeat, buttons=[held]), pattern, seeds) for held in dodgers.CLOCKWISE
    )


def cost_of_hiding(pattern, seeds, spots=dodgers.SPOTS):
    """Every spot is tried on two seeds. Each seed then gets the best of the safest four.

    Their mirror images are tried too, since a pattern is mirrored half the time.
    """
    safest = sorted(spots, key=lambda spot: cost(partial(dodgers.hide, spot=spot), pattern, (0, 1)))
    shortlist = {spot for x, y in safest[:4] for spot in ((x, y), (2 * ARENA.centre.x - x, y))}
    return median(
        min(dodgers.hide(dodge_of(*pattern, seed), spot) for spot in shortlist) for seed in seeds
    )


def cost_of_not_looking(player, pattern, seeds):
    """Each seed also picks the size and direction of the player's movements."""
    return median(player(dodge_of(*pattern, seed), Random(f"player {seed}")) for seed in seeds)


def safe_paths(pattern, seeds):
    """How many seeds have a path that is unhurt when played through the rules."""
    dodges = (dodge_of(*pattern, seed) for seed in seeds)
    return sum(
        bool(path := safe_path(dodge.bullets)) and not dodgers.repeat(dodge, path)
        for dodge in dodges
    )


COLUMNS = {
    "still": partial(cost, dodgers.keep_still),
    "holds": cost_of_holding,
    "hides": cost_of_hiding,
    "circles": partial(cost_of_not_looking, dodgers.circle),
    "zigzags": partial(cost_of_not_looking, dodgers.zigzag),
    "late": partial(cost, hits_when_late),
    "listens": partial(cost, dodgers.listen),
    "safe paths": safe_paths,
}


def main(moods):
    print(f"Median HP lost in a dodge, over {len(SEEDS)} seeds")
    print(f"{'':10}", *(f"{name:>10}" for name in COLUMNS))
    for mood, blows in PATTERNS:
        if mood.name.lower() in moods or not moods:
            figures = (f"{measure((mood, blows), SEEDS):10g}" for measure in COLUMNS.values())
            print(f"{mood.name.lower()} {blows or ''}".ljust(10), *figures, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
