import numpy as np
import pytest
from panda3d.core import GeomVertexReader

from models.figure.armature import Armature
from models.figure.material import Material
from models.figure.mesh import Mesh, Morph, Skin, merged
from models.figure.puppet import Puppet
from tests.models.figure.test_armature_and_springs import engine_matrix, random_pose

CORNERS = np.eye(3, dtype=np.float32)


def triangle(joint=1):
    swell = Morph.of(np.float32([[0, 0, 1], [0, 0, 0], [0, 0, 1]]))
    skin, indices = Skin.rigid(3, joint), np.array([[0, 1, 2]])
    return Mesh("triangle", Material(), indices, CORNERS, skin, CORNERS, morphs={0: swell})


def column(puppet, name):
    reader = GeomVertexReader(puppet.nodes[0].geom_node.get_geom(0).get_vertex_data(), name)
    return np.array([tuple(reader.get_data3()) for _ in CORNERS])


def matrices_of(pose):
    return Armature("ab", [-1, 0], pose).matrices(pose)


def test_on_the_cpu_a_mesh_is_morphed_and_then_skinned_as_the_engine_would():
    pose, puppet = random_pose(2), Puppet([triangle()])
    puppet.set_pose(matrices_of(pose), pose.morphs)
    matrix = engine_matrix(pose, 1) * engine_matrix(pose, 0)
    moved = np.array([matrix.xform_point(p) for p in [(1, 0, 1), (0, 1, 0), (0, 0, 2)]])
    turned = [matrix.xform_vec_general(tuple(normal)).normalized() for normal in CORNERS]
    assert column(puppet, "vertex") == pytest.approx(moved, abs=1e-4)
    assert column(puppet, "normal") == pytest.approx(np.array(turned), abs=1e-4)
    assert triangle().posed(matrices_of(pose), pose.morphs) == pytest.approx(moved, abs=1e-4)


def test_a_mesh_goes_to_the_shader_only_if_it_fits():
    matrices, puppet = matrices_of(random_pose(2)), Puppet([triangle()])
    for max_joints, expected in ((1, CORNERS), (0, triangle().posed(matrices, np.zeros(1)))):
        puppet.use_shader(max_joints)
        puppet.set_pose(matrices, np.zeros(1))
        assert column(puppet, "vertex") == pytest.approx(expected, abs=1e-5)


def test_a_mesh_is_wound_the_other_way_only_while_it_is_mirrored():
    puppet, windings = Puppet([triangle(0)]), []
    for x in (1, -1, -2, 1):
        puppet.set_pose(np.diag([x, 1.0, 1, 1])[None], np.zeros(1))
        windings.append(puppet.nodes[0].geom_node.get_geom(0).get_primitive(0).get_vertex_list())
    assert windings == [(0, 1, 2), (2, 1, 0), (2, 1, 0), (0, 1, 2)]


def test_merged_meshes_move_as_they_did_apart():
    pose, meshes = random_pose(2), [triangle(0), triangle(1)]
    apart = np.vstack([mesh.posed(matrices_of(pose), pose.morphs) for mesh in meshes])
    assert merged(meshes).posed(matrices_of(pose), pose.morphs) == pytest.approx(apart, abs=1e-5)
    assert merged(meshes).indices.tolist() == [[0, 1, 2], [3, 4, 5]]
