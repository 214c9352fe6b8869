"""Builds small glTF files for the tests, sharing no code with the real reader or writer."""

import base64
import copy
import io
import json
import math
import struct
from itertools import product

import pytest
from panda3d.core import GeomVertexReader, Thread

BYTE, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT, FLOAT = 5120, 5121, 5122, 5123, 5125, 5126
CODES = dict(zip((5120, 5121, 5122, 5123, 5125, 5126), "bBhHIf", strict=True))
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}

TRIANGLE = [(0, 0, 0), (1, 0, 0), (0, 2, 0)]
SQUARE = [(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)]
SQUARE_INDICES = [0, 1, 2, 0, 2, 3]
SQUARE_UVS = [(0, 1), (1, 1), (1, 0), (0, 0)]  # A picture lies on it upright.


def about_z(degrees):
    return (0, 0, math.sin(math.radians(degrees) / 2), math.cos(math.radians(degrees) / 2))


def packed(rows, component=FLOAT):
    numbers = [n for row in rows for n in (row if isinstance(row, tuple | list) else [row])]
    return struct.pack(f"<{len(numbers)}{CODES[component]}", *numbers)


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


class File:
    def __init__(self):
        self.json = {"asset": {"version": "2.0"}, "scenes": [{"nodes": []}]}
        self.binary = b""

    def add(self, kind, **item):
        self.json.setdefault(kind, []).append(item)
        return len(self.json[kind]) - 1

    def view(self, data, **more):
        start = len(self.binary)
        self.binary += data + bytes(-len(data) % 4)
        return self.add("bufferViews", buffer=0, byteOffset=start, byteLength=len(data), **more)

    def accessor(self, rows, component=FLOAT, **more):
        width = len(rows[0]) if isinstance(rows[0], tuple | list) else 1
        view = self.view(packed(rows, component))
        shape = {"componentType": component, "count": len(rows), "type": TYPES[width]}
        return self.add("accessors", bufferView=view, **shape, **more)

    def primitive(self, positions=TRIANGLE, indices=None, **more):
        """Upper-case keywords are attributes, as rows or as an accessor's index."""
        primitive = {key: value for key, value in more.items() if not key.isupper()}
        primitive["attributes"] = {
            name: rows
            if isinstance(rows, int)
            else self.accessor(rows, UNSIGNED_SHORT if name.startswith("JOINTS") else FLOAT)
            for name, rows in {"POSITION": positions, **more}.items()
            if name.isupper()
        }
        if indices:
            primitive["indices"] = self.accessor(indices, UNSIGNED_INT)
        return primitive

    def mesh(self, *arguments, **more):
        return self.add("meshes", primitives=[self.primitive(*arguments, **more)])

    def node(self, parent=None, **node):
        index = self.add("nodes", **node)
        if parent is None:
            self.json["scenes"][0]["nodes"].append(index)
        else:
            self.json["nodes"][parent].setdefault("children", []).append(index)
        return index

    def texture(self, data, **sampler):
        source = self.add("images", bufferView=self.view(data), mimeType="image/png")
        return self.add("textures", source=source, sampler=self.add("samplers", **sampler))

    def clip(self, *tracks, interpolation="LINEAR", **more):
        """Each track is (node, path, times, values)."""
        channels = [
            {"sampler": index, "target": {"node": node, "path": path}}
            for index, (node, path, _, _) in enumerate(tracks)
        ]
        samplers = [
            {"input": self.accessor(times), "output": self.accessor(values)}
            | {"interpolation": interpolation}
            for _, _, times, values in tracks
        ]
        return self.add("animations", channels=channels, samplers=samplers, **more)

    def document(self, **buffer):
        return {"buffers": [{"byteLength": len(self.binary), **buffer}]} | copy.deepcopy(self.json)

    def glb(self, path):
        text = json.dumps(self.document()).encode()
        text += b" " * (-len(text) % 4)
        body = struct.pack("<I4s", len(text), b"JSON") + text
        body += struct.pack("<I4s", len(self.binary), b"BIN\0") + self.binary
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)
        return path

    def gltf(self, path, uri=None, encoding="utf-8"):
        uri = uri or "data:application/gltf-buffer;base64," + base64.b64encode(self.binary).decode()
        path.write_text(json.dumps(self.document(uri=uri), ensure_ascii=False), encoding)
        return path


def triangle(**node):
    file = File()
    file.node(mesh=file.mesh(), **node)
    return file


def skinned_triangle(file, joint, **node):
    """All of TRIANGLE follows one joint."""
    mesh = file.mesh(JOINTS_0=[(0, 0, 0, 0)] * 3, WEIGHTS_0=[(1, 0, 0, 0)] * 3)
    return file.node(mesh=mesh, skin=file.add("skins", joints=[joint]), **node)


def box(low, high):
    """The corners of its twelve triangles, wound to face outwards."""
    corners = list(product(*zip(low, high, strict=True)))
    quads = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
    return [corners[quad[at]] for quad in quads for at in SQUARE_INDICES]


def drawn(node, top, column="vertex"):
    """Each corner of a GeomNode's primitives, as the engine would draw it now, in `top`'s space."""
    corners, matrix = [], node.get_mat(top)
    place = matrix.xform_point if column == "vertex" else matrix.xform_vec_general
    for geom in node.node().get_geoms():
        data = geom.get_animated_vertex_data(True, Thread.get_current_thread())
        reader = GeomVertexReader(data, column)
        rows = [place(reader.get_data3()) for _ in range(data.get_num_rows())]
        corners += [rows[index] for index in geom.get_primitive(0).get_vertex_list()]
    return corners


def corners(figure, seconds=0.0):
    """Every corner of a Figure in its default clip, in the file's own coordinates."""
    clip = figure.default_clip
    pose = clip.pose_at(seconds) if clip else figure.armature.rest
    matrices = figure.armature.matrices(pose)
    return [
        tuple(corner)
        for mesh in figure.meshes
        for corner in mesh.posed(matrices, pose.morphs)[mesh.indices.ravel()].tolist()
    ]


def near(points, tolerance=1e-4):
    return [pytest.approx(point, abs=tolerance) for point in points]
