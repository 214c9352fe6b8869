"""Animation clips, sampled as the glTF specification defines it.

panda3d-gltf cannot be left to play them: it drops what moves whole nodes, jumps to the next key
where it should blend, and reads the tangents of a cubic spline as keys.
"""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from models.gltf_io.accessors import Accessors
from models.gltf_io.document import Document, Json, as_index
from models.gltf_io.nodes import Pose

Key = Sequence[float]

_WIDTHS = {"translation": 3, "rotation": 4, "scale": 3}
_ROWS_PER_KEY = {"STEP": 1, "LINEAR": 1, "CUBICSPLINE": 3}  # In-tangent, value, out-tangent.


@dataclass(frozen=True)
class Track:
    node: int
    path: str
    interpolation: str
    times: Sequence[float]
    values: Sequence[float]
    width: int

    def at(self, seconds: float) -> tuple[float, ...]:
        after = bisect_right(self.times, seconds)
        before = max(after - 1, 0)
        if after in (0, len(self.times)) or self.interpolation == "STEP":
            return tuple(self._value(before))
        span = self.times[after] - self.times[before]
        part = (seconds - self.times[before]) / span
        start, end = self._value(before), self._value(after)
        if self.interpolation == "CUBICSPLINE":
            leaving, arriving = self._row(3 * before + 2), self._row(3 * after)
            return _hermite(start, leaving, arriving, end, part, span)
        if self.path == "rotation":
            return _slerp(start, end, part)
        return _mix(start, 1 - part, end, part)

    def _value(self, key: int) -> Key:
        return self._row(3 * key + 1 if self.interpolation == "CUBICSPLINE" else key)

    def _row(self, row: int) -> Key:
        return self.values[row * self.width : (row + 1) * self.width]


@dataclass(frozen=True)
class Clip:
    tracks: tuple[Track, ...] = ()
    seconds: float = 0.0  # Zero for one that holds its first pose.

    def pose(self, seconds: float) -> Pose:
        pose: Pose = {}
        for track in self.tracks:
            pose.setdefault(track.node, {})[track.path] = track.at(seconds)
        return pose


def choose_clip(
    document: Document, accessors: Accessors, joints: set[int], target_counts: dict[int, int]
) -> Clip:
    """The first clip that bends a skin or drives a morph, or else the first pose of the first."""

    def deforms(target: Json) -> bool:
        deformed = target_counts if target["path"] == "weights" else joints
        return target.get("node") in deformed

    with document.reading("its list of animations"):
        animations = list(document.json.get("animations", []))
    poses = []
    for index, animation in enumerate(animations):
        with document.reading(f"animation {index}"):
            if any(deforms(channel["target"]) for channel in animation["channels"]):
                clip = _read_clip(document, accessors, animation, target_counts)
                if any(len(track.times) > 1 for track in clip.tracks):
                    return clip
                poses.append(Clip(clip.tracks))
    if poses or not animations:
        return poses[0] if poses else Clip()
    document.note("its clips only move whole nodes, so it stands in its first pose")
    with document.reading("animation 0"):
        return Clip(_read_clip(document, accessors, animations[0], target_counts).tracks)


def _read_clip(
    document: Document, accessors: Accessors, animation: Json, target_counts: dict[int, int]
) -> Clip:
    tracks = []
    for channel in animation["channels"]:
        if "node" not in channel["target"]:
            continue
        node, path = as_index(channel["target"]["node"]), channel["target"]["path"]
        document.item("nodes", node)
        width = target_counts.get(node) if path == "weights" else _WIDTHS.get(path)
        if not width:
            continue
        sampler = animation["samplers"][as_index(channel["sampler"])]
        interpolation = sampler.get("interpolation", "LINEAR")
        if interpolation not in _ROWS_PER_KEY:
            raise ValueError(f"{interpolation} is no kind of interpolation")
        times = accessors.finite(sampler["input"], 1).values
        values = accessors.finite(sampler["output"], 1, width).values
        if not times or len(values) != len(times) * width * _ROWS_PER_KEY[interpolation]:
            raise ValueError("its keys and their times differ in number")
        if list(times) != sorted(times):
            raise ValueError("its times run backwards")
        tracks.append(Track(node, path, interpolation, times, values, width))
    return Clip(tuple(tracks), max([0.0, *(track.times[-1] for track in tracks)]))


def _mix(start: Key, start_share: float, end: Key, end_share: float) -> tuple[float, ...]:
    return tuple([a * start_share + b * end_share for a, b in zip(start, end, strict=True)])


def _slerp(start: Key, end: Key, part: float) -> tuple[float, ...]:
    cosine = sum([a * b for a, b in zip(start, end, strict=True)])
    sign = math.copysign(1.0, cosine)  # Take the short way round.
    if abs(cosine) > 0.9995:
        return _mix(start, 1 - part, end, sign * part)
    angle = math.acos(abs(cosine))
    return _mix(start, math.sin((1 - part) * angle), end, sign * math.sin(part * angle))


def _hermite(
    start: Key, leaving: Key, arriving: Key, end: Key, part: float, span: float
) -> tuple[float, ...]:
    eased = part * part * (3 - 2 * part)
    keys = _mix(start, 1 - eased, end, eased)
    tangents = _mix(leaving, part * (1 - part) ** 2, arriving, part * part * (part - 1))
    return _mix(keys, 1.0, tangents, span)
