"""Reading and writing glTF 2.0 and VRM. To read, start at `reader.read`, which returns a Figure.

document, linked_files    the file's JSON and bytes, its limits, and the files that it may name
extensions                which extensions are read, ignored or refused
accessors                 its numbers as numpy arrays
nodes                     the armature
meshes, see_through       vertices, skins and morphs; invisible meshes and glass
materials, textures       PBR and toon materials, and their images
clips, keys, clip_names   animations, sampling their keys, and finding one by name
credits                   its title, author and licence
vrm, vrm_springs          an avatar's humanoid map, expressions, constraints and springs
vrm0_materials            VRM 0.x's materials, converted to 1.0's
figure_writer             a Figure as a .glb, with writer and material_writer
vrm_writer, bam_writer    the same as a .vrm, and as a .bam
"""
