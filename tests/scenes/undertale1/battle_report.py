"""How hard and how fair each formation is: python -m tests.scenes.undertale1.battle_report"""

from functools import partial
from random import Random
from statistics import mean, median

import numpy as np

from scenes.undertale1.rules.bullets import FORMING_TICKS, HIT_RANGE
from scenes.undertale1.rules.dodge import HEART_BOUNDS, Dodge
from scenes.undertale1.rules.pad import Pad
from scenes.undertale1.rules.patterns import (
    FORMATIONS,
    SPEED_PERCENT_BY_BLOWS,
    Mood,
    spawn,
    spawn_next,
)
from scenes.undertale1.rules.space import SUB
from tests.scenes.undertale1.late_player import hits_when_late
from tests.scenes.undertale1.solver import courses, path_through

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


def report(name, mood, make_bullets):
    def dodges():
        return [Dodge(mood, make_bullets(Random(seed)), []) for seed in SEEDS]

    still = median(map(hits_when_still, dodges()))
    late = list(map(hits_when_late, dodges()))
    places = [courses(dodge.bullets) for dodge in dodges()]
    hidden = mean(map(share_never_hit, places))
    paths = sum(path_through(each) is not None for each in places)
    print(
        f"{name:20} {still:5.1f} {hidden:11.0%} {median(late):14.1f} {mean(late):5.1f} {paths:12}"
    )


def main():
    print(f"{'':20} still   never hit   late: median, mean   safe paths")
    for mood, formations in FORMATIONS.items():
        for blows in (1, 2, 3) if mood is Mood.ANGRY else (0,):
            report(f"{mood.name} {blows or ''}", mood, partial(spawn_next, mood, blows))
            for formation in formations:
                alone = partial(spawn, formation, SPEED_PERCENT_BY_BLOWS[blows])
                report(f"  {formation.name}", mood, alone)


if __name__ == "__main__":
    main()
