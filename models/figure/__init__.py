"""`figure.Figure`, a character as plain data, and everything that works on any figure.

Its parts:       mesh, material, armature, pose, clip, springs, constraints, caption
Moving it:       animator, face
Borrowing clips: bone_search and humanoid recognise a person, body measures it, and retarget
                 plays one person's clips on another
Drawing it:      puppet and skinned_node make its GeomNodes; outline bounds it in any pose
Writing one in code:
                 part and skeleton describe it; weights and assembly make its meshes;
                 curve and ik help to write clips; textured and rebind prepare it for a file

Matrices are in Panda3D's order: `point @ matrix`, and `child @ parent`.
"""
