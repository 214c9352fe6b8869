"""Building meshes in code.

patch      `Patch`: a grid of points, of which every shape is made
shapes     lathes, sweeps, curves and rims
form       `Form`: a rounded body that cloth and plates are laid on
cloth      folds, pleats, knots and streamers
plates     armour plates
grids      patches in one numpy array, with their normals and triangles
arrays     vector arithmetic on numpy arrays
srgb       colours, between sRGB and linear
uv_atlas   UVs for patches, and their colours baked into one texture
flat_mesh  unlit shapes with vertex colours
"""
