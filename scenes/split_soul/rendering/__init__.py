"""Drawing the stage. `showcase` composes the picture, through the `lite` or `pbr` renderer."""
