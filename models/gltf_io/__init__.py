"""Reading and writing glTF 2.0 and VRM.

To read, start at `model.Model`. A model is shown right or refused by name: panda3d-gltf trusts its
input and misreads much of the format without a word, so the file is checked and unpacked here, and
it is handed only the plainest of documents to make GeomNodes from.

    document, extensions    the file's JSON and bytes, its limits, and what is refused
    accessors               its numbers as numpy arrays, Draco's included
    nodes, clips            the armature, and the poses that a clip gives it
    clip_names              finding the idle, or the clip that --clip names
    primitives, geom_nodes  meshes as arrays, and then as GeomNodes
    surfaces, textures      materials and images
    vrm                     an avatar's materials, stance and springs
    posing, clutter         measuring it, and the floors and specks that are no part of it
    credits, swatches       its title, author, licence and main colours
    figure, vrm_writer      writing Aoi Ren as .glb and as .vrm
    writer                  putting a document together
"""
