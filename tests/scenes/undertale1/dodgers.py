"""Simulated players of a dodge. Each plays it through the real rules, and returns the HP lost."""

from itertools import cycle

from models.sound import effects
from scenes.undertale1.cues.dodge import BOUNDS, DodgeCues
from scenes.undertale1.rules.pad import Button, Pad

UP, DOWN, LEFT, RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT
CLOCKWISE = [UP, UP | RIGHT, RIGHT, DOWN | RIGHT, DOWN, DOWN | LEFT, LEFT, UP | LEFT]
# The pad for each direction: -1, 0 or 1 on each axis, with y down.
PADS = {pad.direction: pad for pad in map(Pad, [Button.NONE, *CLOCKWISE])}
SPOTS = [
    (x, y)
    for x in range(BOUNDS.left, BOUNDS.right + 1, 4)
    for y in range(BOUNDS.top, BOUNDS.bottom + 1, 4)
]

LATE_TICKS, TAP_TICKS, TICKS_BETWEEN_TAPS = 15, 8, 20
BEEPS = {
    beep: (x - 1, y - 1) for x, side in enumerate(effects.FRAGMENTS) for y, beep in enumerate(side)
}


def play(dodge, next_pad):
    hits = 0
    while not dodge.over:
        hits += dodge.step(next_pad())
    return hits


def repeat(dodge, buttons, ticks_each=1):
    pads = cycle([pad for pad in map(Pad, buttons) for _ in range(ticks_each)])
    return play(dodge, pads.__next__)


def keep_still(dodge):
    return repeat(dodge, [Button.NONE])


def hide(dodge, spot):
    """Runs to the spot and stays there."""

    def toward(goal, place):
        return (goal > place) - (goal < place) if abs(goal - place) > 1 or not arrived else 0

    def next_pad():
        nonlocal arrived
        heart = dodge.heart
        arrived = arrived or (abs(spot[0] - heart.x) <= 1 and abs(spot[1] - heart.y) <= 1)
        return PADS[toward(spot[0], heart.x), toward(spot[1], heart.y)]

    arrived = False
    return play(dodge, next_pad)


def circle(dodge, random):
    """Either way round, from any heading, in circles from 13 to 48 pixels wide."""
    first = random.randrange(8)
    headings = (CLOCKWISE[first:] + CLOCKWISE[:first])[:: random.choice((1, -1))]
    return repeat(dodge, headings, random.randint(4, 15))


def zigzag(dodge, random):
    """To and fro along any heading, or from side to side while weaving up and down."""
    first = random.randrange(8)
    to_and_fro = [CLOCKWISE[first], CLOCKWISE[first - 4]]
    weaving = [side | end for side in (LEFT, RIGHT, RIGHT, LEFT) for end in (UP, DOWN)]
    return repeat(dodge, random.choice((to_and_fro, weaving)), random.randint(10, 40))


def listen(dodge):
    """Sees nothing, hears 250 ms late, and taps away from a beep at most three times a second."""
    heard, pad, tapped = {}, PADS[0, 0], -TICKS_BETWEEN_TAPS
    cues = DodgeCues(dodge, lambda score, place: heard.update({dodge.ticks: score}))

    def next_pad():
        nonlocal pad, tapped
        cues.update()
        beep = BEEPS.get(heard.get(dodge.ticks - LATE_TICKS))
        if beep and dodge.ticks >= tapped + TICKS_BETWEEN_TAPS:
            pad, tapped = PADS[-beep[0], -beep[1]], dodge.ticks
        return pad if dodge.ticks < tapped + TAP_TICKS else PADS[0, 0]

    return play(dodge, next_pad)
