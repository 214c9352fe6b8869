"""Split Soul: a moonlit turntable that shows Aoi Ren, or a loaded model.

`scene` is the window's part, and `controls` turn its input into a `turntable` and a `zoom`.
`casting` chooses the figure, `fit` measures it with `clutter` and `portrait`, and `staged_figure`
animates it. `rendering/` draws the picture, and `offline/` writes it to files.
"""
