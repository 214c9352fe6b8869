"""How a memory fragment, the game's bullet, moves. The heart has no effect on its course."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from scenes.undertale1.rules.space import SUB, Area, Point

ARENA = Area(100, 82, 220, 146)  # Inside the frame, in canvas pixels.
HEART_START = ARENA.centre.to_subpixels()
BULLET_RADIUS = 2
HIT_RANGE = 4 * SUB  # Between centres: 2 pixels of fragment, and the heart's inner 2.
FIELD = ARENA.grown(-BULLET_RADIUS - 1, -BULLET_RADIUS - 1).to_subpixels()
_LEFT, _TOP, _RIGHT, _BOTTOM = FIELD
FORMING_TICKS = 24  # A fragment is seen for this long before it moves or hurts.
FULL_PACE = 16
BOUNCE_PERCENT = 92  # Of its speed that a rock keeps.


class Kind(Enum):
    ROCK = auto()  # Orange: falls and bounces.
    SHARD = auto()  # Violet: flies and wraps.


Motion = tuple[tuple[int, int], ...]  # See motions.py.


@dataclass(slots=True)
class Bullet:
    kind: Kind
    x: int
    y: int
    speed_x: int
    speed_y: int
    gravity: int
    gait: Motion
    age: int = 0
    lift: int = field(init=False)

    def __post_init__(self) -> None:
        self.lift = self.gait[0][1]

    @property
    def exact(self) -> Point:
        return Point(self.x, self._lifted_y())

    @property
    def position(self) -> Point:
        return Point(self.x // SUB, self._lifted_y() // SUB)

    @property
    def forming(self) -> bool:
        return self.age < FORMING_TICKS

    def touches(self, heart: Point) -> bool:
        if not -HIT_RANGE < self.x - heart.x < HIT_RANGE or self.forming:
            return False
        return abs(self._lifted_y() - heart.y) < HIT_RANGE

    def ahead_by(self, ticks: int) -> "Bullet":
        """A new fragment that forms where this one would be after flying for so long."""
        flown = replace(self, age=FORMING_TICKS - 1)
        for _ in range(ticks):
            flown.move()
        beat = ticks % len(self.gait)
        return replace(flown, age=0, gait=self.gait[beat:] + self.gait[:beat])

    def move(self) -> None:
        self.age += 1
        if self.age < FORMING_TICKS:
            return
        pace, self.lift = self.gait[(self.age - FORMING_TICKS) % len(self.gait)]
        if self.gravity:
            self.speed_y += self.gravity * pace // FULL_PACE
        self.x += self.speed_x * pace // FULL_PACE
        self.y += self.speed_y * pace // FULL_PACE
        if _LEFT <= self.x <= _RIGHT and _TOP <= self.y <= _BOTTOM:
            return
        if self.kind is Kind.ROCK:
            self.x, self.speed_x = _bounce(self.x, self.speed_x, _LEFT, _RIGHT)
            self.y, self.speed_y = _bounce(self.y, self.speed_y, _TOP, _BOTTOM)
        else:
            self.x, self.y = _wrap(self.x, _LEFT, _RIGHT), _wrap(self.y, _TOP, _BOTTOM)

    def _lifted_y(self) -> int:
        return min(max(self.y - self.lift * SUB, _TOP), _BOTTOM) if self.lift else self.y


def _bounce(place: int, speed: int, low: int, high: int) -> tuple[int, int]:
    if low <= place <= high:
        return place, speed
    return 2 * (low if place < low else high) - place, -speed * BOUNCE_PERCENT // 100


def _wrap(place: int, low: int, high: int) -> int:
    return low + (place - low) % (high - low + 1)
