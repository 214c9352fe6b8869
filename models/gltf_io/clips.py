"""Animation clips, sampled as the glTF specification defines it.

panda3d-gltf cannot be left to play them: it drops what moves whole nodes, jumps to the next key
where it should blend, and reads the tangents of a cubic spline as keys.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from models.figure.pose import Pose
from models.geometry.arrays import Floats, dot
from models.gltf_io.accessors import Accessors
from models.gltf_io.clip_names import clip_names, idle_number
from models.gltf_io.document import Document, as_index
from models.gltf_io.nodes import PATHS, unit_rotations

_ROWS_PER_KEY = {"STEP": 1, "LINEAR": 1, "CUBICSPLINE": 3}  # In-tangent, value, out-tangent.
JITTER = 1e-4  # Of a track's largest number. Exporters bake a still pose with this much noise.
LONGEST_PAUSE = 3.0  # Seconds.


@dataclass(frozen=True, eq=False)
class Track:
    node: int
    path: str
    interpolation: str
    times: Floats
    values: Floats
    width: int

    @property
    def keys(self) -> Floats:
        """Indexed by key, then by row within the key."""
        return np.reshape(self.values, (len(self.times), -1, self.width))

    def moves(self) -> bool:
        keys = self.keys
        values = keys[:, keys.shape[1] // 2].astype(float)
        if self.path == "rotation":  # A quaternion and its negative are the same rotation.
            values *= np.copysign(1, values @ values[0])[:, None]
        spread = np.ptp(values, axis=0).max()
        slope = np.abs(keys[:, ::2]).max() if keys.shape[1] > 1 and len(keys) > 1 else 0
        return bool(max(spread, slope) > JITTER * np.abs(keys).max())

    def at(self, seconds: float) -> tuple[float, ...]:  # Released name.
        return tuple(_Batch([self]).at(seconds)[0].tolist())


@dataclass(frozen=True)
class Clip:
    tracks: tuple[Track, ...] = ()
    seconds: float = 0.0  # The time of its last key. Zero for one that holds a single pose.
    start: float = 0.0  # The time of its first key.
    number: int = 0  # From 1. The rest pose is 0.

    def applied(self, rest: Pose, morphs: Mapping[int, range], seconds: float) -> Pose:
        """`morphs` says where each node's weights are in the pose."""
        pose = rest.copy()
        for batch in self._batches:
            if batch.path == "weights":
                places = [place for node in batch.nodes for place in morphs[node]]
                pose.morphs[places] = batch.at(seconds).ravel()
            else:
                pose[list(PATHS).index(batch.path)][batch.nodes] = batch.at(seconds)
        return pose

    def pose(self, seconds: float) -> dict[int, dict[str, tuple[float, ...]]]:  # Released name.
        changes: dict[int, dict[str, tuple[float, ...]]] = {}
        for track in self.tracks:
            changes.setdefault(track.node, {})[track.path] = track.at(seconds)
        return changes

    @cached_property
    def _batches(self) -> "list[_Batch]":
        alike: dict[tuple[str, str, int], list[Track]] = {}
        for track in self.tracks:
            alike.setdefault((track.path, track.interpolation, track.width), []).append(track)
        return [_Batch(tracks) for tracks in alike.values()]


def choose_clip(
    document: Document, accessors: Accessors, joints: set[int], target_counts: dict[int, int]
) -> Clip:
    """The plainest idle, or else the first clip that moves `joints` or a morph, or the first."""
    names = clip_names(document)
    if idle := idle_number(names):
        return read_clip(document, accessors, idle, target_counts)
    for number in range(1, len(names) + 1):
        clip = read_clip(document, accessors, number, target_counts)
        if _moves(clip, joints):
            return clip
    return read_clip(document, accessors, min(len(names), 1), target_counts)


