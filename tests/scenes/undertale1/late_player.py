"""A simulated person in a dodge: sees the arena 250 ms late, and looks half a second ahead.

It knows no pattern. It expects each fragment to go on as it was last seen going, wrapping or
bouncing at the edge, and ten times a second it picks the move that keeps it clearest of them.
"""

import numpy as np

from scenes.undertale1.rules.bullets import FIELD, Kind
from scenes.undertale1.rules.dodge import HEART_BOUNDS, HEART_SPEED
from scenes.undertale1.rules.pad import Button, Pad
from scenes.undertale1.rules.space import SUB, stride

LATE_TICKS, AHEAD_TICKS, TICKS_A_DECISION = 15, 30, 6
GLANCE_TICKS = 12  # over which it judges a fragment's speed
MARGIN = 10  # pixels that it likes to keep between centres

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
    wraps = np.array([[bullet.kind is Kind.SHARD] for bullet in dodge.bullets])
    frames, pad, hits = [], PADS[0], 0
    while not dodge.over:
        if dodge.ticks % 3 == 0:
            frames.append([bullet.position for bullet in dodge.bullets])
        if dodge.ticks > LATE_TICKS and dodge.ticks % TICKS_A_DECISION == 0:
            seen = frames[: -LATE_TICKS // 3]
            pad = _decide(dodge.heart, np.array(seen[-1 - GLANCE_TICKS // 3 :]), wraps)
        hits += dodge.step(pad)
    return hits


def _decide(heart, glance, wraps):
    speed = ((glance[-1] - glance[0] + SPAN / 2) % SPAN - SPAN / 2) / GLANCE_TICKS
    flown = glance[-1] - NEAR_CORNER + speed * (LATE_TICKS + TIMES)[:, None, None]
    expected = NEAR_CORNER + np.where(wraps, flown % SPAN, SPAN - abs(flown % (2 * SPAN) - SPAN))
    places = (np.array(heart) + MOVES).clip(*HEART_CORNERS)
    gaps = abs(places[:, :, None] - expected).max(axis=3)
    danger = ((MARGIN - gaps).clip(min=0) ** 2).sum(axis=2) @ (1 / (10 + TIMES))
    return PLANS[danger.argmin()][0]
