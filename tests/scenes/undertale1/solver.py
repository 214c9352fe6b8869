"""Finds a way through a dodge. Fragments ignore the heart, so their courses are known ahead."""

import copy
from functools import cache

from scenes.undertale1.rules.bullets import ARENA, HIT_RANGE
from scenes.undertale1.rules.dodge import DODGE_TICKS, HEART_SPEED
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.rules.space import SUB

# The heart decides 15 times a second, never moves diagonally, and keeps a pixel to spare.
TICKS_A_MOVE = 4
CLEARANCE = HIT_RANGE / SUB + 1
CELL = TICKS_A_MOVE * HEART_SPEED / SUB
CELLS = [(column, row) for row in range(-5, 6) for column in range(-11, 12)]
BITS = {cell: 1 << index for index, cell in enumerate(CELLS)}
MOVES = {
    Button.NONE: (0, 0),
    Button.LEFT: (-1, 0),
    Button.RIGHT: (1, 0),
    Button.UP: (0, -1),
    Button.DOWN: (0, 1),
}


def courses(bullets):
    """For each tick of a dodge, where the harmful fragments are."""
    bullets = [copy.copy(bullet) for bullet in bullets]
    ticks = []
    for _ in range(DODGE_TICKS):
        for bullet in bullets:
            bullet.move()
        ticks.append([bullet.position for bullet in bullets if not bullet.forming])
    return ticks


@cache
def cells_near(axis, pixel):
    offset = pixel - ARENA.centre[axis]
    return sum(bit for cell, bit in BITS.items() if abs(cell[axis] * CELL - offset) < CLEARANCE)


def cells_hit(ticks, move):
    """The cells from which `move`, made over these ticks, meets a fragment, as bits."""
    hit = 0
    for tick, fragments in enumerate(ticks, 1):
        across, down = (way * tick * HEART_SPEED / SUB for way in move)
        for x, y in fragments:
            hit |= cells_near(0, x - across) & cells_near(1, y - down)
    return hit


def safe_path(bullets):
    """The button to hold at each tick so that the heart is never hit, or None."""
    ticks = courses(bullets)
    # Backwards from the end: for each move, the cells from which it leads to safety.
    safe, choices = sum(BITS.values()), []
    for start in reversed(range(0, DODGE_TICKS, TICKS_A_MOVE)):
        part = ticks[start : start + TICKS_A_MOVE]
        choice = {
            button: _leading_to(safe, move) & ~cells_hit(part, move)
            for button, move in MOVES.items()
        }
        choices.insert(0, choice)
        safe = 0
        for cells in choice.values():
            safe |= cells

    cell, path = (0, 0), []
    if not safe & BITS[cell]:
        return None
    for choice in choices:
        button = next(button for button, cells in choice.items() if cells & BITS[cell])
        path += [button] * TICKS_A_MOVE
        cell = (cell[0] + MOVES[button][0], cell[1] + MOVES[button][1])
    return path


def _leading_to(cells, move):
    shift = CELLS.index(move) - CELLS.index((0, 0))
    return (cells >> shift if shift > 0 else cells << -shift) & _able_to(move)


@cache
def _able_to(move):
    return sum(bit for (x, y), bit in BITS.items() if (x + move[0], y + move[1]) in BITS)
