"""A dodge by ear. The fragment that is about to hit the heart beeps, and silence is safety.

The beep is panned to the fragment's side, high if it is above and low if it is below, and quicker
and louder as it nears. A tap directly away from the beep is the move to make. To make that so,
a fragment that comes from the side is also heard above or below when that is the worse way to go,
and likewise one that comes from above or below.
"""

from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from gui.devices.audio import Place
from models.sound import effects
from models.sound.synth import Score
from scenes.undertale1.rules.dodge import HEART_BOUNDS, Dodge
from scenes.undertale1.rules.space import Area, Point, stride

WARNING_TICKS = 36
NEAR_PIXELS = 5  # One more than a hit.
QUICKEST_BEEP_TICKS = 5
# The player is expected to have moved this far, this long after a beep.
TAP_PIXELS, REACTION_TICKS = 10, 18
BOUNDS = Area(*Point(*HEART_BOUNDS[:2]).to_pixels(), *Point(*HEART_BOUNDS[2:]).to_pixels())

Forecast = list[list[Point]]  # For each tick to come, where the fragments that can hurt will be.


class Threat(NamedTuple):
    way: Point  # From the heart: -1, 0 or 1 on each axis, with y down.
    ticks_away: int


class DodgeCues:
    def __init__(self, dodge: Dodge, play: Callable[[Score, Place], None]) -> None:
        self.dodge = dodge
        self._play = play
        # Fragments know nothing of the heart, so copies can run ahead of them.
        self._copies = [copy(bullet) for bullet in dodge.bullets]
        self._first_age = dodge.bullets[0].age
        self._forecast: Forecast = []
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
        now = self.dodge.bullets[0].age - self._first_age  # Unlike its ticks, this stops for a hit.
        while len(self._forecast) < now + WARNING_TICKS + REACTION_TICKS:
            self._forecast.append([each.position for each in self._copies if not each.forming])
            for bullet in self._copies:
                bullet.move()
        return self._forecast[now:]

    def _bump_walls(self, heart: Point) -> None:
        side = (heart.x == BOUNDS.right) - (heart.x == BOUNDS.left)
        end = (heart.y == BOUNDS.bottom) - (heart.y == BOUNDS.top)
        x, y = side * (side != self._walls[0]), end * (end != self._walls[1])  # Newly touched.
        self._walls = side, end
        if x or y:
            self._play(effects.BUMPS[y + 1], Place(pan=x))


def _threat(forecast: Forecast, heart: Point) -> Threat | None:
    for tick, fragments in enumerate(forecast[:WARNING_TICKS]):
        for fragment in fragments:
            if _gap(fragment, heart) < NEAR_PIXELS:
                x, y = fragment.x - heart.x, fragment.y - heart.y
                if abs(x) > abs(y):
                    ways = [Point(1 if x > 0 else -1, across) for across in (0, -1, 1)]
                else:
                    ways = [Point(across, 1 if y > 0 else -1) for across in (0, -1, 1)]
                return Threat(
                    max(ways, key=lambda way: _room_away_from(way, heart, forecast)), tick
                )
    return None


def _room_away_from(way: Point, heart: Point, forecast: Forecast) -> int:
    """How near any fragment will come, after a tap in the other direction."""
    tap = stride(way, TAP_PIXELS)
    refuge = BOUNDS.clamp(Point(heart.x - tap.x, heart.y - tap.y))
    later = forecast[REACTION_TICKS:]
    return min((_gap(each, refuge) for fragments in later for each in fragments), default=0)


def _gap(one: Point, other: Point) -> int:
    return max(abs(one.x - other.x), abs(one.y - other.y))
