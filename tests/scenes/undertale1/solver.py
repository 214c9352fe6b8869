"""Finds a way through a dodge. Fragments ignore the heart, so their courses are known ahead."""

import copy

import numpy as np

from scenes.undertale1.rules.bullets import ARENA, FIELD, FORMING_TICKS, HIT_RANGE
from scenes.undertale1.rules.dodge import DODGE_TICKS, HEART_SPEED
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.rules.space import SUB

# The heart decides 15 times a second, never moves diagonally, and keeps a pixel to spare.
TICKS_A_MOVE = 4
CLEARANCE = HIT_RANGE / SUB + 1
CELL = TICKS_A_MOVE * HEART_SPEED / SUB
COLUMNS, ROWS = np.arange(-11, 12), np.arange(-5, 6)
# A set of cells is an integer, with a bit for each. A spare column keeps the rows apart.
STRIDE = len(COLUMNS) + 1
EVERY_CELL = sum(((1 << len(COLUMNS)) - 1) << STRIDE * row for row in range(len(ROWS)))
START = 1 << STRIDE * (len(ROWS) // 2) + len(COLUMNS) // 2
MOVES = {
    Button.NONE: (0, 0),
    Button.LEFT: (-1, 0),
    Button.RIGHT: (1, 0),
    Button.UP: (0, -1),
    Button.DOWN: (0, 1),
}


def courses(bullets):
    """Where each fragment is in each tick of a dodge, as an array by tick, fragment and axis."""
    states = []
    for bullet in map(copy.copy, bullets):
        for _ in range(DODGE_TICKS):
            bullet.move()
            states += bullet.x, bullet.y - bullet.lift * SUB
    # As Bullet.position does, but for all at once.
    exact = np.fromiter(states, int).reshape(len(bullets), DODGE_TICKS, 2).swapaxes(0, 1)
    return exact.clip(FIELD[:2], FIELD[2:]) // SUB


def safe_path(bullets):
    """The button to hold at each tick so that the heart is never hit, or None."""
    return path_through(courses(bullets))


def path_through(places):
    hit = {button: _cells_hit(places, move) for button, move in MOVES.items()}
    # Backwards from the end: for each move, the cells from which it leads to safety.
    safe, choices = EVERY_CELL, []
    for part in reversed(range(DODGE_TICKS // TICKS_A_MOVE)):
        choice = {
            button: _shifted(safe, -x, -y) & ~hit[button][part] for button, (x, y) in MOVES.items()
        }
        choices.insert(0, choice)
        safe = 0
        for cells in choice.values():
            safe |= cells

    cell, path = START, []
    if not safe & cell:
        return None
    for choice in choices:
        button = next(button for button, cells in choice.items() if cells & cell)
        path += [button] * TICKS_A_MOVE
        cell = _shifted(cell, *MOVES[button])
    return path


def _cells_hit(places, move):
    """For each move's worth of ticks, the cells from which `move` meets a fragment."""
    ticks = np.arange(DODGE_TICKS)
    travelled = np.outer(ticks % TICKS_A_MOVE + 1, move) * HEART_SPEED / SUB
    offsets = places - ARENA.centre - travelled[:, None]
    # A fragment is near two columns and two rows at most: those on each side of it.
    low = np.floor(offsets / CELL).astype(int)
    high = np.where((low + 1) * CELL - offsets < CLEARANCE, low + 1, low)
    grid = np.zeros((DODGE_TICKS // TICKS_A_MOVE, len(ROWS) + 6, len(COLUMNS) + 6), bool)
    live = slice(FORMING_TICKS - 1, None)
    for x in (low, high):
        for y in (low, high):
            rows, columns = y[live, :, 1] - ROWS[0] + 3, x[live, :, 0] - COLUMNS[0] + 3
            grid[ticks[live, None] // TICKS_A_MOVE, rows, columns] = True
    cells = grid[:, 3:-3, 3 : 3 + STRIDE].reshape(len(grid), -1)
    return [int.from_bytes(bits, "little") for bits in np.packbits(cells, 1, "little")]


def _shifted(cells, x, y):
    shift = x + STRIDE * y
    return (cells << shift if shift > 0 else cells >> -shift) & EVERY_CELL