def read_clip(
    document: Document, accessors: Accessors, number: int, target_counts: Mapping[int, int]
) -> Clip:
    if not number:
        return Clip()
    animation, tracks = document.item("animations", number - 1), []
    with document.reading(f"clip {number}"):
        for channel in animation["channels"]:
            if "node" not in channel["target"]:
                continue
            node, path = as_index(channel["target"]["node"]), channel["target"]["path"]
            document.item("nodes", node)
            width = target_counts.get(node) if path == "weights" else len(PATHS.get(path, ()))
            if not width:
                continue
            sampler = animation["samplers"][as_index(channel["sampler"])]
            interpolation = sampler.get("interpolation", "LINEAR")
            if interpolation not in _ROWS_PER_KEY:
                raise ValueError(f"{interpolation} is no kind of interpolation")
            times = accessors.read_finite(sampler["input"], 1).ravel()
            values = accessors.read_finite(sampler["output"], 1, width).ravel()
            if not len(times) or len(values) != len(times) * width * _ROWS_PER_KEY[interpolation]:
                raise ValueError("its keys and their times differ in number")
            if (times[1:] < times[:-1]).any():
                raise ValueError("its times run backwards")
            tracks.append(Track(node, path, interpolation, times, values, width))
    spans = [track.times[[0, -1]] for track in tracks if track.times[0] < track.times[-1]]
    start, end = (float(np.min(spans)), float(np.max(spans))) if spans else (0.0, 0.0)
    # A constant track may start long before the motion does. A short wait is the artist's pause.
    by_start = sorted(tracks, key=lambda track: track.times[0])
    first_move = next((float(track.times[0]) for track in by_start if track.moves()), start)
    if first_move - start > max(end - first_move, LONGEST_PAUSE):
        start = first_move
    return Clip(tuple(tracks), end, start, number)


def _moves(clip: Clip, nodes: Collection[int]) -> bool:
    return any(
        track.moves() for track in clip.tracks if track.path == "weights" or track.node in nodes
    )


class _Batch:
    """Tracks of one kind, end to end, so that one pass of numpy samples them all."""

    def __init__(self, tracks: Sequence[Track]) -> None:
        self.path, self._interpolation = tracks[0].path, tracks[0].interpolation
        self.nodes = np.array([track.node for track in tracks])
        counts = np.array([len(track.times) for track in tracks])
        self._lasts = np.cumsum(counts) - 1
        self._firsts = self._lasts - counts + 1
        self._times = np.concatenate([track.times for track in tracks], dtype=float)
        self._keys = np.concatenate([track.keys for track in tracks])
        # Complex numbers sort by their real part first: by track, and then by time.
        self._tracks = np.arange(len(tracks))
        self._sorted = np.repeat(self._tracks, counts) + 1j * self._times

    def at(self, seconds: float) -> Floats:
        """A row for each track."""
        found = self._sorted.searchsorted(self._tracks + 1j * seconds, "right")
        before, after = np.maximum(found - 1, self._firsts), np.minimum(found, self._lasts)
        start, end = self._keys[before].astype(float), self._keys[after].astype(float)
        span = (self._times[after] - self._times[before])[:, None]
        part = (seconds - self._times[before])[:, None] / np.where(span > 0, span, np.inf)
        if self._interpolation == "CUBICSPLINE":
            eased = part * part * (3 - 2 * part)
            slopes = part * (1 - part) * (start[:, 2] * (1 - part) - end[:, 0] * part)
            rows = start[:, 1] * (1 - eased) + end[:, 1] * eased + slopes * span
        elif self._interpolation == "STEP":
            rows = start[:, 0]
        elif self.path == "rotation":
            rows = _slerp(start[:, 0], end[:, 0], part)
        else:
            rows = start[:, 0] * (1 - part) + end[:, 0] * part
        return unit_rotations(rows) if self.path == "rotation" else rows


def _slerp(start: Floats, end: Floats, part: Floats) -> Floats:
    """The short way round. The result is not of length 1."""
    cosine = dot(start, end)[:, None]
    angle = np.arccos(np.minimum(np.abs(cosine), 0.999999))
    mixed: Floats = start * np.sin((1 - part) * angle)
    return mixed + end * np.copysign(np.sin(part * angle), cosine)
