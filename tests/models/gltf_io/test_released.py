"""The reader's parts still fit together as they did in version 1.0."""

from panda3d.core import LMatrix4d, LMatrix4f, NodePath, UserVertexTransform

from models.gltf_io.accessors import Accessors, Table
from models.gltf_io.clips import choose_clip
from models.gltf_io.document import Document
from models.gltf_io.geom_nodes import convert
from models.gltf_io.nodes import Tree
from models.gltf_io.primitives import PrimitiveReader
from models.gltf_io.released import bind_morphs, bind_skin
from tests.models.gltf_io.files import TRIANGLE, File, drawn, near, skinned_triangle


def test_a_mesh_can_be_read_bound_and_posed_step_by_step(tmp_path):
    file = File()
    node = skinned_triangle(file, joint := file.node())
    file.json["meshes"][0]["primitives"][0]["targets"] = [{"POSITION": file.accessor(TRIANGLE)}]
    file.clip((joint, "translation", [0, 2], [(0, 0, 0), (0, 0, 4)]))
    document = Document(file.glb(tmp_path / "model.glb"))
    accessors = Accessors(document)
    (part,) = PrimitiveReader(document, accessors).parts_of(node)
    pose = choose_clip(document, accessors, {joint}, {}).pose(1)
    placed = Tree(document).place([joint], pose, LMatrix4d.ident_mat())

    (geom_node,), transform = convert([part]), UserVertexTransform("joint")
    transform.set_matrix(LMatrix4f.translate_mat(*placed[part.bones[0].node].get_row3(3)))
    bind_skin(geom_node, part, {0: transform})
    bind_morphs(geom_node, part)[0].set_slider(1)
    path = NodePath(geom_node)
    assert list(map(tuple, drawn(path, path))) == near([(0, 0, 2), (2, 0, 2), (0, 4, 2)])
    assert list(accessors.floats(0, 3).rows()) == TRIANGLE


def test_a_table_does_its_sums():
    table = Table.of_columns([[1, 2], [3, 4]])
    assert list(table.plus(table.scaled(2), 0.5).pick([1]).rows()) == [(4, 8)]
