"""Building meshes in code: patches of points, shapes, cloth and plates, and their GeomNodes."""
