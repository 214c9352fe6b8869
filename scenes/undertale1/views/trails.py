"""Where each bullet has just been, for the dotted trail behind it."""

from collections import deque
from copy import copy

from scenes.undertale1.rules.bullets import Bullet
from scenes.undertale1.rules.dodge import Dodge
from scenes.undertale1.rules.space import Point

TRAIL_TICKS = 16


class Trail:
    """A frame may skip ticks, so a copy of the bullet is moved through each of them."""

    def __init__(self, bullet: Bullet) -> None:
        self.bullet = bullet
        self.spots: deque[Point] = deque(maxlen=TRAIL_TICKS)  # Newest first.
        self._follower = copy(bullet)

    def catch_up(self) -> None:
        follower = self._follower
        while follower.age < self.bullet.age:
            if follower.forming:
                self.spots.clear()
            else:
                self.spots.appendleft(follower.position)
            follower.move(self.bullet.aimed_at)
        self._follower = copy(self.bullet)


class Trails:
    def __init__(self) -> None:
        self._dodge: Dodge | None = None
        self._trails: list[Trail] = []

    def follow(self, dodge: Dodge | None) -> list[Trail]:
        if dodge is not self._dodge:
            self._dodge = dodge
            self._trails = [Trail(bullet) for bullet in dodge.bullets] if dodge else []
        for trail in self._trails:
            trail.catch_up()
        return self._trails
