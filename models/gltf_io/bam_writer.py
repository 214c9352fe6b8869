"""A Figure as Panda3D's own .bam file, converted by panda3d-gltf. A plain `Actor` plays it."""

from pathlib import Path
from tempfile import TemporaryDirectory

import gltf
from panda3d.core import Filename, NodePath, StringStream

from config.failure import Failure
from models.figure.figure import Figure
from models.gltf_io.figure_writer import FigureWriter


def write_bam(figure: Figure) -> bytes:
    writer = FigureWriter(figure)
    writer.add_clips()
    # An Actor keeps only what is under its Character, which panda3d-gltf makes from the parent of
    # the joints. So the meshes get the same parent. The glTF validator warns of that, so the .glb
    # does without it.
    parent = {"name": figure.caption.name, "children": [*writer.roots, *writer.mesh_nodes]}
    writer.json["scenes"][0]["nodes"] = [writer.add("nodes", parent)]
    del writer.json["skins"][0]["skeleton"]
    try:
        with TemporaryDirectory() as folder:  # panda3d-gltf reads only from a file.
            path = Path(folder, "figure.glb")
            path.write_bytes(writer.glb())
            model = NodePath(gltf.load_model(Filename.from_os_specific(str(path))))
    except OSError as error:
        cause = f"Cannot write a temporary file: {error.strerror}"
        raise Failure(f"{cause}. Make room, or set TMPDIR to another folder.") from error
    model.name = figure.caption.name
    model.set_tag("generator", writer.json["asset"]["generator"])  # Marks it as our export.
    stream = StringStream()
    model.write_bam_stream(stream)
    return bytes(stream.data)
