"""The shortest path around a room's obstacles, moving in eight directions.

Obstacles are rectangles, so such a path turns only at their corners. A* searches those corners,
and joins each pair with two legs (line segments): one diagonal, and one horizontal or vertical.
"""

import heapq
import math
from collections.abc import Sequence

from scenes.undertale1.rules.space import Area, Point

CLEARANCE = 3  # Pixels between a solid and a turn at its corner.


def find_path(
    start: Point, goals: Sequence[Point], solids: Sequence[Area], bounds: Area
) -> list[Point]:
    """The end of each leg to the nearest goal, or nothing if none can be reached."""
    corners = [
        Point(x, y)
        for left, top, right, bottom in (solid.grown(CLEARANCE, CLEARANCE) for solid in solids)
        for x in (left, right)
        for y in (top, bottom)
    ]
    unvisited = {*goals, *map(bounds.clamp, corners)}
    queue: list[tuple[float, float, list[Point]]] = [(0, 0, [start])] if goals else []
    while queue:
        _, walked, path = heapq.heappop(queue)
        here = path[-1]
        if len(path) > 1:
            # Most pairs never come off the queue, so their legs are only checked now.
            bend = _free_bend(path[-2], here, solids) if here in unvisited else None
            if bend is None:
                continue
            path.insert(-1, bend)
            if here in goals:
                return path[1:]
            unvisited.remove(here)
        for spot in unvisited:
            length = walked + distance(here, spot)
            least = length + min(distance(spot, goal) for goal in goals)
            heapq.heappush(queue, (least, length, [*path, spot]))
    return []


def distance(start: Point, end: Point) -> float:
    """The length of a diagonal leg and a straight one."""
    shorter, longer = sorted((abs(end.x - start.x), abs(end.y - start.y)))
    return longer + (math.sqrt(2) - 1) * shorter


def heading(start: Point, end: Point, slack: int = 0) -> tuple[int, int]:
    """-1, 0 or 1 on each axis. Within `slack` pixels is near enough."""
    x, y = end.x - start.x, end.y - start.y
    return (x > slack) - (x < -slack), (y > slack) - (y < -slack)


def _free_bend(start: Point, end: Point, solids: Sequence[Area]) -> Point | None:
    """Where to turn, with the diagonal first if that is free, or else last."""
    x, y = heading(start, end)
    diagonal = min(abs(end.x - start.x), abs(end.y - start.y))
    for bend in (
        Point(start.x + x * diagonal, start.y + y * diagonal),
        Point(end.x - x * diagonal, end.y - y * diagonal),
    ):
        if not any(_crosses(start, bend, solid) or _crosses(bend, end, solid) for solid in solids):
            return bend
    return None


def _crosses(start: Point, end: Point, solid: Area) -> bool:
    """Whether the leg enters the rectangle (the slab method, in whole steps)."""
    first, last = 0, max(abs(end.x - start.x), abs(end.y - start.y))
    for at, way, low, high in zip(start, heading(start, end), solid[:2], solid[2:], strict=True):
        if way:
            enters, leaves = sorted(((low - at) * way, (high - at) * way))
            first, last = max(first, enters), min(last, leaves)
        elif not low <= at <= high:
            return False
    return first <= last
