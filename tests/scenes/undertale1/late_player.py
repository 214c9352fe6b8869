"""A simulated person in a dodge: sees the arena 250 ms late, and looks half a second ahead.

It knows no pattern. It expects each bullet to go on as it was last seen going, wrapping or
bouncing at the edge, and it sees the aim lines, but cannot tell when each will be flown. Ten times
a second it picks the move that keeps it clearest of both.
"""

from copy import copy

import numpy as np

from scenes.undertale1.rules.bullets import FIELD
from scenes.undertale1.rules.dodge import HEART_BOUNDS, HEART_SPEED
from scenes.undertale1.rules.pad import Button, Pad
from scenes.undertale1.rules.space import SUB, stride
from scenes.undertale1.rules.steps import Kind
from scenes.undertale1.views.dodge import course_shown

LATE_TICKS, AHEAD_TICKS, TICKS_A_DECISION = 15, 30, 6
GLANCE_TICKS = 6  # It judges a bullet's speed over this long.
MARGIN = 8  # Pixels that it likes to keep between centres.

PADS = [
    Pad(across | down)
    for across in (Button.NONE, Button.LEFT, Button.RIGHT)
    for down in (Button.NONE, Button.UP, Button.DOWN)
]
PLANS = [(PADS[0], 0)] + [(pad, ticks) for pad in PADS[1:] for ticks in (6, 12, 24)]
TIMES = np.arange(3, AHEAD_TICKS + 1, 3)
# Where each plan has moved the heart by each of those times.
MOVES = (
    np.array(
        [
            np.outer(TIMES.clip(max=ticks), stride(pad.direction, HEART_SPEED))
            for pad, ticks in PLANS
        ]
    )
    / SUB
)
HEART_CORNERS = np.reshape(HEART_BOUNDS, (2, 2)) / SUB
NEAR_CORNER, FAR_CORNER = np.reshape(FIELD, (2, 2)) / SUB
SPAN = FAR_CORNER - NEAR_CORNER


def hits_when_late(dodge):
    """Play the dodge through the real rules, and count the hits."""
    sights, pad, hits = {}, PADS[0], 0
    while not dodge.over:
        if (dodge.ticks + LATE_TICKS) % TICKS_A_DECISION == 0:
            sights[dodge.ticks] = [copy(bullet) for bullet in dodge.bullets]
        if seen := sights.get(dodge.ticks - LATE_TICKS):
            pad = _decide(dodge.heart, seen, sights.get(dodge.ticks - LATE_TICKS - GLANCE_TICKS))
        hits += dodge.step(pad)
    return hits


def _decide(heart, bullets, earlier):
    now, before = (np.array([each.position for each in at]) for at in (bullets, earlier or bullets))
    speed = ((now - before + SPAN / 2) % SPAN - SPAN / 2) / GLANCE_TICKS
    speed[[bullet.forming for bullet in earlier or bullets]] = 0
    flown = now - NEAR_CORNER + speed * (LATE_TICKS + TIMES)[:, None, None]
    wraps = [[bullet.kind is Kind.SHARD] for bullet in bullets]
    expected = NEAR_CORNER + np.where(wraps, flown % SPAN, SPAN - abs(flown % (2 * SPAN) - SPAN))
    places = (np.array(heart) + MOVES).clip(*HEART_CORNERS)
    danger = _closeness(places[:, :, None] - expected).sum(axis=2)
    if lines := [spot for bullet in bullets for spot in course_shown(bullet)[::-2]]:
        danger += _closeness(places[:, :, None] - np.array(lines)).max(axis=2)
    return PLANS[(danger @ (1 / (10 + TIMES))).argmin()][0]


def _closeness(offsets):
    gaps = np.maximum(abs(offsets[..., 0]), abs(offsets[..., 1]))
    return (MARGIN - gaps).clip(min=0) ** 2
