"""Where the camera stands, and where things fall in a picture of a given size."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, floor

from panda3d.core import Lens, LPoint3f, NodePath, PandaNode, PerspectiveLens

from gui.widgets.rect import Rect
from models.geometry.patch import Vec3
from models.scenery.sky import HALO_REACH

EYE, AIM = LPoint3f(0, -7, 1.75), LPoint3f(0, 0, 0.9)
DISTANCE = (AIM - EYE).length()
SEEN_HEIGHT, SEEN_WIDTH = 2.3, 1.3  # Metres that always fit.
AIM_FROM_TOP = 0.44
MOON_RADIUS = 0.31
NO_PANEL = Rect(0, 0, 0, 0)


@dataclass(frozen=True)
class Framing:
    width: int
    height: int
    metre: float  # In pixels, where he stands.
    aim_x: float
    aim_y: float
    moon: tuple[float, float, float]  # Its centre and radius, in pixels.

    @staticmethod
    def fitted(width: int, height: int, panel: Rect = NO_PANEL, reach: float = 0) -> "Framing":
        """Centre him as large as he fits, and keep his head and the moon clear of `panel`."""
        top = min(panel.bottom, height / 2) if width < height else 0
        metre = min((height - top) / SEEN_HEIGHT, width / max(SEEN_WIDTH, 2.1 * reach))
        spare = height - top - SEEN_HEIGHT * metre
        aim_y = top + spare / 2 + SEEN_HEIGHT * metre * AIM_FROM_TOP

        return Framing(
            width, height, metre, width / 2, aim_y, _moon(width / 2, aim_y, metre, panel)
        )

    @property
    def full_rect(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    whole = full_rect  # Released name.

    def lens(self, box: Rect) -> Lens:
        """A lens that sees just that part of the picture."""
        left, top, right, bottom = box
        lens = PerspectiveLens()
        lens.set_film_size((right - left) / self.metre, (bottom - top) / self.metre)
        lens.set_focal_length(DISTANCE)
        across, up = (left + right) / 2 - self.aim_x, self.aim_y - (top + bottom) / 2
        lens.set_film_offset(across / self.metre, up / self.metre)
        lens.set_near_far(DISTANCE - 2, DISTANCE + 2)
        return lens

    def pixel(self, point: Vec3) -> tuple[float, float]:
        ahead = (AIM - EYE) / DISTANCE
        ray = point - EYE
        scale = self.metre * DISTANCE / ray.dot(ahead)
        return self.aim_x + ray.x * scale, self.aim_y - ray.dot(Vec3(1, 0, 0).cross(ahead)) * scale

    def around(self, points: Iterable[Vec3]) -> Rect:
        """The part of the picture that holds all the points; never empty."""
        xs, ys = zip(*map(self.pixel, points), strict=True)
        left = min(max(floor(min(xs)) - 1, 0), self.width - 1)
        top = min(max(floor(min(ys)) - 1, 0), self.height - 1)
        right = max(min(ceil(max(xs)) + 1, self.width), left + 1)
        return Rect(left, top, right, max(min(ceil(max(ys)) + 1, self.height), top + 1))

    def pixel_plane(self, parent: "NodePath[PandaNode]") -> "NodePath[PandaNode]":
        """A plane through him, square to the camera, whose X and Z are the picture's pixels."""
        plane = parent.attach_new_node("pixels")
        stand_at_eye(plane)
        plane.set_pos(plane, -self.aim_x / self.metre, DISTANCE, self.aim_y / self.metre)
        plane.set_scale(1 / self.metre, 1, -1 / self.metre)
        plane.set_two_sided(True)
        plane.set_depth_test(False)
        return plane


def _moon(aim_x: float, aim_y: float, metre: float, panel: Rect) -> tuple[float, float, float]:
    """Between the panel and his head, a little smaller if need be; or else below the panel."""
    reach = HALO_REACH * 1.03
    x, y, radius = aim_x - 0.95 * metre, aim_y - 0.55 * metre, MOON_RADIUS * metre
    fitting = (aim_x - 0.1 * metre - panel.right) / reach
    if fitting < 0.7 * radius:
        return max(x, radius * reach), max(y, panel.bottom + radius * reach), radius
    radius = min(radius, fitting)
    return max(x, panel.right + radius * reach), y, radius


def stand_at_eye(node: "NodePath[PandaNode]") -> None:
    node.set_pos(EYE)
    node.look_at(AIM)
