"""The player's movement in a room: collisions, facing, and what is in reach."""

from enum import Enum

from scenes.undertale1.rules import world
from scenes.undertale1.rules.progress import Progress
from scenes.undertale1.rules.revisions import CURRENT, Revision
from scenes.undertale1.rules.space import SUB, Point, stride
from scenes.undertale1.rules.world import Thing

SPEED = SUB * 5 // 4
HALF_WIDTH, HALF_HEIGHT = 4, 6
REACH = 24  # From a thing's centre.
EDGE_REACH = 18  # Solid scenery is large, so its reach is measured from its edge.
BOUNDS = world.FLOOR.grown(-HALF_WIDTH, -HALF_HEIGHT)


class Facing(Enum):
    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, -1)
    DOWN = (0, 1)


class Walker:
    """Moves `progress.position` about its room. Starts from the nearest free spot."""

    def __init__(
        self,
        progress: Progress,
        facing: Facing = Facing.DOWN,
        revision: Revision = CURRENT,
        afterimage: bool = False,
    ) -> None:
        self.facing = facing
        self.steps = 0  # Ticks spent walking without a stop; 0 while standing.
        self.blocked = False  # Walking into something solid.
        self.things = progress.things + ((world.AFTERIMAGE,) if afterimage else ())
        areas = [thing.area for thing in self.things if thing.solid_size]
        areas += revision.obstacles.get(progress.room, ())
        # Where the player's centre may not be.
        self.solids = [area.grown(HALF_WIDTH - 1, HALF_HEIGHT - 1) for area in areas]
        self._progress = progress
        progress.position = self.nearest_free(progress.position)
        self._exact = progress.position.to_subpixels()

    @property
    def in_reach(self) -> Thing | None:
        return self.reach_from(self._progress.position)

    def reach_from(self, spot: Point) -> Thing | None:
        """What a player who stood at `spot` would act on."""
        near = [thing for thing in self.things if _reaches(spot, thing)]
        return min(
            near,
            key=lambda thing: (thing.scenery, thing.centre.distance_squared(spot)),
            default=None,
        )

    def is_free(self, spot: Point) -> bool:
        x, y = spot
        for left, top, right, bottom in self.solids:
            if left <= x <= right and top <= y <= bottom:
                return False
        return BOUNDS.holds(spot)

    def nearest_free(self, spot: Point) -> Point:
        spot = BOUNDS.clamp(spot)
        if self.is_free(spot):
            return spot
        ways_out = []
        for solid in self.solids:
            ways_out += [Point(x, spot.y) for x in (solid.left - 1, solid.right + 1)]
            ways_out += [Point(spot.x, y) for y in (solid.top - 1, solid.bottom + 1)]
        # Where two solids meet, the nearest way out may be the corner between them.
        ways_out += [Point(one.x, other.y) for one in ways_out for other in ways_out]
        return min(filter(self.is_free, ways_out), key=spot.distance_squared)

    def walk(self, direction: tuple[int, int]) -> None:
        if direction == (0, 0):
            self.steps, self.blocked = 0, False
            return
        before = self._exact
        move = stride(direction, SPEED)
        # One axis at a time, so that a diagonal slides along whatever is in the way.
        # If a whole stride is blocked, try a single pixel.
        if not self._move(move.x, 0):
            self._move(direction[0] * SUB, 0)
        if not self._move(0, move.y):
            self._move(0, direction[1] * SUB)
        self._progress.position = self._exact.to_pixels()
        self.blocked = self._exact == before
        self.steps = 0 if self.blocked else self.steps + 1
        self._turn(*direction)

    def face(self, thing: Thing) -> None:
        x, y = (
            thing.centre.x - self._progress.position.x,
            thing.centre.y - self._progress.position.y,
        )
        self.facing = max(Facing, key=lambda way: way.value[0] * x + way.value[1] * y)

    def _move(self, x: int, y: int) -> bool:
        if not (x or y):
            return True
        target = Point(self._exact.x + x, self._exact.y + y)
        if fits := self.is_free(target.to_pixels()):
            self._exact = target
        return fits

    def _turn(self, x: int, y: int) -> None:
        ways = [way for way in Facing if way.value in ((x, 0), (0, y))]
        if ways and self.facing not in ways:
            self.facing = ways[0]


def _reaches(spot: Point, thing: Thing) -> bool:
    if thing.scenery and thing.solid_size:
        return thing.area.clamp(spot).distance_squared(spot) <= EDGE_REACH**2
    return thing.centre.distance_squared(spot) <= REACH**2
