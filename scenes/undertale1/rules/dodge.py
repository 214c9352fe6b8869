"""The dodge phase: for three seconds the player steers the heart among the fragments."""

from scenes.undertale1.rules.bullets import ARENA, HEART_START, HIT_RANGE, Bullet
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.pad import Pad
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.rules.space import SUB, Point, stride
from scenes.undertale1.rules.steps import Aim

DODGE_TICKS = 180
HEART_SPEED = SUB * 5 // 4
HEART_RADIUS = 3  # Of its sprite; see bullets.HIT_RANGE for what can be hit.
HEART_BOUNDS = ARENA.grown(-HEART_RADIUS - 1, -HEART_RADIUS - 1).to_subpixels()
GRACE_TICKS = 20
HIT_STOP_TICKS = 4
NEAR_RANGE = 7 * SUB  # A bullet that comes this close and does not hit is a near miss.


class Dodge:
    def __init__(self, mood: Mood, bullets: list[Bullet], outbox: list[Fact]) -> None:
        self.mood = mood
        self.bullets = bullets
        self.ticks = 0
        self.grace = 0  # Ticks left in which the heart cannot be hit.
        self.paused = False
        self.harmless = False  # The assist option is on.
        self._near = False  # A bullet is within NEAR_RANGE.
        self._exact = HEART_START
        self._outbox = outbox

    @property
    def heart(self) -> Point:
        return self._exact.to_pixels()

    @property
    def stopped(self) -> bool:
        """Hit stop: everything freezes for a moment after a hit."""
        return self.grace > GRACE_TICKS - HIT_STOP_TICKS

    @property
    def over(self) -> bool:
        return self.ticks >= DODGE_TICKS

    def step(self, pad: Pad) -> bool:
        """Play one tick, and say whether the heart was hit."""
        self.ticks += 1
        self.harmless = pad.assist
        if not self.stopped:
            self._move_heart(pad.direction)
            self._move_bullets()
        if self.grace:
            self.grace -= 1
            return False
        if self.harmless or not self._check_contact():
            return False
        self.grace = GRACE_TICKS
        self._outbox.append(Fact.HEART_HIT)
        return True

    def _move_heart(self, direction: tuple[int, int]) -> None:
        if direction != (0, 0):
            move = stride(direction, HEART_SPEED)
            self._exact = HEART_BOUNDS.clamp(Point(self._exact.x + move.x, self._exact.y + move.y))

    def _move_bullets(self) -> None:
        aimed = thrown = False
        for bullet in self.bullets:
            before = bullet.step
            bullet.move(self._exact)
            if bullet.step is not before:
                aimed |= isinstance(bullet.step, Aim)
                thrown |= isinstance(before, Aim)
        if aimed:
            self._outbox.append(Fact.BULLETS_AIMED)
        if thrown:
            self._outbox.append(Fact.BULLETS_THROWN)

    def _check_contact(self) -> bool:
        """Whether a bullet hits the heart. Announces a near miss once the bullet has passed."""
        was_near, self._near = self._near, False
        for bullet in self.bullets:
            if not bullet.harmless and (gap := bullet.gap(self._exact)) < NEAR_RANGE:
                if gap < HIT_RANGE:
                    self._near = False
                    return True
                self._near = True
        if was_near and not self._near:
            self._outbox.append(Fact.NEAR_MISS)
        return False
