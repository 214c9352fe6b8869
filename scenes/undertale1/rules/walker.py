"""The player on foot."""

from enum import Enum

from scenes.undertale1.rules import world
from scenes.undertale1.rules.progress import Progress
from scenes.undertale1.rules.space import SUB, Point, stride
from scenes.undertale1.rules.world import Thing

SPEED = SUB * 5 // 4
HALF_WIDTH, HALF_HEIGHT = 4, 6
REACH = 24
BOUNDS = world.FLOOR.grown(-HALF_WIDTH, -HALF_HEIGHT)


class Facing(Enum):
    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, -1)
    DOWN = (0, 1)


class Walker:
    """Moves `progress.position` about its room. Starts from the nearest free spot."""

    def __init__(self, progress: Progress, facing: Facing = Facing.DOWN) -> None:
        self.facing = facing
        self.steps = 0  # Ticks spent walking without a stop; 0 while standing.
        self._progress = progress
        self._things = progress.things
        self._solids = [
            thing.area.grown(HALF_WIDTH - 1, HALF_HEIGHT - 1)
            for thing in self._things
            if thing.solid_size
        ]
        progress.position = self._nearest_free(progress.position)
        self._exact = progress.position.to_subpixels()

    @property
    def in_reach(self) -> Thing | None:
        def distance(thing: Thing) -> int:
            return thing.centre.distance_squared(self._progress.position)

        nearest = min((thing for thing in self._things if not thing.scenery), key=distance)
        return nearest if distance(nearest) <= REACH**2 else None

    def is_free(self, spot: Point) -> bool:
        return BOUNDS.holds(spot) and not any(solid.holds(spot) for solid in self._solids)

    def walk(self, direction: tuple[int, int]) -> None:
        before = self._exact
        move = stride(direction, SPEED)
        # One axis at a time, so that a diagonal slides along whatever is in the way.
        # Where a whole stride does not fit, one last pixel may.
        if not self._move(move.x, 0):
            self._move(direction[0] * SUB, 0)
        if not self._move(0, move.y):
            self._move(0, direction[1] * SUB)
        self._progress.position = self._exact.to_pixels()
        self.steps = self.steps + 1 if self._exact != before else 0
        self._turn(*direction)

    def face(self, thing: Thing) -> None:
        x, y = (
            thing.centre.x - self._progress.position.x,
            thing.centre.y - self._progress.position.y,
        )
        self.facing = max(Facing, key=lambda way: way.value[0] * x + way.value[1] * y)

    def _move(self, x: int, y: int) -> bool:
        target = Point(self._exact.x + x, self._exact.y + y)
        if fits := self.is_free(target.to_pixels()):
            self._exact = target
        return fits

    def _turn(self, x: int, y: int) -> None:
        ways = [way for way in Facing if way.value in ((x, 0), (0, y))]
        if ways and self.facing not in ways:
            self.facing = ways[0]

    def _nearest_free(self, spot: Point) -> Point:
        spot = BOUNDS.clamp(spot)
        ways_out = [spot]
        for solid in self._solids:
            ways_out += [Point(x, spot.y) for x in (solid.left - 1, solid.right + 1)]
            ways_out += [Point(spot.x, y) for y in (solid.top - 1, solid.bottom + 1)]
        return min(filter(self.is_free, ways_out), key=spot.distance_squared)
