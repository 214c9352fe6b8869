"""How hard and how fair each formation is: python -m tests.scenes.undertale1.battle_report"""

from random import Random
from statistics import mean, median

import numpy as np

from scenes.undertale1.rules.bullets import FORMING_TICKS, HIT_RANGE
from scenes.undertale1.rules.dodge import HEART_BOUNDS, Dodge
from scenes.undertale1.rules.pad import Pad
from scenes.undertale1.rules.patterns import FORMATIONS, PERCENT_BY_BLOWS, Mood, spawn
from scenes.undertale1.rules.space import SUB
from tests.scenes.undertale1.late_player import hits_when_late
from tests.scenes.undertale1.solver import courses, safe_path

SEEDS = range(100)


def hits_when_still(dodge):
    pad, hits = Pad(), 0
    while not dodge.over:
        hits += dodge.step(pad)
    return hits


def share_never_hit(places):
    """Of the pixels where the heart can be, those that no fragment ever touches."""
    left, top, right, bottom = (edge // SUB for edge in HEART_BOUNDS)
    x, y = places[FORMING_TICKS - 1 :].reshape(-1, 2).T
    across = abs(np.arange(left, right + 1)[:, None] - x) < HIT_RANGE // SUB
    down = abs(np.arange(top, bottom + 1)[:, None] - y) < HIT_RANGE // SUB
    return np.mean(across.astype(np.float32) @ down.T.astype(np.float32) == 0)


def measure(mood, formation, percent, seeds):
    def throws():
        return [spawn(formation, percent, Random(seed)) for seed in seeds]

    late = [hits_when_late(Dodge(mood, bullets, [])) for bullets in throws()]
    return (
        median(hits_when_still(Dodge(mood, bullets, [])) for bullets in throws()),
        mean(share_never_hit(courses(bullets)) for bullets in throws()),
        median(late),
        mean(late),
        sum(safe_path(bullets) is not None for bullets in throws()),
    )


def main(seeds=SEEDS):
    print(f"{'':34} still   never hit   late: median, mean   safe paths")
    for mood, formations in FORMATIONS.items():
        for formation in formations:
            for percent in PERCENT_BY_BLOWS[1:] if mood is Mood.ANGRY else (100,):
                name = f"{mood.name.lower()}: {formation.name}, {percent}%"
                row = measure(mood, formation, percent, seeds)
                print("{:34} {:5.1f} {:11.0%} {:14.1f} {:5.1f} {:12}".format(name, *row))


if __name__ == "__main__":
    main()
