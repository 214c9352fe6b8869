"""A bullet ("memory fragment" on screen), and how it carries out the steps of steps.py."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from scenes.undertale1.rules.space import SUB, Area, Point
from scenes.undertale1.rules.steps import Aim, Drop, Fly, Form, Formation, Glide, Kind, Shape, Wait

ARENA = Area(100, 82, 220, 146)  # Inside the frame, in canvas pixels.
HEART_START = ARENA.centre.to_subpixels()
BULLET_RADIUS = 2
HIT_RANGE = 4 * SUB  # Between centres: 2 pixels of bullet, and the heart's inner 2.
FIELD = ARENA.grown(-BULLET_RADIUS - 1, -BULLET_RADIUS - 1).to_subpixels()
_LEFT, _TOP, _RIGHT, _BOTTOM = FIELD
SETTLING_TICKS = 12  # After forming, it stays harmless for this long: it may be on the heart.
BOUNCE_PERCENT = 92  # A rock keeps this much of its speed when it bounces.


class Variation(NamedTuple):
    """How one dodge differs from its pattern as written."""

    mirror: int = 1  # -1 swaps left and right.
    nudge: Point = Point(0, 0)  # Moves every shape, in pixels.
    spread_percent: int = 100
    speed_percent: int = 100


class Bullet:
    """One member of a formation. Positions and speeds are in sub-pixels."""

    def __init__(self, formation: Formation, member: int, variation: Variation) -> None:
        self.formation = formation
        self.member = member
        self.kind = formation.kinds[member]
        self._variation = variation
        self.age = 0
        self.speed_x = self.speed_y = self.gravity = 0
        self.aims = 0  # How often it has taken aim.
        self.aimed_at = HEART_START  # The heart's position at the latest aim.
        self.ticks_to_target = 0  # 0 unless it is aiming, or flying to its target.
        self.wrapped = False  # It has wrapped round an edge since it last formed.
        self.harmless = True
        self._hurts_after = 0  # It is harmless until it is older than this.
        self._next_step = 0
        self.x, self.y = self._start = self._end = HEART_START
        self._begin_step(HEART_START)
        self.x, self.y = self._start = self._end

    @property
    def position(self) -> Point:
        return Point(self.x // SUB, self.y // SUB)

    def gap(self, heart: Point) -> int:
        """The distance to the heart along whichever axis is longer."""
        return max(abs(self.x - heart.x), abs(self.y - heart.y))

    def move(self, heart: Point) -> None:
        """Play one tick. The heart matters only on the first tick of an Aim."""
        while self.step_ticks >= self.step_length and self._next_step < len(self.formation.steps):
            self._begin_step(heart)
        self.age += 1
        self.step_ticks += 1
        self.harmless = self.age <= self._hurts_after
        step = self.step
        if isinstance(step, Fly | Drop):
            self._fly()
            if self.ticks_to_target:
                self.ticks_to_target -= 1
        elif isinstance(step, Form | Glide) and self.step_ticks <= self.step_length:
            self.x = _ease(self._start.x, self._end.x, self.step_ticks, self.step_length)
            self.y = _ease(self._start.y, self._end.y, self.step_ticks, self.step_length)

    def forecast(self, ticks: int) -> Iterator[Point | None]:
        """Its position after each tick to come, or None while it is harmless.

        The forecast ends early where the course depends on an aim that it has not yet taken.
        """
        ahead = copy(self)
        for _ in range(ticks):
            ahead.move(self.aimed_at)
            if ahead.aims > self.aims and not isinstance(ahead.step, Aim):
                return
            yield None if ahead.harmless else ahead.position

    def _begin_step(self, heart: Point) -> None:
        self.step = step = self.formation.steps[self._next_step]
        self._next_step += 1
        self.step_ticks, self.step_length = 0, step.ticks
        self.forming = isinstance(step, Form)
        if self.forming:
            self._hurts_after = self.age + step.ticks + SETTLING_TICKS
            self.wrapped = False
        if not isinstance(step, Fly):
            self.ticks_to_target = 0
        match step:
            case Form() | Glide():
                self._start, self._end = Point(self.x, self.y), self._place_in(step.shape)
            case Wait():
                self.step_length += step.stagger * self.member
            case Aim():
                self._take_aim(step, heart)
            case Drop():
                self.speed_x = self._variation.mirror * step.speed[0] * SUB // 100
                self.speed_y, self.gravity = step.speed[1] * SUB // 100, step.gravity

    def _place_in(self, shape: Shape) -> Point:
        (x, y), (mirror, nudge, _, _) = shape[self.member], self._variation
        x, y = mirror * x + nudge.x, y + nudge.y
        return FIELD.clamp(Point(HEART_START.x + x * SUB, HEART_START.y + y * SUB))

    def _take_aim(self, aim: Aim, heart: Point) -> None:
        mirror, _, spread_percent, speed_percent = self._variation
        aside_x, aside_y = aim.spread[self.member] if aim.spread else (0, 0)
        target_x = heart.x + mirror * aside_x * SUB * spread_percent // 100
        target_y = heart.y + aside_y * SUB * spread_percent // 100
        self.aims += 1
        self.aimed_at = heart
        self.ticks_to_target = ticks = aim.arrive * 100 // speed_percent
        self.gravity = aim.gravity
        self.speed_x = (target_x - self.x) // ticks
        self.speed_y = (target_y - self.y) // ticks - aim.gravity * (ticks + 1) // 2

    def _fly(self) -> None:
        self.speed_y += self.gravity
        self._move_by(self.speed_x, self.speed_y)

    def _move_by(self, right: int, down: int) -> None:
        self.x += right
        self.y += down
        if _LEFT <= self.x <= _RIGHT and _TOP <= self.y <= _BOTTOM:
            return
        if self.kind is Kind.ROCK:
            self.x, self.speed_x = _bounce(self.x, self.speed_x, _LEFT, _RIGHT)
            self.y, self.speed_y = _bounce(self.y, self.speed_y, _TOP, _BOTTOM)
        else:
            self.x, self.y = _wrap(self.x, _LEFT, _RIGHT), _wrap(self.y, _TOP, _BOTTOM)
            self.wrapped = True


def _ease(start: int, end: int, tick: int, ticks: int) -> int:
    """Smoothstep, in whole numbers."""
    return start + (end - start) * tick * tick * (3 * ticks - 2 * tick) // ticks**3


def _bounce(place: int, speed: int, low: int, high: int) -> tuple[int, int]:
    if low <= place <= high:
        return place, speed
    return 2 * (low if place < low else high) - place, -speed * BOUNCE_PERCENT // 100


def _wrap(place: int, low: int, high: int) -> int:
    return low + (place - low) % (high - low + 1)
