"""Making meshes move: a skeleton, its poses, and skinning."""
