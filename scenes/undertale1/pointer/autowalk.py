"""Simulates direction keys, to move the player or the heart to a target.

The rules see only ordinary pads, so nothing here is faster than the keys, and it all replays.
"""

from collections import deque
from collections.abc import Iterator
from itertools import product

from scenes.undertale1.pointer.pathfind import find_path, heading
from scenes.undertale1.rules import world
from scenes.undertale1.rules.dodge import HEART_BOUNDS, Dodge
from scenes.undertale1.rules.game import Game, Screen
from scenes.undertale1.rules.pad import Button, Pad
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.walker import BOUNDS, Facing, Walker
from scenes.undertale1.rules.world import Thing

SLACK = 1  # A stride is longer than a pixel, so it may overshoot by one.
STANDING_DISTANCES = range(19, 60)  # Between centres. Any nearer, and the sprites overlap.


class AutoWalk:
    """The pads that walk to a spot, or up to a thing. With `act`, the last presses Z on the thing.

    Each pad depends on the player's position, so step the game before taking the next one.
    """

    def __init__(self, game: Game, target: Point | Thing, act: bool = True) -> None:
        self.target = target
        self._game = game
        self._walker = game.walker  # Each arrival in a room makes a new one.
        self._acts = act
        if isinstance(target, Point):
            goals = [self._walker.nearest_free(target)]
        elif self._walker.in_reach is target:
            goals = []
        else:
            goals = list(_places_to_stand(self._walker, target))
        self.path = deque(find_path(game.progress.position, goals, self._walker.solids, BOUNDS))

    @property
    def finished(self) -> bool:
        return not self.path or self._is_interrupted

    @property
    def _is_interrupted(self) -> bool:
        return self._game.screen is not Screen.EXPLORE or self._game.walker is not self._walker

    def __iter__(self) -> Iterator[Pad]:
        progress = self._game.progress
        while not self.finished:
            # Release each direction at the end of this segment. Never turn back after overshooting.
            held = _directions(progress.position, self.path[0])
            while held and not self._is_interrupted:
                yield Pad(held)
                held &= _directions(progress.position, self.path[0])
            self.path.popleft()
        if self._acts and self._walker.in_reach is self.target and not self._is_interrupted:
            yield Pad(pressed=Button.CONFIRM)


def _places_to_stand(walker: Walker, thing: Thing) -> Iterator[Point]:
    """For each usable side of the thing, the nearest spot from which it is in reach."""
    if thing.scenery:
        sides = [Facing.UP if thing is world.GRAVES else Facing.DOWN]
    else:
        sides = [Facing.LEFT, Facing.RIGHT] if thing.leads_to else list(Facing)
    for x, y in (side.value for side in sides):
        for away in STANDING_DISTANCES:
            spot = Point(thing.centre.x + x * away, thing.centre.y + y * away)
            misses = [Point(spot.x + i, spot.y + j) for i, j in product((-SLACK, SLACK), repeat=2)]
            if all(walker.is_free(each) and walker.reach_from(each) is thing for each in misses):
                yield spot
                break


class HeartSteering:
    """The pads that make the heart follow `target` until the dodge ends."""

    def __init__(self, game: Game, dodge: Dodge) -> None:
        self.target = dodge.heart
        self._game = game
        self._dodge = dodge

    def aim(self, spot: Point) -> None:
        self.target = HEART_BOUNDS.clamp(spot.to_subpixels()).to_pixels()

    @property
    def finished(self) -> bool:
        return not self._game.battle or self._game.battle.dodge is not self._dodge

    def __iter__(self) -> Iterator[Pad]:
        while not self.finished:
            yield Pad(_directions(self._dodge.heart, self.target, SLACK))


def _directions(start: Point, end: Point, slack: int = 0) -> Button:
    x, y = heading(start, end, slack)
    return (Button.NONE, Button.RIGHT, Button.LEFT)[x] | (Button.NONE, Button.DOWN, Button.UP)[y]
