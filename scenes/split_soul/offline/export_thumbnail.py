"""The .vrm's thumbnail, drawn with numpy alone so that an export needs no graphics driver."""

import numpy as np
from PIL import Image

from models.figure.assembly import Assembly
from models.figure.springs import turned_about_z
from models.geometry.arrays import Floats, normalized, rotated
from models.geometry.patch import Vec3
from models.geometry.srgb import linear, srgb_bytes

SIZE, SAMPLES = 512, 2  # Samples are each way.
YAW = -0.3
KEY, AMBIENT = np.array([0.42, -0.75, 0.5]), np.array([0.26, 0.3, 0.42])
BACKGROUND = ("#111a33", "#33456b")  # From the top down.


def thumbnail(whole: Assembly, centre: Vec3, metres: float) -> Image.Image:
    """A square of that size, seen without perspective, with each vertex lit."""
    side, turn = SIZE * SAMPLES, turned_about_z(YAW)
    x, depth, z = rotated(whole.positions - np.array(centre), turn).T * side / metres
    materials = [part.paint.drawn_as for part in whole.parts]
    colours = np.array([linear(each.colour) for each in materials])[whole.owners] * whole.colours
    glow = np.array([each.glow for each in materials])[whole.owners]
    light = np.maximum(rotated(whole.normals, turn) @ normalized(KEY), 0) * 0.75 * (1 - glow) + glow
    vertices = np.column_stack(
        [side / 2 + x, side / 2 - z, depth, colours * (light[:, None] + AMBIENT)]
    )

    top, bottom = (np.array(linear(colour)) for colour in BACKGROUND)
    sky = np.linspace(top, bottom, side, dtype=np.float32)
    picture = np.repeat(sky[:, None], side, axis=1)
    fragments = _fragments(vertices.astype(np.float32)[whole.triangles], side)
    x, y = fragments[:, :2].astype(int).T
    nearest = np.full(side * side, np.inf, np.float32)
    np.minimum.at(nearest, y * side + x, fragments[:, 2])
    shown = fragments[:, 2] == nearest[y * side + x]
    picture[y[shown], x[shown]] = fragments[shown, 3:]
    return Image.fromarray(srgb_bytes(picture)).reduce(SAMPLES)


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
