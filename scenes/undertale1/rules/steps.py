"""The shapes and steps that patterns.py is written in. bullets.py carries the steps out."""

from dataclasses import dataclass
from enum import Enum, auto

# A place for each bullet of a formation, in pixels, with y down.
Shape = tuple[tuple[int, int], ...]


def moved(shape: Shape, right: int, down: int) -> Shape:
    return tuple((x + right, y + down) for x, y in shape)


def scaled(shape: Shape, width_percent: int, height_percent: int) -> Shape:
    return tuple((x * width_percent // 100, y * height_percent // 100) for x, y in shape)


def flipped(shape: Shape) -> Shape:
    return tuple((-x, y) for x, y in shape)


class Kind(Enum):
    ROCK = auto()  # Orange: bounces off the arena's edges.
    SHARD = auto()  # Violet: wraps round them.


@dataclass(frozen=True)
class Form:
    """Gather into a shape, as harmless sparks."""

    ticks: int
    shape: Shape


@dataclass(frozen=True)
class Glide:
    """Move smoothly into a shape. The bullets can hit on the way."""

    ticks: int
    shape: Shape


@dataclass(frozen=True)
class Wait:
    ticks: int
    stagger: int = 0  # Each bullet waits this many ticks longer than the one before it.


@dataclass(frozen=True)
class Aim:
    """Take aim at where the heart is now, and show the course. A Fly must follow."""

    ticks: int
    arrive: int  # Ticks of flight to the target, however far away it is.
    spread: Shape | None = None  # Each bullet's target, measured from the heart.
    gravity: int = 0  # Added to the downward speed in each tick. 256 is one pixel a tick.


@dataclass(frozen=True)
class Fly:
    """Fly along the course that was aimed."""

    ticks: int = 180
    joined: bool = False  # The line that joins the bullets stays.


@dataclass(frozen=True)
class Drop:
    """Fall with no aim."""

    ticks: int
    speed: tuple[int, int]  # 100 is one pixel a tick.
    gravity: int


Step = Form | Glide | Wait | Aim | Fly | Drop


@dataclass(frozen=True, eq=False)
class Formation:
    """Bullets that share their steps. While they keep a shape, a faint line joins them."""

    kinds: list[Kind]  # One for each bullet.
    steps: list[Step]  # The first is a Form.
    closed: bool = False  # The line also joins the last bullet to the first.
    joined: bool = True  # False leaves the line out.
