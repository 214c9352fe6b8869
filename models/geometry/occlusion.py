"""Ambient occlusion for each vertex: how much of the sky it sees past the rest of the mesh.

The surface is marked in a grid of voxels, and each vertex probes that grid in a cone round its
normal. That is far quicker than casting rays at triangles, and creases need nothing finer.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

VOXEL = 0.01  # Metres.
PROBES = ((0.022, 1.0), (0.04, 0.88), (0.072, 0.7))  # (metres away, how much a hit there darkens)
MARGIN = 10  # Voxels round the mesh: more than the farthest probe.
RAYS = 12
DARKEST = 0.3
MOST_STEPS = 24  # Marks along a triangle's side. One that is longer lets some light through.

Floats = NDArray[np.float32]


def ambient_occlusion(positions: ArrayLike, normals: ArrayLike, triangles: ArrayLike) -> Floats:
    """For each vertex: 1 in the open, down to `DARKEST` where it is enclosed."""
    points = np.asarray(positions, np.float32) / VOXEL
    points -= points.min(axis=0) - MARGIN
    shape = (points.max(axis=0) + MARGIN).astype(int)
    strides = np.array([shape[1] * shape[2], shape[2], 1], np.float32)

    def cells(places: Floats) -> NDArray[np.int32]:
        return (np.floor(places).reshape(-1, 3) @ strides).astype(np.int32)

    solid = np.zeros(shape.prod(), bool)
    for marks in _surface_points(points[np.asarray(triangles)]):
        solid[cells(marks)] = True

    up = np.asarray(normals, np.float32)
    rays = _cone() @ _frames(up).reshape(3, -1)  # A row for each ray, with every vertex's x, y, z.
    starts = (points + 0.6 * up).ravel()
    blocked = np.zeros(len(points), np.float32)
    for ray in rays:
        nearest = np.zeros_like(blocked)
        for distance, weight in PROBES:
            hit = solid.take(cells(starts + ray * np.float32(distance / VOXEL)))
            np.maximum(nearest, hit * np.float32(weight), out=nearest)
        blocked += nearest
    return np.asarray(1 - (1 - DARKEST) * blocked / RAYS, np.float32)


def _surface_points(corners: Floats) -> list[Floats]:
    """Points about a voxel apart on each triangle, in batches of triangles of one shape."""
    edges = np.roll(corners, 1, axis=1) - np.roll(corners, 2, axis=1)
    sides = np.sqrt(np.einsum("tij,tij->ti", edges, edges))
    # Each triangle is swept from its shortest side to the opposite corner.
    order = (sides.argmin(axis=1)[:, None] + np.arange(3)) % 3
    corners = corners[np.arange(len(corners))[:, None], order]
    steps = np.clip(np.ceil(np.sort(sides).T[[2, 0]]), 1, MOST_STEPS).astype(int)
    shapes = steps[0] * (MOST_STEPS + 1) + steps[1]
    batches = []
    for shape in np.flatnonzero(np.bincount(shapes)):
        along, across = ((np.arange(n) + 0.5) / n for n in divmod(shape, MOST_STEPS + 1))
        a, b = np.repeat(along, len(across)), np.tile(across, len(along))
        weights = np.stack([1 - a, a * b, a * (1 - b)], axis=1).astype(np.float32)
        batches.append(weights @ corners[shapes == shape].swapaxes(0, 1).reshape(3, -1))
    return batches


def _cone() -> Floats:
    """Directions round +Z on a golden spiral. None is so flat that it grazes its own surface."""
    index = np.arange(RAYS)
    spread, turn = 0.82 * np.sqrt((index + 0.5) / RAYS), 2.39996 * index
    rays = [spread * np.cos(turn), spread * np.sin(turn), np.sqrt(1 - spread**2)]
    return np.stack(rays, axis=1).astype(np.float32)


def _frames(normals: Floats) -> Floats:
    """Two tangents to each normal, and then the normals."""
    aside = np.where(np.abs(normals[:, 2:]) < 0.95, (0, 0, 1), (1, 0, 0)).astype(np.float32)
    tangents = np.cross(aside, normals)
    tangents /= np.maximum(np.linalg.norm(tangents, axis=1, keepdims=True), 1e-9)
    return np.stack([tangents, np.cross(normals, tangents), normals])
