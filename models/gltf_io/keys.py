"""Sampling an animation's keys, as the glTF specification defines it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from models.geometry.arrays import Floats, Ints, dot
from models.gltf_io.nodes import unit_rotations

ROWS_PER_KEY = {"STEP": 1, "LINEAR": 1, "CUBICSPLINE": 3}  # In-tangent, value, out-tangent.
JITTER = 1e-4  # A track that varies by less than this share of its values is still.


class Track(NamedTuple):
    """The keys of one property of one node. Tracks that share an accessor share its array."""

    node: int
    path: str  # "translation", "rotation", "scale" or "weights".
    interpolation: str
    width: int  # Numbers in one value.
    times: Floats  # One column.
    values: Floats

    @property
    def key_shape(self) -> tuple[int, int]:
        return ROWS_PER_KEY[self.interpolation], self.width

    def moves(self) -> bool:
        keys = self.values.reshape(-1, *self.key_shape)
        values = keys[:, keys.shape[1] // 2].astype(float)
        if self.path == "rotation":  # A quaternion and its negative are the same rotation.
            values *= np.copysign(1, values @ values[0])[:, None]
        spread = np.ptp(values, axis=0).max()
        slope = np.abs(keys[:, ::2]).max() if keys.shape[1] > 1 and len(keys) > 1 else 0
        return bool(max(spread, slope) > JITTER * np.abs(keys).max())


class Batch:
    """Tracks of one path, interpolation and width, joined so that numpy samples all at once."""

    def __init__(self, tracks: Sequence[Track]) -> None:
        self.path, self._interpolation = tracks[0].path, tracks[0].interpolation
        self.nodes = np.array([track.node for track in tracks])
        times, self._first_times = _joined([track.times for track in tracks])
        values, first_numbers = _joined([track.values for track in tracks])
        self._times, self._keys = times.astype(float), values.reshape(-1, *tracks[0].key_shape)
        self._first_keys = first_numbers // self._keys[0].size
        self._lasts = np.array([len(track.times) - 1 for track in tracks])
        # Complex numbers sort by their real part first: here by track, and then by time.
        firsts = np.zeros(len(times))
        firsts[self._first_times] = self._first_times
        self._sorted = np.maximum.accumulate(firsts) + 1j * self._times

    def at(self, seconds: float) -> Floats:
        """A row for each track."""
        firsts = self._first_times
        found = self._sorted.searchsorted(firsts + 1j * seconds, "right") - firsts
        before, after = np.maximum(found - 1, 0), np.minimum(found, self._lasts)
        start = self._keys[self._first_keys + before].astype(float)
        end = self._keys[self._first_keys + after].astype(float)
        since = self._times[firsts + before][:, None]
        span = self._times[firsts + after][:, None] - since
        part = (seconds - since) / np.where(span > 0, span, np.inf)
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


def _joined(arrays: Sequence[Floats]) -> tuple[Floats, Ints]:
    """All their numbers end to end, and where each array starts. A shared one is stored once."""
    distinct = {id(each): each.ravel() for each in arrays}
    ends = np.cumsum([len(each) for each in distinct.values()])
    starts = dict(zip(distinct, [0, *ends], strict=False))
    return np.concatenate(list(distinct.values())), np.array([starts[id(each)] for each in arrays])


def _slerp(start: Floats, end: Floats, part: Floats) -> Floats:
    """The short way round. The result is not of length 1."""
    cosine = dot(start, end)[:, None]
    angle = np.arccos(np.minimum(np.abs(cosine), 0.999999))
    mixed: Floats = start * np.sin((1 - part) * angle)
    return mixed + end * np.copysign(np.sin(part * angle), cosine)
