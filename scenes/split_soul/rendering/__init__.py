"""Drawing the stage. Start at `showcase`, which puts the picture together from back to front.

`framing` places the camera and the moon. `backdrop` draws what stands still, and `scenery` the sky,
halo, glyphs and grass. A `renderer`, `lite` or `pbr`, draws the figure into a `figure_layer`, lit
by `lighting` and grounded by `shadows`. `glsl` loads the files in shaders/.
"""
