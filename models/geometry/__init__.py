"""Building meshes in code.

patch      `Patch`: a grid of points, of which every shape is made
shapes     lathes, sweeps, curves and thickness; form, cloth and plates build on them
mesh       `Material`, `Part`, and `triangulate`, which joins patches into a `Mesh`
grids      patches in one numpy array: normals, triangles, refining and simplifying
arrays     vector arithmetic on numpy arrays
uv_atlas   UVs for patches, and their colours baked into one texture
geom       meshes as GeomNodes; flat_mesh makes unlit ones
"""
