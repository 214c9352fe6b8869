"""Sound cues for a dodge. A bullet that is about to hit the heart beeps, so silence means safety.

The beep is panned to the bullet's side, high if it is above and low if it is below, and quicker
and louder as it nears. The player should tap directly away from the beep. Moving back along the
bullet's path would not help, so the beep comes from the side opposite the safest escape, which is
not always the bullet's true side.

An aimed bullet beeps from the moment that it takes aim. Before that, moving would not help.
"""

from collections.abc import Callable
from typing import NamedTuple

from gui.devices.audio import Place
from models.sound import effects
from models.sound.synth import Score
from scenes.undertale1.rules.dodge import DODGE_TICKS, HEART_BOUNDS, Dodge
from scenes.undertale1.rules.space import Area, Point, stride

WARNING_TICKS = 36
NEAR_PIXELS = 5  # One pixel more than the distance at which a bullet hits.
SAFE_PIXELS = 7
QUICKEST_BEEP_TICKS = 5
# The player is expected to have moved this far, this long after a beep.
TAP_PIXELS, REACTION_TICKS = 10, 18
BOUNDS = Area(*Point(*HEART_BOUNDS[:2]).to_pixels(), *Point(*HEART_BOUNDS[2:]).to_pixels())
WAYS = [Point(x, y) for x in (0, -1, 1) for y in (0, -1, 1) if x or y]

Forecast = list[list[Point]]  # For each tick to come, where the bullets that can hurt will be.


class Threat(NamedTuple):
    way: Point  # From the heart: -1, 0 or 1 on each axis, with y down.
    ticks_away: int


class DodgeCues:
    def __init__(self, dodge: Dodge, play: Callable[[Score, Place], None]) -> None:
        self.dodge = dodge
        self._play = play
        self._forecast: Forecast = []  # Indexed by bullet age, which pauses after a hit.
        self._aims = [-1] * len(dodge.bullets)
        self._known_until = [0] * len(dodge.bullets)
        self._next_beep = 0
        self._walls = 0, 0

    def update(self) -> None:
        dodge = self.dodge
        if dodge.paused:
            return
        self._bump_walls(dodge.heart)
        if dodge.ticks >= self._next_beep and (threat := _threat(self._look_ahead(), dodge.heart)):
            x, y = threat.way
            level = 1 - threat.ticks_away / WARNING_TICKS / 2
            self._play(effects.FRAGMENTS[x + 1][y + 1], Place(level, pan=x))
            self._next_beep = dodge.ticks + QUICKEST_BEEP_TICKS + threat.ticks_away // 6

    def _look_ahead(self) -> Forecast:
        """Extends the forecast for each bullet that has taken a new aim."""
        now = self.dodge.bullets[0].age
        ticks_left = DODGE_TICKS - self.dodge.ticks
        self._forecast += [[] for _ in range(now + ticks_left - len(self._forecast))]
        for index, bullet in enumerate(self.dodge.bullets):
            if bullet.aims == self._aims[index]:
                continue
            course = list(bullet.forecast(ticks_left))
            for age, position in enumerate(course, now):
                if position and age >= self._known_until[index]:
                    self._forecast[age].append(position)
            self._aims[index], self._known_until[index] = bullet.aims, now + len(course)
        return self._forecast[now : now + min(ticks_left, WARNING_TICKS + REACTION_TICKS)]

    def _bump_walls(self, heart: Point) -> None:
        side = (heart.x == BOUNDS.right) - (heart.x == BOUNDS.left)
        end = (heart.y == BOUNDS.bottom) - (heart.y == BOUNDS.top)
        x, y = side * (side != self._walls[0]), end * (end != self._walls[1])  # Newly touched.
        self._walls = side, end
        if x or y:
            self._play(effects.BUMPS[y + 1], Place(pan=x))


def _threat(forecast: Forecast, heart: Point) -> Threat | None:
    for tick, bullets in enumerate(forecast[:WARNING_TICKS]):
        for bullet in bullets:
            if _gap(bullet, heart) < NEAR_PIXELS:
                return Threat(_side_to_beep(bullet, heart, forecast), tick)
    return None


def _side_to_beep(bullet: Point, heart: Point, forecast: Forecast) -> Point:
    """The side opposite the safest escape. A tie goes to the side nearest the bullet."""
    x, y = bullet.x - heart.x, bullet.y - heart.y
    reach = TAP_PIXELS + SAFE_PIXELS
    later = (each for bullets in forecast[REACTION_TICKS:] for each in bullets)
    nearby = [each for each in later if _gap(each, heart) < reach]

    def safety(way: Point) -> tuple[int, int]:
        tap = stride(way, TAP_PIXELS)
        escape = BOUNDS.clamp(Point(heart.x - tap.x, heart.y - tap.y))
        room = min([SAFE_PIXELS, *(_gap(each, escape) for each in nearby)])
        return room, tap.x * x + tap.y * y

    return max(WAYS, key=safety)


def _gap(one: Point, other: Point) -> int:
    return max(abs(one.x - other.x), abs(one.y - other.y))
