"""Making meshes move. Aoi Ren and loaded models share all of it.

pose      `Pose`: every joint's local transform and every morph's weight, and quaternion arithmetic
armature  `Armature`: the tree of joints, which turns a pose into matrices
skinning  `SkinnedMesh` and `Rig`: GeomNodes that follow a pose, in the shader or on the CPU
springs   `Springs` and `Simulation`: VRM's spring bones and colliders, at a fixed rate
skeleton  `Joint` and `Move`: a skeleton and its poses as they are written in code
weights   rules that share a part's vertices among joints
assembly  parts as one set of skinned vertices, at a level of detail
puppet    `Puppet`: a `Rig` built from parts; outline bounds it in any pose

Matrices are Panda3D's way round: `point @ matrix`, and `child @ parent`.
"""
