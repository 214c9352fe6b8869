"""The .vrm's thumbnail, drawn with numpy alone so that an export needs no graphics driver."""

import numpy as np
from PIL import Image

from models.figure.figure import Figure
from models.figure.mesh import Mesh
from models.figure.springs import turned_about_z
from models.geometry.arrays import Floats, normalized, rotated
from models.geometry.srgb import linear, srgb_bytes

SIZE, SAMPLES = 512, 2  # Supersampling, on each axis.
YAW = -0.3
METRES, ABOVE_HEAD_JOINT = 0.5, 0.07  # The picture's height, and where its centre is.
KEY = normalized(np.array([0.54, -0.6, 0.6]))
PBR_SHADE = 0.4
BACKGROUND = ("#111a33", "#33456b")  # From the top down.


def thumbnail(figure: Figure) -> Image.Image:
    """The head of a figure that is built in code, without perspective and in two tones."""
    side, matrices = SIZE * SAMPLES, figure.matrices(figure.armature.rest)
    centre = matrices[figure.humanoid["head"], 3, :3] + (0, 0, ABOVE_HEAD_JOINT)
    meshes = figure.finest_meshes()
    triangles = np.concatenate([_vertices(mesh, centre, side)[mesh.indices] for mesh in meshes])

    top, bottom = (np.array(linear(colour)) for colour in BACKGROUND)
    sky = np.linspace(top, bottom, side, dtype=np.float32)
    picture = np.repeat(sky[:, None], side, axis=1)
    fragments = _fragments(triangles, side)
    x, y = fragments[:, :2].astype(int).T
    nearest = np.full(side * side, np.inf, np.float32)
    np.minimum.at(nearest, y * side + x, fragments[:, 2])
    shown = fragments[:, 2] == nearest[y * side + x]
    facing, lit, shade = np.split(fragments[shown, 3:], [1, 4], axis=1)
    picture[y[shown], x[shown]] = np.where(facing > 0, lit, shade)
    return Image.fromarray(srgb_bytes(picture)).reduce(SAMPLES)


def _vertices(mesh: Mesh, centre: Floats, side: int) -> Floats:
    """A row for each: pixel, depth, how much it faces the light, lit colour and shade colour."""
    turn, toon, colour = turned_about_z(YAW), mesh.material.toon, mesh.material.colour[:3]
    x, depth, z = rotated(mesh.positions - centre, turn).T * side / METRES
    facing = rotated(np.asarray(mesh.normals), turn) @ KEY
    facing += toon.shift + np.asarray(mesh.shading)[:, 0] if toon else 0
    tones = colour, toon.shade if toon else np.multiply(colour, PBR_SHADE)
    colours = [np.asarray(mesh.colours) * tone for tone in tones]
    return np.column_stack([side / 2 + x, side / 2 - z, depth, facing, *colours]).astype(np.float32)


def _fragments(triangles: Floats, side: int) -> Floats:
    """The vertices' values at the centre of each pixel in each triangle that faces the viewer."""
    edges = triangles[:, 1:] - triangles[:, :1]
    facing = np.linalg.det(edges[..., :2]) < -1e-6
    triangles, edges = triangles[facing], edges[facing]
    low, high = (
        np.clip(np.ceil(bound(triangles[..., :2], axis=1) - 0.5), 0, side).astype(int)
        for bound in (np.min, np.max)
    )
    widths, counts = (high - low)[:, 0], (high - low).prod(axis=1)
    owners = np.repeat(np.arange(len(counts)), counts)
    y, x = np.divmod(np.arange(len(owners)) - (counts.cumsum() - counts)[owners], widths[owners])
    # How far along each of two edges a pixel is, from its place in the triangle's box.
    per_pixel = np.linalg.inv(edges[..., :2])
    first = np.vecmat(low + 0.5 - triangles[:, 0, :2], per_pixel)
    a, b = (
        first[:, i].take(owners)
        + x * per_pixel[:, 0, i].take(owners)
        + y * per_pixel[:, 1, i].take(owners)
        for i in (0, 1)
    )
    inside = (a >= 0) & (b >= 0) & (a + b <= 1)
    owners, shares = owners[inside], np.stack([a[inside], b[inside]], axis=1, dtype=np.float32)
    values: Floats = triangles[:, 0].take(owners, 0) + np.vecmat(shares, edges.take(owners, 0))
    return values
