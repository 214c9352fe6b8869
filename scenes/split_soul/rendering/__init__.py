"""Drawing Split Soul. Start at `showcase`, which puts a figure in front of a backdrop.

`framing` places the camera. `backdrop` has the plain backdrops, and `night` the moonlit one, with
its `wind` and its stage, which is lit by `lite` or `pbr`. `figure_shader` draws the figure in the
lamps of `lighting`, and `shadows` grounds it. The `compositor` joins each `layer` into one picture.
`glsl` loads the files in shaders/.
"""
