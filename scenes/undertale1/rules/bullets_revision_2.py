"""The bullet of revisions 1 and 2, kept for their replays. Change nothing here.

It forms once, and then flies with no regard to the heart.
"""

from copy import copy

from scenes.undertale1.rules.bullets import FIELD, Bullet, Variation
from scenes.undertale1.rules.space import SUB, Point
from scenes.undertale1.rules.steps import Fly, Form, Formation, Kind

FORMING_TICKS = 24
FULL_PACE = 16

Motion = tuple[tuple[int, int], ...]  # See motions_revision_2.py.
_FORM, _FLY = Form(FORMING_TICKS, ((0, 0),)), Fly()


class GaitBullet(Bullet):
    def __init__(
        self, kind: Kind, x: int, y: int, speed_x: int, speed_y: int, gravity: int, gait: Motion
    ) -> None:
        super().__init__(Formation([kind], [_FORM, _FLY]), 0, Variation())
        self.x, self.y = x, y
        self.speed_x, self.speed_y, self.gravity = speed_x, speed_y, gravity
        self._gait = gait
        self._lift = gait[0][1]

    @property
    def position(self) -> Point:
        return Point(self.x // SUB, self._lifted_y() // SUB)

    def gap(self, heart: Point) -> int:
        return max(abs(self.x - heart.x), abs(self._lifted_y() - heart.y))

    def move(self, heart: Point) -> None:
        self.age += 1
        self.step_ticks = self.age
        if self.age >= FORMING_TICKS:
            self.step, self.forming, self.harmless = _FLY, False, False
            self._advance(self.age - FORMING_TICKS)

    def ahead_by(self, ticks: int) -> "GaitBullet":
        """A new bullet that forms where this one would be after flying for so long."""
        flown = copy(self)
        for tick in range(ticks):
            flown._advance(tick)
        beat = ticks % len(self._gait)
        gait = self._gait[beat:] + self._gait[:beat]
        return GaitBullet(
            self.kind, flown.x, flown.y, flown.speed_x, flown.speed_y, self.gravity, gait
        )

    def _advance(self, tick: int) -> None:
        pace, self._lift = self._gait[tick % len(self._gait)]
        self.speed_y += self.gravity * pace // FULL_PACE
        self._move_by(self.speed_x * pace // FULL_PACE, self.speed_y * pace // FULL_PACE)

    def _lifted_y(self) -> int:
        if not self._lift:
            return self.y
        return min(max(self.y - self._lift * SUB, FIELD.top), FIELD.bottom)
