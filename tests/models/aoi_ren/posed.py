"""His parts in a pose, and where one passes through another."""

from functools import cache

import numpy as np

from models.aoi_ren import costume, rig
from models.aoi_ren.figure import MORPHS, build
from models.figure.animator import Animator
from models.figure.assembly import assemble
from models.figure.mesh import Skin
from models.figure.skeleton import armature_of
from models.geometry.arrays import cross, dot, transformed

ARMATURE = armature_of(rig.SKELETON, len(MORPHS))


@cache
def assembled(fine=False):
    return assemble(
        rig.SKELETON, [part for group in costume.groups(fine).values() for part in group]
    )


built = cache(build)


def idling():
    return Animator(built(), built().default_clip)


@cache
def settled(seconds, yaw=0, spin=0):
    return Posed(idling().settle(seconds, yaw, spin))


class Posed:
    def __init__(self, pose=ARMATURE.rest, whole=None):
        self.whole = whole = whole or assembled()
        self.matrices = ARMATURE.matrices(pose)
        binds = np.linalg.inv(ARMATURE.matrices(ARMATURE.rest))
        skin = Skin(whole.joints, whole.weights, np.arange(len(binds)), binds)
        self.blends = skin.vertex_matrices(self.matrices)
        morphs = [whole.morph(m) * w for m, w in zip(MORPHS, pose.morphs, strict=True) if w]
        self.positions = transformed(whole.positions + sum(morphs), self.blends)

    def joint(self, name):
        return self.matrices[ARMATURE.index[name]]

    def rows(self, names):
        """A mask of the vertices of the named parts. With no side, a name means both."""
        wanted = {name + side for name in names.split() for side in ("", "_left", "_right")}
        found = np.array([part.name in wanted for part in self.whole.parts])
        assert found.sum() >= len(names.split()), names
        return found[self.whole.owners]

    def points(self, names):
        return self.positions[self.rows(names)]

    def triangles(self, names):
        corners = self.whole.triangles
        return self.positions[corners[self.rows(names)[corners[:, 0]]]]

    def crossings(self, names, others):
        """The points at which an edge of either goes through a triangle of the other."""
        a, b = self.triangles(names), self.triangles(others)
        a = a[_boxes_meet(a, b.reshape(1, -1, 3))[:, 0]]
        mine, theirs = np.nonzero(_boxes_meet(a, b))
        return np.vstack([_piercings(a[mine], b[theirs]), _piercings(b[theirs], a[mine])])


def _boxes_meet(a, b):
    (low, high), (other_low, other_high) = ((t.min(axis=1).T, t.max(axis=1).T) for t in (a, b))
    return (
        (low[:, :, None] <= other_high[:, None]) & (high[:, :, None] >= other_low[:, None])
    ).all(0)


def _piercings(triangles, by):
    normals = cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    heights = dot(by - triangles[:, :1], normals[:, None])
    rows, ends = np.nonzero(heights * np.roll(heights, 1, axis=1) < 0)
    here, there = heights[rows, ends], heights[rows, ends - 1]
    points = (
        by[rows, ends] + (by[rows, ends - 1] - by[rows, ends]) * (here / (here - there))[:, None]
    )
    corners = triangles[rows]
    turns = cross(np.roll(corners, -1, axis=1) - corners, points[:, None] - corners)
    return points[(dot(turns, normals[rows, None]) >= 0).all(axis=1)]
