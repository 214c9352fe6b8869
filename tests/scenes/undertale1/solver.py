"""Finds a way through a dodge with no hit.

It plans round every course that is known, and plans again whenever a bullet takes aim.
"""

from copy import copy
from functools import cache
from random import Random

from scenes.undertale1.rules.bullets import ARENA, HEART_START, HIT_RANGE
from scenes.undertale1.rules.dodge import DODGE_TICKS, HEART_SPEED
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.rules.space import SUB, Point

# The heart decides 15 times a second, never moves diagonally, and keeps a pixel to spare.
TICKS_A_MOVE = 4
TURNS = DODGE_TICKS // TICKS_A_MOVE
CLEARANCE = HIT_RANGE / SUB + 1
CELL = TICKS_A_MOVE * HEART_SPEED // SUB
COLUMNS, ROWS = range(-11, 12), range(-5, 6)
ATTEMPTS = 30
# A set of cells is an integer, with a bit for each. A spare column keeps the rows apart.
STRIDE = len(COLUMNS) + 1
BITS = STRIDE * len(ROWS)
EVERY_CELL = sum(((1 << len(COLUMNS)) - 1) << STRIDE * row for row in range(len(ROWS)))
START = 1 << STRIDE * (len(ROWS) // 2) + len(COLUMNS) // 2
MOVES = {
    Button.NONE: (0, 0),
    Button.LEFT: (-1, 0),
    Button.RIGHT: (1, 0),
    Button.UP: (0, -1),
    Button.DOWN: (0, 1),
}
BUTTONS, STEPS = list(MOVES), list(MOVES.values())


def safe_path(bullets):
    """The button to hold at each tick so that the heart is never hit, or None."""
    for attempt in range(ATTEMPTS):
        # The first attempt moves only when it must. Later ones wander, to draw other aims.
        if path := _attempt([copy(bullet) for bullet in bullets], attempt and Random(attempt)):
            return path
    return None


def _attempt(bullets, random):
    danger = [0] * TURNS  # For each turn, _cells_hit of every bullet.
    aims = [None] * len(bullets)
    cell, heart, path, plan = START, HEART_START, [], None
    for turn in range(TURNS):
        for index, bullet in enumerate(bullets):
            if bullet.aims != aims[index]:
                aims[index], plan = bullet.aims, None
                for tick, place in enumerate(bullet.forecast(DODGE_TICKS - len(path)), len(path)):
                    if place:
                        danger[tick // TICKS_A_MOVE] |= _cells_hit(place, tick % TICKS_A_MOVE)
        plan = plan or _plan(danger, turn)
        safe_moves = [move for move, cells in enumerate(plan[turn]) if cells & cell]
        if not safe_moves:
            return None
        move = random.choice(safe_moves) if random else safe_moves[0]
        x, y = STEPS[move]
        cell = _shifted(cell, x, y)
        for _ in range(TICKS_A_MOVE):
            path.append(BUTTONS[move])
            heart = Point(heart.x + x * HEART_SPEED, heart.y + y * HEART_SPEED)
            for bullet in bullets:
                bullet.move(heart)
    return path


def _plan(danger, first_turn):
    """Works back from the end. For each turn and move, the cells from which it leads to safety."""
    safe, plan = EVERY_CELL, {}
    for turn in reversed(range(first_turn, TURNS)):
        plan[turn] = [
            _shifted(safe, -x, -y) & ~(danger[turn] >> BITS * move)
            for move, (x, y) in enumerate(STEPS)
        ]
        safe = 0
        for cells in plan[turn]:
            safe |= cells
    return plan


@cache
def _cells_hit(place, tick_of_turn):
    """The cells from which each move meets a bullet at `place`: one set after another."""
    travelled = (tick_of_turn + 1) * HEART_SPEED / SUB
    right, down = place.x - ARENA.centre.x, place.y - ARENA.centre.y
    return sum(
        1 << BITS * move + STRIDE * row + column
        for move, (x, y) in enumerate(STEPS)
        for column in _lines_near(right - x * travelled, COLUMNS)
        for row in _lines_near(down - y * travelled, ROWS)
    )


@cache
def _lines_near(offset, lines):
    return [index for index, line in enumerate(lines) if abs(line * CELL - offset) < CLEARANCE]


def _shifted(cells, x, y):
    shift = x + STRIDE * y
    return (cells << shift if shift > 0 else cells >> -shift) & EVERY_CELL
